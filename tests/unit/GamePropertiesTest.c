/* What must hold in every game, tried on seeded random boards and rules. */
#include <stdlib.h>

#include "support.h"

enum {
    MOST_ROLLS = 300,
    MOST_PLAYERS = 5
};

static bool isSameMove(const Move *a, const Move *b) {
    return a->seat == b->seat && a->roll.sum == b->roll.sum && a->from == b->from &&
           a->landed == b->landed && a->to == b->to && a->blockedBy == b->blockedBy;
}

static void checkTokens(const HouseGame *game, const Rules *rules, const int *squares) {
    for (int seat = 1; seat <= HouseGame_getNumberOfPlayers(game); seat++) {
        ck_assert(HouseGame_getSquare(game, seat) == squares[seat]);
        const bool isSafe = squares[seat] <= rules->start || squares[seat] == rules->lastSquare;
        for (int other = 1; rules->bump && !isSafe && other < seat; other++) {
            ck_assert(squares[other] != squares[seat]);
        }
    }
}

static void checkPlaces(const HouseGame *game, const Rules *rules, int finished) {
    const int players = HouseGame_getNumberOfPlayers(game);
    const bool isOver = finished > 0 && (!rules->places || finished >= players - 1);
    const int placed = isOver && rules->places ? players : finished;
    const int winner = HouseGame_getSeatInPlace(game, 1);
    ck_assert(HouseGame_isOver(game) == isOver);
    ck_assert(!isOver || HouseGame_getSeatInTurn(game) == winner);
    ck_assert(HouseGame_getSeatInPlace(game, 1) == winner);
    for (int place = -1; place <= players + 1; place++) {
        const int seat = HouseGame_getSeatInPlace(game, place);
        ck_assert((seat != 0) == (place >= 1 && place <= placed));
        ck_assert(seat == 0 ||
                  (HouseGame_getSquare(game, seat) == rules->lastSquare) == (place <= finished));
    }
}

/* Plays a game out, checking each move, and returns how many there were. */
static int playAndCheck(HouseGame *game, const Rules *rules, Move *moves) {
    const int players = HouseGame_getNumberOfPlayers(game);
    int squares[MOST_PLAYERS + 1] = {0};
    for (int seat = 1; seat <= players; seat++) {
        squares[seat] = rules->start;
    }
    bool waits[MOST_PLAYERS + 1] = {false};
    long long turns = 0;
    int count = 0;
    int finished = 0;
    int foretold = 1;
    for (int seat = 1; HouseGame_playRoll(game, &moves[count]) == CHUTES_OK; count++) {
        const Move *move = &moves[count];
        while (squares[seat] == rules->lastSquare || waits[seat]) {
            turns += waits[seat];
            waits[seat] = false;
            seat = seat % players + 1;
        }
        ck_assert(move->seat == seat && seat == foretold && move->from == squares[seat]);
        foretold = HouseGame_getSeatInTurn(game);
        ck_assert(move->landed >= 0 && move->landed <= rules->lastSquare && move->to >= 0 &&
                  move->to <= rules->lastSquare);
        finished += move->to == rules->lastSquare;
        ck_assert(move->place == (move->to == rules->lastSquare ? finished : 0));
        squares[seat] = move->to;
        squares[move->bumpedSeat] = rules->start;
        waits[move->bumpedSeat] = false;
        waits[seat] = rules->missTurn[move->to] && move->blockedBy == CHUTES_NOT_BLOCKED &&
                      move->penalty == CHUTES_SIXES_PLAY;
        turns += move->rollInTurn == 1;
        ck_assert(HouseGame_getTurns(game) == turns &&
                  HouseGame_missesNextTurn(game, seat) == waits[seat]);
        checkTokens(game, rules, squares);
        seat = move->rollsAgain ? seat : seat % players + 1;
    }
    checkPlaces(game, rules, finished);
    return count;
}

START_TEST(tokensStayOnTheBoardSeatsKeepTheirOrderAndAResetGameReplays) {
    GameOptions options = {.numberOfPlayers = 1 + _i % MOST_PLAYERS, .maxRolls = MOST_ROLLS};
    Board *board = newRandomBoard((uint64_t)_i, _i % 10 == 0 ? 1000 : 60, &options.rules);
    options.board = board;
    HouseGame *game = NULL;
    ASSERT_OK(HouseGame_new(&game, &options));

    Move first[MOST_ROLLS + 1];
    Move second[MOST_ROLLS + 1];
    srand((unsigned)_i);
    const int count = playAndCheck(game, &options.rules, first);
    ck_assert_int_gt(count, 0);
    HouseGame_resetGame(game);
    srand((unsigned)_i);
    ck_assert_int_eq(playAndCheck(game, &options.rules, second), count);
    for (int i = 0; i < count; i++) {
        ck_assert(isSameMove(&first[i], &second[i]));
    }
    HouseGame_free(game);
    Board_free(board);
}
END_TEST

void addTests(TCase *tests) {
    tcase_add_loop_test(tests, tokensStayOnTheBoardSeatsKeepTheirOrderAndAResetGameReplays, 0, 200);
}
