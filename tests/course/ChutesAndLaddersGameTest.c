#include "chutes/course/ChutesAndLaddersGame.h"

#include <stdlib.h>

#include "suite.h"

static ChutesAndLaddersGame *game;
static FILE *out; /* playGame may tell the game in any words */

static void openOutput(void) {
    out = tmpfile();
}

static void freeGame(void) {
    ChutesAndLaddersGame_free(game);
    fclose(out);
}

static const char *nameAt(ChutesAndLaddersGame *aGame, int place) {
    return Player_getName(ChutesAndLaddersGame_getWaitingPlayer(aGame, place));
}

/* Rolls the digits of a string, one after another. */
static int rollNextDigit(void *digits) {
    const char **next = digits;
    return *(*next)++ - '0';
}

START_TEST(asManyPlayersAsTheTeamAreTheTeam) {
    const char *const names[] = {TEAM_NAMES};
    ChutesAndLaddersGame *team = NULL;
    ASSERT_OK(ChutesAndLaddersGame_new(&team));
    ASSERT_OK(ChutesAndLaddersGame_newWithPlayers(&game, MIN_NUMBER_OF_PLAYERS));
    ck_assert_int_eq(ChutesAndLaddersGame_getNumberOfPlayers(team), MIN_NUMBER_OF_PLAYERS);
    ck_assert_str_eq(nameAt(team, 1), names[0][0] != '\0' ? names[0] : "Player 1");
    for (int place = 1; place <= MIN_NUMBER_OF_PLAYERS; place++) {
        ck_assert_str_eq(nameAt(game, place), nameAt(team, place));
    }
    ChutesAndLaddersGame_free(team);
}
END_TEST

START_TEST(anyOtherNumberOfPlayersAreNumbered) {
    const int players = MIN_NUMBER_OF_PLAYERS + 1;
    ASSERT_OK(ChutesAndLaddersGame_newWithPlayers(&game, players));
    ck_assert_str_eq(nameAt(game, 1), "Player 1");
    ck_assert_str_eq(nameAt(game, 2), "Player 2");
    ck_assert_ptr_null(ChutesAndLaddersGame_getWaitingPlayer(game, players + 1));
}
END_TEST

/* Red slides from 98 to 78, Blue cannot move, and Red climbs from 80 to 100. */
START_TEST(aChuteAnOvershootAndALadderDecideAGame) {
    const char *digits = "152";
    const char *const names[] = {"Red", "Blue"};
    const int squares[] = {97, 96};
    ASSERT_OK(ChutesAndLaddersGame_newWithPlayers(&game, 2));
    for (int i = 0; i < 2; i++) {
        Player *player = ChutesAndLaddersGame_getWaitingPlayer(game, i + 1);
        ASSERT_OK(Player_setName(player, names[i]));
        Player_setPosition(player, squares[i]);
        Player_setDie(player, Die_makeRigged(rollNextDigit, (void *)&digits));
    }
    ASSERT_OK(ChutesAndLaddersGame_playGame(game, out));
    ck_assert_str_eq(digits, "");
    ck_assert_int_eq(Player_getPosition(ChutesAndLaddersGame_getWaitingPlayer(game, 1)), 96);
    ck_assert_str_eq(ChutesAndLaddersGame_getWinner(game), "Red");
}
END_TEST

/* _i is the seed. */
START_TEST(aResetGamePlaysAsANewOneDoes) {
    char winner[32];
    ASSERT_OK(ChutesAndLaddersGame_newWithPlayers(&game, MIN_NUMBER_OF_PLAYERS + 3));
    srand((unsigned)_i);
    ASSERT_OK(ChutesAndLaddersGame_playGame(game, out));
    snprintf(winner, sizeof winner, "%s", ChutesAndLaddersGame_getWinner(game));
    const int nextRandom = rand();

    ASSERT_OK(ChutesAndLaddersGame_resetGame(game));
    ck_assert_str_eq(ChutesAndLaddersGame_getWinner(game), "no winner");
    srand((unsigned)_i);
    ASSERT_OK(ChutesAndLaddersGame_playGame(game, out));
    ck_assert_str_eq(ChutesAndLaddersGame_getWinner(game), winner);
    ck_assert_int_eq(rand(), nextRandom);
}
END_TEST

void addTests(TCase *tests) {
    tcase_add_checked_fixture(tests, openOutput, freeGame);
    tcase_add_test(tests, asManyPlayersAsTheTeamAreTheTeam);
    tcase_add_test(tests, anyOtherNumberOfPlayersAreNumbered);
    tcase_add_test(tests, aChuteAnOvershootAndALadderDecideAGame);
    tcase_add_loop_test(tests, aResetGamePlaysAsANewOneDoes, 0, 10);
}
