/* The simulator's inner loops. Each plays a batch of games on one thread, and finishes every game
 * that it starts, because dropping the long ones would be a bias. */
#ifndef CHUTES_KERNELS_H
#define CHUTES_KERNELS_H

#include <stdatomic.h>

#include "RollTable.h"
#include "Tally.h"
#include "chutes/GameOptions.h"

/* What all the threads read. */
typedef struct Plan {
    const MoveTable *table;
    RollTable rollTable;
    int players;
    uint16_t starts[CHUTES_MAX_PLAYERS]; /* the first to move first */
    int sixes;                           /* that the first has thrown already */
    int turnFrom;                        /* and where that turn began */
    atomic_bool stop;                    /* no more games are to start */
    atomic_bool giveUp;                  /* and those under way have taken too long to wait for */
} Plan;

/* One thread's totals. Other threads may read `games` while it plays. */
typedef struct Scorecard {
    long long *wins;
    Tally turns;
    Tally rolls; /* only if there are extra rolls */
    bool hasExtraRolls;
    atomic_llong games;
} Scorecard;

/* `winner` counts from 0. */
static inline void Scorecard_add(Scorecard *card, unsigned winner, uint64_t turns,
                                 uint64_t extraRolls) {
    card->wins[winner]++;
    Tally_add(&card->turns, turns);
    if (card->hasExtraRolls) {
        Tally_add(&card->rolls, turns + extraRolls);
    }
    const long long games = atomic_load_explicit(&card->games, memory_order_relaxed);
    atomic_store_explicit(&card->games, games + 1, memory_order_relaxed);
}

/* For rules under which a roll depends only on its square. */
void chutes_SweepKernel_play(const Plan *plan, Sfc64 random, int games, Scorecard *card);

/* For bumping, three sixes and marked squares. False if it gives up, or a game passes the cap on
 * rolls. */
bool chutes_LockstepKernel_play(const Plan *plan, Sfc64 random, int games, Scorecard *card);

#endif
