/* A turn's prospects are a sum over one roll: of last turn's prospects where the roll ends the
 * turn, and of this turn's own where it earns another. The second kind is swept over until the
 * numbers settle. Each sweep shrinks the error by the chance of an extra roll, so that takes a few.
 * Factoring the system once would be neater, but its factors can outgrow every cache. */
#include "FinishChances.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Sweeps end when another could change only the rounding, or else when every error is below this.
 */
static const double SETTLED = 1e-20;

/* Places in FinishChances.prospects, after this turn's squares. */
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

struct FinishChances {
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
    const int next = MoveTable_getNext(table, square, outcome);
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

static void prepareTerms(FinishChances *finish, const MoveTable *table, const Fate *fates) {
    finish->squares = table->last;
    listTerms(&finish->again, table, true, listTerms(&finish->plain, table, false, finish->places));
    const double again = (double)table->againWays / table->ways;
    finish->againChance = again;
    finish->mostSweeps = again > 0 ? (int)ceil(log(SETTLED) / log(again)) : 1;
    for (int square = 0; square < table->last; square++) {
        finish->prospects[square].later = fates != NULL ? fates[square].finishes : 1;
    }
    finish->prospects[WON].now = 1;
    finish->prospects[WON_WITH_AGAIN].now = 1;
}

ChutesStatus chutes_FinishChances_new(FinishChances **finish, const MoveTable *table,
                                      const Fate *fates) {
    const size_t moves = (size_t)table->last * (size_t)table->outcomeCount;
    *finish = calloc(1, sizeof **finish + moves * sizeof(uint16_t));
    if (*finish == NULL) {
        return CHUTES_OUT_OF_MEMORY;
    }
    prepareTerms(*finish, table, fates);
    return CHUTES_OK;
}

void chutes_FinishChances_free(FinishChances *finish) {
    free(finish);
}

void chutes_FinishChances_ignorePlainWins(FinishChances *finish) {
    finish->prospects[WON].now = 0;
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
static bool matters(const FinishChances *finish, double before, double after) {
    return fabs(after - before) * finish->againChance > after * DBL_EPSILON;
}

/* From the top down, since most rolls lead up. Returns whether another sweep is needed. */
static bool sweep(FinishChances *finish) {
    bool changed = false;
    for (int square = finish->squares - 1; square >= 0; square--) {
        Prospect next = finish->afterPlainRoll[square];
        addUp(&next, &finish->again, finish->prospects, square);
        next = (Prospect){flushed(next.now), flushed(next.later)};
        Prospect *prospect = &finish->prospects[square];
        changed |= matters(finish, prospect->now, next.now) ||
                   matters(finish, prospect->later, next.later);
        *prospect = next;
    }
    finish->work += (long long)finish->squares * (finish->again.count + 1);
    return changed;
}

const Prospect *chutes_FinishChances_nextTurn(FinishChances *finish) {
    Prospect *prospects = finish->prospects;
    memcpy(prospects + LAST_TURN, prospects, (size_t)finish->squares * sizeof *prospects);
    for (int square = 0; square < finish->squares; square++) {
        finish->afterPlainRoll[square] = (Prospect){0};
        addUp(&finish->afterPlainRoll[square], &finish->plain, prospects, square);
    }
    finish->work += (long long)finish->squares * finish->plain.count;

    /* Gauss-Seidel iteration, with last turn's values as the first guess. For `later` that guess is
     * an upper bound, so stopping early can only overstate what remains. From a guess of 0, a
     * chance of 1e-30 that needs many sweeps to arrive would be lost, and the game would look over.
     */
    for (int sweeps = 1; sweep(finish) && sweeps < finish->mostSweeps; sweeps++) {
    }
    /* A roll that wins is a finish in one turn, so it counts in the first turn alone. */
    prospects[WON].now = 0;
    prospects[WON_WITH_AGAIN].now = 0;
    return prospects;
}

long long chutes_FinishChances_getWork(const FinishChances *finish) {
    return finish->work;
}
