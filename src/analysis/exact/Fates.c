#include "Fates.h"

#include "MarkovSolver.h"

ChutesStatus chutes_Fates_find(const MoveTable *table, Fate *fates) {
    const int stuck = table->last + 1;
    MarkovSolver solver;
    if (!chutes_MarkovSolver_init(&solver, (MarkovShape){.states = table->last, .exits = 2})) {
        return CHUTES_OUT_OF_MEMORY;
    }
    for (int square = 0; square < table->last; square++) {
        for (int i = 0; i < table->outcomeCount; i++) {
            const int next = table->canFinish[square] ? MoveTable_getNext(table, square, i) : stuck;
            MarkovSolver_getRow(&solver, square)[next] += table->outcomes[i].chance;
        }
    }
    chutes_MarkovSolver_solve(&solver);
    bool underflowed = false; /* every state has a way out, so only underflow gives a zero pivot */
    for (int square = 0; square < table->last; square++) {
        const double *row = MarkovSolver_getRow(&solver, square);
        fates[square] = (Fate){.finishes = row[table->last], .sticks = row[stuck]};
        underflowed |= row[square] == 0;
    }
    chutes_MarkovSolver_clear(&solver);
    return underflowed ? CHUTES_FIGURE_TOO_LARGE : CHUTES_OK;
}

ChutesStatus MoveTable_findTrapChance(const MoveTable *table, double *chance) {
    Fate fates[MAX_CELLS];
    const ChutesStatus status = chutes_Fates_find(table, fates);
    if (status == CHUTES_OK) {
        *chance = fates[table->rules.start].sticks;
    }
    return status;
}
