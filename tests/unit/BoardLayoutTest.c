#include "chutes/BoardLayout.h"

#include <stdlib.h>

#include "support.h"

START_TEST(theClassicBoardRunsFromBottomLeftToTopLeft) {
    Board *board = newBoard(100, "");
    const BoardLayout layout = BoardLayout_make(board, 0, 12);
    ck_assert_int_eq(BoardLayout_getSquare(&layout, (BoardCell){0, 9}), 1);
    ck_assert_int_eq(BoardLayout_getSquare(&layout, (BoardCell){9, 8}), 11);
    ck_assert_int_eq(BoardLayout_getSquare(&layout, (BoardCell){0, 0}), 100);
    Board_free(board);
}
END_TEST

START_TEST(eachSquareHasACellNextToTheLastOne) {
    for (int size = 4; size <= 1000; size += size < 40 ? 1 : 96) {
        Board *board = newBoard(size, "");
        const BoardLayout layout = BoardLayout_make(board, 0, 10);
        ck_assert_int_le(layout.columns, 10);
        for (int square = 1; square <= size; square++) {
            const BoardCell before = BoardLayout_locate(&layout, square - 1);
            const BoardCell cell = BoardLayout_locate(&layout, square);
            ck_assert(cell.row >= 0 && BoardLayout_getSquare(&layout, cell) == square &&
                      abs(cell.row - before.row) + abs(cell.column - before.column) == 1);
        }
        Board_free(board);
    }
}
END_TEST

void addTests(TCase *tests) {
    tcase_add_test(tests, theClassicBoardRunsFromBottomLeftToTopLeft);
    tcase_add_test(tests, eachSquareHasACellNextToTheLastOne);
}
