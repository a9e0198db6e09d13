/* The square grid of contest sites: rows from the top, with -1 for a plain square. Its rows are
 * lists or lines, among the tokens from `start` up to `end`. */
#ifndef CHUTES_CONTEST_GRID_H
#define CHUTES_CONTEST_GRID_H

#include "Draft.h"

/* The length of its side, or 0 if the tokens are no grid. */
int chutes_ContestGrid_measure(const Lexeme *start, const Lexeme *end);
bool chutes_ContestGrid_read(Draft *draft, const Lexeme *start, const Lexeme *end);

#endif
