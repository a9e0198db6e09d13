#include "chutes/Simulation.h"

#include "analysis/simulate/Kernels.h"
#include "analysis/simulate/VectorDice.h"
#include "chutes/Analysis.h"
#include "support.h"

static Simulation *simulateClassic(SimulationOptions options) {
    MoveTable *table = newTable(100, NULL, (Rules){0});
    Simulation *simulation = NULL;
    ASSERT_OK(Simulation_new(&simulation, table, &options));
    MoveTable_free(table);
    long long wins = 0;
    for (int i = 0; i < simulation->numberOfPlayers; i++) {
        wins += simulation->wins[i];
    }
    ck_assert_int_eq(wins, simulation->games);
    return simulation;
}

START_TEST(theSeedDecidesTheResultAndTheThreadsDoNot) {
    Simulation *one = simulateClassic((SimulationOptions){.games = 70001, .seed = 5});
    Simulation *seven =
        simulateClassic((SimulationOptions){.games = 70001, .seed = 5, .threads = 7});
    Simulation *other = simulateClassic((SimulationOptions){.games = 70001, .seed = 6});
    ck_assert_int_eq(one->games, 70001);
    ck_assert_int_eq(seven->wins[0], one->wins[0]);
    ck_assert_mem_eq(&seven->turns, &one->turns, sizeof one->turns);
    ck_assert_double_ne(other->turns.mean, one->turns.mean);
    Simulation_free(one);
    Simulation_free(seven);
    Simulation_free(other);
}
END_TEST

START_TEST(anyNumberOfGamesAndPlayersIsPlayedExactly) {
    const int players[] = {1, 2, 3, 16, 17, 33, 10000};
    for (int i = 0; i < COUNT(players); i++) {
        for (int games = 1; games <= 19; games += 6) {
            Simulation *simulation =
                simulateClassic((SimulationOptions){.games = games, .numberOfPlayers = players[i]});
            ck_assert_int_eq(simulation->games, games);
            ck_assert_double_gt(simulation->turns.mean, 6 * players[i]);
            Simulation_free(simulation);
        }
    }
}
END_TEST

static bool stopOnceBegun(void *seen, long long finished) {
    *(long long *)seen = finished;
    return finished == 0;
}

START_TEST(aRunCanBeStoppedAndKeepsWhatFinished) {
    long long seen = 0;
    Simulation *simulation = simulateClassic((SimulationOptions){
        .games = CHUTES_MAX_GAMES, .threads = 2, .onProgress = stopOnceBegun, .context = &seen});
    ck_assert(seen > 0 && simulation->games >= seen && simulation->games < CHUTES_MAX_GAMES);
    Simulation_free(simulation);
}
END_TEST

/* To win takes that many twos running, with a die of two sides whose two earns another roll. */
static MoveTable *newRunOfTwos(int twos) {
    Board *board = newBoard(2 * twos, "");
    for (int square = 1; square < 2 * twos; square += 2) {
        ASSERT_OK(Board_addJump(board, square, 0));
    }
    MoveTable *table = NULL;
    const Rules rules = {.sides = 2, .again = CHUTES_AGAIN_SIX};
    ASSERT_OK(MoveTable_new(&table, board, &rules));
    Board_free(board);
    return table;
}

START_TEST(aGameMayHaveMoreExtraRollsThanSixteenBitsHold) {
    MoveTable *table = newRunOfTwos(17);
    Simulation *simulation = NULL;
    const SimulationOptions options = {.games = 20, .numberOfPlayers = 1};
    ASSERT_OK(Simulation_new(&simulation, table, &options));
    ck_assert_double_gt(simulation->rolls.mean, 2 * UINT16_MAX);
    ck_assert_double_eq_tol(simulation->turns.mean / simulation->rolls.mean, 0.5, 0.01);
    Simulation_free(simulation);
    MoveTable_free(table);
}
END_TEST

static bool stopAtOnce(void *unused, long long finished) {
    (void)unused;
    (void)finished;
    return false;
}

/* So many threads end only some of these long games in the time that a stopped run is allowed. */
START_TEST(aBlockThatIsGivenUpLeavesNoWins) {
    MoveTable *table = newRunOfTwos(18);
    Simulation *simulation = NULL;
    const SimulationOptions options = {
        .games = CHUTES_MAX_GAMES, .numberOfPlayers = 1, .threads = 128, .onProgress = stopAtOnce};
    ASSERT_OK(Simulation_new(&simulation, table, &options));
    ck_assert_int_eq(simulation->wins[0], simulation->games);
    Simulation_free(simulation);
    MoveTable_free(table);
}
END_TEST

START_TEST(gamesThatMightNotEndAreRefused) {
    MoveTable *trapped = newTable(100, "", (Rules){.dice = 2});
    Board *board = newGauntlet(60);
    MoveTable *slow = NULL;
    ASSERT_OK(MoveTable_new(&slow, board, NULL));
    Simulation *simulation = NULL;
    ASSERT_STATUS(Simulation_new(&simulation, trapped, NULL), CHUTES_MAY_NEVER_FINISH);
    ASSERT_STATUS(Simulation_new(&simulation, slow, NULL), CHUTES_TOO_COSTLY);
    ASSERT_STATUS(Simulation_new(&simulation, slow, &(SimulationOptions){.threads = 257}),
                  CHUTES_BAD_OPTION);
    ASSERT_STATUS(Simulation_new(&simulation, slow, &(SimulationOptions){.numberOfPlayers = -1}),
                  CHUTES_BAD_PLAYER_COUNT);
    MoveTable_free(trapped);
    MoveTable_free(slow);
    Board_free(board);
}
END_TEST

/* A bias would be too small to see in a sample, so this counts over every word. */
START_TEST(theWordsThatAreKeptGiveEveryDrawEqually) {
    MoveTable *table =
        newTable(20, "", (Rules){.sides = 2 + _i, .overshoot = CHUTES_OVERSHOOT_WIN});
    ByteTable bytes;
    ck_assert(chutes_ByteTable_init(&bytes, table, 2));
    static int counts[1 << 16];
    memset(counts, 0, sizeof counts);
    uint32_t range = 1;
    for (int i = 0; i < bytes.drawsInWord; i++) {
        range *= (uint32_t)table->ways;
    }
    for (uint32_t word = 0; word < 1 << 16; word++) {
        counts[word * range >> 16] += (uint16_t)(word * range) >= bytes.unfair;
    }
    for (uint32_t draws = 0; draws < range; draws++) {
        ck_assert_int_eq(counts[draws], (1 << 16) / range);
    }
    MoveTable_free(table);
}
END_TEST

START_TEST(anUnfairWordIsDrawnAgain) {
    /* The bound is made up, so that most steps have an unfair word. */
    VectorDice dice = VectorDice_make(Sfc64_make(1, 0));
    VectorDice twin = dice;
    const ByteTable table = {.drawsInWord = 1, .unfair = 2000};
    Bytes draws[(32 + DRAWS_OF_SURPLUS) / VECTOR_BYTES];
    int redrawn = 0;
    for (int fill = 0; fill < 50; fill++) {
        VectorDice_fill(&dice, &table, 6, draws, draws + 32 / VECTOR_BYTES);
        ShortWords words[STREAM_VECTORS];
        for (bool isFair = false; !isFair; redrawn += !isFair) {
            VectorDice_step(&twin, words);
            isFair = true;
            for (int i = 0; i < 32; i++) {
                isFair &=
                    (uint16_t)(words[i / (VECTOR_BYTES / 2)][i % (VECTOR_BYTES / 2)] * 6) >= 2000;
            }
        }
        ck_assert_int_eq(draws[0][0], words[0][0] * 6 >> 16);
    }
    ck_assert_int_gt(redrawn, 20);
}
END_TEST

static Scorecard playWith(Kernel *kernel, const Plan *plan, uint64_t seed, int games,
                          long long *wins) {
    Scorecard card = {0};
    card.wins = wins;
    ck_assert(kernel(plan, Sfc64_make(seed, 0), games, &card));
    return card;
}

static void assertMean(const Tally *tally, long long games, double exact) {
    const Estimate estimate = Tally_estimate(tally, games);
    ck_assert_double_le(fabs(estimate.mean - exact), 5 * estimate.standardError + 1e-9);
}

/* Runs of a few games must not favour the short ones, so many such runs are added up. */
static void checkKernel(Kernel *kernel, const Plan *plan, const GameFigures *exact, int games) {
    long long wins[MOST_BYTE_PLAYERS] = {0};
    Scorecard card = {.wins = wins};
    for (uint64_t run = 0; card.games < (games < 100 ? 900 : 20000); run++) {
        ck_assert(kernel(plan, Sfc64_make(7, run), games, &card));
    }
    const double total = (double)card.games;
    assertMean(&card.turns, card.games, exact->meanTurns);
    assertMean(&card.rolls, card.games, exact->meanRolls);
    ck_assert_double_le(fabs((double)wins[0] / total - exact->win[0]), 2.5 / sqrt(total));
}

static void checkPathsAgree(const Plan *plan) {
    long long wins[2][MOST_BYTE_PLAYERS] = {0};
    const Scorecard plain = playWith(chutes_VectorKernel_play, plan, 3, 1000, wins[0]);
    const Scorecard best = playWith(chutes_VectorKernel_choose(), plan, 3, 1000, wins[1]);
    ck_assert_mem_eq(wins[0], wins[1], sizeof wins[0]);
    ck_assert_mem_eq(&plain.turns, &best.turns, sizeof plain.turns);
    ck_assert_mem_eq(&plain.rolls, &best.rolls, sizeof plain.rolls);
}

/* Returns whether the game fits the vector kernel too. */
static bool checkBothKernels(const MoveTable *table, const Analysis *exact, int players) {
    static Plan plan;
    plan.table = table;
    plan.players = players;
    plan.mostRolls = UINT64_MAX;
    plan.turnFrom = table->rules.start;
    for (int seat = 0; seat < players; seat++) {
        plan.starts[seat] = (uint16_t)table->rules.start;
    }
    ASSERT_OK(chutes_RollTable_init(&plan.rollTable, table, players));
    ck_assert(chutes_ByteTable_init(&plan.byteTable, table, players) || table->ways >= MOST_KEYS);
    for (int games = 3; games <= 3000; games *= 1000) {
        checkKernel(chutes_GeneralKernel_play, &plan, &exact->game, games);
        if (table->ways < MOST_KEYS) {
            checkKernel(chutes_VectorKernel_choose(), &plan, &exact->game, games);
            checkPathsAgree(&plan);
        }
    }
    chutes_RollTable_clear(&plan.rollTable);
    return table->ways < MOST_KEYS;
}

START_TEST(bothKernelsAgreeWithTheExactFiguresOnEveryPath) {
    int checked = 0;
    for (uint64_t seed = 0; checked < 30; seed++) {
        ck_assert_uint_lt(seed, 150);
        Rules rules;
        Board *board = newRandomBoard(seed, 60, &rules);
        const int players = 1 + (int)(seed % (rules.bump ? 2 : 5));
        MoveTable *table = NULL;
        Analysis *exact = NULL;
        ASSERT_OK(MoveTable_new(&table, board, &rules));
        const AnalysisOptions request = {.numberOfPlayers = players, .skipJumps = true};
        ASSERT_STATUS(Analysis_new(&exact, table, &request),
                      MoveTable_countTraps(table) > 0 ? CHUTES_MAY_NEVER_FINISH : CHUTES_OK);
        if (exact != NULL && exact->solo.meanRolls < 100) {
            checked += checkBothKernels(table, exact, players);
        }
        Analysis_free(exact);
        MoveTable_free(table);
        Board_free(board);
    }
}
END_TEST

START_TEST(bumpingAndThreeSixesDoNotDependOnTheThreads) {
    MoveTable *table = newTable(
        100, NULL,
        (Rules){.again = CHUTES_AGAIN_SIX, .threeSixes = CHUTES_SIXES_CANCEL, .bump = _i == 0});
    SimulationOptions options = {.games = _i == 0 ? 70001 : 5,
                                 .numberOfPlayers = _i == 0 ? 3 : 10000};
    Simulation *one = NULL;
    Simulation *three = NULL;
    ASSERT_OK(Simulation_new(&one, table, &options));
    options.threads = 3;
    ASSERT_OK(Simulation_new(&three, table, &options));
    ck_assert_int_eq(three->games, options.games);
    ck_assert_mem_eq(three->wins, one->wins, 3 * sizeof *one->wins);
    ck_assert_mem_eq(&three->rolls, &one->rolls, sizeof one->rolls);
    Simulation_free(one);
    Simulation_free(three);
    MoveTable_free(table);
}
END_TEST

START_TEST(squaresPastSixtyFourBitsAreTallied) {
    Tally tally = {0};
    Tally_add(&tally, 300000000000U);
    Tally_add(&tally, 500000000000U);
    ASSERT_CLOSE(Tally_estimate(&tally, 2).mean, 4e11);
    ASSERT_CLOSE(Tally_estimate(&tally, 2).standardError, 1e11);
}
END_TEST

void addTests(TCase *tests) {
    tcase_add_test(tests, theSeedDecidesTheResultAndTheThreadsDoNot);
    tcase_add_test(tests, anyNumberOfGamesAndPlayersIsPlayedExactly);
    tcase_add_test(tests, aRunCanBeStoppedAndKeepsWhatFinished);
    tcase_add_test(tests, aGameMayHaveMoreExtraRollsThanSixteenBitsHold);
    tcase_add_test(tests, aBlockThatIsGivenUpLeavesNoWins);
    tcase_add_test(tests, gamesThatMightNotEndAreRefused);
    tcase_add_loop_test(tests, theWordsThatAreKeptGiveEveryDrawEqually, 0, 11);
    tcase_add_test(tests, anUnfairWordIsDrawnAgain);
    tcase_add_test(tests, bothKernelsAgreeWithTheExactFiguresOnEveryPath);
    tcase_add_loop_test(tests, bumpingAndThreeSixesDoNotDependOnTheThreads, 0, 2);
    tcase_add_test(tests, squaresPastSixtyFourBitsAreTallied);
}
