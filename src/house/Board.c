#include "chutes/Board.h"

#include <assert.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "chutes/course/GameBoard.h"

const char CHUTES_BAD_BOARD_SIZE[] = "a board has 4 to 1000 squares";
const char CHUTES_BAD_JUMP_START[] =
    "a jump must start between square 1 and the last square but one";
const char CHUTES_BAD_JUMP_END[] = "a jump must end between square 0 and the last square";
const char CHUTES_JUMP_TO_ITSELF[] = "a jump must end on another square";
const char CHUTES_JUMP_CONFLICT[] = "another jump already starts on that square";
const char CHUTES_JUMP_LOOP[] = "the jumps form a loop";
const char CHUTES_WRONG_BOARD[] =
    "the coursework's GameBoard_checkChutesLadders gave an impossible answer";

struct Board {
    int lastSquare;
    int squares[]; /* squares[n] is where a token that lands on square n ends up */
};

static size_t bytesFor(int lastSquare) {
    return sizeof(Board) + (size_t)(lastSquare + 1) * sizeof(int);
}

static bool isOnBoard(const Board *board, int square) {
    return square >= 0 && square <= board->lastSquare;
}

ChutesStatus Board_newEmpty(Board **board, int lastSquare) {
    *board = NULL;
    if (lastSquare < CHUTES_MIN_SQUARES || lastSquare > CHUTES_MAX_SQUARES) {
        return CHUTES_BAD_BOARD_SIZE;
    }
    *board = malloc(bytesFor(lastSquare));
    if (*board == NULL) {
        return CHUTES_OUT_OF_MEMORY;
    }
    (*board)->lastSquare = lastSquare;
    for (int square = 0; square <= lastSquare; square++) {
        (*board)->squares[square] = square;
    }
    return CHUTES_OK;
}

ChutesStatus Board_newClassic(Board **board) {
    GameBoard *coursework = NULL;
    ChutesStatus status = Board_newEmpty(board, CHUTES_CLASSIC_SQUARES);
    if (status == CHUTES_OK) {
        status = GameBoard_new(&coursework);
    }
    for (int square = 0; square <= CHUTES_CLASSIC_SQUARES && status == CHUTES_OK; square++) {
        int end = square;
        status = GameBoard_checkChutesLadders(coursework, square, &end);
        if (status == CHUTES_OK && end != square) {
            status = Board_addJump(*board, square, end);
        }
    }
    GameBoard_free(coursework);
    if (status != CHUTES_OK) {
        Board_free(*board);
        *board = NULL;
    }
    return status == CHUTES_OK || status == CHUTES_OUT_OF_MEMORY ? status : CHUTES_WRONG_BOARD;
}

ChutesStatus Board_copy(Board **copy, const Board *original) {
    const ChutesStatus status = Board_newEmpty(copy, original->lastSquare);
    if (status == CHUTES_OK) {
        memcpy(*copy, original, bytesFor(original->lastSquare));
    }
    return status;
}

void Board_free(Board *board) {
    free(board);
}

int Board_getDestination(const Board *board, int square) {
    assert(isOnBoard(board, square));
    return board->squares[square];
}

int Board_getLastSquare(const Board *board) {
    return board->lastSquare;
}

int Board_countLadders(const Board *board) {
    int count = 0;
    for (int square = 1; square < board->lastSquare; square++) {
        count += board->squares[square] > square;
    }
    return count;
}

int Board_countChutes(const Board *board) {
    int count = 0;
    for (int square = 1; square < board->lastSquare; square++) {
        count += board->squares[square] < square;
    }
    return count;
}

ChutesStatus Board_addJump(Board *board, int from, int to) {
    if (from < 1 || from >= board->lastSquare) {
        return CHUTES_BAD_JUMP_START;
    }
    if (!isOnBoard(board, to)) {
        return CHUTES_BAD_JUMP_END;
    }
    if (to == from) {
        return CHUTES_JUMP_TO_ITSELF;
    }
    if (board->squares[from] != from && board->squares[from] != to) {
        return CHUTES_JUMP_CONFLICT;
    }
    board->squares[from] = to;
    return CHUTES_OK;
}

ChutesStatus Board_removeJump(Board *board, int from) {
    if (!isOnBoard(board, from)) {
        return CHUTES_INDEX_OUT_OF_BOUNDS;
    }
    board->squares[from] = from;
    return CHUTES_OK;
}
