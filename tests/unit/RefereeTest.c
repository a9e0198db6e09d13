/* House rules, seen through the game. */
#include <stdlib.h>

#include <stdlib.h>
#include <string.h>

#include "chutes/Transcript.h"
#include "support.h"

static const struct {
    Rules rules;
    int players;
    const char *jumps;
    const char *faces;
    const char *told;
} GAMES[] = {
    {{.rollAgain = {[2] = true}, .missTurn = {[3] = true}},
     2,
     "",
     "2 1 4 1 1",
     "A rolled 2 and is now at square 2.\nA gets to roll again.\n"
     "A rolled 1 and is now at square 3.\nA misses the next turn.\n"
     "B rolled 4 and is now at square 4.\nB rolled 1 and is now at square 5.\n"
     "A rolled 1 and is now at square 4.\n"},
    {{.enter = {[1] = true, [8] = true}, .sides = 8},
     1,
     "8 0  1 30",
     "8 3 1",
     "A rolled 8 and is now at square 8.\nDarn! A chute brought A down to square 0.\n"
     "A rolled 3 and stays at square 0.\nA needs a 1 or an 8 to start.\n"
     "A rolled 1 and is now at square 1.\nSplendid! A climbed a ladder up to square 30.\n"
     "Congratulations, A! You won the game.\n"},
    {{.again = CHUTES_AGAIN_SIX, .threeSixes = CHUTES_SIXES_CANCEL, .bump = true},
     2,
     "2 7  19 30",
     "1 2 6 6 6 2",
     "A rolled 1 and is now at square 1.\nB rolled 2 and is now at square 2.\n"
     "Splendid! B climbed a ladder up to square 7.\nA rolled 6 and is now at square 7.\n"
     "Bump! B is sent home to square 0.\nA rolled 6 and is now at square 13.\n"
     "A rolled 6, a third six in a row, and goes back to square 1.\n"
     "B rolled 2 and is now at square 2.\nSplendid! B climbed a ladder up to square 7.\n"},
    {{.again = CHUTES_AGAIN_DOUBLES, .dice = 2, .threeSixes = CHUTES_SIXES_END},
     2,
     "",
     "1 1 2 2 3 3 1 2",
     "A rolled 2 and is now at square 2.\nA rolled 4 and is now at square 6.\n"
     "A rolled 6, a third double in a row, and stays at square 6.\n"
     "B rolled 3 and is now at square 3.\n"},
    {{.again = CHUTES_AGAIN_SIX, .sides = 4, .threeSixes = CHUTES_SIXES_RESTART, .start = 1},
     1,
     "1 20",
     "1 4 4 4",
     "A rolled 1 and is now at square 2.\nA rolled 4 and is now at square 6.\n"
     "A rolled 4 and is now at square 10.\n"
     "A rolled 4, a third top face in a row, and goes back to square 1.\n"},
    {{.bump = true, .start = 1},
     2,
     "2 1  3 0",
     "1 1 2 2 5 5",
     "A rolled 1 and is now at square 2.\nDarn! A chute brought A down to square 1.\n"
     "B rolled 1 and is now at square 2.\nDarn! A chute brought B down to square 1.\n"
     "A rolled 2 and is now at square 3.\nDarn! A chute brought A down to square 0.\n"
     "B rolled 2 and is now at square 3.\nDarn! A chute brought B down to square 0.\n"
     "A rolled 5 and is now at square 5.\nB rolled 5 and is now at square 5.\n"
     "Bump! A is sent home to square 1.\n"},
    {{.places = true, .bump = true, .sides = 30},
     3,
     "",
     "1 30 2 2 28",
     "A rolled 1 and is now at square 1.\nB rolled 30 and is now at square 30.\nB finished first.\n"
     "C rolled 2 and is now at square 2.\nA rolled 2 and is now at square 3.\n"
     "C rolled 28 and is now at square 30.\nC finished second.\n"
     "Congratulations, B! You won the game.\n"},
};

/* Gives the faces of one roll at a time, and tells each as HouseGame_playGame does. */
static void tellGame(HouseGame *game, const GameOptions *options, const char *faces, FILE *out) {
    const Rules rules = Rules_withDefaults(&options->rules);
    for (char *rest = strpbrk(faces, "123456789"); *rest != '\0';) {
        Roll roll = {0};
        while (roll.count < rules.dice) {
            roll.faces[roll.count++] = (int)strtol(rest, &rest, 10);
        }
        RollSource_give(options->source, &roll);
        Move move;
        ASSERT_OK(HouseGame_playRoll(game, &move));
        const char *name = HouseGame_getName(game, move.seat);
        const char *bumped = move.bumpedSeat != 0 ? HouseGame_getName(game, move.bumpedSeat) : NULL;
        Transcript_writeMove(out, CHUTES_WORDING_CHUTES, name, &move, options->board);
        Transcript_writeRuling(out, name, &move, &rules, bumped);
    }
    if (HouseGame_isOver(game)) {
        Transcript_writeWin(out, CHUTES_WORDING_CHUTES, HouseGame_getWinner(game));
    }
}

/* Each game stops when its faces run out, and must be the same after a reset. */
START_TEST(eachEventIsToldWithItsReason) {
    static const char *const NAMES[] = {"A", "B", "C"};
    Board *board = newBoard(30, GAMES[_i].jumps);
    GameOptions options = {.board = board,
                           .rules = GAMES[_i].rules,
                           .names = NAMES,
                           .numberOfPlayers = GAMES[_i].players,
                           .source = newSourceOf("", 6)};
    HouseGame *game = NULL;
    ASSERT_OK(HouseGame_new(&game, &options));
    for (int round = 0; round < 2; round++) {
        FILE *out = tmpfile();
        tellGame(game, &options, GAMES[_i].faces, out);
        ck_assert_str_eq(closeAndRead(out), GAMES[_i].told);
        HouseGame_resetGame(game);
    }
    HouseGame_free(game);
    RollSource_free(options.source);
    Board_free(board);
}
END_TEST

/* Lays the weights out as 1, 3, 3, 3. */
START_TEST(aLoadedDieWithNoSourceFollowsRand) {
    const GameOptions options = {.numberOfPlayers = 1,
                                 .rules = {.weightCount = 3, .weights = {2, 0, 6}}};
    int expected[8];
    srand(4);
    for (int i = 0; i < COUNT(expected); i++) {
        expected[i] = rand() % 4 == 0 ? 1 : 3;
    }
    HouseGame *game = NULL;
    ASSERT_OK(HouseGame_new(&game, &options));
    srand(4);
    for (int i = 0; i < COUNT(expected); i++) {
        Move move;
        ASSERT_OK(HouseGame_playRoll(game, &move));
        ck_assert_int_eq(move.roll.sum, expected[i]);
    }
    HouseGame_free(game);
}
END_TEST

START_TEST(aResetForgetsTheSixesAndAThirdIsNotMoved) {
    GameOptions options = {.numberOfPlayers = 2,
                           .source = newSourceOf("6 6  6 6 6", 6),
                           .rules = {.again = CHUTES_AGAIN_SIX, .threeSixes = CHUTES_SIXES_CANCEL}};
    HouseGame *game = NULL;
    ASSERT_OK(HouseGame_new(&game, &options));
    Move move;
    for (int roll = 1; roll <= 5; roll++) {
        ASSERT_OK(HouseGame_playRoll(game, &move));
        ck_assert_int_eq(move.rollInTurn, roll <= 2 ? roll : roll - 2);
        if (roll == 2) {
            HouseGame_resetGame(game);
        }
    }
    ck_assert(move.from == 12 && move.landed == 12 && move.to == 0);
    HouseGame_free(game);
    RollSource_free(options.source);
}
END_TEST

void addTests(TCase *tests) {
    tcase_add_test(tests, aResetForgetsTheSixesAndAThirdIsNotMoved);
    tcase_add_loop_test(tests, eachEventIsToldWithItsReason, 0, COUNT(GAMES));
    tcase_add_test(tests, aLoadedDieWithNoSourceFollowsRand);
}
