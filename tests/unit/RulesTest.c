#include <string.h>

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
    ck_assert(Rules_getBlock(NULL, 98, 3) == CHUTES_BLOCKED_TOO_HIGH);
    ck_assert(Rules_getBlock(NULL, 98, 2) == CHUTES_NOT_BLOCKED);
    ck_assert(Rules_getBlock(&WIN, 98, 3) == CHUTES_NOT_BLOCKED);
    ck_assert(Rules_getBlock(&BOUNCE, 98, 4) == CHUTES_NOT_BLOCKED);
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
    {{.threeSixes = CHUTES_SIXES_END}, 100, CHUTES_PENALTY_NEEDS_AGAIN},
    {{.again = CHUTES_AGAIN_SIX, .threeSixes = (ThreeSixes)4}, 100, CHUTES_BAD_OPTION},
    {{.enter = {[1] = true, [6] = true}}, 100, CHUTES_OK},
    {{.enter[0] = true}, 100, CHUTES_BAD_ENTER_SUM},
    {{.enter[7] = true}, 100, CHUTES_BAD_ENTER_SUM},
    {{.enter[300] = true}, 100, CHUTES_BAD_ENTER_SUM},
    {{.enter[6] = true, .start = 1}, 100, CHUTES_ENTER_NEEDS_START_0},
    {{.weightCount = 2, .weights = {198, 2}}, 100, CHUTES_OK},
    {{.weightCount = 2, .weights = {100, 1}}, 100, CHUTES_BAD_WEIGHTS},
    {{.weightCount = 2, .weights = {0, 1, 1}}, 100, CHUTES_BAD_WEIGHTS},
    {{.weightCount = 2}, 100, CHUTES_BAD_WEIGHTS},
    {{.weightCount = 3, .weights = {-1, 1, 1}}, 100, CHUTES_BAD_WEIGHTS},
    {{.weightCount = 2, .weights = {1, 2}, .sides = 6}, 100, CHUTES_WEIGHTS_NEED_SIDES},
};

START_TEST(rulesMustFitEachOtherAndTheBoard) {
    Board *board = newBoard(FITS[_i].size, "");
    Rules rules = FITS[_i].rules;
    ASSERT_STATUS(Rules_fitToBoard(&rules, board), FITS[_i].status);
    ck_assert_int_eq(rules.lastSquare, FITS[_i].status == CHUTES_OK ? FITS[_i].size : 0);
    Board_free(board);
}
END_TEST

START_TEST(aLoopIsAnErrorOnlyWhenJumpsChain) {
    Board *board = newBoard(10, "1 5  5 1");
    ASSERT_OK(Rules_fitToBoard(&(Rules){0}, board));
    ASSERT_STATUS(Rules_fitToBoard(&(Rules){.chain = true}, board), CHUTES_JUMP_LOOP);
    Board_free(board);
}
END_TEST

START_TEST(onlyTheListedSumsEnterAndOnlyFromSquareZero) {
    const Rules rules = {.enter[300] = true, .lastSquare = 400};
    ck_assert_int_eq(Rules_getBlock(&rules, 0, 299), CHUTES_BLOCKED_NOT_ENTERED);
    ck_assert_int_eq(Rules_getLanding(&rules, 0, 300), 300);
    ck_assert_int_eq(Rules_getLanding(&rules, 1, 299), 300);
}
END_TEST

START_TEST(weightsComeInLowestTermsAndEqualOnesAreAFairDie) {
    Board *board = newBoard(10, "");
    Rules loaded = {.weightCount = 3, .weights = {6, 0, 4, 9}};
    Rules fair = {.weightCount = 3, .weights = {5, 5, 5}};
    ASSERT_OK(Rules_fitToBoard(&loaded, board));
    ASSERT_OK(Rules_fitToBoard(&fair, board));
    for (int face = 0; face <= 4; face++) {
        ck_assert_int_eq(Rules_getWeight(&loaded, face), ((int[]){0, 3, 0, 2, 0})[face]);
    }
    Rules firstOnly = {.weightCount = 3, .weights = {3, 1, 1}};
    ASSERT_OK(Rules_fitToBoard(&firstOnly, board));
    ck_assert_int_eq(Rules_getWeight(&firstOnly, 1), 3);
    ck_assert(fair.weightCount == 0 && fair.sides == 3 && Rules_getWeight(NULL, 6) == 1);
    Board_free(board);
}
END_TEST

/* On 10 squares, with a ladder from 3 to 7. */
static const struct {
    Rules rules;
    int square;
    ChutesStatus status;
    const char *fault;
} MARKS[] = {
    {{.missTurn = {[1] = true}}, 1, CHUTES_OK, NULL},
    {{.rollAgain = {[9] = true}}, 9, CHUTES_OK, NULL},
    {{.missTurn = {[7] = true}}, 7, CHUTES_OK, NULL},
    {{.missTurn = {[0] = true}}, 0, CHUTES_BAD_MARK, "not between"},
    {{.rollAgain = {[10] = true}}, 10, CHUTES_BAD_MARK, "not between"},
    {{.missTurn = {[CHUTES_MAX_SQUARES] = true}},
     CHUTES_MAX_SQUARES,
     CHUTES_BAD_MARK,
     "not between"},
    {{.missTurn = {[3] = true}}, 3, CHUTES_BAD_MARK, "a jump starts there"},
    {{.missTurn = {[5] = true}, .rollAgain = {[5] = true}}, 5, CHUTES_BAD_MARK, "both lists"},
    {{.rollAgain = {[5] = true}, .again = CHUTES_AGAIN_SIX, .threeSixes = CHUTES_SIXES_END},
     5,
     CHUTES_MARK_WITH_PENALTY,
     NULL},
};

START_TEST(aMarkNeedsAFreeSquareBetweenTheStartAndTheLast) {
    Board *board = newBoard(10, "3 7");
    Rules rules = MARKS[_i].rules;
    const char *fault = Rules_checkMark(&rules, board, MARKS[_i].square);
    if (MARKS[_i].fault == NULL) {
        ck_assert_ptr_null(fault);
    } else {
        ck_assert(fault != NULL && strstr(fault, MARKS[_i].fault) != NULL);
    }
    ASSERT_STATUS(Rules_fitToBoard(&rules, board), MARKS[_i].status);
    Board_free(board);
}
END_TEST

START_TEST(theDefaultsAreTheAssignments) {
    const Rules rules = Rules_withDefaults(NULL);
    ck_assert(rules.dice == 1 && rules.sides == 6 && rules.lastSquare == 100);
}
END_TEST

void addTests(TCase *tests) {
    tcase_add_test(tests, theDefaultsAreTheAssignments);
    tcase_add_loop_test(tests, aMarkNeedsAFreeSquareBetweenTheStartAndTheLast, 0, COUNT(MARKS));
    tcase_add_test(tests, onlyTheListedSumsEnterAndOnlyFromSquareZero);
    tcase_add_test(tests, weightsComeInLowestTermsAndEqualOnesAreAFairDie);
    tcase_add_test(tests, anOvershootStaysWinsOrBounces);
    tcase_add_test(tests, onlyStayBlocks);
    tcase_add_test(tests, theTopFaceOrMatchingDiceEarnAnotherRoll);
    tcase_add_loop_test(tests, rulesMustFitEachOtherAndTheBoard, 0, COUNT(FITS));
    tcase_add_test(tests, aLoopIsAnErrorOnlyWhenJumpsChain);
}
