#include "chutes/course/ChutesAndLaddersGame.h"

#include <stdlib.h>

#include "suite.h"

static ChutesAndLaddersGame *game;

static void freeGame(void) {
    ChutesAndLaddersGame_free(game);
    game = NULL;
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
    ck_assert_ptr_null(ChutesAndLaddersGame_getWaitingPlayer(game, 0));
    ck_assert_ptr_null(ChutesAndLaddersGame_getWaitingPlayer(game, players + 1));
}
END_TEST

START_TEST(aGameNeedsAPlayer) {
    ASSERT_STATUS(ChutesAndLaddersGame_newWithPlayers(&game, 0), CHUTES_BAD_PLAYER_COUNT);
    ck_assert_ptr_null(game);
}
END_TEST

START_TEST(playGameTellsEveryMoveAndCongratulatesOnce) {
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
    char text[1000] = "";
    FILE *out = tmpfile();
    ASSERT_OK(ChutesAndLaddersGame_playGame(game, out));
    ASSERT_OK(ChutesAndLaddersGame_playGame(game, out));
    rewind(out);
    ck_assert_uint_gt(fread(text, 1, sizeof text - 1, out), 0);
    fclose(out);
    ck_assert_str_eq(text, "Red rolled 1 and is now at square 98.\n"
                           "Darn! A chute brought Red down to square 78.\n"
                           "Blue rolled 5 and stays at square 96.\n"
                           "Red rolled 2 and is now at square 80.\n"
                           "Splendid! Red climbed a ladder up to square 100.\n"
                           "Congratulations, Red! You won the game.\n");
    ck_assert_str_eq(ChutesAndLaddersGame_getWinner(game), "Red");
}
END_TEST

/* _i is the seed. */
START_TEST(aResetGamePlaysAsANewOneDoes) {
    char winner[32];
    ASSERT_OK(ChutesAndLaddersGame_newWithPlayers(&game, MIN_NUMBER_OF_PLAYERS + 3));
    srand((unsigned)_i);
    ASSERT_OK(ChutesAndLaddersGame_playGame(game, NULL));
    snprintf(winner, sizeof winner, "%s", ChutesAndLaddersGame_getWinner(game));
    const int nextRandom = rand();

    ASSERT_OK(ChutesAndLaddersGame_resetGame(game));
    ck_assert_str_eq(ChutesAndLaddersGame_getWinner(game), "no winner");
    srand((unsigned)_i);
    ASSERT_OK(ChutesAndLaddersGame_playGame(game, NULL));
    ck_assert_str_eq(ChutesAndLaddersGame_getWinner(game), winner);
    ck_assert_int_eq(rand(), nextRandom);
}
END_TEST

START_TEST(aFailedWriteIsReported) {
    FILE *readOnly = fopen("/dev/null", "r");
    ASSERT_OK(ChutesAndLaddersGame_new(&game));
    ASSERT_STATUS(ChutesAndLaddersGame_playGame(game, readOnly), CHUTES_WRITE_FAILED);
    fclose(readOnly);
}
END_TEST

START_TEST(aPlayerOffTheBoardStopsTheGameAndIsNotLost) {
    ASSERT_OK(ChutesAndLaddersGame_newWithPlayers(&game, 1));
    Player_setPosition(ChutesAndLaddersGame_getWaitingPlayer(game, 1), 101);
    ASSERT_STATUS(ChutesAndLaddersGame_playGame(game, NULL), CHUTES_INDEX_OUT_OF_BOUNDS);
    ck_assert_ptr_nonnull(ChutesAndLaddersGame_getWaitingPlayer(game, 1));
}
END_TEST

void addTests(TCase *tests) {
    tcase_add_checked_fixture(tests, NULL, freeGame);
    tcase_add_test(tests, asManyPlayersAsTheTeamAreTheTeam);
    tcase_add_test(tests, anyOtherNumberOfPlayersAreNumbered);
    tcase_add_test(tests, aGameNeedsAPlayer);
    tcase_add_test(tests, playGameTellsEveryMoveAndCongratulatesOnce);
    tcase_add_loop_test(tests, aResetGamePlaysAsANewOneDoes, 0, 10);
    tcase_add_test(tests, aFailedWriteIsReported);
    tcase_add_test(tests, aPlayerOffTheBoardStopsTheGameAndIsNotLost);
}
