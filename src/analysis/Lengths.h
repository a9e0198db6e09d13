/* The figures that need the whole distribution of game length: percentiles, and who wins. */
#ifndef CHUTES_LENGTHS_H
#define CHUTES_LENGTHS_H

#include "Means.h"
#include "chutes/Analysis.h"

/* Fills in the solo distribution, and the game for tokens on `positions`, which must be safe. */
ChutesStatus Lengths_find(Analysis *analysis, const MoveTable *table, const Means *means,
                          const int *positions);

#endif
