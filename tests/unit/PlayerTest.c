#include <limits.h>

#include "support.h"

static RollSource *script;
static Player *red;

/* Red has thrown 2 and 5 with eight-sided dice, and will throw 8, 1 and 3 next. */
static void seatRed(void) {
    script = newScript("2 5 8 1 3");
    ASSERT_OK(Player_newNamed(&red, "Red"));
    Player_setDie(red, Die_makeCustom(8, script));
    ck_assert_int_eq(Player_rollDieAndMove(red, &(Rules){.dice = 2}), 7);
}

static void dismissRed(void) {
    Player_free(red);
    RollSource_free(script);
}

static void assertLikeRed(const Player *player) {
    const Die die = Player_getDie(player);
    ck_assert_str_eq(Player_getName(player), "Red");
    ck_assert_int_eq(Player_getPosition(player), 7);
    ck_assert_int_eq(Die_getFaceValue(&die), 5);
    ck_assert_int_eq(Die_getSides(&die), 8);
    ck_assert_int_eq(Player_getLastRoll(player).sum, 7);
}

START_TEST(theDefaultPlayerHasNoNameAndHasNotRolled) {
    Player *player = NULL;
    ASSERT_OK(Player_new(&player));
    const Die die = Player_getDie(player);
    ck_assert_str_eq(Player_getName(player), "no name");
    ck_assert_int_eq(Player_getPosition(player), 0);
    ck_assert_int_eq(Die_getSides(&die), 6);
    ck_assert_int_eq(Player_getLastRoll(player).count, 0);
    Player_free(player);
    Player_free(NULL);
}
END_TEST

START_TEST(aCopyMovesOnItsOwnAndSharesTheSource) {
    seatRed();
    Player *copy = NULL;
    ASSERT_OK(Player_copy(&copy, red));
    assertLikeRed(copy);
    ck_assert_int_eq(Player_rollDieAndMove(copy, NULL), 15);
    ASSERT_OK(Player_setName(copy, "Blue"));
    assertLikeRed(red);
    ck_assert_int_eq(Player_rollDieAndMove(red, NULL), 8);
    Player_free(copy);
    dismissRed();
}
END_TEST

START_TEST(assignmentReplacesEverythingAndIsSafeOnItself) {
    seatRed();
    Player *target = NULL;
    ASSERT_OK(Player_newNamed(&target, "A much longer name"));
    ASSERT_OK(Player_assign(target, red));
    ASSERT_OK(Player_assign(target, target));
    dismissRed();
    assertLikeRed(target);
    Player_free(target);
}
END_TEST

START_TEST(aPlayerCanTakePartOfItsOwnName) {
    seatRed();
    ASSERT_OK(Player_setName(red, Player_getName(red) + 1));
    ck_assert_str_eq(Player_getName(red), "ed");
    dismissRed();
}
END_TEST

START_TEST(threeDiceAreThrownInOrderAndTheRulesDecideTheLanding) {
    seatRed();
    Player_setPosition(red, 995);
    const Rules rules = {.dice = 3, .overshoot = CHUTES_OVERSHOOT_BOUNCE, .lastSquare = 1000};
    ck_assert_int_eq(Player_rollDieAndMove(red, &rules), 993);
    const Roll roll = Player_getLastRoll(red);
    ck_assert_int_eq(roll.count, 3);
    ck_assert_mem_eq(roll.faces, ((int[]){8, 1, 3}), sizeof roll.faces);
    ck_assert_int_eq(roll.sum, 12);
    dismissRed();
}
END_TEST

START_TEST(aPlayerMovesAsTheRulesSayFromEverySquare) {
    const Rules rules = {.overshoot = (Overshoot)_i, .enter[5] = _i > 0};
    script = newScript("1 2 3 4 5 6");
    ASSERT_OK(Player_new(&red));
    Player_setDie(red, Die_makeCustom(6, script));
    for (int from = 0; from < 100; from++) {
        for (int face = 1; face <= 6; face++) {
            Player_setPosition(red, from);
            ck_assert_int_eq(Player_rollDieAndMove(red, &rules),
                             Rules_getLanding(&rules, from, face));
        }
    }
    dismissRed();
}
END_TEST

START_TEST(hugeDiceLeaveAPlayerOnTheBoard) {
    static const int ENDS[] = {
        [CHUTES_OVERSHOOT_STAY] = 50, [CHUTES_OVERSHOOT_WIN] = 100, [CHUTES_OVERSHOOT_BOUNCE] = 0};
    const Rules rules = {.overshoot = (Overshoot)_i, .dice = 3};
    script = newScript("2147483647 2147483647 2147483647 100 100 100");
    ASSERT_OK(Player_new(&red));
    Player_setDie(red, Die_makeCustom(INT_MAX, script));
    for (int roll = 0; roll < 2; roll++) {
        Player_setPosition(red, 50);
        ck_assert_int_eq(Player_rollDieAndMove(red, &rules), ENDS[_i]);
        ck_assert_int_eq(Player_getLastRoll(red).sum, roll == 0 ? INT_MAX : 300);
    }
    ck_assert_int_eq(Rules_getLanding(&rules, 50, INT_MAX), ENDS[_i]);
    dismissRed();
}
END_TEST

void addTests(TCase *tests) {
    tcase_add_loop_test(tests, hugeDiceLeaveAPlayerOnTheBoard, 0, 3);
    tcase_add_loop_test(tests, aPlayerMovesAsTheRulesSayFromEverySquare, 0, 3);
    tcase_add_test(tests, theDefaultPlayerHasNoNameAndHasNotRolled);
    tcase_add_test(tests, aCopyMovesOnItsOwnAndSharesTheSource);
    tcase_add_test(tests, assignmentReplacesEverythingAndIsSafeOnItself);
    tcase_add_test(tests, aPlayerCanTakePartOfItsOwnName);
    tcase_add_test(tests, threeDiceAreThrownInOrderAndTheRulesDecideTheLanding);
}
