/* Follows a game in which tokens meet, turn by turn, with a chance for each way to place them all.
 */
#ifndef CHUTES_BUMPING_H
#define CHUTES_BUMPING_H

#include "analysis/MoveTablePrivate.h"

/* For a turn that is played at all. */
typedef struct TurnChances {
    double wins;
    double goesOn;
    double rolls; /* on average */
} TurnChances;

typedef struct BumpingStart {
    int players;
    const int *positions; /* safe ones, the first to move first */
    const Move *lastMove; /* NULL, or as for a simulation */
    double slowestMean;   /* of a solo game from any square, which tells how long this may take */
    double budget;        /* as in AnalysisOptions */
} BumpingStart;

typedef struct Bumping Bumping;

/* Borrows the table. Gives CHUTES_TOKENS_MEET, at once, if the work or the memory is too much. */
ChutesStatus chutes_Bumping_new(Bumping **bumping, const MoveTable *table, BumpingStart start);
void chutes_Bumping_free(Bumping *bumping);

TurnChances chutes_Bumping_nextTurn(Bumping *bumping);

/* Roughly, from 0 to 1. Past 1 the budget is spent, and the latest turn's chances mean nothing. */
double chutes_Bumping_getProgress(const Bumping *bumping);

#endif
