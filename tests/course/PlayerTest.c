#include "chutes/course/Player.h"

#include "suite.h"

static Player *red;

static int rollFive(void *unused) {
    (void)unused;
    return 5;
}

/* Red has rolled a 5 from square 2. */
static void makeRed(void) {
    ASSERT_OK(Player_newNamed(&red, "Red"));
    Player_setDie(red, Die_makeRigged(rollFive, NULL));
    Player_setPosition(red, 2);
    ck_assert_int_eq(Player_rollDieAndMove(red), 7);
}

static void freeRed(void) {
    Player_free(red);
}

static void assertPlayer(const Player *player, const char *name, int position, int faceValue) {
    const Die die = Player_getDie(player);
    ck_assert_str_eq(Player_getName(player), name);
    ck_assert_int_eq(Player_getPosition(player), position);
    ck_assert_int_eq(Die_getFaceValue(&die), faceValue);
}

START_TEST(theDefaultPlayerHasNoNameAndHasNotRolled) {
    Player *player = NULL;
    ASSERT_OK(Player_new(&player));
    assertPlayer(player, "no name", 0, 1);
    Player_free(player);
}
END_TEST

START_TEST(aPlayerMustLandExactlyOnSquare100) {
    Player_setPosition(red, 96);
    ck_assert_int_eq(Player_rollDieAndMove(red), 96);
    Player_setPosition(red, 95);
    ck_assert_int_eq(Player_rollDieAndMove(red), 100);
}
END_TEST

START_TEST(changingACopyLeavesTheOriginalAlone) {
    Player *copy = NULL;
    ASSERT_OK(Player_copy(&copy, red));
    assertPlayer(copy, "Red", 7, 5);
    ck_assert_int_eq(Player_rollDieAndMove(copy), 12);
    ASSERT_OK(Player_setName(copy, "Blue"));
    Player_free(copy);
    assertPlayer(red, "Red", 7, 5);
}
END_TEST

START_TEST(assignmentReplacesEverythingAndSharesNothing) {
    Player *target = NULL;
    ASSERT_OK(Player_newNamed(&target, "B"));
    ASSERT_OK(Player_assign(target, red));
    ASSERT_OK(Player_setName(red, "Blue"));
    assertPlayer(target, "Red", 7, 5);
    Player_free(target);
}
END_TEST

START_TEST(assignmentIsSafeOnItself) {
    ASSERT_OK(Player_assign(red, red));
    assertPlayer(red, "Red", 7, 5);
}
END_TEST

void addTests(TCase *tests) {
    tcase_add_checked_fixture(tests, makeRed, freeRed);
    tcase_add_test(tests, theDefaultPlayerHasNoNameAndHasNotRolled);
    tcase_add_test(tests, aPlayerMustLandExactlyOnSquare100);
    tcase_add_test(tests, changingACopyLeavesTheOriginalAlone);
    tcase_add_test(tests, assignmentReplacesEverythingAndSharesNothing);
    tcase_add_test(tests, assignmentIsSafeOnItself);
}
