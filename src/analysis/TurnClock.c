/* A turn's prospects are sums over one roll: of last turn's prospects where the roll ends the turn,
 * and of this turn's own where it earns another. The second kind makes a linear system, which is
 * factored once, so that a run of extra rolls is never cut short. A tick is then a fixed list of
 * sums: one for each square going up, and one for each coming back down. */
#include "TurnClock.h"

#include <float.h>
#include <stdlib.h>
#include <string.h>

#include "Chain.h"

/* Places in TurnClock.prospects, after this turn's squares. */
enum {
    LAST_TURN = MAX_CELLS,
    WON = 2 * MAX_CELLS,
    WON_WITH_AGAIN,
    PLACES
};

struct TurnClock {
    int squares;
    Prospect prospects[PLACES];
    int sumCount;
    int targets[2 * MAX_CELLS]; /* the square that each sum is for */
    int ends[2 * MAX_CELLS];    /* of each sum's terms */
    int termCount;
    double *weights; /* NULL while the terms are only being counted */
    uint16_t *places;
};

static void addTerm(TurnClock *clock, int place, double weight) {
    if (weight != 0 && clock->weights != NULL) {
        clock->weights[clock->termCount] = weight;
        clock->places[clock->termCount] = (uint16_t)place;
    }
    clock->termCount += weight != 0;
}

static void endSum(TurnClock *clock, int square) {
    clock->targets[clock->sumCount] = square;
    clock->ends[clock->sumCount++] = clock->termCount;
}

static void listSumGoingUp(TurnClock *clock, const MoveTable *table, const double *row,
                           int square) {
    const double pivot = row[square];
    for (int i = 0; i < table->outcomeCount; i++) {
        if (Moves_endsTurn(table, square, i)) {
            const int next = Moves_getNext(table, square, i);
            const int won = table->outcomes[i].again ? WON_WITH_AGAIN : WON;
            addTerm(clock, next == table->last ? won : LAST_TURN + next,
                    table->outcomes[i].ways / pivot);
        }
    }
    for (int earlier = 0; earlier < square; earlier++) {
        if (row[earlier] != 0) {
            addTerm(clock, earlier, row[earlier] / pivot);
        }
    }
    endSum(clock, square);
}

static void listSums(TurnClock *clock, const MoveTable *table, const Chain *extraRolls) {
    clock->sumCount = 0;
    clock->termCount = 0;
    for (int square = 0; square < table->last; square++) {
        listSumGoingUp(clock, table, Chain_getRow(extraRolls, square), square);
    }
    for (int square = table->last - 1; square >= 0; square--) {
        if (extraRolls->ends[square] > square + 1) {
            addTerm(clock, square, 1);
            for (int later = square + 1; later < extraRolls->ends[square]; later++) {
                addTerm(clock, later, Chain_getRow(extraRolls, square)[later]);
            }
            endSum(clock, square);
        }
    }
}

static bool planTick(TurnClock *clock, const MoveTable *table) {
    Chain extraRolls;
    if (!Chain_init(&extraRolls, (ChainShape){.states = table->last, .exits = 1})) {
        return false;
    }
    for (int square = 0; square < table->last; square++) {
        for (int i = 0; i < table->outcomeCount; i++) {
            const int column =
                Moves_endsTurn(table, square, i) ? table->last : Moves_getNext(table, square, i);
            Chain_getRow(&extraRolls, square)[column] += table->outcomes[i].ways;
        }
    }
    Chain_removeStates(&extraRolls, table->last);

    listSums(clock, table, &extraRolls);
    clock->weights = calloc((size_t)clock->termCount + 1, sizeof *clock->weights);
    clock->places = calloc((size_t)clock->termCount + 1, sizeof *clock->places);
    const bool allocated = clock->weights != NULL && clock->places != NULL;
    if (allocated) {
        listSums(clock, table, &extraRolls);
    }
    Chain_clear(&extraRolls);
    return allocated;
}

ChutesStatus TurnClock_new(TurnClock **clock, const MoveTable *table, const Fate *fates) {
    *clock = calloc(1, sizeof **clock);
    if (*clock == NULL || !planTick(*clock, table)) {
        TurnClock_free(*clock);
        *clock = NULL;
        return CHUTES_OUT_OF_MEMORY;
    }
    (*clock)->squares = table->last;
    Prospect *prospects = (*clock)->prospects;
    for (int square = 0; square < table->last; square++) {
        prospects[square].later = fates != NULL ? fates[square].finishes : 1;
    }
    prospects[WON] = (Prospect){.now = 1};
    prospects[WON_WITH_AGAIN] = (Prospect){.now = 1, .nowWithAgain = 1};
    return CHUTES_OK;
}

void TurnClock_free(TurnClock *clock) {
    if (clock != NULL) {
        free(clock->weights);
        free(clock->places);
        free(clock);
    }
}

static inline void accumulate(Prospect *sum, const TurnClock *clock, int term) {
    const Prospect *prospect = &clock->prospects[clock->places[term]];
    sum->now += clock->weights[term] * prospect->now;
    sum->later += clock->weights[term] * prospect->later;
    sum->nowWithAgain += clock->weights[term] * prospect->nowWithAgain;
}

/* Subnormal numbers mean nothing here, and many processors are very slow on them. */
static double flushed(double chance) {
    return chance < DBL_MIN ? 0 : chance;
}

/* Two running sums, so that each addition need not wait for the one before. */
static Prospect addUp(const TurnClock *clock, int term, int end) {
    Prospect even = {0};
    Prospect odd = {0};
    for (; term + 1 < end; term += 2) {
        accumulate(&even, clock, term);
        accumulate(&odd, clock, term + 1);
    }
    if (term < end) {
        accumulate(&even, clock, term);
    }
    return (Prospect){flushed(even.now + odd.now), flushed(even.later + odd.later),
                      flushed(even.nowWithAgain + odd.nowWithAgain)};
}

const Prospect *TurnClock_tick(TurnClock *clock) {
    Prospect *prospects = clock->prospects;
    memcpy(prospects + LAST_TURN, prospects, (size_t)clock->squares * sizeof *prospects);
    for (int sum = 0; sum < clock->sumCount; sum++) {
        prospects[clock->targets[sum]] =
            addUp(clock, sum > 0 ? clock->ends[sum - 1] : 0, clock->ends[sum]);
    }
    /* A roll that wins is a finish in one turn, so it counts in the first tick alone. */
    prospects[WON] = (Prospect){0};
    prospects[WON_WITH_AGAIN] = (Prospect){0};
    return prospects;
}

int TurnClock_getCost(const TurnClock *clock) {
    return clock->termCount;
}
