/* The simulator's inner loops. Each plays a batch of games on one thread, and finishes every game
 * that it starts, because dropping the long ones would be a bias. */
#ifndef CHUTES_KERNELS_H
#define CHUTES_KERNELS_H

#include <stdatomic.h>

#include "ByteTable.h"
#include "RollTable.h"
#include "Tally.h"
#include "chutes/GameOptions.h"

enum {
    VECTOR_LANES = 128 /* on every processor, so that all play the same games */
};

/* What all the threads read. */
typedef struct Plan {
    const MoveTable *table;
    ByteTable byteTable; /* for the vector kernel */
    RollTable rollTable; /* or for the general one */
    uint64_t mostRolls;  /* in a game */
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
    Tally rolls;
    atomic_llong games;
} Scorecard;

/* The last turn is the winner's. */
static inline void Scorecard_add(Scorecard *card, int players, uint64_t turns, uint64_t rolls) {
    card->wins[(turns - 1) % (unsigned)players]++;
    Tally_add(&card->turns, turns);
    Tally_add(&card->rolls, rolls);
    const long long games = atomic_load_explicit(&card->games, memory_order_relaxed);
    atomic_store_explicit(&card->games, games + 1, memory_order_relaxed);
}

/* Returns false if it gives up, or a game passes the cap on rolls. */
typedef bool Kernel(const Plan *plan, Sfc64 random, int games, Scorecard *card);

/* For a game that fits a ByteTable. The second needs AVX2, and is built only for x86-64. */
Kernel chutes_VectorKernel_play;
Kernel chutes_VectorKernel_playWide;

/* The quickest of those that this processor can run. */
Kernel *chutes_VectorKernel_choose(void);

/* For any game. */
Kernel chutes_GeneralKernel_play;

/* How many games it plays at once. */
int chutes_GeneralKernel_countLanes(int players);

#endif
