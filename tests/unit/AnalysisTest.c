#include "chutes/Analysis.h"

#include "support.h"

/* Frees the board. */
static ChutesStatus analyze(Analysis **analysis, Board *board, Rules rules,
                            const AnalysisOptions *options) {
    MoveTable *table = NULL;
    ASSERT_OK(MoveTable_new(&table, board, &rules));
    const ChutesStatus status = Analysis_new(analysis, table, options);
    MoveTable_free(table);
    Board_free(board);
    return status;
}

START_TEST(aCoinGameIsGeometric) {
    /* Each turn wins with a 1, and starts over with a 2. */
    Analysis *analysis = NULL;
    ASSERT_OK(analyze(&analysis, newBoard(4, "1 4  2 0"), (Rules){.sides = 2}, NULL));
    ASSERT_CLOSE(analysis->solo.meanTurns, 2);
    ASSERT_CLOSE(analysis->solo.sdTurns * analysis->solo.sdTurns, 2);
    ck_assert_int_eq(analysis->solo.medianTurns, 1);
    ck_assert_int_eq(analysis->solo.p90Turns, 4);
    ck_assert_int_eq(analysis->solo.turnCount, 40);
    ASSERT_CLOSE(analysis->solo.chances[2], 0.125);
    ASSERT_CLOSE(analysis->game.win[0], 2.0 / 3);
    ASSERT_CLOSE(analysis->game.meanTurns, 2);
    ASSERT_CLOSE(analysis->game.meanRounds, 4.0 / 3);
    ASSERT_CLOSE(analysis->squares[2].landings, 1);
    Analysis_free(analysis);
}
END_TEST

START_TEST(aHugeMeanKeepsItsDigitsAndLeavesTheDistributionOut) {
    Analysis *analysis = NULL;
    ASSERT_OK(analyze(&analysis, newGauntlet(200), (Rules){0}, NULL));
    ASSERT_CLOSE(analysis->solo.meanTurns, 1.257039042713201e42);
    ck_assert(!analysis->game.known && analysis->solo.medianTurns == 0 &&
              analysis->solo.modeTurns == 0);
    Analysis_free(analysis);
}
END_TEST

START_TEST(aMeanWhoseSquareOverflowsStillHasADeviation) {
    Analysis *analysis = NULL;
    ASSERT_OK(analyze(&analysis, newGauntlet(1000), (Rules){0},
                      &(AnalysisOptions){.numberOfPlayers = 1, .skipJumps = true}));
    ck_assert_double_gt(analysis->solo.meanTurns, 1e200);
    ASSERT_CLOSE(analysis->solo.sdTurns, analysis->solo.meanTurns);
    ASSERT_CLOSE(analysis->game.meanTurns, analysis->solo.meanTurns);
    Analysis_free(analysis);
}
END_TEST

START_TEST(aMeanPastTheRangeOfADoubleIsAnError) {
    /* A six gains one square and nothing else gains any, so the mean is near 6^1000. */
    Board *board = newBoard(1000, "");
    for (int square = 5; square < 1000; square++) {
        ASSERT_OK(Board_addJump(board, square, square - 5));
    }
    Analysis *analysis = NULL;
    ASSERT_STATUS(analyze(&analysis, board, (Rules){0}, NULL), CHUTES_FIGURE_TOO_LARGE);
}
END_TEST

START_TEST(aRareEndlessGameIsNotSummedShort) {
    /* One token in 6^17 misses all the ladders, and then needs some 10^40 turns. */
    Board *board = newBoard(400, "");
    for (int square = 1; square < 394; square++) {
        if (square % 6 != 0) {
            ASSERT_OK(Board_addJump(board, square, square < 102 ? 400 : 102));
        }
    }
    Analysis *analysis = NULL;
    ASSERT_OK(analyze(&analysis, board, (Rules){0}, NULL));
    ck_assert_double_lt(analysis->solo.remainder, CHUTES_NEGLIGIBLE);
    ck_assert_double_gt(analysis->solo.meanTurns, 1e20);
    ck_assert(!analysis->game.known);
    Analysis_free(analysis);
}
END_TEST

START_TEST(badRequestsAreRefused) {
    const struct {
        const char *jumps;
        AnalysisOptions options;
        ChutesStatus status;
    } requests[] = {
        {"", {0}, CHUTES_MAY_NEVER_FINISH},
        {"99 50", {.numberOfPlayers = 1, .squares = (int[]){99}}, CHUTES_MAY_NEVER_FINISH},
        {"99 50", {.numberOfPlayers = 1, .squares = (int[]){100}}, CHUTES_INDEX_OUT_OF_BOUNDS},
        {"99 50", {.numberOfPlayers = 1, .squares = (int[]){-1}}, CHUTES_INDEX_OUT_OF_BOUNDS},
        {"99 50", {.squares = (int[]){1, 2, 3}}, CHUTES_BAD_PLAYER_COUNT},
        {"99 50", {.numberOfPlayers = 10001}, CHUTES_TOO_MANY_PLAYERS},
    };
    for (int i = 0; i < COUNT(requests); i++) {
        Analysis *analysis = NULL;
        ASSERT_STATUS(analyze(&analysis, newBoard(100, requests[i].jumps), (Rules){.dice = 2},
                              &requests[i].options),
                      requests[i].status);
        ck_assert_ptr_null(analysis);
    }
}
END_TEST

static bool stopAtCall(void *callsLeft, double share) {
    ck_assert(share >= 0 && share <= 1);
    return --*(int *)callsLeft > 0;
}

START_TEST(anAnalysisCanBeStoppedAtEveryStage) {
    int callsLeft = 1 + 20 * _i;
    Analysis *analysis = NULL;
    const AnalysisOptions options = {.onProgress = stopAtCall, .context = &callsLeft};
    ASSERT_STATUS(analyze(&analysis, NULL, (Rules){0}, &options), CHUTES_STOPPED);
    ck_assert(analysis == NULL && callsLeft == 0);
}
END_TEST

static void checkRemoval(const Board *board, Rules rules, const JumpFigures *jump) {
    Board *without = NULL;
    Analysis *fresh = NULL;
    ASSERT_OK(Board_copy(&without, board));
    ASSERT_OK(Board_removeJump(without, jump->from));
    const AnalysisOptions options = {.numberOfPlayers = 1, .skipJumps = true};
    ASSERT_STATUS(analyze(&fresh, without, rules, &options),
                  jump->removalLeavesTrap ? CHUTES_MAY_NEVER_FINISH : CHUTES_OK);
    if (fresh != NULL) {
        ASSERT_CLOSE(jump->meanTurnsWithout, fresh->solo.meanTurns);
    }
    Analysis_free(fresh);
}

/* Returns false if the board has traps or no jump. */
static bool checkEveryRemoval(uint64_t seed) {
    Rules rules;
    Board *board = newRandomBoard(seed, 40, &rules);
    MoveTable *table = NULL;
    Analysis *analysis = NULL;
    ASSERT_OK(MoveTable_new(&table, board, &rules));
    ASSERT_STATUS(Analysis_new(&analysis, table, NULL),
                  MoveTable_countTraps(table) > 0 ? CHUTES_MAY_NEVER_FINISH : CHUTES_OK);
    const int jumps = analysis != NULL ? analysis->jumpCount : 0;
    for (int i = 0; i < jumps; i++) {
        checkRemoval(board, rules, &analysis->jumps[i]);
    }
    Analysis_free(analysis);
    MoveTable_free(table);
    Board_free(board);
    return jumps > 0;
}

START_TEST(theMeanWithoutAJumpIsWhatAFreshSolveGives) {
    int boards = 0;
    for (uint64_t seed = 0; boards < 150; seed++) {
        ck_assert_uint_lt(seed, 300);
        boards += checkEveryRemoval(seed);
    }
}
END_TEST

void addTests(TCase *tests) {
    tcase_add_test(tests, aCoinGameIsGeometric);
    tcase_add_test(tests, aHugeMeanKeepsItsDigitsAndLeavesTheDistributionOut);
    tcase_add_test(tests, aMeanWhoseSquareOverflowsStillHasADeviation);
    tcase_add_test(tests, aMeanPastTheRangeOfADoubleIsAnError);
    tcase_add_test(tests, aRareEndlessGameIsNotSummedShort);
    tcase_add_test(tests, badRequestsAreRefused);
    tcase_add_loop_test(tests, anAnalysisCanBeStoppedAtEveryStage, 0, 4);
    tcase_add_test(tests, theMeanWithoutAJumpIsWhatAFreshSolveGives);
}
