#include <stdlib.h>

#include "support.h"

/* A row of dice.tsv: the seed, the sides, faces 1 to 16, and face 1000. */
static void checkVector(char *row) {
    RollSource *source = NULL;
    ASSERT_OK(RollSource_newSeeded(&source, strtoull(row, &row, 10)));
    const int sides = (int)strtol(row, &row, 10);
    for (int i = 1; i <= 1000; i++) {
        const int face = RollSource_draw(source, sides);
        if (i <= 16 || i == 1000) {
            ck_assert_int_eq(face, strtol(row, &row, 10));
        }
    }
    RollSource_free(source);
}

START_TEST(theSeededSourceRollsAsPythonDoes) {
    FILE *vectors = fopen("dice.tsv", "r");
    ck_assert_ptr_nonnull(vectors);
    char row[200];
    ck_assert_ptr_nonnull(fgets(row, sizeof row, vectors));
    int rows = 0;
    for (; fgets(row, sizeof row, vectors) != NULL; rows++) {
        checkVector(row);
    }
    ck_assert_int_eq(rows, 7);
    fclose(vectors);
}
END_TEST

START_TEST(givenFacesComeFirstAndCostTheSourceNothing) {
    RollSource *source = newSourceOf("1 2", 6);
    ck_assert_int_eq(RollSource_draw(source, 6), 1);
    RollSource_give(source, &(Roll){.count = 2, .faces = {5, 6}});
    ck_assert_int_eq(RollSource_draw(source, 6), 5);
    ck_assert_int_eq(RollSource_draw(source, 6), 6);
    ck_assert_int_eq(RollSource_draw(source, 6), 2);
    RollSource_free(source);
}
END_TEST

void addTests(TCase *tests) {
    tcase_add_test(tests, givenFacesComeFirstAndCostTheSourceNothing);
    tcase_add_test(tests, theSeededSourceRollsAsPythonDoes);
}
