/* The fewest rolls that can finish from each square, and one game that takes no more. */
#ifndef CHUTES_SHORTEST_H
#define CHUTES_SHORTEST_H

#include "chutes/Analysis.h"

/* For an analysis that has its squares and its solo.minRolls. */
ChutesStatus chutes_Shortest_find(Analysis *analysis, const MoveTable *table);

#endif
