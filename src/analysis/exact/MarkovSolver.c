#include "MarkovSolver.h"

#include <math.h>
#include <stdlib.h>

bool chutes_MarkovSolver_init(MarkovSolver *solver, MarkovShape shape) {
    solver->shape = shape;
    solver->work = 0;
    solver->width = shape.states + shape.exits + shape.costs;
    solver->cells = calloc((size_t)shape.states + (size_t)shape.extraRows,
                           (size_t)solver->width * sizeof(double));
    solver->ends = calloc((size_t)shape.states, sizeof *solver->ends);
    if (solver->cells == NULL || solver->ends == NULL) {
        chutes_MarkovSolver_clear(solver);
        return false;
    }
    return true;
}

void chutes_MarkovSolver_clear(MarkovSolver *solver) {
    free(solver->cells);
    free(solver->ends);
    *solver = (MarkovSolver){0};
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
 * makes a sparse matrix cheap, and keeps an infinite cost from spreading where no token goes. */
static void bypassStates(MarkovSolver *solver, double *row, int count) {
    for (int state = 0; state < count; state++) {
        if (row[state] != 0) {
            const double *onward = MarkovSolver_getRow(solver, state);
            addScaled(row, onward, row[state], state + 1, solver->ends[state]);
            addScaled(row, onward, row[state], solver->shape.states, solver->width);
            solver->work += solver->ends[state] - state + 16;
        }
    }
}

/* Rewrites a state's row as what happens by the time that it is left for good. */
static void divideByPivot(MarkovSolver *solver, int state) {
    double *row = MarkovSolver_getRow(solver, state);
    const int states = solver->shape.states;
    const int firstCost = states + solver->shape.exits;
    int end = states;
    while (end > state + 1 && row[end - 1] == 0) {
        end--;
    }
    solver->ends[state] = end;

    const double pivot = sumOf(row, state + 1, end) + sumOf(row, states, firstCost);
    row[state] = pivot;
    if (pivot == 0) {
        row[firstCost - 1] = 1;
        for (int column = firstCost; column < solver->width; column++) {
            row[column] = INFINITY;
        }
        return;
    }
    for (int column = state + 1; column < end; column++) {
        row[column] /= pivot;
    }
    for (int column = states; column < solver->width; column++) {
        row[column] /= pivot;
    }
}

void chutes_MarkovSolver_removeStates(MarkovSolver *solver, int count) {
    for (int row = 0; row < solver->shape.states + solver->shape.extraRows; row++) {
        bypassStates(solver, MarkovSolver_getRow(solver, row), row < count ? row : count);
        if (row < count) {
            divideByPivot(solver, row);
        }
    }
}

void chutes_MarkovSolver_solve(MarkovSolver *solver) {
    const int states = solver->shape.states;
    chutes_MarkovSolver_removeStates(solver, states);
    for (int state = states - 1; state >= 0; state--) {
        double *row = MarkovSolver_getRow(solver, state);
        for (int later = state + 1; later < solver->ends[state]; later++) {
            if (row[later] != 0) {
                addScaled(row, MarkovSolver_getRow(solver, later), row[later], states,
                          solver->width);
            }
        }
    }
}

void chutes_MarkovSolver_countVisits(const MarkovSolver *solver, int start, double *visits) {
    const int states = solver->shape.states;
    for (int state = 0; state < states; state++) {
        visits[state] = state == start;
    }
    for (int state = 0; state < states; state++) {
        addScaled(visits, MarkovSolver_getRow(solver, state), visits[state], state + 1,
                  solver->ends[state]);
    }
    for (int state = states - 1; state >= 0; state--) {
        if (visits[state] != 0) {
            const double *row = MarkovSolver_getRow(solver, state);
            visits[state] /= row[state];
            addScaled(visits, row, visits[state], 0, state);
        }
    }
}
