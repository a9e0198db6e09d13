#include <string.h>

#include "support.h"

static ChutesAndLaddersGame *game;
static RollSource *script;

/* Red and Blue on 100 squares. */
static void startGame(const char *jumps, const char *faces, GameOptions options) {
    static const char *const NAMES[] = {"Red", "Blue"};
    GameBoard *board = newBoard(100, jumps);
    script = newScript(faces);
    options.board = board;
    options.source = script;
    options.names = NAMES;
    options.numberOfPlayers = 2;
    ASSERT_OK(ChutesAndLaddersGame_newWithOptions(&game, &options));
    GameBoard_free(board);
}

static void endGame(void) {
    ChutesAndLaddersGame_free(game);
    RollSource_free(script);
    script = NULL; /* not every test makes one */
}

static Move expectRoll(int seat, int from, int landed, int to) {
    Move move;
    ck_assert_int_eq(ChutesAndLaddersGame_getSeatInTurn(game), seat);
    ASSERT_OK(ChutesAndLaddersGame_playRoll(game, &move));
    ck_assert_int_eq(move.seat, seat);
    ck_assert_int_eq(move.from, from);
    ck_assert_int_eq(move.landed, landed);
    ck_assert_int_eq(move.to, to);
    ck_assert_int_eq(positionOf(game, seat), to);
    return move;
}

START_TEST(theTeamIsTheDefault) {
    const char *const team[] = {TEAM_NAMES};
    ASSERT_OK(ChutesAndLaddersGame_new(&game));
    ck_assert_int_eq(ChutesAndLaddersGame_getNumberOfPlayers(game), MIN_NUMBER_OF_PLAYERS);
    for (int seat = 1; seat <= MIN_NUMBER_OF_PLAYERS; seat++) {
        char numbered[32];
        snprintf(numbered, sizeof numbered, "Player %d", seat);
        ck_assert_str_eq(Player_getName(ChutesAndLaddersGame_getPlayer(game, seat)),
                         seat <= COUNT(team) ? team[seat - 1] : numbered);
    }
    ck_assert_int_eq(ChutesAndLaddersGame_getRules(game).sides, 6);
    ck_assert_ptr_null(ChutesAndLaddersGame_getPlayer(game, -1));
    ck_assert_ptr_null(ChutesAndLaddersGame_getPlayer(game, 0));
    ck_assert_ptr_null(ChutesAndLaddersGame_getPlayer(game, MIN_NUMBER_OF_PLAYERS + 1));
    endGame();
}
END_TEST

START_TEST(aGameHasOneToTenThousandPlayers) {
    const int counts[] = {-1, 1, 0, 10000, 10001};
    for (int i = 0; i < COUNT(counts); i++) {
        const ChutesStatus status = ChutesAndLaddersGame_newWithPlayers(&game, counts[i]);
        if (counts[i] == 1 || counts[i] == 10000) {
            ASSERT_OK(status);
            ASSERT_OK(ChutesAndLaddersGame_playGame(game, NULL));
            ck_assert_int_eq(ChutesAndLaddersGame_getNumberOfPlayers(game), counts[i]);
        } else {
            ck_assert_int_eq(status, CHUTES_BAD_PLAYER_COUNT);
            ck_assert_ptr_null(game);
        }
        ChutesAndLaddersGame_free(game);
    }
}
END_TEST

START_TEST(playGameTellsEveryMoveAndCongratulates) {
    startGame("1 97  4 2", "4 1 1 5 1 3", (GameOptions){0});
    FILE *out = tmpfile();
    ASSERT_OK(ChutesAndLaddersGame_playGame(game, out));
    ASSERT_OK(ChutesAndLaddersGame_playGame(game, out));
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
    ck_assert_str_eq(ChutesAndLaddersGame_getWinner(game), "Blue");
    ck_assert_int_eq(ChutesAndLaddersGame_getWinnerSeat(game), 2);
    Move move;
    ck_assert_int_eq(ChutesAndLaddersGame_playRoll(game, &move), CHUTES_GAME_OVER);
    ck_assert_int_eq(ChutesAndLaddersGame_getRolls(game), 6);
    endGame();
}
END_TEST

START_TEST(aBlockedTokenTakesNoJump) {
    startGame("1 98  98 10", "1 2 6", (GameOptions){0});
    ck_assert(!expectRoll(1, 0, 1, 98).blocked);
    expectRoll(2, 0, 2, 2);
    const Move move = expectRoll(1, 98, 98, 98);
    ck_assert(move.blocked && move.blockedBy == CHUTES_BLOCKED_TOO_HIGH);
    endGame();
}
END_TEST

START_TEST(aTokenThatBouncesBackToItsSquareTakesTheJumpThere) {
    startGame("1 98  98 10", "1 2 4", (GameOptions){.rules.overshoot = CHUTES_OVERSHOOT_BOUNCE});
    expectRoll(1, 0, 1, 98);
    expectRoll(2, 0, 2, 2);
    ck_assert(!expectRoll(1, 98, 98, 10).blocked);
    endGame();
}
END_TEST

START_TEST(extraRollsBelongToOneTurnAndAWinEndsIt) {
    startGame("6 2  9 100", "6 1 1 6", (GameOptions){.rules.again = CHUTES_AGAIN_SIX});
    ck_assert(expectRoll(1, 0, 6, 2).rollsAgain);
    ck_assert_int_eq(ChutesAndLaddersGame_getTurns(game), 1);
    expectRoll(1, 2, 3, 3);
    expectRoll(2, 0, 1, 1);
    ck_assert(!expectRoll(1, 3, 9, 100).rollsAgain);
    ck_assert_int_eq(ChutesAndLaddersGame_getWinnerSeat(game), 1);
    ck_assert_int_eq(ChutesAndLaddersGame_getTurns(game), 3);
    ck_assert_int_eq(ChutesAndLaddersGame_getRolls(game), 4);
    endGame();
}
END_TEST

START_TEST(aResetInMidTurnRestoresTheOrderButNotTheDice) {
    startGame("1 38", "2 6 3 4", (GameOptions){.rules = {.again = CHUTES_AGAIN_SIX, .start = 1}});
    expectRoll(1, 1, 3, 3);
    expectRoll(2, 1, 7, 7);
    ChutesAndLaddersGame_resetGame(game);
    ck_assert_int_eq(ChutesAndLaddersGame_getRolls(game), 0);
    ck_assert_int_eq(ChutesAndLaddersGame_getTurns(game), 0);
    ck_assert_int_eq(expectRoll(1, 1, 4, 4).rollInTurn, 1);
    expectRoll(2, 1, 5, 5);
    expectRoll(1, 4, 6, 6);
    endGame();
}
END_TEST

START_TEST(chainedJumpsAreTakenAndToldOneByOne) {
    startGame("2 50  50 20  20 100", "2", (GameOptions){.rules.chain = true});
    ck_assert_int_eq(GameBoard_getDestination(ChutesAndLaddersGame_getBoard(game), 2), 50);
    FILE *out = tmpfile();
    ASSERT_OK(ChutesAndLaddersGame_playGame(game, out));
    ck_assert_ptr_nonnull(strstr(closeAndRead(out), "brought Red down to square 20.\nSplendid!"));
    ck_assert_int_eq(ChutesAndLaddersGame_getRolls(game), 1);
    endGame();
}
END_TEST

START_TEST(theCapOnRollsEndsAnEndlessGame) {
    startGame("1 0", "1", (GameOptions){.maxRolls = 5});
    FILE *out = tmpfile();
    ck_assert_int_eq(ChutesAndLaddersGame_playGame(game, out), CHUTES_ROLL_LIMIT);
    ck_assert_ptr_null(strstr(closeAndRead(out), "Congratulations"));
    ck_assert_int_eq(ChutesAndLaddersGame_getRolls(game), 5);
    ck_assert_int_eq(ChutesAndLaddersGame_getRollsLeft(game), 0);
    ck_assert_str_eq(ChutesAndLaddersGame_getWinner(game), "no winner");
    endGame();
}
END_TEST

START_TEST(aFailedWriteStopsPlay) {
    startGame("", "1", (GameOptions){0});
    FILE *out = openUnwritable();
    ck_assert_int_eq(ChutesAndLaddersGame_playGame(game, out), CHUTES_WRITE_FAILED);
    ck_assert_int_eq(ChutesAndLaddersGame_getRolls(game), 1);
    fclose(out);
    endGame();
}
END_TEST

START_TEST(aWriteThatFailsOnlyWhenFlushedIsReported) {
    startGame("1 100", "1", (GameOptions){0});
    FILE *out = openNearlyFull();
    ck_assert_int_eq(ChutesAndLaddersGame_playGame(game, out), CHUTES_WRITE_FAILED);
    fclose(out);
    endGame();
}
END_TEST

void addTests(TCase *tests) {
    tcase_add_test(tests, aWriteThatFailsOnlyWhenFlushedIsReported);
    tcase_add_test(tests, theTeamIsTheDefault);
    tcase_add_test(tests, aGameHasOneToTenThousandPlayers);
    tcase_add_test(tests, playGameTellsEveryMoveAndCongratulates);
    tcase_add_test(tests, aBlockedTokenTakesNoJump);
    tcase_add_test(tests, aTokenThatBouncesBackToItsSquareTakesTheJumpThere);
    tcase_add_test(tests, extraRollsBelongToOneTurnAndAWinEndsIt);
    tcase_add_test(tests, aResetInMidTurnRestoresTheOrderButNotTheDice);
    tcase_add_test(tests, chainedJumpsAreTakenAndToldOneByOne);
    tcase_add_test(tests, theCapOnRollsEndsAnEndlessGame);
    tcase_add_test(tests, aFailedWriteStopsPlay);
}
