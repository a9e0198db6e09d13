/* The averages of a solo game, from one linear solve. */
#ifndef CHUTES_MEANS_H
#define CHUTES_MEANS_H

#include "MarkovSolver.h"
#include "analysis/MoveTablePrivate.h"

/* By square. Turns and rolls are infinite where a token may get stuck, or past a double's range. */
typedef struct Means {
    double turnsLeft[MAX_CELLS];
    double rollsLeft[MAX_CELLS];
    double visits[MAX_CELLS]; /* in a game from the start */
    MarkovSolver solver;
} Means;

/* Clear the means afterwards, even on failure. */
ChutesStatus chutes_Means_find(Means *means, const MoveTable *table);
void chutes_Means_clear(Means *means);

/* The rolls thrown from each square, on average, in a game that starts on `start`. */
void chutes_Means_countVisits(const Means *means, const MoveTable *table, int start,
                              double *visits);

/* Of the number of turns from the start. */
double chutes_Means_getDeviation(const Means *means, const MoveTable *table);

#endif
