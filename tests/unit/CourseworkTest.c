/* A turn is written twice, in the coursework's playGame and in HouseGame. This holds them equal. */
#include <stdlib.h>
#include <string.h>

#include "chutes/course/ChutesAndLaddersGame.h"
#include "support.h"

/* _i is the seed, and every fifth game is the team's. */
START_TEST(aHouseGameWithNoHouseRulesIsTheAssignmentsGame) {
    const int players = _i % 5 == 0 ? 0 : MIN_NUMBER_OF_PLAYERS + _i % 5;
    ChutesAndLaddersGame *plain = NULL;
    HouseGame *house = NULL;
    ASSERT_OK(players == 0 ? ChutesAndLaddersGame_new(&plain)
                           : ChutesAndLaddersGame_newWithPlayers(&plain, players));
    ASSERT_OK(HouseGame_new(&house, &(GameOptions){.numberOfPlayers = players}));

    FILE *out = tmpfile();
    srand((unsigned)_i);
    ASSERT_OK(HouseGame_playGame(house, out));
    char *expected = strdup(closeAndRead(out));
    out = tmpfile();
    srand((unsigned)_i);
    ASSERT_OK(ChutesAndLaddersGame_playGame(plain, out));
    ck_assert(strcmp(closeAndRead(out), expected) == 0);
    ck_assert_str_eq(ChutesAndLaddersGame_getWinner(plain), HouseGame_getWinner(house));
    free(expected);
    ChutesAndLaddersGame_free(plain);
    HouseGame_free(house);
}
END_TEST

void addTests(TCase *tests) {
    tcase_add_loop_test(tests, aHouseGameWithNoHouseRulesIsTheAssignmentsGame, 0, 100);
}
