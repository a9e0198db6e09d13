/* The simulator's inner loop, which plays a batch of games on one thread. */
#ifndef CHUTES_SWEEP_KERNEL_H
#define CHUTES_SWEEP_KERNEL_H

#include <stdatomic.h>

#include "RollTable.h"
#include "Tally.h"

/* One thread's totals. Other threads may read `games` while it plays. */
typedef struct Scorecard {
    int players;
    long long *wins;
    Tally turns;
    Tally rolls;
    atomic_llong games;
} Scorecard;

/* Plays that many games, or starts no more once `stop` is set. */
void chutes_SweepKernel_play(const RollTable *rollTable, Sfc64 random, int games,
                             const atomic_bool *stop, Scorecard *card);

#endif
