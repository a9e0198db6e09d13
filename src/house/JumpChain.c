#include "chutes/JumpChain.h"

#include <stddef.h>

/* Follows jumps to a plain square. On a loop it stops back at `start`, or, if `start` only leads
 * into the loop, after more hops than the board has squares. */
static int followJumps(const Board *board, int start) {
    int square = Board_getDestination(board, start);
    for (int hops = Board_getLastSquare(board); hops > 0 && square != start; hops--) {
        const int next = Board_getDestination(board, square);
        if (next == square) {
            break;
        }
        square = next;
    }
    return square;
}

int JumpChain_findLoop(const Board *board) {
    for (int square = 1; square < Board_getLastSquare(board); square++) {
        if (Board_getDestination(board, square) != square && followJumps(board, square) == square) {
            return square;
        }
    }
    return 0;
}

ChutesStatus JumpChain_flatten(Board **flat, const Board *board) {
    const int lastSquare = Board_getLastSquare(board);
    ChutesStatus status = Board_newEmpty(flat, lastSquare);
    for (int square = 1; square < lastSquare && status == CHUTES_OK; square++) {
        if (Board_getDestination(board, square) != square) {
            const int end = followJumps(board, square);
            status = end == square ? CHUTES_JUMP_LOOP : Board_addJump(*flat, square, end);
        }
    }
    if (status != CHUTES_OK) {
        Board_free(*flat);
        *flat = NULL;
    }
    return status;
}
