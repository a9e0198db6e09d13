/* What our coursework promises beyond the assignment, and a student's need not. */
#include <stdlib.h>
#include <string.h>

#include "chutes/course/ChutesAndLaddersGame.h"
#include "chutes/course/GameBoard.h"
#include "support.h"

/* A turn is written twice, in the coursework's playGame and in HouseGame. This holds them equal.
 * _i is the seed, and every fifth game is the team's. */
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

START_TEST(aGameNeedsAPlayer) {
    ChutesAndLaddersGame *game = NULL;
    ASSERT_STATUS(ChutesAndLaddersGame_newWithPlayers(&game, 0), CHUTES_BAD_PLAYER_COUNT);
    ck_assert_ptr_null(game);
    ChutesAndLaddersGame_free(game);
}
END_TEST

START_TEST(aFailedWriteIsReported) {
    ChutesAndLaddersGame *game = NULL;
    FILE *readOnly = fopen("/dev/null", "r");
    ASSERT_OK(ChutesAndLaddersGame_new(&game));
    ASSERT_STATUS(ChutesAndLaddersGame_playGame(game, readOnly), CHUTES_WRITE_FAILED);
    fclose(readOnly);
    ChutesAndLaddersGame_free(game);
}
END_TEST

START_TEST(aPlayerOffTheBoardStopsTheGameAndIsNotLost) {
    ChutesAndLaddersGame *game = NULL;
    ASSERT_OK(ChutesAndLaddersGame_newWithPlayers(&game, 1));
    Player_setPosition(ChutesAndLaddersGame_getWaitingPlayer(game, 1), 101);
    ASSERT_STATUS(ChutesAndLaddersGame_playGame(game, NULL), CHUTES_INDEX_OUT_OF_BOUNDS);
    ck_assert_ptr_nonnull(ChutesAndLaddersGame_getWaitingPlayer(game, 1));
    ChutesAndLaddersGame_free(game);
}
END_TEST

START_TEST(aGameMayBeSilentAndOnceWonStaysAsItIs) {
    ChutesAndLaddersGame *game = NULL;
    ASSERT_OK(ChutesAndLaddersGame_new(&game));
    ck_assert_ptr_null(ChutesAndLaddersGame_getWaitingPlayer(game, 0));
    ASSERT_OK(ChutesAndLaddersGame_playGame(game, NULL));
    FILE *out = tmpfile();
    ASSERT_OK(ChutesAndLaddersGame_playGame(game, out));
    ck_assert_str_eq(closeAndRead(out), "");
    ChutesAndLaddersGame_free(game);
}
END_TEST

START_TEST(aPositionOffTheBoardStoresNothing) {
    GameBoard *board = NULL;
    int end = 7;
    ASSERT_OK(GameBoard_new(&board));
    ASSERT_STATUS(GameBoard_checkChutesLadders(board, 101, &end), CHUTES_INDEX_OUT_OF_BOUNDS);
    ck_assert_int_eq(end, 7);
    GameBoard_free(board);
}
END_TEST

START_TEST(aPlayerCanTakePartOfTheirOwnName) {
    Player *red = NULL;
    ASSERT_OK(Player_newNamed(&red, "Red"));
    ASSERT_OK(Player_setName(red, Player_getName(red) + 1));
    ck_assert_str_eq(Player_getName(red), "ed");
    Player_free(red);
}
END_TEST

void addTests(TCase *tests) {
    tcase_add_test(tests, aGameNeedsAPlayer);
    tcase_add_test(tests, aFailedWriteIsReported);
    tcase_add_test(tests, aPlayerOffTheBoardStopsTheGameAndIsNotLost);
    tcase_add_test(tests, aGameMayBeSilentAndOnceWonStaysAsItIs);
    tcase_add_test(tests, aPositionOffTheBoardStoresNothing);
    tcase_add_test(tests, aPlayerCanTakePartOfTheirOwnName);
    tcase_add_loop_test(tests, aHouseGameWithNoHouseRulesIsTheAssignmentsGame, 0, 100);
}
