#include "support.h"

START_TEST(aRowHoldsJumpsAndBlockedRolls) {
    MoveTable *table = newTable(8, "7 2", (Rules){.sides = 4});
    double chances[9];
    MoveTable_getChances(table, 5, chances);
    ck_assert_mem_eq(chances, ((double[]){0, 0, 0.25, 0, 0, 0.25, 0.25, 0, 0.25}), sizeof chances);
    MoveTable_getChances(table, 8, chances);
    ck_assert_double_eq(chances[8], 1);
    ck_assert_int_eq(MoveTable_countTraps(table), 0);
    MoveTable_free(table);
}
END_TEST

START_TEST(twoDiceAreTrappedOneShortOfTheEnd) {
    /* From 0: a 4 wins, a 3 is stuck, and a 2 will win in the end. */
    MoveTable *table = newTable(4, "", (Rules){.dice = 2, .sides = 2});
    ck_assert(MoveTable_isWinnable(table));
    ck_assert_int_eq(MoveTable_countTraps(table), 1);
    ck_assert(MoveTable_isTrap(table, 3));
    ck_assert(MoveTable_isSafe(table, 2) && !MoveTable_isSafe(table, 0));
    double chance = 0;
    ASSERT_OK(MoveTable_findTrapChance(table, &chance));
    ASSERT_CLOSE(chance, 0.5);
    MoveTable_free(table);
}
END_TEST

START_TEST(aSquareThatNoTokenRestsOnIsNoTrap) {
    MoveTable *table = newTable(100, "99 50", (Rules){.dice = 2});
    ck_assert_int_eq(MoveTable_countTraps(table), 0);
    ck_assert(MoveTable_isSafe(table, 0) && !MoveTable_isSafe(table, 99));
    MoveTable_free(table);
}
END_TEST

START_TEST(aWallOfChutesCannotBeWon) {
    MoveTable *table = newTable(10, "5 1  6 1", (Rules){.sides = 2});
    ck_assert(!MoveTable_isWinnable(table));
    ck_assert_int_eq(MoveTable_countTraps(table), 5);
    MoveTable_free(table);
}
END_TEST

START_TEST(rulesThatDoNotFitGiveNoTable) {
    Board *board = newBoard(5, "");
    MoveTable *table = NULL;
    ASSERT_STATUS(MoveTable_new(&table, board, NULL), CHUTES_DICE_TOO_LARGE);
    ck_assert_ptr_null(table);
    Board_free(board);
}
END_TEST

void addTests(TCase *tests) {
    tcase_add_test(tests, aRowHoldsJumpsAndBlockedRolls);
    tcase_add_test(tests, twoDiceAreTrappedOneShortOfTheEnd);
    tcase_add_test(tests, aSquareThatNoTokenRestsOnIsNoTrap);
    tcase_add_test(tests, aWallOfChutesCannotBeWon);
    tcase_add_test(tests, rulesThatDoNotFitGiveNoTable);
}
