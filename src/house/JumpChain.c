#include "chutes/JumpChain.h"

#include <stddef.h>

/* Follows jumps to a plain square. On a loop it stops back at `start`, or, if `start` only leads
 * into the loop, after more hops than the board has squares. */
static int followJumps(const GameBoard *board, int start) {
    int square = GameBoard_getDestination(board, start);
    for (int hops = GameBoard_getLastSquare(board); hops > 0 && square != start; hops--) {
        const int next = GameBoard_getDestination(board, square);
        if (next == square) {
            break;
        }
        square = next;
    }
    return square;
}

int JumpChain_findLoop(const GameBoard *board) {
    for (int square = 1; square < GameBoard_getLastSquare(board); square++) {
        if (GameBoard_getDestination(board, square) != square &&
            followJumps(board, square) == square) {
            return square;
        }
    }
    return 0;
}

ChutesStatus JumpChain_flatten(GameBoard **flat, const GameBoard *board) {
    const int lastSquare = GameBoard_getLastSquare(board);
    ChutesStatus status = GameBoard_newEmpty(flat, lastSquare);
    for (int square = 1; square < lastSquare && status == CHUTES_OK; square++) {
        if (GameBoard_getDestination(board, square) != square) {
            const int end = followJumps(board, square);
            status = end == square ? CHUTES_JUMP_LOOP : GameBoard_addJump(*flat, square, end);
        }
    }
    if (status != CHUTES_OK) {
        GameBoard_free(*flat);
        *flat = NULL;
    }
    return status;
}
