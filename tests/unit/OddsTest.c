#include "chutes/Odds.h"

#include "chutes/Analysis.h"
#include "support.h"

START_TEST(oddsAgreeWithTheAnalysisWhoeverIsInTurn) {
    MoveTable *table = newTable(100, NULL, (Rules){.again = CHUTES_AGAIN_SIX});
    Odds *odds = NULL;
    Analysis *analysis = NULL;
    ASSERT_OK(Odds_new(&odds, table, 3));
    ASSERT_OK(Analysis_new(
        &analysis, table, &(AnalysisOptions){.numberOfPlayers = 3, .squares = (int[]){45, 0, 97}}));
    double chances[3];
    ASSERT_OK(Odds_getChances(odds, (Token[]){{97, false}, {45, false}, {0, false}},
                              &(Move){.seat = 1}, chances));
    for (int i = 0; i < 3; i++) {
        ck_assert_double_eq_tol(chances[(i + 1) % 3], analysis->game.win[i], 2e-12);
    }
    Analysis_free(analysis);
    Odds_free(odds);
    MoveTable_free(table);
}
END_TEST

START_TEST(aTrappedPlayerHasNoChanceAndNobodyNeedWin) {
    MoveTable *table = newTable(4, "", (Rules){.dice = 2, .sides = 2});
    Odds *odds = NULL;
    ASSERT_OK(Odds_new(&odds, table, 2));
    double chances[2];
    ASSERT_OK(Odds_getChances(odds, (Token[]){{3, false}, {0, false}}, NULL, chances));
    ck_assert_double_eq(chances[0], 0);
    ck_assert_double_eq_tol(chances[1], 0.5, 2e-12);
    ASSERT_OK(Odds_getChances(odds, (Token[]){{0, false}, {0, false}}, NULL, chances));
    ck_assert_double_eq_tol(chances[0] + chances[1], 0.75, 2e-12);
    Odds_free(odds);
    MoveTable_free(table);
}
END_TEST

START_TEST(oddsThatWouldKeepPlayersWaitingAreRefused) {
    Board *board = newGauntlet(100);
    MoveTable *endless = NULL;
    ASSERT_OK(MoveTable_new(&endless, board, NULL));
    MoveTable *huge = newTable(1000, "", (Rules){.dice = 2, .sides = 100});
    Odds *odds = NULL;
    ASSERT_STATUS(Odds_new(&odds, endless, 2), CHUTES_TOO_COSTLY);
    ck_assert_ptr_null(odds);
    ASSERT_STATUS(Odds_new(&odds, huge, 2), CHUTES_TOO_COSTLY);
    ASSERT_STATUS(Odds_new(&odds, huge, 0), CHUTES_BAD_PLAYER_COUNT);
    MoveTable_free(endless);
    MoveTable_free(huge);
    Board_free(board);
}
END_TEST

START_TEST(theSixesAlreadyThrownCount) {
    /* A 2 wins from 2, but not as a third top face. Whoever stands on 3 needs a 1, at evens. */
    MoveTable *table = newTable(
        4, "", (Rules){.sides = 2, .again = CHUTES_AGAIN_SIX, .threeSixes = CHUTES_SIXES_END});
    Odds *odds = NULL;
    ASSERT_OK(Odds_new(&odds, table, 2));
    double after[2];
    double stayed[2];
    double stepped[2];
    const Move second = {.seat = 1, .to = 2, .rollsAgain = true, .rollInTurn = 2};
    ASSERT_OK(Odds_getChances(odds, (Token[]){{2, false}, {3, false}}, &second, after));
    ASSERT_OK(Odds_getChances(odds, (Token[]){{2, false}, {3, false}}, &(Move){.seat = 1}, stayed));
    ASSERT_OK(
        Odds_getChances(odds, (Token[]){{3, false}, {3, false}}, &(Move){.seat = 1}, stepped));
    ck_assert_double_eq_tol(after[0], (stayed[0] + stepped[0]) / 2, 2e-12);
    ck_assert_double_eq_tol(after[0] + after[1], 1, 2e-12);
    Odds_free(odds);
    MoveTable_free(table);
}
END_TEST

START_TEST(bumpingHasTheAnalysisOddsByDefault) {
    MoveTable *table = newTable(100, NULL, (Rules){.bump = true});
    Odds *odds = NULL;
    Analysis *analysis = NULL;
    double chances[2];
    ASSERT_OK(Odds_new(&odds, table, 2));
    ASSERT_OK(Odds_getChances(odds, (Token[2]){{0}}, NULL, chances));
    ASSERT_OK(Analysis_new(&analysis, table, NULL));
    ck_assert(analysis->game.known && analysis->game.meanTurns > 50);
    ASSERT_CLOSE(analysis->game.meanRolls, analysis->game.meanTurns);
    ck_assert_double_eq_tol(chances[0], analysis->game.win[0], 2e-12);
    Analysis_free(analysis);
    Odds_free(odds);
    MoveTable_free(table);
}
END_TEST

void addTests(TCase *tests) {
    tcase_add_test(tests, theSixesAlreadyThrownCount);
    tcase_add_test(tests, bumpingHasTheAnalysisOddsByDefault);
    tcase_add_test(tests, oddsAgreeWithTheAnalysisWhoeverIsInTurn);
    tcase_add_test(tests, aTrappedPlayerHasNoChanceAndNobodyNeedWin);
    tcase_add_test(tests, oddsThatWouldKeepPlayersWaitingAreRefused);
}
