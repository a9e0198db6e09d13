#ifndef CHUTES_GRID_H
#define CHUTES_GRID_H

#include "chutes/GameBoard.h"

/* Draws the numbered squares on standard output, with each jump's direction and end. */
void Grid_print(const GameBoard *board);

#endif
