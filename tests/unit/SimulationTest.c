#include "chutes/Simulation.h"

#include "../../src/analysis/simulate/Sfc64.h"
#include "../../src/analysis/simulate/Tally.h"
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
    Simulation *one = simulateClassic((SimulationOptions){.games = 20001, .seed = 5});
    Simulation *seven =
        simulateClassic((SimulationOptions){.games = 20001, .seed = 5, .threads = 7});
    Simulation *other = simulateClassic((SimulationOptions){.games = 20001, .seed = 6});
    ck_assert_int_eq(one->games, 20001);
    ck_assert_int_eq(seven->wins[0], one->wins[0]);
    ck_assert_mem_eq(&seven->turns, &one->turns, sizeof one->turns);
    ck_assert_double_ne(other->turns.mean, one->turns.mean);
    Simulation_free(one);
    Simulation_free(seven);
    Simulation_free(other);
}
END_TEST

START_TEST(anyNumberOfGamesAndPlayersIsPlayedExactly) {
    const int players[] = {1, 2, 3, 15, 16, 17, 10000};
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

START_TEST(drawsAreEvenWhereTheRangeDoesNotDivideAWord) {
    /* Without the redraw, multiples of 3 would come up half of the time. */
    Sfc64 random = Sfc64_make(1, 0);
    int multiples = 0;
    for (int i = 0; i < 30000; i++) {
        multiples += Sfc64_below(&random, 3U << 30, 1U << 30) % 3 == 0;
    }
    ck_assert(multiples > 9600 && multiples < 10400);
}
END_TEST

START_TEST(bumpingAndThreeSixesDoNotDependOnTheThreads) {
    MoveTable *table = newTable(
        100, NULL,
        (Rules){.again = CHUTES_AGAIN_SIX, .threeSixes = CHUTES_SIXES_CANCEL, .bump = _i == 0});
    SimulationOptions options = {.games = _i == 0 ? 20001 : 5,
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
    tcase_add_test(tests, gamesThatMightNotEndAreRefused);
    tcase_add_test(tests, drawsAreEvenWhereTheRangeDoesNotDivideAWord);
    tcase_add_loop_test(tests, bumpingAndThreeSixesDoNotDependOnTheThreads, 0, 2);
    tcase_add_test(tests, squaresPastSixtyFourBitsAreTallied);
}
