#include "chutes/course/GameBoard.h"

#include <limits.h>

#include "suite.h"

static GameBoard *board;

static void makeBoard(void) {
    ASSERT_OK(GameBoard_new(&board));
}

static void freeBoard(void) {
    GameBoard_free(board);
}

static int endOf(int square) {
    int end = -1;
    ASSERT_OK(GameBoard_checkChutesLadders(board, square, &end));
    return end;
}

START_TEST(theAssignmentsExamplesHold) {
    ck_assert_int_eq(endOf(1), 38);
    ck_assert_int_eq(endOf(98), 78);
    ck_assert_int_eq(endOf(7), 7);
}
END_TEST

START_TEST(squareZeroAndTheWinningSquareAreOnTheBoard) {
    ck_assert_int_eq(endOf(0), 0);
    ck_assert_int_eq(endOf(100), 100);
}
END_TEST

START_TEST(thereAreNineLaddersAndTenChutesHoweverOftenItIsBuilt) {
    GameBoard_buildBoard(board);
    int ladders = 0;
    int chutes = 0;
    for (int square = 0; square <= 100; square++) {
        ladders += endOf(square) > square;
        chutes += endOf(square) < square;
    }
    ck_assert_int_eq(ladders, 9);
    ck_assert_int_eq(chutes, 10);
}
END_TEST

START_TEST(aPositionOffTheBoardIsOutOfBounds) {
    const int outside[] = {INT_MIN, -2, -1, 101, 102, INT_MAX};
    for (int i = 0; i < COUNT(outside); i++) {
        int end = 0;
        const ChutesStatus status = GameBoard_checkChutesLadders(board, outside[i], &end);
        ck_assert_str_eq(ChutesStatus_getMessage(status), "index out of bounds");
    }
}
END_TEST

void addTests(TCase *tests) {
    tcase_add_checked_fixture(tests, makeBoard, freeBoard);
    tcase_add_test(tests, theAssignmentsExamplesHold);
    tcase_add_test(tests, squareZeroAndTheWinningSquareAreOnTheBoard);
    tcase_add_test(tests, thereAreNineLaddersAndTenChutesHoweverOftenItIsBuilt);
    tcase_add_test(tests, aPositionOffTheBoardIsOutOfBounds);
}
