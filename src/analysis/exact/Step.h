/* One step of the Markov process that the solver works on. That is a single roll, unless three
 * sixes have a penalty. Then a roll depends on those before it, so a step is a whole turn: three
 * rolls at most, after which only the square matters again. */
#ifndef CHUTES_STEP_H
#define CHUTES_STEP_H

#include "analysis/MoveTablePrivate.h"

/* Expected counts, added up over any number of steps. Start from zeros. */
typedef struct StepTotals {
    double *ends;      /* by square, where the steps end; the caller's array */
    double *turnEnds;  /* likewise, of those that end a turn. This and the next two may be NULL */
    double *rollsFrom; /* by square */
    double *landings;  /* by square */
    double
        *waitingEnds; /* if not NULL, it takes the place of `ends` where a turn is to be missed */
    const bool *targets; /* if not NULL, a step that lands or rests on one of these squares goes no
                            further */
    double reached;      /* and counts here */
    double turns;
    double missedTurns;
    double rolls;
    long long work; /* the number of terms */
} StepTotals;

typedef struct StepStart {
    int square;
    int sixes;    /* thrown so far in the turn */
    int turnFrom; /* the square, unless there are sixes */
} StepStart;

/* Adds `times` steps. With table->ways of them, a single roll gives whole numbers, which are exact.
 */
void chutes_Step_add(StepTotals *totals, const MoveTable *table, StepStart start, double times);

#endif
