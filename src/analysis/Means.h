/* The averages of a solo game, from one linear solve. */
#ifndef CHUTES_MEANS_H
#define CHUTES_MEANS_H

#include "Chain.h"
#include "Moves.h"

/* By square. Turns and rolls are infinite where a token may get stuck, or past a double's range. */
typedef struct Means {
    double turnsLeft[MAX_CELLS];
    double rollsLeft[MAX_CELLS];
    double visits[MAX_CELLS]; /* in a game from the start */
    Chain chain;
} Means;

/* Clear the means afterwards, even on failure. */
ChutesStatus Means_find(Means *means, const MoveTable *table);
void Means_clear(Means *means);

/* The rolls thrown from each square, on average, in a game that starts on `start`. */
void Means_countVisits(const Means *means, const MoveTable *table, int start, double *visits);

/* Of the number of turns from the start. */
double Means_getDeviation(const Means *means, const MoveTable *table);

#endif
