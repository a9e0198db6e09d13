#ifndef CHUTES_BOARD_GRID_H
#define CHUTES_BOARD_GRID_H

#include "cli/base/Setup.h"

/* Draws the numbered squares on standard output, with each jump's direction and end. */
void BoardGrid_print(const Setup *setup);

#endif
