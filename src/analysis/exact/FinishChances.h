/* Steps through a solo game a turn at a time, for every starting square at once. */
#ifndef CHUTES_FINISH_CHANCES_H
#define CHUTES_FINISH_CHANCES_H

#include "TrapChances.h"
#include "analysis/MoveTablePrivate.h"

/* The chances for a token from some square, in the current turn. */
typedef struct Prospect {
    double now;   /* that it finishes in this turn */
    double later; /* that it finishes in a later one */
} Prospect;

typedef struct FinishChances FinishChances;

/* Starts at turn 0, and borrows the table. With NULL trapChances, only squares that are safe may be
 * asked about. */
ChutesStatus chutes_FinishChances_new(FinishChances **finish, const MoveTable *table,
                                      const TrapChance *trapChances);
void chutes_FinishChances_free(FinishChances *finish);

/* Before the first turn: makes `now` the mean number of rolls in the turn, with 0 for a token that
 * has finished. */
void chutes_FinishChances_countRolls(FinishChances *finish);

/* Goes on to the next turn, and returns its prospects by square. They last until the next call.
 * NULL if the turn is too long to work out. */
const Prospect *chutes_FinishChances_nextTurn(FinishChances *finish);

/* The number of terms added up so far. */
long long chutes_FinishChances_getWork(const FinishChances *finish);

#endif
