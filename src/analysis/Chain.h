/* An absorbing Markov chain, solved by removing its states one by one.
 *
 * Each pivot is the sum of the chances of leaving a state, never 1 less the chance of staying (the
 * Grassmann-Taksar-Heyman way). Nothing is subtracted, so no digits cancel however long the game.
 */
#ifndef CHUTES_CHAIN_H
#define CHUTES_CHAIN_H

#include <stdbool.h>
#include <stddef.h>

/* A row holds the chances of going to each state, then to each exit, then the mean costs of that
 * step. Row n is state n's. Extra rows are starting points that nothing leads back to. */
typedef struct ChainShape {
    int states;
    int exits;
    int costs;
    int extraRows;
} ChainShape;

typedef struct Chain {
    ChainShape shape;
    int width;
    double *cells;
    int *ends; /* for each removed state, the column after the last state that it leads to */
} Chain;

/* All zeros. False if memory runs out, and then there is nothing to clear. */
bool Chain_init(Chain *chain, ChainShape shape);
void Chain_clear(Chain *chain);

static inline double *Chain_getRow(const Chain *chain, int row) {
    return chain->cells + (ptrdiff_t)row * chain->width;
}

/* Removes the first `count` states: from column `count` on, every later row then describes the
 * chain as seen only on the states that remain.
 *
 * The rows of removed states hold the factors of I - P = (D - L)(I - U): L left of the diagonal,
 * the pivots D on it, and U right of it. A state with no way out takes the last exit, at infinite
 * cost. */
void Chain_removeStates(Chain *chain, int count);

/* Removes all states. Each state's exits and costs then hold the totals for a run from there. */
void Chain_solve(Chain *chain);

/* After Chain_solve: the mean number of steps taken from each state, in a run from `start`. */
void Chain_countVisits(const Chain *chain, int start, double *visits);

#endif
