/* The chance of ever reaching some squares. Reaching one is a second way out of the game, beside
 * the finish, so one solve gives it with nothing subtracted. */
#include "MarkovSolver.h"
#include "Step.h"

ChutesStatus MoveTable_findReachChance(const MoveTable *table, int from, const bool *targets,
                                       double *chance) {
    if (from < 0 || from >= table->last) {
        return CHUTES_INDEX_OUT_OF_BOUNDS;
    }
    /* The finish is the last exit, which a token with no way out takes too. */
    const int reached = table->last;
    const int missed = table->last + 1;
    MarkovSolver solver;
    if (!chutes_MarkovSolver_init(&solver, (MarkovShape){.states = table->last, .exits = 2})) {
        return CHUTES_OUT_OF_MEMORY;
    }
    for (int square = 0; square < table->last; square++) {
        double *row = MarkovSolver_getRow(&solver, square);
        StepTotals totals = {.ends = row, .targets = targets};
        chutes_Step_add(&totals, table, (StepStart){square, 0, square}, 1);
        row[missed] = row[table->last];
        row[reached] = totals.reached;
    }
    chutes_MarkovSolver_solve(&solver);
    const double *row = MarkovSolver_getRow(&solver, from);
    *chance = row[reached] / (row[reached] + row[missed]);
    chutes_MarkovSolver_clear(&solver);
    return CHUTES_OK;
}
