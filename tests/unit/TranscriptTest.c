#include "chutes/Transcript.h"

#include "support.h"

static const Move MOVE = {.seat = 1, .roll = {2, {1, 4}, 5}, .from = 4, .landed = 9, .to = 3};

START_TEST(theContestHasSnakesAndANameStaysText) {
    Board *board = newBoard(20, "9 2  2 3  3 15");
    FILE *out = tmpfile();
    ASSERT_OK(Transcript_writeMove(out, CHUTES_WORDING_SNAKES, "%s%n", &MOVE, board));
    ASSERT_OK(Transcript_writeWin(out, CHUTES_WORDING_SNAKES, "%s%n"));
    ck_assert_str_eq(closeAndRead(out), "%s%n rolled 5 and is now at square 9.\n"
                                        "Darn! A snake brought %s%n down to square 2.\n"
                                        "Splendid! %s%n climbed a ladder up to square 3.\n"
                                        "%s%n won the game.\n");
    Board_free(board);
}
END_TEST

START_TEST(aFailedWriteIsReported) {
    FILE *out = openNearlyFull();
    ASSERT_STATUS(Transcript_writeWin(out, CHUTES_WORDING_CHUTES, "Red"), CHUTES_WRITE_FAILED);
    fclose(out);
}
END_TEST

void addTests(TCase *tests) {
    tcase_add_test(tests, theContestHasSnakesAndANameStaysText);
    tcase_add_test(tests, aFailedWriteIsReported);
}
