#include "Means.h"

#include <math.h>

ChutesStatus Means_find(Means *means, const MoveTable *table) {
    const int turnsColumn = table->last + 1;
    const int rollsColumn = table->last + 2;
    *means = (Means){0};
    Chain *chain = &means->chain;
    if (!Chain_init(chain, (ChainShape){.states = table->last, .exits = 1, .costs = 2})) {
        return CHUTES_OUT_OF_MEMORY;
    }
    /* Rows count ways, not chances: whole numbers add up exactly, and the pivots scale them. */
    for (int square = 0; square < table->last; square++) {
        double *row = Chain_getRow(chain, square);
        for (int i = 0; i < table->outcomeCount; i++) {
            row[Moves_getNext(table, square, i)] += table->outcomes[i].ways;
            row[turnsColumn] += Moves_endsTurn(table, square, i) ? table->outcomes[i].ways : 0;
        }
        row[rollsColumn] = table->ways;
    }
    Chain_solve(chain);

    Means_countVisits(means, table, table->rules.start, means->visits);
    for (int square = 0; square < table->last; square++) {
        means->turnsLeft[square] = Chain_getRow(chain, square)[turnsColumn];
        means->rollsLeft[square] = Chain_getRow(chain, square)[rollsColumn];
    }
    return CHUTES_OK;
}

void Means_clear(Means *means) {
    Chain_clear(&means->chain);
}

void Means_countVisits(const Means *means, const MoveTable *table, int start, double *visits) {
    Chain_countVisits(&means->chain, start, visits);
    for (int square = 0; square < table->last; square++) {
        visits[square] *= table->ways;
    }
}

/* A turn that ends with n turns still to come adds 2n + 1 to the square of the total. Everything is
 * measured in means, so that the square of a huge mean never has to exist. */
double Means_getDeviation(const Means *means, const MoveTable *table) {
    const double mean = means->turnsLeft[table->rules.start];
    double meanSquare = 0;
    for (int square = 0; square < table->last; square++) {
        for (int i = 0; i < table->outcomeCount && means->visits[square] > 0; i++) {
            if (Moves_endsTurn(table, square, i)) {
                const double toCome = means->turnsLeft[Moves_getNext(table, square, i)];
                meanSquare += means->visits[square] / mean * table->outcomes[i].chance *
                              (2 * (toCome / mean) + 1 / mean);
            }
        }
    }
    return mean * sqrt(fmax(meanSquare - 1, 0));
}
