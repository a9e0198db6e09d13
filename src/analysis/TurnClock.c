/* A turn's prospects are a sum over one roll: of last turn's prospects where the roll ends the
 * turn, and of this turn's own where it earns another. The second kind is swept over until the
 * numbers settle. Each sweep shrinks the error by the chance of an extra roll, so that takes a few.
 * Factoring the system once would be neater, but its factors can outgrow every cache. */
#include "TurnClock.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Sweeps end when another could change only the rounding, or else when every error is below this.
 */
static const double SETTLED = 1e-20;

/* Places in TurnClock.prospects, after this turn's squares. */
enum {
    LAST_TURN = MAX_CELLS,
    WON = 2 * MAX_CELLS,
    WON_WITH_AGAIN,
    PLACES
};

/* One kind of outcome, and where each leads from each square. */
typedef struct Terms {
    int count;
    double chances[MAX_OUTCOMES];
    uint16_t *places; /* [square][outcome] */
} Terms;

struct TurnClock {
    int squares;
    int mostSweeps;
    double againChance;
    long long work;
    Terms plain;
    Terms again;
    Prospect prospects[PLACES];
    Prospect afterPlainRoll[MAX_CELLS];
    uint16_t places[];
};

static int placeAfter(const MoveTable *table, int square, int outcome) {
    const int next = Moves_getNext(table, square, outcome);
    if (table->outcomes[outcome].again) {
        return next == table->last ? WON_WITH_AGAIN : next;
    }
    return next == table->last ? WON : LAST_TURN + next;
}

/* Fills `places` from its start, and returns where it stopped. */
static uint16_t *listTerms(Terms *terms, const MoveTable *table, bool again, uint16_t *places) {
    terms->places = places;
    for (int square = 0; square < table->last; square++) {
        terms->count = 0;
        for (int i = 0; i < table->outcomeCount; i++) {
            if (table->outcomes[i].again == again) {
                terms->chances[terms->count++] = table->outcomes[i].chance;
                *places++ = (uint16_t)placeAfter(table, square, i);
            }
        }
    }
    return places;
}

static void wind(TurnClock *clock, const MoveTable *table, const Fate *fates) {
    clock->squares = table->last;
    listTerms(&clock->again, table, true, listTerms(&clock->plain, table, false, clock->places));
    const double again = (double)table->againWays / table->ways;
    clock->againChance = again;
    clock->mostSweeps = again > 0 ? (int)ceil(log(SETTLED) / log(again)) : 1;
    for (int square = 0; square < table->last; square++) {
        clock->prospects[square].later = fates != NULL ? fates[square].finishes : 1;
    }
    clock->prospects[WON].now = 1;
    clock->prospects[WON_WITH_AGAIN].now = 1;
}

ChutesStatus TurnClock_new(TurnClock **clock, const MoveTable *table, const Fate *fates) {
    const size_t moves = (size_t)table->last * (size_t)table->outcomeCount;
    *clock = calloc(1, sizeof **clock + moves * sizeof(uint16_t));
    if (*clock == NULL) {
        return CHUTES_OUT_OF_MEMORY;
    }
    wind(*clock, table, fates);
    return CHUTES_OK;
}

void TurnClock_free(TurnClock *clock) {
    free(clock);
}

void TurnClock_ignorePlainWins(TurnClock *clock) {
    clock->prospects[WON].now = 0;
}

/* Written on arrays, because compilers then work on both chances with one vector instruction. */
static inline void accumulate(double *sum, const Prospect *prospect, double chance) {
    double values[2];
    memcpy(values, prospect, sizeof values);
    for (int i = 0; i < 2; i++) {
        sum[i] += chance * values[i];
    }
}

/* Two running sums, so that each addition need not wait for the one before. */
static void addUp(Prospect *total, const Terms *terms, const Prospect *prospects, int square) {
    const uint16_t *places = terms->places + (ptrdiff_t)square * terms->count;
    double even[2] = {0, 0};
    double odd[2] = {0, 0};
    ptrdiff_t i = 0;
    for (; i + 1 < terms->count; i += 2) {
        accumulate(even, &prospects[places[i]], terms->chances[i]);
        accumulate(odd, &prospects[places[i + 1]], terms->chances[i + 1]);
    }
    if (i < terms->count) {
        accumulate(even, &prospects[places[i]], terms->chances[i]);
    }
    total->now += even[0] + odd[0];
    total->later += even[1] + odd[1];
}

/* Subnormal numbers mean nothing here, and many processors are very slow on them. */
static double flushed(double chance) {
    return chance < DBL_MIN ? 0 : chance;
}

/* Whether a change is large enough for the next sweep to pass it on. */
static bool matters(const TurnClock *clock, double before, double after) {
    return fabs(after - before) * clock->againChance > after * DBL_EPSILON;
}

/* From the top down, since most rolls lead up. Returns whether another sweep is needed. */
static bool sweep(TurnClock *clock) {
    bool changed = false;
    for (int square = clock->squares - 1; square >= 0; square--) {
        Prospect next = clock->afterPlainRoll[square];
        addUp(&next, &clock->again, clock->prospects, square);
        next = (Prospect){flushed(next.now), flushed(next.later)};
        Prospect *prospect = &clock->prospects[square];
        changed |=
            matters(clock, prospect->now, next.now) || matters(clock, prospect->later, next.later);
        *prospect = next;
    }
    clock->work += (long long)clock->squares * (clock->again.count + 1);
    return changed;
}

const Prospect *TurnClock_tick(TurnClock *clock) {
    Prospect *prospects = clock->prospects;
    memcpy(prospects + LAST_TURN, prospects, (size_t)clock->squares * sizeof *prospects);
    for (int square = 0; square < clock->squares; square++) {
        clock->afterPlainRoll[square] = (Prospect){0};
        addUp(&clock->afterPlainRoll[square], &clock->plain, prospects, square);
    }
    clock->work += (long long)clock->squares * clock->plain.count;

    /* The sweeps start from last turn's `later`, which is too high, so no rare game gets lost. */
    for (int sweeps = 1; sweep(clock) && sweeps < clock->mostSweeps; sweeps++) {
    }
    /* A roll that wins is a finish in one turn, so it counts in the first tick alone. */
    prospects[WON].now = 0;
    prospects[WON_WITH_AGAIN].now = 0;
    return prospects;
}

long long TurnClock_getWork(const TurnClock *clock) {
    return clock->work;
}
