#include "chutes/GameBoard.h"

#include <assert.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "Members.h"

static size_t bytesFor(int lastSquare) {
    return sizeof(GameBoard) + (size_t)(lastSquare + 1) * sizeof(int);
}

static bool isOnBoard(const GameBoard *board, int square) {
    return square >= 0 && square <= board->lastSquare;
}

ChutesStatus GameBoard_newEmpty(GameBoard **board, int lastSquare) {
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

ChutesStatus GameBoard_copy(GameBoard **copy, const GameBoard *original) {
    const ChutesStatus status = GameBoard_newEmpty(copy, original->lastSquare);
    if (status == CHUTES_OK) {
        memcpy(*copy, original, bytesFor(original->lastSquare));
    }
    return status;
}

int GameBoard_getDestination(const GameBoard *board, int square) {
    assert(isOnBoard(board, square));
    return board->squares[square];
}

int GameBoard_getLastSquare(const GameBoard *board) {
    return board->lastSquare;
}

ChutesStatus GameBoard_addJump(GameBoard *board, int from, int to) {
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

ChutesStatus GameBoard_removeJump(GameBoard *board, int from) {
    if (!isOnBoard(board, from)) {
        return CHUTES_INDEX_OUT_OF_BOUNDS;
    }
    board->squares[from] = from;
    return CHUTES_OK;
}
