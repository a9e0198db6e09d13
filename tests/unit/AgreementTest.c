/* The solver, the simulator and the game itself, against each other on seeded random boards. */
#include <math.h>
#include <string.h>

#include "analysis/simulate/ByteTable.h"
#include "chutes/Analysis.h"
#include "chutes/Odds.h"
#include "chutes/Simulation.h"
#include "support.h"

enum {
    BOARDS = 120,
    PLAYED_GAMES = 1500,
    SIMULATED_GAMES = 30000,
    MOST_PLAYERS = 4
};

/* The seeds are fixed, so this bound only has to be clear of chance once. */
static void assertWithinFiveErrors(double sampled, double expected, double error) {
    ck_assert_double_eq_tol(sampled, expected, 5 * error + 1e-9);
}

static void assertShare(long long wins, long long games, double expected) {
    const double n = (double)games;
    assertWithinFiveErrors((double)wins / n, expected,
                           sqrt(fabs(expected * (1 - expected)) / n) + 0.4 / n);
}

static Simulation *simulate(const MoveTable *table, SimulationOptions options) {
    Simulation *simulation = NULL;
    options.games = SIMULATED_GAMES;
    ASSERT_OK(Simulation_new(&simulation, table, &options));
    return simulation;
}

static void checkAgainstSolver(const Simulation *simulation, const GameFigures *exact) {
    assertWithinFiveErrors(simulation->turns.mean, exact->meanTurns,
                           simulation->turns.standardError);
    assertWithinFiveErrors(simulation->rolls.mean, exact->meanRolls,
                           simulation->rolls.standardError);
    for (int i = 0; i < exact->numberOfPlayers; i++) {
        assertShare(simulation->wins[i], SIMULATED_GAMES, exact->win[i]);
    }
}

/* Under `places` a game goes on, but it is counted only up to the first finish. */
static void checkAgainstRealGames(const Simulation *simulation, HouseGame *game) {
    double turns = 0;
    double rolls = 0;
    long long wins[MOST_PLAYERS + 1] = {0};
    for (int i = 0; i < PLAYED_GAMES; i++) {
        HouseGame_resetGame(game);
        ChutesStatus status = CHUTES_OK;
        for (Move move = {0}; move.place == 0 && status == CHUTES_OK;) {
            status = HouseGame_playRoll(game, &move);
        }
        ASSERT_OK(status);
        turns += (double)HouseGame_getTurns(game) / PLAYED_GAMES;
        rolls += (double)HouseGame_getRolls(game) / PLAYED_GAMES;
        wins[HouseGame_getSeatInPlace(game, 1)]++;
    }
    const double scale = sqrt((double)SIMULATED_GAMES / PLAYED_GAMES + 1);
    assertWithinFiveErrors(turns, simulation->turns.mean, scale * simulation->turns.standardError);
    assertWithinFiveErrors(rolls, simulation->rolls.mean, scale * simulation->rolls.standardError);
    for (int seat = 1; seat <= simulation->numberOfPlayers; seat++) {
        assertShare(wins[seat], PLAYED_GAMES, (double)simulation->wins[seat - 1] / SIMULATED_GAMES);
    }
}

static void checkPlayingToEnd(HouseGame *game, double expected) {
    double mean = 0;
    double meanSquare = 0;
    for (int i = 0; i < PLAYED_GAMES; i++) {
        HouseGame_resetGame(game);
        ASSERT_OK(HouseGame_playGame(game, NULL));
        const double turns = (double)HouseGame_getTurns(game);
        mean += turns / PLAYED_GAMES;
        meanSquare += turns * turns / PLAYED_GAMES;
    }
    assertWithinFiveErrors(mean, expected, sqrt(fabs(meanSquare - mean * mean) / PLAYED_GAMES));
}

/* Stops a game after a few rolls, in mid-turn if it can, and asks for the chances from there. */
static void checkLiveOdds(const MoveTable *table, HouseGame *game, int rollsInTurn) {
    const int players = HouseGame_getNumberOfPlayers(game);
    Move move = {0};
    HouseGame_resetGame(game);
    for (int i = 0; i < 200 && !(move.rollsAgain && move.rollInTurn == rollsInTurn); i++) {
        ASSERT_OK(HouseGame_playRoll(game, &move));
        if (move.place != 0) {
            HouseGame_resetGame(game);
            move = (Move){0};
        }
    }
    Token tokens[MOST_PLAYERS];
    for (int i = 0; i < players; i++) {
        tokens[i] =
            (Token){HouseGame_getSquare(game, i + 1), HouseGame_missesNextTurn(game, i + 1)};
    }
    Odds *odds = NULL;
    double chances[MOST_PLAYERS];
    ASSERT_OK(Odds_new(&odds, table, players));
    ASSERT_OK(Odds_getChances(odds, tokens, &move, chances));
    Simulation *simulation = simulate(
        table,
        (SimulationOptions){.numberOfPlayers = players, .tokens = tokens, .lastMove = &move});
    for (int i = 0; i < players; i++) {
        assertShare(simulation->wins[i], SIMULATED_GAMES, chances[i]);
    }
    Simulation_free(simulation);
    Odds_free(odds);
}

static void compare(GameOptions options, const MoveTable *table, const GameFigures *exact,
                    uint64_t seed) {
    HouseGame *game = NULL;
    ASSERT_OK(RollSource_newSeeded(&options.source, seed));
    ASSERT_OK(HouseGame_new(&game, &options));
    Simulation *simulation = simulate(
        table, (SimulationOptions){.numberOfPlayers = options.numberOfPlayers, .seed = seed});
    checkAgainstRealGames(simulation, game);
    const bool isCrowded = options.rules.bump && options.numberOfPlayers > 2;
    ck_assert(exact->known || (isCrowded && exact->isPastBudget));
    if (exact->known) {
        checkAgainstSolver(simulation, exact);
    }
    if (!isCrowded) {
        checkLiveOdds(table, game, 1 + (int)(seed / MOST_PLAYERS % 2));
    }
    if (options.rules.places && !isCrowded) {
        checkPlayingToEnd(game, exact->meanTurnsToEnd);
    }
    Simulation_free(simulation);
    HouseGame_free(game);
    RollSource_free(options.source);
}

/* Returns false if the board has traps or is too slow to play often. */
static bool compareOnBoard(uint64_t seed) {
    const int players = 1 + (int)(seed % MOST_PLAYERS);
    GameOptions options = {.numberOfPlayers = players};
    Board *board = newRandomBoard(seed, 50, &options.rules);
    options.board = board;
    MoveTable *table = NULL;
    Analysis *exact = NULL;
    ASSERT_OK(MoveTable_new(&table, board, &options.rules));
    const AnalysisOptions request = {
        .numberOfPlayers = players, .skipJumps = true, .bumpingBudget = 3e8};
    ASSERT_STATUS(Analysis_new(&exact, table, &request),
                  MoveTable_countTraps(table) > 0 ? CHUTES_MAY_NEVER_FINISH : CHUTES_OK);
    const bool usable = exact != NULL && exact->solo.meanRolls < 60;
    if (usable) {
        compare(options, table, &exact->game, seed);
    }
    Analysis_free(exact);
    MoveTable_free(table);
    Board_free(board);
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

/* The vector kernel has loops of its own for the classic board. Each bit of _i chooses a rule. */
START_TEST(theVectorKernelFollowsEveryHouseRule) {
    Board *board = NULL;
    ASSERT_OK(Board_newClassic(&board));
    const int players = 2 + _i % 2;
    Rules rules = {.bump = _i % 4 == 2, .threeSixes = (ThreeSixes)(_i / 16 % 4)};
    rules.again = _i / 16 > 0 ? CHUTES_AGAIN_SIX : CHUTES_AGAIN_NEVER;
    for (int square = 3; square < 100; square += 7) {
        const bool isFree = Board_getDestination(board, square) == square;
        rules.missTurn[square] = isFree && square % 2 == 0 && _i & 4;
        rules.rollAgain[square] = isFree && square % 2 == 1 && _i & 8 && !rules.threeSixes;
    }
    /* With a loaded die, one turn in fifteen has three sixes. */
    rules.weightCount = rules.threeSixes ? 6 : 0;
    memcpy(rules.weights, (int[]){1, 1, 1, 1, 2, 4}, sizeof(int[6]));
    MoveTable *table = NULL;
    Analysis *exact = NULL;
    ASSERT_OK(MoveTable_new(&table, board, &rules));
    ck_assert(chutes_ByteTable_init(&(ByteTable){0}, table, players));
    const AnalysisOptions request = {.numberOfPlayers = players, .skipJumps = true};
    ASSERT_OK(Analysis_new(&exact, table, &request));
    Simulation *simulation = simulate(table, (SimulationOptions){.numberOfPlayers = players});
    checkAgainstSolver(simulation, &exact->game);
    Simulation_free(simulation);
    Analysis_free(exact);
    MoveTable_free(table);
    Board_free(board);
}
END_TEST

void addTests(TCase *tests) {
    tcase_add_loop_test(tests, theVectorKernelFollowsEveryHouseRule, 0, 80);
    tcase_add_test(tests, solverSimulatorAndGameAgree);
}
