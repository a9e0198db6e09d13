#ifndef CHUTES_GRID_H
#define CHUTES_GRID_H

#include "cli/base/Setup.h"

/* Draws the numbered squares on standard output, with each jump's direction and end. */
void Grid_print(const Setup *setup);

#endif
