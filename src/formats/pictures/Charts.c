#include "Charts.h"

#include <math.h>

int chutes_Charts_roundUp(double least) {
    int scale = 1;
    while (5 * scale < least) {
        scale *= 10;
    }
    if (scale >= least) {
        return scale;
    }
    return 2 * scale >= least ? 2 * scale : 5 * scale;
}

int chutes_Charts_findTurn(const SoloFigures *solo, double share) {
    int turn = 1;
    for (double over = solo->chances[0]; over < share && turn < solo->turnCount; turn++) {
        over += solo->chances[turn];
    }
    return turn;
}

double chutes_Charts_findHottest(const Analysis *analysis) {
    double hottest = 0;
    for (int square = 1; square <= analysis->lastSquare; square++) {
        hottest = fmax(hottest, analysis->squares[square].landings);
    }
    return hottest;
}
