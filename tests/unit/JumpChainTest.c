#include "chutes/JumpChain.h"

#include "support.h"

START_TEST(flatteningLeadsEachJumpToTheEndOfItsChain) {
    GameBoard *board = newBoard(20, "1 15  15 7  7 9  3 7  19 0");
    GameBoard *expected = newBoard(20, "1 9  15 9  7 9  3 9  19 0");
    GameBoard *flat = NULL;
    ck_assert_int_eq(JumpChain_findLoop(board), 0);
    ASSERT_OK(JumpChain_flatten(&flat, board));
    assertSameBoard(flat, expected);
    GameBoard_free(board);
    GameBoard_free(expected);
    GameBoard_free(flat);
}
END_TEST

START_TEST(aLoopIsNamedByItsOwnLowestSquare) {
    GameBoard *board = newBoard(20, "2 12  12 19  19 8  8 12");
    GameBoard *flat = NULL;
    ck_assert_int_eq(JumpChain_findLoop(board), 8);
    ck_assert_int_eq(JumpChain_flatten(&flat, board), CHUTES_JUMP_LOOP);
    ck_assert_ptr_null(flat);
    GameBoard_free(board);
}
END_TEST

START_TEST(aChainOrALoopMayCoverTheWholeBoard) {
    GameBoard *board = newBoard(1000, "");
    for (int square = 1; square < 1000; square++) {
        ASSERT_OK(GameBoard_addJump(board, square, square + 1));
    }
    GameBoard *flat = NULL;
    ASSERT_OK(JumpChain_flatten(&flat, board));
    ck_assert_int_eq(GameBoard_getDestination(flat, 1), 1000);
    ASSERT_OK(GameBoard_removeJump(board, 999));
    ASSERT_OK(GameBoard_addJump(board, 999, 1));
    ck_assert_int_eq(JumpChain_findLoop(board), 1);
    GameBoard_free(board);
    GameBoard_free(flat);
}
END_TEST

void addTests(TCase *tests) {
    tcase_add_test(tests, flatteningLeadsEachJumpToTheEndOfItsChain);
    tcase_add_test(tests, aLoopIsNamedByItsOwnLowestSquare);
    tcase_add_test(tests, aChainOrALoopMayCoverTheWholeBoard);
}
