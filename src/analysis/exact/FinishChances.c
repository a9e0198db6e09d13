/* The distribution of game length, for every starting square at once.
 *
 * To finish in exactly n turns from a square, a token must roll, and then finish in n - 1 from
 * wherever that took it. So each turn's chances are an average of the last turn's. With a die of
 * two sides, and an exact finish on square 3:
 *
 *                from 0   from 1   from 2
 *     turn 1        0       1/2      1/2
 *     turn 2       1/2      1/4      1/4     from 0: half of "from 1" and half of "from 2" above
 *     turn 3       1/4      1/8      1/8
 *
 * A roll that earns another does not end the turn, so it takes its chances from this turn's row.
 *
 * Under a penalty for three sixes, such rolls go three rolls deep and no further. Otherwise
 * the row is a linear system, solved by Gauss-Seidel sweeps. Factoring it once would be neater, but
 * its factors can outgrow every cache. */
#include "FinishChances.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Sweeps end when another could change only the rounding, or when every error is below this. */
static const double SETTLED = 1e-20;

/* Squares to roll again can make a turn so long that sweeps do not settle it. */
static const int MOST_SWEEPS = 100000;
static const long long MOST_WORK = 10000000000;

/* Slots in FinishChances.prospects, after this turn's squares. */
enum {
    LAST_TURN = ALL_SQUARES,
    TURN_BEFORE_LAST = 2 * ALL_SQUARES, /* where a turn is missed */
    WON = 3 * ALL_SQUARES,
    SLOTS
};

/* Some of the outcomes, and where each leads from each square. */
typedef struct Terms {
    int count;
    double chances[MAX_OUTCOMES];
    uint16_t *slots; /* [square][outcome] */
} Terms;

/* The likeliest outcome that earns another roll. A loaded die can give it a chance of 0.99, and
 * sweeps in any fixed order would then take thousands. So each square is swept after the one that
 * this outcome leads to, which solves its share of the system exactly. */
typedef struct Likeliest {
    double chance;
    int slots[ALL_SQUARES];
    int order[ALL_SQUARES];
    bool
        startsCycle[ALL_SQUARES]; /* the square leads back to itself, and is the first of that cycle
                                   */
} Likeliest;

struct FinishChances {
    const MoveTable *table;
    Terms plain;
    Terms again; /* without the likeliest, if there are sweeps */
    Likeliest likeliest;
    double againChance; /* of those terms together */
    double contraction; /* a sweep multiplies the error by this at most */
    double rollCost;    /* what each roll adds to `now` in the coming turn */
    long long work;
    double thirdSixChances[ALL_SQUARES]; /* for a turn from each square */
    Prospect prospects[SLOTS];
    Prospect afterPlainRoll[ALL_SQUARES];
    uint16_t slots[];
};

/* ---- Sums ---- */

/* Written on arrays, because compilers then work on both chances with one vector instruction. */
static inline void accumulate(double *sum, const Prospect *prospect, double chance) {
    double values[2];
    memcpy(values, prospect, sizeof values);
    for (int i = 0; i < 2; i++) {
        sum[i] += chance * values[i];
    }
}

/* Two running sums, so that each addition need not wait for the one before. */
static inline void addUp(Prospect *total, const Terms *terms, const Prospect *prospects,
                         int square) {
    const uint16_t *slots = terms->slots + (ptrdiff_t)square * terms->count;
    double even[2] = {0, 0};
    double odd[2] = {0, 0};
    ptrdiff_t i = 0;
    for (; i + 1 < terms->count; i += 2) {
        accumulate(even, &prospects[slots[i]], terms->chances[i]);
        accumulate(odd, &prospects[slots[i + 1]], terms->chances[i + 1]);
    }
    if (i < terms->count) {
        accumulate(even, &prospects[slots[i]], terms->chances[i]);
    }
    total->now += even[0] + odd[0];
    total->later += even[1] + odd[1];
}

/* Subnormal numbers mean nothing here, and many processors are very slow on them. */
static double flushed(double chance) {
    return chance < DBL_MIN ? 0 : chance;
}

static Prospect plusShare(Prospect sum, double share, Prospect other) {
    return (Prospect){flushed(sum.now + share * other.now),
                      flushed(sum.later + share * other.later)};
}

/* A square's prospects, but for the likeliest outcome's share. */
static Prospect sumTerms(const FinishChances *finish, int square) {
    Prospect sum = finish->afterPlainRoll[square];
    addUp(&sum, &finish->again, finish->prospects, square);
    return sum;
}

/* ---- Extra rolls with no limit ---- */

/* The geometric series round a cycle of the likeliest outcome. */
static Prospect solveCycle(const FinishChances *finish, int first) {
    Prospect sum = {0};
    double share = 1;
    int square = first;
    do {
        sum = plusShare(sum, share, sumTerms(finish, square));
        share = flushed(share * finish->likeliest.chance);
        square = finish->likeliest.slots[square];
    } while (square != first);
    return plusShare((Prospect){0}, 1 / (1 - share), sum);
}

/* Whether a change is large enough for the next sweep to pass it on. */
static bool matters(const FinishChances *finish, double before, double after) {
    return fabs(after - before) * finish->contraction > after * DBL_EPSILON;
}

/* Returns whether another sweep is needed. */
static bool sweep(FinishChances *finish) {
    const Likeliest *likeliest = &finish->likeliest;
    bool changed = false;
    for (int i = 0; i < finish->table->last; i++) {
        const int square = likeliest->order[i];
        const Prospect next = likeliest->startsCycle[square]
                                  ? solveCycle(finish, square)
                                  : plusShare(sumTerms(finish, square), likeliest->chance,
                                              finish->prospects[likeliest->slots[square]]);
        Prospect *prospect = &finish->prospects[square];
        changed |= matters(finish, prospect->now, next.now) ||
                   matters(finish, prospect->later, next.later);
        *prospect = next;
    }
    finish->work += (long long)finish->table->last * (finish->again.count + 2);
    return changed;
}

/* The first guess is last turn's values. For `later` that is an upper bound, so stopping early can
 * only overstate what remains. From a guess of 0, a chance of 1e-30 that needs many sweeps to
 * arrive would be lost, and the game would look over. */
static bool sweepUntilSettled(FinishChances *finish) {
    double error = finish->contraction;
    for (int sweeps = 0; sweep(finish) && error > SETTLED; sweeps++) {
        error *= finish->contraction;
        if (finish->table->hasRollAgain && (sweeps == MOST_SWEEPS || finish->work > MOST_WORK)) {
            return false;
        }
    }
    return true;
}

/* ---- Three sixes ---- */

/* Turns the prospects after some number of sixes into those after one fewer. */
static void stepBackOneRoll(FinishChances *finish) {
    Prospect earlier[ALL_SQUARES];
    for (int square = 0; square < finish->table->last; square++) {
        earlier[square] = sumTerms(finish, square);
    }
    memcpy(finish->prospects, earlier, (size_t)finish->table->last * sizeof *earlier);
    finish->work += (long long)finish->table->last * (finish->again.count + 2);
}

/* Works back from the third roll. A cancelled turn depends on its first square, so that is added
 * last. */
static void foldThreeRolls(FinishChances *finish) {
    const MoveTable *table = finish->table;
    const bool cancels = table->penaltySquares[0] == TURN_START;
    Prospect *prospects = finish->prospects;
    for (int square = 0; square < finish->table->last; square++) {
        const int end = MoveTable_getPenaltySquare(table, square, square);
        prospects[square] =
            plusShare(finish->afterPlainRoll[square], cancels ? 0 : finish->againChance,
                      prospects[LAST_TURN + end]);
    }
    for (int sixes = MOST_SIXES; sixes > 0; sixes--) {
        stepBackOneRoll(finish);
    }
    for (int square = 0; square < finish->table->last; square++) {
        prospects[square] =
            plusShare(prospects[square], cancels ? finish->thirdSixChances[square] : 0,
                      prospects[LAST_TURN + square]);
    }
}

static void findThirdSixChances(FinishChances *finish) {
    for (int square = 0; square < finish->table->last; square++) {
        finish->prospects[square].now = finish->againChance;
    }
    for (int sixes = MOST_SIXES; sixes > 0; sixes--) {
        stepBackOneRoll(finish);
    }
    for (int square = 0; square < finish->table->last; square++) {
        finish->thirdSixChances[square] = finish->prospects[square].now;
        finish->prospects[square].now = 0;
    }
}

/* ---- Setting up ---- */

static int findSlotAfter(const MoveTable *table, int square, int outcome) {
    const int next = MoveTable_getNext(table, square, outcome);
    if (next == table->last) {
        return WON;
    }
    return MoveTable_countTurns(table, square, outcome) * LAST_TURN + next;
}

/* Lists one kind of outcome, but for `skipped`, in `slots`. Returns their chance. With squares to
 * roll again, any outcome may earn another roll. */
static double listTerms(Terms *terms, const MoveTable *table, bool again, int skipped,
                        uint16_t *slots) {
    terms->slots = slots;
    int ways = 0;
    for (int square = 0; square < table->last; square++) {
        terms->count = ways = 0;
        for (int i = 0; i < table->outcomeCount; i++) {
            if ((table->outcomes[i].again || table->hasRollAgain) == again && i != skipped) {
                ways += table->outcomes[i].ways;
                terms->chances[terms->count++] = table->outcomes[i].chance;
                *slots++ = (uint16_t)findSlotAfter(table, square, i);
            }
        }
    }
    return (double)ways / table->ways;
}

/* -1 if there are no sweeps to speed up. */
static int findLikeliest(const MoveTable *table) {
    int likeliest = -1;
    for (int i = 0; i < table->outcomeCount && !table->hasPenalty; i++) {
        if (table->outcomes[i].again &&
            (likeliest < 0 || table->outcomes[i].ways >= table->outcomes[likeliest].ways)) {
            likeliest = i;
        }
    }
    return likeliest;
}

/* Follows the likeliest outcome from each square, and lists the path backwards. It starts from the
 * top, since most other rolls lead up too. */
static void orderSquares(Likeliest *likeliest, int last) {
    int walkOf[ALL_SQUARES] = {0}; /* which walk came to each square, from 1 */
    int ordered = 0;
    for (int walk = 1; walk <= last; walk++) {
        int path[ALL_SQUARES];
        int length = 0;
        int square = last - walk;
        for (; square < last && walkOf[square] == 0; square = likeliest->slots[square]) {
            walkOf[square] = walk;
            path[length++] = square;
        }
        if (square < last && walkOf[square] == walk) {
            likeliest->startsCycle[square] = true;
            likeliest->order[ordered++] = square;
        }
        while (length-- > 0) {
            if (path[length] != square) {
                likeliest->order[ordered++] = path[length];
            }
        }
    }
}

static void prepare(FinishChances *finish, const MoveTable *table) {
    const int likeliest = findLikeliest(table);
    finish->table = table;
    listTerms(&finish->plain, table, false, likeliest, finish->slots);
    finish->againChance = listTerms(&finish->again, table, true, likeliest,
                                    finish->slots + (ptrdiff_t)finish->plain.count * table->last);
    if (table->hasPenalty) {
        findThirdSixChances(finish);
        return;
    }
    finish->likeliest.chance = likeliest >= 0 ? table->outcomes[likeliest].chance : 0;
    finish->contraction = finish->againChance / (1 - finish->likeliest.chance);
    for (int square = 0; square < table->last; square++) {
        finish->likeliest.slots[square] =
            likeliest >= 0 ? findSlotAfter(table, square, likeliest) : WON;
    }
    orderSquares(&finish->likeliest, table->last);
}

ChutesStatus chutes_FinishChances_new(FinishChances **finish, const MoveTable *table,
                                      const TrapChance *trapChances) {
    const size_t moves = (size_t)table->last * (size_t)table->outcomeCount;
    *finish = calloc(1, sizeof **finish + moves * sizeof(uint16_t));
    if (*finish == NULL) {
        return CHUTES_OUT_OF_MEMORY;
    }
    prepare(*finish, table);
    for (int square = 0; square < table->last; square++) {
        (*finish)->prospects[square].later = trapChances != NULL ? trapChances[square].finishes : 1;
        (*finish)->prospects[LAST_TURN + square] = (*finish)->prospects[square];
    }
    (*finish)->prospects[WON].now = 1;
    return CHUTES_OK;
}

void chutes_FinishChances_free(FinishChances *finish) {
    free(finish);
}

void chutes_FinishChances_countRolls(FinishChances *finish) {
    finish->prospects[WON].now = 0;
    finish->rollCost = 1;
}

const Prospect *chutes_FinishChances_nextTurn(FinishChances *finish) {
    const int squares = finish->table->last;
    Prospect *prospects = finish->prospects;
    if (finish->table->hasMissTurn) {
        memcpy(prospects + TURN_BEFORE_LAST, prospects + LAST_TURN,
               (size_t)squares * sizeof *prospects);
    }
    memcpy(prospects + LAST_TURN, prospects, (size_t)squares * sizeof *prospects);
    for (int square = 0; square < squares; square++) {
        finish->afterPlainRoll[square] = (Prospect){.now = finish->rollCost};
        addUp(&finish->afterPlainRoll[square], &finish->plain, prospects, square);
    }
    finish->work += (long long)squares * finish->plain.count;
    if (finish->table->hasPenalty) {
        foldThreeRolls(finish);
    } else if (finish->table->againWays > 0 || finish->table->hasRollAgain) {
        if (!sweepUntilSettled(finish)) {
            return NULL;
        }
    } else {
        for (int square = 0; square < squares; square++) {
            prospects[square] = plusShare(finish->afterPlainRoll[square], 0, (Prospect){0});
        }
        finish->work += 2LL * squares;
    }
    /* What a roll does by itself counts in turn 1. Later turns get it through LAST_TURN. */
    prospects[WON].now = 0;
    finish->rollCost = 0;
    return prospects;
}

long long chutes_FinishChances_getWork(const FinishChances *finish) {
    return finish->work;
}
