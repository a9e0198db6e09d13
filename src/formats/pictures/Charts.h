/* The scales that the charts in text and in SVG share. */
#ifndef CHUTES_CHARTS_H
#define CHUTES_CHARTS_H

#include "chutes/Analysis.h"

/* The smallest of 1, 2, 5, 10, 20 and so on that is no less. */
int chutes_Charts_roundUp(double least);

/* The first turn by which that share of games is over, or the last turn that is known. */
int chutes_Charts_findTurn(const SoloFigures *solo, double share);

/* The most landings on any square of the board. */
double chutes_Charts_findHottest(const Analysis *analysis);

#endif
