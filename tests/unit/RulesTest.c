#include "support.h"

static const Rules WIN = {.overshoot = CHUTES_OVERSHOOT_WIN};
static const Rules BOUNCE = {.overshoot = CHUTES_OVERSHOOT_BOUNCE};

START_TEST(anOvershootStaysWinsOrBounces) {
    ck_assert_int_eq(Rules_getLanding(NULL, 98, 3), 98);
    ck_assert_int_eq(Rules_getLanding(&WIN, 98, 3), 100);
    ck_assert_int_eq(Rules_getLanding(&BOUNCE, 98, 3), 99);
    ck_assert_int_eq(Rules_getLanding(&BOUNCE, 98, 5), 97);
    ck_assert_int_eq(Rules_getLanding(&BOUNCE, 98, 2), 100);
    ck_assert_int_eq(Rules_getLanding(&WIN, 98, 1), 99);
    ck_assert_int_eq(Rules_getLanding(&(Rules){.lastSquare = 30}, 28, 3), 28);
}
END_TEST

START_TEST(onlyStayBlocks) {
    ck_assert(Rules_isBlocked(NULL, 98, 3));
    ck_assert(!Rules_isBlocked(NULL, 98, 2));
    ck_assert(!Rules_isBlocked(&WIN, 98, 3));
    ck_assert(!Rules_isBlocked(&BOUNCE, 98, 4));
}
END_TEST

START_TEST(theTopFaceOrMatchingDiceEarnAnotherRoll) {
    const Rules six = {.again = CHUTES_AGAIN_SIX};
    const Rules eight = {.again = CHUTES_AGAIN_SIX, .sides = 8};
    const Rules triples = {.again = CHUTES_AGAIN_DOUBLES, .dice = 3};
    ck_assert(!Rules_earnsAnotherRoll(NULL, &(Roll){1, {6}, 6}));
    ck_assert(Rules_earnsAnotherRoll(&six, &(Roll){1, {6}, 6}));
    ck_assert(!Rules_earnsAnotherRoll(&six, &(Roll){1, {5}, 5}));
    ck_assert(!Rules_earnsAnotherRoll(&eight, &(Roll){1, {6}, 6}));
    ck_assert(Rules_earnsAnotherRoll(&eight, &(Roll){1, {8}, 8}));
    ck_assert(Rules_earnsAnotherRoll(&triples, &(Roll){3, {2, 2, 2}, 6}));
    ck_assert(!Rules_earnsAnotherRoll(&triples, &(Roll){3, {2, 2, 1}, 5}));
    ck_assert(!Rules_earnsAnotherRoll(&triples, &(Roll){3, {2, 1, 2}, 5}));
}
END_TEST

static const struct {
    Rules rules;
    int size;
    ChutesStatus status;
} FITS[] = {
    {{.dice = 3, .sides = 100}, 300, CHUTES_OK},
    {{.dice = 3, .sides = 100}, 299, CHUTES_DICE_TOO_LARGE},
    {{.sides = 2, .start = 1, .overshoot = CHUTES_OVERSHOOT_BOUNCE}, 4, CHUTES_OK},
    {{.start = 0}, 5, CHUTES_DICE_TOO_LARGE},
    {{.dice = 4}, 100, CHUTES_BAD_DICE},
    {{.dice = -1}, 100, CHUTES_BAD_DICE},
    {{.sides = 1}, 100, CHUTES_BAD_DICE},
    {{.sides = 101}, 200, CHUTES_BAD_DICE},
    {{.start = 2}, 100, CHUTES_BAD_OPTION},
    {{.start = -1}, 100, CHUTES_BAD_OPTION},
    {{.overshoot = (Overshoot)3}, 100, CHUTES_BAD_OPTION},
    {{.again = (RollAgain)3}, 100, CHUTES_BAD_OPTION},
    {{.again = CHUTES_AGAIN_SIX}, 100, CHUTES_OK},
    {{.again = CHUTES_AGAIN_SIX, .dice = 2}, 100, CHUTES_SIX_NEEDS_ONE_DIE},
    {{.again = CHUTES_AGAIN_DOUBLES, .dice = 2}, 100, CHUTES_OK},
    {{.again = CHUTES_AGAIN_DOUBLES}, 100, CHUTES_DOUBLES_NEED_TWO_DICE},
};

START_TEST(rulesMustFitEachOtherAndTheBoard) {
    GameBoard *board = newBoard(FITS[_i].size, "");
    Rules rules = FITS[_i].rules;
    ck_assert_int_eq(Rules_fitToBoard(&rules, board), FITS[_i].status);
    ck_assert_int_eq(rules.lastSquare, FITS[_i].status == CHUTES_OK ? FITS[_i].size : 0);
    GameBoard_free(board);
}
END_TEST

START_TEST(aLoopIsAnErrorOnlyWhenJumpsChain) {
    GameBoard *board = newBoard(10, "1 5  5 1");
    ASSERT_OK(Rules_fitToBoard(&(Rules){0}, board));
    ck_assert_int_eq(Rules_fitToBoard(&(Rules){.chain = true}, board), CHUTES_JUMP_LOOP);
    GameBoard_free(board);
}
END_TEST

void addTests(TCase *tests) {
    tcase_add_test(tests, anOvershootStaysWinsOrBounces);
    tcase_add_test(tests, onlyStayBlocks);
    tcase_add_test(tests, theTopFaceOrMatchingDiceEarnAnotherRoll);
    tcase_add_loop_test(tests, rulesMustFitEachOtherAndTheBoard, 0, COUNT(FITS));
    tcase_add_test(tests, aLoopIsAnErrorOnlyWhenJumpsChain);
}
