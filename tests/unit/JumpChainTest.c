#include "chutes/JumpChain.h"

#include "support.h"

START_TEST(flatteningLeadsEachJumpToTheEndOfItsChain) {
    Board *board = newBoard(20, "1 15  15 7  7 9  3 7  19 0");
    Board *expected = newBoard(20, "1 9  15 9  7 9  3 9  19 0");
    Board *flat = NULL;
    ck_assert_int_eq(JumpChain_findLoop(board), 0);
    ASSERT_OK(JumpChain_flatten(&flat, board));
    assertSameBoard(flat, expected);
    Board_free(board);
    Board_free(expected);
    Board_free(flat);
}
END_TEST

START_TEST(aLoopIsNamedByItsOwnLowestSquare) {
    Board *board = newBoard(20, "2 12  12 19  19 8  8 12");
    Board *flat = NULL;
    ck_assert_int_eq(JumpChain_findLoop(board), 8);
    ASSERT_STATUS(JumpChain_flatten(&flat, board), CHUTES_JUMP_LOOP);
    ck_assert_ptr_null(flat);
    Board_free(board);
}
END_TEST

START_TEST(aChainOrALoopMayCoverTheWholeBoard) {
    Board *board = newBoard(1000, "");
    for (int square = 1; square < 1000; square++) {
        ASSERT_OK(Board_addJump(board, square, square + 1));
    }
    Board *flat = NULL;
    ASSERT_OK(JumpChain_flatten(&flat, board));
    ck_assert_int_eq(Board_getDestination(flat, 1), 1000);
    ASSERT_OK(Board_removeJump(board, 999));
    ASSERT_OK(Board_addJump(board, 999, 1));
    ck_assert_int_eq(JumpChain_findLoop(board), 1);
    Board_free(board);
    Board_free(flat);
}
END_TEST

void addTests(TCase *tests) {
    tcase_add_test(tests, flatteningLeadsEachJumpToTheEndOfItsChain);
    tcase_add_test(tests, aLoopIsNamedByItsOwnLowestSquare);
    tcase_add_test(tests, aChainOrALoopMayCoverTheWholeBoard);
}
