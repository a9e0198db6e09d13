#include <string.h>

#include "support.h"

static HouseGame *game;
static RollSource *source;

/* Red and Blue on 100 squares. */
static void startGame(const char *jumps, const char *faces, GameOptions options) {
    static const char *const NAMES[] = {"Red", "Blue"};
    Board *board = newBoard(100, jumps);
    source = newSourceOf(faces, Rules_withDefaults(&options.rules).sides);
    options.board = board;
    options.source = source;
    options.names = NAMES;
    options.numberOfPlayers = 2;
    ASSERT_OK(HouseGame_new(&game, &options));
    Board_free(board);
}

static void endGame(void) {
    HouseGame_free(game);
    RollSource_free(source);
}

static Move expectRoll(int seat, int from, int landed, int to) {
    Move move;
    ck_assert_int_eq(HouseGame_getSeatInTurn(game), seat);
    ASSERT_OK(HouseGame_playRoll(game, &move));
    ck_assert_int_eq(move.seat, seat);
    ck_assert_int_eq(move.from, from);
    ck_assert_int_eq(move.landed, landed);
    ck_assert_int_eq(move.to, to);
    ck_assert_int_eq(HouseGame_getSquare(game, seat), to);
    return move;
}

START_TEST(aGameHasOneToTenThousandPlayers) {
    ASSERT_STATUS(HouseGame_new(&game, &(GameOptions){.numberOfPlayers = -1}),
                  CHUTES_BAD_PLAYER_COUNT);
    ASSERT_STATUS(HouseGame_new(&game, &(GameOptions){.numberOfPlayers = 10001}),
                  CHUTES_TOO_MANY_PLAYERS);
    ck_assert_ptr_null(game);
    const int counts[] = {1, 10000};
    for (int i = 0; i < COUNT(counts); i++) {
        ASSERT_OK(HouseGame_new(&game, &(GameOptions){.numberOfPlayers = counts[i]}));
        ASSERT_OK(HouseGame_playGame(game, NULL));
        ck_assert_int_eq(HouseGame_getNumberOfPlayers(game), counts[i]);
        HouseGame_free(game);
    }
}
END_TEST

START_TEST(threeDiceAreThrownInOrder) {
    startGame("", "8 1 3", (GameOptions){.rules = {.dice = 3, .sides = 8}});
    const Roll roll = expectRoll(1, 0, 12, 12).roll;
    ck_assert_int_eq(roll.count, 3);
    ck_assert_mem_eq(roll.faces, ((int[]){8, 1, 3}), sizeof roll.faces);
    endGame();
}
END_TEST

START_TEST(playGameTellsEveryMoveAndCongratulates) {
    startGame("1 97  4 2", "4 1 1 5 1 3", (GameOptions){0});
    FILE *out = tmpfile();
    ASSERT_OK(HouseGame_playGame(game, out));
    ASSERT_OK(HouseGame_playGame(game, out));
    ck_assert_str_eq(closeAndRead(out), "Red rolled 4 and is now at square 4.\n"
                                        "Darn! A chute brought Red down to square 2.\n"
                                        "Blue rolled 1 and is now at square 1.\n"
                                        "Splendid! Blue climbed a ladder up to square 97.\n"
                                        "Red rolled 1 and is now at square 3.\n"
                                        "Blue rolled 5 and stays at square 97.\n"
                                        "Red rolled 1 and is now at square 4.\n"
                                        "Darn! A chute brought Red down to square 2.\n"
                                        "Blue rolled 3 and is now at square 100.\n"
                                        "Congratulations, Blue! You won the game.\n");
    ck_assert_str_eq(HouseGame_getWinner(game), "Blue");
    ck_assert_int_eq(HouseGame_getSeatInPlace(game, 1), 2);
    Move move;
    ASSERT_STATUS(HouseGame_playRoll(game, &move), CHUTES_GAME_OVER);
    ck_assert_int_eq(HouseGame_getRolls(game), 6);
    endGame();
}
END_TEST

START_TEST(aBlockedTokenTakesNoJump) {
    startGame("1 98  98 10", "1 2 6", (GameOptions){0});
    ck_assert(expectRoll(1, 0, 1, 98).blockedBy == CHUTES_NOT_BLOCKED);
    expectRoll(2, 0, 2, 2);
    const Move move = expectRoll(1, 98, 98, 98);
    ck_assert(move.blockedBy == CHUTES_BLOCKED_TOO_HIGH);
    endGame();
}
END_TEST

START_TEST(aTokenThatBouncesBackToItsSquareTakesTheJumpThere) {
    startGame("1 98  98 10", "1 2 4", (GameOptions){.rules.overshoot = CHUTES_OVERSHOOT_BOUNCE});
    expectRoll(1, 0, 1, 98);
    expectRoll(2, 0, 2, 2);
    ck_assert(expectRoll(1, 98, 98, 10).blockedBy == CHUTES_NOT_BLOCKED);
    endGame();
}
END_TEST

START_TEST(extraRollsBelongToOneTurnAndAWinEndsIt) {
    startGame("6 2  9 100", "6 1 1 6", (GameOptions){.rules.again = CHUTES_AGAIN_SIX});
    ck_assert(expectRoll(1, 0, 6, 2).rollsAgain);
    ck_assert_int_eq(HouseGame_getTurns(game), 1);
    expectRoll(1, 2, 3, 3);
    expectRoll(2, 0, 1, 1);
    ck_assert(!expectRoll(1, 3, 9, 100).rollsAgain);
    ck_assert_int_eq(HouseGame_getSeatInPlace(game, 1), 1);
    ck_assert_int_eq(HouseGame_getTurns(game), 3);
    ck_assert_int_eq(HouseGame_getRolls(game), 4);
    endGame();
}
END_TEST

START_TEST(aResetInMidTurnRestoresTheOrderButNotTheDice) {
    startGame("1 38", "2 6 3 4 2", (GameOptions){.rules = {.again = CHUTES_AGAIN_SIX, .start = 1}});
    expectRoll(1, 1, 3, 3);
    expectRoll(2, 1, 7, 7);
    HouseGame_resetGame(game);
    ck_assert_int_eq(HouseGame_getRolls(game), 0);
    ck_assert_int_eq(HouseGame_getTurns(game), 0);
    ck_assert_int_eq(expectRoll(1, 1, 4, 4).rollInTurn, 1);
    expectRoll(2, 1, 5, 5);
    expectRoll(1, 4, 6, 6);
    endGame();
}
END_TEST

START_TEST(chainedJumpsAreTakenAndToldOneByOne) {
    startGame("2 50  50 20  20 100", "2", (GameOptions){.rules.chain = true});
    FILE *out = tmpfile();
    ASSERT_OK(HouseGame_playGame(game, out));
    ck_assert_ptr_nonnull(strstr(closeAndRead(out), "brought Red down to square 20.\nSplendid!"));
    ck_assert_int_eq(HouseGame_getRolls(game), 1);
    endGame();
}
END_TEST

START_TEST(playGameTellsWhoIsBumped) {
    startGame("", "3 3", (GameOptions){.rules.bump = true, .maxRolls = 2});
    FILE *out = tmpfile();
    ASSERT_STATUS(HouseGame_playGame(game, out), CHUTES_ROLL_LIMIT);
    ck_assert_ptr_nonnull(strstr(closeAndRead(out), "square 3.\nBump! Red"));
    endGame();
}
END_TEST

START_TEST(theCapOnRollsEndsAnEndlessGame) {
    startGame("1 0", "1 1 1 1 1", (GameOptions){.maxRolls = 5});
    FILE *out = tmpfile();
    ASSERT_STATUS(HouseGame_playGame(game, out), CHUTES_ROLL_LIMIT);
    ck_assert_ptr_null(strstr(closeAndRead(out), "Congratulations"));
    ck_assert_int_eq(HouseGame_getRolls(game), 5);
    ck_assert_str_eq(HouseGame_getWinner(game), "no winner");
    endGame();
}
END_TEST

START_TEST(aFailedWriteStopsPlay) {
    startGame("", "1", (GameOptions){0});
    FILE *out = openUnwritable();
    ASSERT_STATUS(HouseGame_playGame(game, out), CHUTES_WRITE_FAILED);
    ck_assert_int_eq(HouseGame_getRolls(game), 1);
    fclose(out);
    endGame();
}
END_TEST

START_TEST(aWriteThatFailsOnlyWhenFlushedIsReported) {
    startGame("1 100", "1", (GameOptions){0});
    FILE *out = openNearlyFull();
    ASSERT_STATUS(HouseGame_playGame(game, out), CHUTES_WRITE_FAILED);
    fclose(out);
    endGame();
}
END_TEST

void addTests(TCase *tests) {
    tcase_add_test(tests, aWriteThatFailsOnlyWhenFlushedIsReported);
    tcase_add_test(tests, threeDiceAreThrownInOrder);
    tcase_add_test(tests, aGameHasOneToTenThousandPlayers);
    tcase_add_test(tests, playGameTellsEveryMoveAndCongratulates);
    tcase_add_test(tests, aBlockedTokenTakesNoJump);
    tcase_add_test(tests, aTokenThatBouncesBackToItsSquareTakesTheJumpThere);
    tcase_add_test(tests, extraRollsBelongToOneTurnAndAWinEndsIt);
    tcase_add_test(tests, aResetInMidTurnRestoresTheOrderButNotTheDice);
    tcase_add_test(tests, chainedJumpsAreTakenAndToldOneByOne);
    tcase_add_test(tests, playGameTellsWhoIsBumped);
    tcase_add_test(tests, theCapOnRollsEndsAnEndlessGame);
    tcase_add_test(tests, aFailedWriteStopsPlay);
}
