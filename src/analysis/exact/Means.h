/* The averages of a solo game, from one linear solve. */
#ifndef CHUTES_MEANS_H
#define CHUTES_MEANS_H

#include "MarkovSolver.h"
#include "analysis/MoveTablePrivate.h"

/* By the square on which a turn starts. They are infinite where a token may get stuck, or past a
 * double's range. */
typedef struct Means {
    double turnsLeft[ALL_SQUARES];
    double rollsLeft[ALL_SQUARES];
    MarkovSolver solver;
    long long work; /* roughly, the number of terms that the solve took */
} Means;

/* By square, how often something happens there in one game. */
typedef struct Traffic {
    double visits[ALL_SQUARES]; /* a roll is thrown */
    double landings[ALL_SQUARES];
    double turnEnds[ALL_SQUARES];
    double missedTurns;
} Traffic;

/* Clear the means afterwards, even on failure. */
ChutesStatus chutes_Means_find(Means *means, const MoveTable *table);
void chutes_Means_clear(Means *means);

/* For a game that begins on `start`. */
void chutes_Means_countTraffic(const Means *means, const MoveTable *table, int start,
                               Traffic *traffic);

/* Of the number of turns in that game. */
double chutes_Means_getDeviation(const Means *means, int start, const Traffic *traffic);

#endif
