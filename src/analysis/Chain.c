#include "Chain.h"

#include <math.h>
#include <stdlib.h>

bool Chain_init(Chain *chain, ChainShape shape) {
    chain->shape = shape;
    chain->width = shape.states + shape.exits + shape.costs;
    chain->cells = calloc((size_t)shape.states + (size_t)shape.extraRows,
                          (size_t)chain->width * sizeof(double));
    chain->ends = calloc((size_t)shape.states, sizeof *chain->ends);
    if (chain->cells == NULL || chain->ends == NULL) {
        Chain_clear(chain);
        return false;
    }
    return true;
}

void Chain_clear(Chain *chain) {
    free(chain->cells);
    free(chain->ends);
    *chain = (Chain){0};
}

static void addScaled(double *restrict target, const double *restrict source, double factor,
                      int from, int to) {
    for (int column = from; column < to; column++) {
        target[column] += factor * source[column];
    }
}

static double sumOf(const double *row, int from, int to) {
    double sum = 0;
    for (int column = from; column < to; column++) {
        sum += row[column];
    }
    return sum;
}

/* Sends the row's steps into the first `count` states on to wherever those lead. Skipping zeros
 * makes a sparse chain cheap, and keeps an infinite cost from spreading where no token goes. */
static void bypassStates(const Chain *chain, double *row, int count) {
    for (int state = 0; state < count; state++) {
        if (row[state] != 0) {
            const double *onward = Chain_getRow(chain, state);
            addScaled(row, onward, row[state], state + 1, chain->ends[state]);
            addScaled(row, onward, row[state], chain->shape.states, chain->width);
        }
    }
}

/* Rewrites a state's row as what happens by the time that it is left for good. */
static void divideByPivot(Chain *chain, int state) {
    double *row = Chain_getRow(chain, state);
    const int states = chain->shape.states;
    const int firstCost = states + chain->shape.exits;
    int end = states;
    while (end > state + 1 && row[end - 1] == 0) {
        end--;
    }
    chain->ends[state] = end;

    const double pivot = sumOf(row, state + 1, end) + sumOf(row, states, firstCost);
    row[state] = pivot;
    if (pivot == 0) {
        row[firstCost - 1] = 1;
        for (int column = firstCost; column < chain->width; column++) {
            row[column] = INFINITY;
        }
        return;
    }
    for (int column = state + 1; column < end; column++) {
        row[column] /= pivot;
    }
    for (int column = states; column < chain->width; column++) {
        row[column] /= pivot;
    }
}

void Chain_removeStates(Chain *chain, int count) {
    for (int row = 0; row < chain->shape.states + chain->shape.extraRows; row++) {
        bypassStates(chain, Chain_getRow(chain, row), row < count ? row : count);
        if (row < count) {
            divideByPivot(chain, row);
        }
    }
}

void Chain_solve(Chain *chain) {
    const int states = chain->shape.states;
    Chain_removeStates(chain, states);
    for (int state = states - 1; state >= 0; state--) {
        double *row = Chain_getRow(chain, state);
        for (int later = state + 1; later < chain->ends[state]; later++) {
            if (row[later] != 0) {
                addScaled(row, Chain_getRow(chain, later), row[later], states, chain->width);
            }
        }
    }
}

void Chain_countVisits(const Chain *chain, int start, double *visits) {
    const int states = chain->shape.states;
    for (int state = 0; state < states; state++) {
        visits[state] = state == start;
    }
    for (int state = 0; state < states; state++) {
        addScaled(visits, Chain_getRow(chain, state), visits[state], state + 1, chain->ends[state]);
    }
    for (int state = states - 1; state >= 0; state--) {
        if (visits[state] != 0) {
            const double *row = Chain_getRow(chain, state);
            visits[state] /= row[state];
            addScaled(visits, row, visits[state], 0, state);
        }
    }
}
