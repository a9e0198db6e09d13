/* The simulator's inner loop: a batch of games on one thread. */
#ifndef CHUTES_BATCH_H
#define CHUTES_BATCH_H

#include <stdatomic.h>

#include "Strides.h"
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
void Batch_play(const Strides *strides, Random random, int games, const atomic_bool *stop,
                Scorecard *card);

#endif
