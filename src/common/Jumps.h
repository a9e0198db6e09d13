#ifndef CHUTES_JUMPS_H
#define CHUTES_JUMPS_H

#include <stdbool.h>

#include "chutes/Board.h"

/* A board's ladders, or else its chutes. */
static inline int Jumps_count(const Board *board, bool ladders) {
    int count = 0;
    for (int square = 1; square < Board_getLastSquare(board); square++) {
        const int to = Board_getDestination(board, square);
        count += ladders ? to > square : to < square;
    }
    return count;
}

#endif
