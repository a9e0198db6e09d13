#include "Means.h"

#include <math.h>

#include "Step.h"

ChutesStatus chutes_Means_find(Means *means, const MoveTable *table) {
    const int turnsColumn = table->last + 1;
    const int rollsColumn = table->last + 2;
    *means = (Means){0};
    MarkovSolver *solver = &means->solver;
    if (!chutes_MarkovSolver_init(solver,
                                  (MarkovShape){.states = table->last, .exits = 1, .costs = 2})) {
        return CHUTES_OUT_OF_MEMORY;
    }
    /* Rows count ways, not chances: whole numbers add up exactly, and the pivots scale them. */
    for (int square = 0; square < table->last; square++) {
        double *row = MarkovSolver_getRow(solver, square);
        StepTotals step = {.ends = row};
        chutes_Step_add(&step, table, (StepStart){square, 0, square}, table->ways);
        row[turnsColumn] = step.turns;
        row[rollsColumn] = step.rolls;
        means->work += 4 * step.work + 16LL * solver->width; /* those are slower terms */
    }
    chutes_MarkovSolver_solve(solver);
    means->work += solver->work;
    for (int square = 0; square < table->last; square++) {
        means->turnsLeft[square] = MarkovSolver_getRow(solver, square)[turnsColumn];
        means->rollsLeft[square] = MarkovSolver_getRow(solver, square)[rollsColumn];
    }
    return CHUTES_OK;
}

void chutes_Means_clear(Means *means) {
    chutes_MarkovSolver_clear(&means->solver);
}

void chutes_Means_countTraffic(const Means *means, const MoveTable *table, int start,
                               Traffic *traffic) {
    double steps[ALL_SQUARES];
    double ends[ALL_SQUARES] = {0};
    chutes_MarkovSolver_countVisits(&means->solver, start, steps);
    *traffic = (Traffic){.visits = {0}};
    StepTotals totals = {.ends = ends,
                         .turnEnds = traffic->turnEnds,
                         .rollsFrom = traffic->visits,
                         .landings = traffic->landings};
    for (int square = 0; square < table->last; square++) {
        if (steps[square] > 0) {
            chutes_Step_add(&totals, table, (StepStart){square, 0, square},
                            steps[square] * table->ways);
        }
    }
    traffic->missedTurns = totals.missedTurns;
}

/* A turn that ends with n turns still to come adds 2n + 1 to the square of the total. Everything is
 * measured in means, so that the square of a huge mean never has to exist. */
double chutes_Means_getDeviation(const Means *means, int start, const Traffic *traffic) {
    const double mean = means->turnsLeft[start];
    double meanSquare =
        2 * traffic->missedTurns / mean / mean; /* one more was to come before each */
    for (int square = 0; square < ALL_SQUARES; square++) {
        if (traffic->turnEnds[square] > 0) {
            meanSquare += traffic->turnEnds[square] / mean *
                          (2 * (means->turnsLeft[square] / mean) + 1 / mean);
        }
    }
    return mean * sqrt(fmax(meanSquare - 1, 0));
}
