#include "TrapChances.h"

#include "MarkovSolver.h"
#include "Step.h"

ChutesStatus chutes_TrapChances_find(const MoveTable *table, TrapChance *trapChances) {
    const int stuck = table->last + 1;
    MarkovSolver solver;
    if (!chutes_MarkovSolver_init(&solver, (MarkovShape){.states = table->last, .exits = 2})) {
        return CHUTES_OUT_OF_MEMORY;
    }
    for (int square = 0; square < table->last; square++) {
        double *row = MarkovSolver_getRow(&solver, square);
        if (table->canFinish[square]) {
            chutes_Step_add(&(StepTotals){.ends = row}, table, (StepStart){square, 0, square}, 1);
        } else {
            row[stuck] = 1;
        }
    }
    chutes_MarkovSolver_solve(&solver);
    bool underflowed = false; /* every state has a way out, so only underflow gives a zero pivot */
    for (int square = 0; square < table->last; square++) {
        const double *row = MarkovSolver_getRow(&solver, square);
        trapChances[square] = (TrapChance){.finishes = row[table->last], .sticks = row[stuck]};
        underflowed |= row[square] == 0;
    }
    chutes_MarkovSolver_clear(&solver);
    return underflowed ? CHUTES_FIGURE_TOO_LARGE : CHUTES_OK;
}

ChutesStatus MoveTable_findTrapChance(const MoveTable *table, double *chance) {
    TrapChance trapChances[ALL_SQUARES];
    const ChutesStatus status = chutes_TrapChances_find(table, trapChances);
    if (status == CHUTES_OK) {
        *chance = trapChances[table->rules.start].sticks;
    }
    return status;
}
