#include "chutes/course/Die.h"

#include <stdlib.h>

#include "suite.h"

START_TEST(aNewDieShowsOneAndTakesNothingFromRand) {
    srand(5);
    const int first = rand();
    srand(5);
    const Die die = Die_make();
    ck_assert_int_eq(Die_getFaceValue(&die), 1);
    ck_assert_int_eq(rand(), first);
}
END_TEST

START_TEST(theSameSeedGivesTheSameFaces) {
    int faces[200];
    Die die = Die_make();
    srand(3);
    for (int i = 0; i < COUNT(faces); i++) {
        faces[i] = Die_roll(&die);
        ck_assert_int_eq(Die_getFaceValue(&die), faces[i]);
    }
    srand(3);
    for (int i = 0; i < COUNT(faces); i++) {
        ck_assert_int_eq(Die_roll(&die), faces[i]);
    }
}
END_TEST

START_TEST(aDieRollsOneToSixAndNothingElse) {
    int timesSeen[7] = {0};
    Die die = Die_make();
    for (int i = 0; i < 600; i++) {
        const int face = Die_roll(&die);
        ck_assert(face >= 1 && face <= 6);
        timesSeen[face]++;
    }
    for (int face = 1; face <= 6; face++) {
        ck_assert_int_gt(timesSeen[face], 50);
    }
}
END_TEST

static int countUp(void *face) {
    return ++*(int *)face;
}

START_TEST(copiesOfARiggedDieShareItsSourceButNotItsFace) {
    int face = 1;
    Die die = Die_makeRigged(countUp, &face);
    ck_assert_int_eq(Die_roll(&die), 2);
    Die copy = die;
    ck_assert_int_eq(Die_roll(&copy), 3);
    ck_assert_int_eq(Die_getFaceValue(&die), 2);
}
END_TEST

void addTests(TCase *tests) {
    tcase_add_test(tests, aNewDieShowsOneAndTakesNothingFromRand);
    tcase_add_test(tests, theSameSeedGivesTheSameFaces);
    tcase_add_test(tests, aDieRollsOneToSixAndNothingElse);
    tcase_add_test(tests, copiesOfARiggedDieShareItsSourceButNotItsFace);
}
