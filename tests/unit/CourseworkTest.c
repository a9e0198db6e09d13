/* The five classes as the assignment has them. The driver tests their rules; this adds their
 * errors, and holds the library's game to theirs. */
#include <stdlib.h>
#include <string.h>

#include "support.h"

/* From here on these names mean the assignment's methods. */
#undef ChutesAndLaddersGame_newWithPlayers
#undef ChutesAndLaddersGame_free
#undef ChutesAndLaddersGame_resetGame
#undef ChutesAndLaddersGame_playGame
#undef ChutesAndLaddersGame_getWinner

START_TEST(aHouseGameWithNoHouseRulesIsTheAssignmentsGame) {
    const int players = 1 + _i % 5;
    ChutesAndLaddersGame *plain = NULL;
    ChutesAndLaddersGame *house = NULL;
    ASSERT_OK(ChutesAndLaddersGame_newWithPlayers(&plain, players));
    ASSERT_OK(chutes_HouseGame_newWithPlayers(&house, players));

    FILE *out = tmpfile();
    srand((unsigned)_i);
    ASSERT_OK(chutes_HouseGame_playGame(house, out));
    char *expected = strdup(closeAndRead(out));
    out = tmpfile();
    srand((unsigned)_i);
    ASSERT_OK(ChutesAndLaddersGame_playGame(plain, out));
    ASSERT_OK(ChutesAndLaddersGame_playGame(plain, out)); /* a finished game stays as it is */
    ck_assert(strcmp(closeAndRead(out), expected) == 0);
    ck_assert_str_eq(ChutesAndLaddersGame_getWinner(plain), chutes_HouseGame_getWinner(house));
    for (int seat = 1; seat <= players; seat++) {
        ck_assert_int_eq(positionOf(plain, seat), positionOf(house, seat));
    }
    free(expected);
    ChutesAndLaddersGame_free(plain);
    chutes_HouseGame_free(house);
}
END_TEST

START_TEST(aGameNeedsAPlayerAndReportsAFailedWrite) {
    ChutesAndLaddersGame *game = NULL;
    ASSERT_OK(ChutesAndLaddersGame_newWithPlayers(&game, 1));
    ChutesAndLaddersGame *refused = game;
    ck_assert_int_eq(ChutesAndLaddersGame_newWithPlayers(&refused, 0), CHUTES_BAD_PLAYER_COUNT);
    ck_assert_ptr_null(refused);
    ChutesAndLaddersGame_free(refused);

    FILE *out = openUnwritable();
    ck_assert_int_eq(ChutesAndLaddersGame_playGame(game, out), CHUTES_WRITE_FAILED);
    fclose(out);
    ChutesAndLaddersGame_resetGame(game);
    ASSERT_OK(ChutesAndLaddersGame_playGame(game, NULL));
    ck_assert_int_eq(positionOf(game, 1), 100);
    ChutesAndLaddersGame_free(game);
}
END_TEST

void addTests(TCase *tests) {
    tcase_add_loop_test(tests, aHouseGameWithNoHouseRulesIsTheAssignmentsGame, 0, 100);
    tcase_add_test(tests, aGameNeedsAPlayerAndReportsAFailedWrite);
}
