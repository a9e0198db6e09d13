/* The scales that the charts in text and in SVG share. */
#ifndef CHUTES_CHARTS_H
#define CHUTES_CHARTS_H

#include <math.h>

#include "chutes/Analysis.h"

/* The smallest of 1, 2, 5, 10, 20 and so on that is no less. */
static inline int Charts_roundUp(double least) {
    int scale = 1;
    while (5 * scale < least) {
        scale *= 10;
    }
    return scale * (scale >= least ? 1 : 2 * scale >= least ? 2 : 5);
}

/* The first turn by which that share of games is over, or the last turn that is known. */
static inline int Charts_findTurn(const SoloFigures *solo, double share) {
    int turn = 1;
    for (double over = solo->chances[0]; over < share && turn < solo->turnCount; turn++) {
        over += solo->chances[turn];
    }
    return turn;
}

/* The most landings on any square of the board. */
static inline double Charts_findHottest(const Analysis *analysis) {
    double hottest = 0;
    for (int square = 1; square <= analysis->lastSquare; square++) {
        hottest = fmax(hottest, analysis->squares[square].landings);
    }
    return hottest;
}

#endif
