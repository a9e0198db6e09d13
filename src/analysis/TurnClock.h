/* Steps through a solo game a turn at a time, for every starting square at once. */
#ifndef CHUTES_TURN_CLOCK_H
#define CHUTES_TURN_CLOCK_H

#include "Moves.h"
#include "Traps.h"

/* The chances for a token from some square, in the turn that the clock shows. */
typedef struct Prospect {
    double now;   /* that it finishes in this turn */
    double later; /* that it finishes in a later one */
} Prospect;

typedef struct TurnClock TurnClock;

/* Starts at turn 0. With NULL fates, only squares that are safe may be asked about. */
ChutesStatus TurnClock_new(TurnClock **clock, const MoveTable *table, const Fate *fates);
void TurnClock_free(TurnClock *clock);

/* Before the first tick: makes `now` count only wins by a roll that would have earned another. */
void TurnClock_ignorePlainWins(TurnClock *clock);

/* Goes on to the next turn, and returns its prospects by square. They last until the next tick. */
const Prospect *TurnClock_tick(TurnClock *clock);

/* The number of terms added up so far. */
long long TurnClock_getWork(const TurnClock *clock);

#endif
