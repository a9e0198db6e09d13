/* The square grid of contest sites: rows from the top, with -1 for a plain square. Its rows are
 * lists or lines, among the tokens from `start` up to `end`. */
#ifndef CHUTES_GRID_H
#define CHUTES_GRID_H

#include "Draft.h"

/* The length of its side, or 0 if the tokens are no grid. */
int chutes_Grid_measure(const Token *start, const Token *end);
bool chutes_Grid_read(Draft *draft, const Token *start, const Token *end);

#endif
