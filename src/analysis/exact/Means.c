#include "Means.h"

#include <math.h>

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
        for (int i = 0; i < table->outcomeCount; i++) {
            row[MoveTable_getNext(table, square, i)] += table->outcomes[i].ways;
            row[turnsColumn] += MoveTable_endsTurn(table, square, i) ? table->outcomes[i].ways : 0;
        }
        row[rollsColumn] = table->ways;
    }
    chutes_MarkovSolver_solve(solver);

    chutes_Means_countVisits(means, table, table->rules.start, means->visits);
    for (int square = 0; square < table->last; square++) {
        means->turnsLeft[square] = MarkovSolver_getRow(solver, square)[turnsColumn];
        means->rollsLeft[square] = MarkovSolver_getRow(solver, square)[rollsColumn];
    }
    return CHUTES_OK;
}

void chutes_Means_clear(Means *means) {
    chutes_MarkovSolver_clear(&means->solver);
}

void chutes_Means_countVisits(const Means *means, const MoveTable *table, int start,
                              double *visits) {
    chutes_MarkovSolver_countVisits(&means->solver, start, visits);
    for (int square = 0; square < table->last; square++) {
        visits[square] *= table->ways;
    }
}

/* A turn that ends with n turns still to come adds 2n + 1 to the square of the total. Everything is
 * measured in means, so that the square of a huge mean never has to exist. */
double chutes_Means_getDeviation(const Means *means, const MoveTable *table) {
    const double mean = means->turnsLeft[table->rules.start];
    double meanSquare = 0;
    for (int square = 0; square < table->last; square++) {
        for (int i = 0; i < table->outcomeCount && means->visits[square] > 0; i++) {
            if (MoveTable_endsTurn(table, square, i)) {
                const double toCome = means->turnsLeft[MoveTable_getNext(table, square, i)];
                meanSquare += means->visits[square] / mean * table->outcomes[i].chance *
                              (2 * (toCome / mean) + 1 / mean);
            }
        }
    }
    return mean * sqrt(fmax(meanSquare - 1, 0));
}
