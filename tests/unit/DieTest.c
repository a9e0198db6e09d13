#include <stdlib.h>

#include "support.h"

START_TEST(aNewDieShowsOneAndDrawsNoRoll) {
    srand(5);
    const int first = rand();
    srand(5);
    const Die die = Die_make();
    ck_assert_int_eq(Die_getFaceValue(&die), 1);
    ck_assert_int_eq(Die_getSides(&die), 6);
    ck_assert_int_eq(rand(), first);
}
END_TEST

START_TEST(aDieWithNoSourceFollowsRand) {
    int expected[200];
    srand(3);
    for (int i = 0; i < COUNT(expected); i++) {
        expected[i] = rand() % 20 + 1;
    }
    srand(3);
    Die die = Die_makeCustom(20, NULL);
    for (int i = 0; i < COUNT(expected); i++) {
        ck_assert_int_eq(Die_roll(&die), expected[i]);
        ck_assert_int_eq(Die_getFaceValue(&die), expected[i]);
    }
}
END_TEST

START_TEST(copiesShareTheSourceButNotTheFace) {
    RollSource *script = newScript("2 1 2");
    Die die = Die_makeCustom(2, script);
    ck_assert_int_eq(Die_roll(&die), 2);
    Die copy = die;
    ck_assert_int_eq(Die_roll(&copy), 1);
    ck_assert_int_eq(Die_getFaceValue(&die), 2);
    RollSource_free(script);
}
END_TEST

void addTests(TCase *tests) {
    tcase_add_test(tests, aNewDieShowsOneAndDrawsNoRoll);
    tcase_add_test(tests, aDieWithNoSourceFollowsRand);
    tcase_add_test(tests, copiesShareTheSourceButNotTheFace);
}
