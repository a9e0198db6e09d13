/* The solver, the simulator and the game itself, against each other on seeded random boards. */
#include <math.h>

#include "chutes/Analysis.h"
#include "chutes/Simulation.h"
#include "support.h"

enum {
    BOARDS = 100,
    PLAYED_GAMES = 1500,
    SIMULATED_GAMES = 40000,
    MOST_PLAYERS = 4
};

/* The seeds are fixed, so this bound only has to be clear of chance once. */
static void assertWithinFiveErrors(double sampled, double exact, double error) {
    ck_assert_double_eq_tol(sampled, exact, 5 * error + 1e-9);
}

static void assertShare(long long wins, long long games, double exact) {
    const double n = (double)games;
    assertWithinFiveErrors((double)wins / n, exact, sqrt(fabs(exact * (1 - exact)) / n) + 0.2 / n);
}

static void checkSimulation(const Simulation *simulation, const GameFigures *exact) {
    assertWithinFiveErrors(simulation->turns.mean, exact->meanTurns,
                           simulation->turns.standardError);
    assertWithinFiveErrors(simulation->rolls.mean, exact->meanRolls,
                           simulation->rolls.standardError);
    for (int i = 0; i < exact->numberOfPlayers; i++) {
        assertShare(simulation->wins[i], SIMULATED_GAMES, exact->win[i]);
    }
}

static void checkRealGames(GameOptions options, uint64_t seed, const Analysis *exact,
                           const Simulation *simulation) {
    ChutesAndLaddersGame *game = NULL;
    ASSERT_OK(RollSource_newSeeded(&options.source, seed));
    ASSERT_OK(ChutesAndLaddersGame_newWithOptions(&game, &options));
    double turns = 0;
    double rolls = 0;
    long long wins[MOST_PLAYERS + 1] = {0};
    for (int i = 0; i < PLAYED_GAMES; i++) {
        ChutesAndLaddersGame_resetGame(game);
        ChutesAndLaddersGame_playGame(game, NULL);
        turns += (double)ChutesAndLaddersGame_getTurns(game) / PLAYED_GAMES;
        rolls += (double)ChutesAndLaddersGame_getRolls(game) / PLAYED_GAMES;
        wins[ChutesAndLaddersGame_getWinnerSeat(game)]++;
    }
    const double scale = sqrt((double)SIMULATED_GAMES / PLAYED_GAMES);
    assertWithinFiveErrors(turns, exact->game.meanTurns, scale * simulation->turns.standardError);
    assertWithinFiveErrors(rolls, exact->game.meanRolls, scale * simulation->rolls.standardError);
    for (int seat = 1; seat <= options.numberOfPlayers; seat++) {
        assertShare(wins[seat], PLAYED_GAMES, exact->game.win[seat - 1]);
    }
    ChutesAndLaddersGame_free(game);
    RollSource_free(options.source);
}

/* Returns false if the board has traps or is too slow to play often. */
static bool compareOnBoard(uint64_t seed) {
    const int players = 1 + (int)(seed % MOST_PLAYERS);
    GameOptions options = {.numberOfPlayers = players};
    GameBoard *board = newRandomBoard(seed, 50, &options.rules);
    options.board = board;
    MoveTable *table = NULL;
    Analysis *exact = NULL;
    Simulation *simulation = NULL;
    ASSERT_OK(MoveTable_new(&table, board, &options.rules));
    const AnalysisOptions request = {.numberOfPlayers = players, .countRolls = true};
    ck_assert_int_eq(Analysis_new(&exact, table, &request),
                     MoveTable_countTraps(table) > 0 ? CHUTES_MAY_NEVER_FINISH : CHUTES_OK);
    const bool usable = exact != NULL && exact->solo.meanRolls < 60;
    if (usable) {
        ASSERT_OK(Simulation_new(&simulation, table,
                                 &(SimulationOptions){.games = SIMULATED_GAMES,
                                                      .numberOfPlayers = players,
                                                      .seed = seed}));
        checkSimulation(simulation, &exact->game);
        checkRealGames(options, seed, exact, simulation);
    }
    Simulation_free(simulation);
    Analysis_free(exact);
    MoveTable_free(table);
    GameBoard_free(board);
    return usable;
}

START_TEST(solverSimulatorAndGameAgree) {
    int boards = 0;
    for (uint64_t seed = 0; boards < BOARDS; seed++) {
        ck_assert_uint_lt(seed, 2 * (uint64_t)BOARDS);
        boards += compareOnBoard(seed);
    }
}
END_TEST

void addTests(TCase *tests) {
    tcase_add_test(tests, solverSimulatorAndGameAgree);
}
