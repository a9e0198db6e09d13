/* Solves an absorbing Markov process by removing its states one by one (Gaussian elimination).
 *
 * Each pivot is the sum of the chances of leaving a state, never 1 less the chance of staying (the
 * Grassmann-Taksar-Heyman way). Nothing is subtracted, so no digits cancel however long the game.
 */
#ifndef CHUTES_MARKOV_SOLVER_H
#define CHUTES_MARKOV_SOLVER_H

#include <stdbool.h>
#include <stddef.h>

/* A row holds the chances of going to each state, then to each exit, then the mean costs of that
 * step. Row n is state n's. Extra rows are starting points that nothing leads back to. */
typedef struct MarkovShape {
    int states;
    int exits;
    int costs;
    int extraRows;
} MarkovShape;

typedef struct MarkovSolver {
    MarkovShape shape;
    int width;
    double *cells;
    int *ends;      /* for each removed state, the column after the last state that it leads to */
    long long work; /* the number of terms added up so far */
} MarkovSolver;

/* All zeros. False if memory runs out, and then there is nothing to clear. */
bool chutes_MarkovSolver_init(MarkovSolver *solver, MarkovShape shape);
void chutes_MarkovSolver_clear(MarkovSolver *solver);

static inline double *MarkovSolver_getRow(const MarkovSolver *solver, int row) {
    return solver->cells + (ptrdiff_t)row * solver->width;
}

/* Removes the first `count` states: from column `count` on, every later row then describes the
 * process as seen only on the states that remain.
 *
 * The rows of removed states hold the factors of I - P = (D - L)(I - U): L left of the diagonal,
 * the pivots D on it, and U right of it. A state with no way out takes the last exit, at infinite
 * cost. */
void chutes_MarkovSolver_removeStates(MarkovSolver *solver, int count);

/* Removes all states. Each state's exits and costs then hold the totals for a run from there. */
void chutes_MarkovSolver_solve(MarkovSolver *solver);

/* After chutes_MarkovSolver_solve: the mean number of steps taken from each state, in a run from
 * `start`. */
void chutes_MarkovSolver_countVisits(const MarkovSolver *solver, int start, double *visits);

#endif
