#include "chutes/Design.h"

#include <math.h>

#include "chutes/Analysis.h"
#include "design/Sample.h"
#include "support.h"

static double findMean(const Board *board, const Rules *rules) {
    MoveTable *table = NULL;
    Analysis *analysis = NULL;
    ASSERT_OK(MoveTable_new(&table, board, rules));
    ASSERT_OK(Analysis_new(&analysis, table,
                           &(AnalysisOptions){.numberOfPlayers = 1, .skipJumps = true}));
    const double mean = analysis->solo.meanTurns;
    Analysis_free(analysis);
    MoveTable_free(table);
    return mean;
}

START_TEST(noOptionsMeanAHundredSquaresAsLongAsWithNoJumps) {
    Design design;
    ASSERT_OK(Design_search(&design, NULL));
    ck_assert_int_eq(Board_getLastSquare(design.board), 100);
    ck_assert(design.isWithin);
    ck_assert_double_eq_tol(design.wantedTurns, 100.0 / 3, 1e-9);
    ck_assert_double_eq_tol(findMean(design.board, NULL), 100.0 / 3, 0.05);
    Board_free(design.board);
}
END_TEST

START_TEST(underAnyRulesTheStatedLengthIsExact) {
    Rules rules;
    Board *random = newRandomBoard((uint64_t)_i, 60, &rules);
    const DesignOptions options = {.size = Board_getLastSquare(random) + 20,
                                   .rules = &rules,
                                   .within = 3,
                                   .seed = (uint64_t)_i};
    Board_free(random);
    Design design;
    const ChutesStatus status = Design_search(&design, &options);
    if (status == CHUTES_OK) {
        ASSERT_CLOSE(design.meanTurns, findMean(design.board, &rules));
        ck_assert(design.isWithin == (fabs(design.meanTurns - design.wantedTurns) <= 3));
        Board_free(design.board);
    } else { /* the dice leave many traps, so the empty board must have them */
        ASSERT_STATUS(status, CHUTES_MAY_NEVER_FINISH);
        MoveTable *empty = newTable(options.size, "", rules);
        ck_assert_int_gt(MoveTable_countTraps(empty), 1);
        MoveTable_free(empty);
    }
}
END_TEST

static bool stop(void *calls, double share) {
    ck_assert(share >= 0 && share <= 1);
    return ++*(int *)calls < 3;
}

START_TEST(aFailureLeavesNoBoard) {
    int calls = 0;
    const struct {
        DesignOptions options;
        ChutesStatus status;
    } cases[] = {
        {{.onProgress = stop, .context = &calls}, CHUTES_STOPPED},
        {{.size = 3}, CHUTES_BAD_BOARD_SIZE},
        {{.turns = -1}, CHUTES_BAD_OPTION},
        {{.within = NAN}, CHUTES_BAD_OPTION},
        {{.chutes = -2}, CHUTES_BAD_OPTION},
        {{.numberOfPlayers = CHUTES_MAX_PLAYERS + 1}, CHUTES_TOO_MANY_PLAYERS},
        {{.ladders = 50}, CHUTES_TOO_MANY_JUMPS},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        Design design;
        ASSERT_STATUS(Design_search(&design, &cases[i].options), cases[i].status);
        ck_assert_ptr_null(design.board);
    }
    ck_assert_int_eq(calls, 3);
}
END_TEST

/* The classic board takes 52.15 turns for two, which is just inside this order. */
START_TEST(aBoardNearTheEdgeIsMeasuredMoreClosely) {
    MoveTable *table = newTable(100, NULL, (Rules){0});
    Length edge;
    Length far;
    const DesignOptions order = {.numberOfPlayers = 2, .turns = 51.4, .within = 0.02 * 51.4};
    ASSERT_OK(chutes_Sample_measure(&edge, &order, table, &(long long){0}));
    ASSERT_OK(chutes_Sample_measure(&far, &(DesignOptions){.numberOfPlayers = 2, .turns = 20},
                                    table, &(long long){0}));
    ck_assert_double_le(fabs(edge.turns - order.turns), order.within);
    ck_assert_double_lt(edge.error, far.error / 8);
    MoveTable_free(table);
}
END_TEST

void addTests(TCase *tests) {
    tcase_add_test(tests, aBoardNearTheEdgeIsMeasuredMoreClosely);
    tcase_add_test(tests, noOptionsMeanAHundredSquaresAsLongAsWithNoJumps);
    tcase_add_loop_test(tests, underAnyRulesTheStatedLengthIsExact, 0, 40);
    tcase_add_test(tests, aFailureLeavesNoBoard);
}
