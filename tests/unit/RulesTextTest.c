#include "chutes/RulesText.h"

#include <string.h>

#include "chutes/BoardFile.h"
#include "support.h"

static const struct {
    const char *name;
    const char *value;
    const char *written; /* NULL if it is refused */
} VALUES[] = {
    {"rules", "snakes", "overshoot win\nagain six\n"},
    {"overshoot", "stay", ""},
    {"dice", "D20", "dice 1d20\n"},
    {"start", "01", "start 1\n"},
    {"bump", "", "bump\n"},
    {"enter", "6, 1,6", "enter 1,6\n"},
    {"weights", "2,2,2,2,2,6", "weights 1,1,1,1,1,3\n"},
    {"weights", ".25,0.5,0,.250", "dice 1d4\nweights 1,2,0,1\n"},
    {"weights", "99,1", "dice 1d2\nweights 99,1\n"},
    {"weights", "100,1", NULL},
    {"weights", "0,0,5", NULL},
    {"weights", ".125,.875", NULL},
    {"weights", "1,-1,1", NULL},
    {"weights", "1,1,", NULL},
    {"weights", "99999999999,1", NULL},
    {"enter", "", NULL},
    {"enter", "301", NULL},
    {"dice", "2d6x", NULL},
    {"bump", "yes", NULL},
    {"again", "", NULL},
};

START_TEST(aValueIsReadAndWrittenOrRefused) {
    Rules rules = {0};
    const char *written = VALUES[_i].written;
    ASSERT_STATUS(RulesText_set(&rules, VALUES[_i].name, VALUES[_i].value),
                  written != NULL ? CHUTES_OK : CHUTES_BAD_OPTION);
    FILE *out = tmpfile();
    ASSERT_OK(RulesText_write(out, &rules));
    ck_assert_str_eq(closeAndRead(out), written != NULL ? written : "");
}
END_TEST

START_TEST(anUnknownNameIsNoRule) {
    ASSERT_STATUS(RulesText_set(&(Rules){0}, "size", "30"), CHUTES_UNKNOWN_RULE);
    ck_assert_ptr_null(RulesText_getHint("size"));
}
END_TEST

static void assertRoundTrip(const Board *board, const Rules *rules) {
    FILE *file = tmpfile();
    ASSERT_OK(BoardFile_write(file, board, rules, NULL));
    rewind(file);
    Board *copy = NULL;
    Rules read;
    ASSERT_OK(BoardFile_read(&copy, &read, &lastDetails, file, NULL));
    ASSERT_OK(Rules_fitToBoard(&read, copy));
    assertSameBoard(copy, board);
    const RulesSummary before = RulesText_summarize(rules);
    const RulesSummary after = RulesText_summarize(&read);
    ck_assert_str_eq(after.text, before.text);
    Board_free(copy);
    fclose(file);
}

START_TEST(aFileKeepsAnyRules) {
    Rules rules;
    Board *board = newRandomBoard((uint64_t)_i, 60, &rules);
    assertRoundTrip(board, &rules);
    Board_free(board);
}
END_TEST

START_TEST(theLongestRulesAreNotCut) {
    Rules rules = {.dice = 3,
                   .weightCount = 100,
                   .weights = {2},
                   .again = CHUTES_AGAIN_DOUBLES,
                   .threeSixes = CHUTES_SIXES_CANCEL,
                   .overshoot = CHUTES_OVERSHOOT_BOUNCE,
                   .chain = true,
                   .bump = true,
                   .places = true};
    for (int i = 2; i < CHUTES_MAX_SUM; i++) {
        rules.enter[i + 1] = true;
        rules.weights[2 + i % 98] = 1;
    }
    Board *board = newBoard(300, "");
    ASSERT_OK(Rules_fitToBoard(&rules, board));
    assertRoundTrip(board, &rules);
    const RulesSummary summary = RulesText_summarize(&rules);
    ck_assert_ptr_nonnull(strstr(summary.text, "or 300, chained jumps, bumping, play for places"));
    Board_free(board);
}
END_TEST

START_TEST(aNoBreakSpaceIsASpace) {
    FILE *file = tmpfile();
    fputs("overshoot\xC2\xA0"
          "bounce\xC2\xA0\n4 14\n",
          file);
    rewind(file);
    Board *board = NULL;
    Rules rules = {0};
    ASSERT_OK(BoardFile_read(&board, &rules, &lastDetails, file, NULL));
    ck_assert_int_eq(rules.overshoot, CHUTES_OVERSHOOT_BOUNCE);
    Board_free(board);
    fclose(file);
}
END_TEST

START_TEST(aFullDiskIsReported) {
    FILE *out = openNearlyFull();
    ASSERT_STATUS(RulesText_write(out, &(Rules){.bump = true}), CHUTES_WRITE_FAILED);
    fclose(out);
}
END_TEST

void addTests(TCase *tests) {
    tcase_add_test(tests, aNoBreakSpaceIsASpace);
    tcase_add_test(tests, aFullDiskIsReported);
    tcase_add_loop_test(tests, aValueIsReadAndWrittenOrRefused, 0, COUNT(VALUES));
    tcase_add_test(tests, anUnknownNameIsNoRule);
    tcase_add_loop_test(tests, aFileKeepsAnyRules, 0, 40);
    tcase_add_test(tests, theLongestRulesAreNotCut);
}
