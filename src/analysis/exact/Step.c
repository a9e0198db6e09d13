#include "Step.h"

#include <assert.h>

static void addTo(double *counts, int square, double amount) {
    if (counts != NULL) {
        counts[square] += amount;
    }
}

/* Adds `times` rolls from a square. Those that keep the step going are added to `goesOn`. */
static void addRolls(StepTotals *totals, const MoveTable *table, StepStart from, double times,
                     double *goesOn) {
    const double timesEachWay = times / table->ways;
    double turns = 0;
    for (int i = 0; i < table->outcomeCount; i++) {
        const Outcome *outcome = &table->outcomes[i];
        const double amount = timesEachWay * outcome->ways;
        const bool penalized = outcome->again && from.sixes == MOST_SIXES;
        const int landing = penalized ? BLOCKED : MoveTable_getLanding(table, from.square, i);
        const int next = penalized ? MoveTable_getPenaltySquare(table, from.square, from.turnFrom)
                                   : MoveTable_getNext(table, from.square, i);
        if (landing != BLOCKED && totals->targets != NULL &&
            (totals->targets[landing] || totals->targets[next])) {
            totals->reached += amount;
            continue;
        }
        if (landing != BLOCKED) {
            addTo(totals->landings, landing, amount);
        }
        const int ended = penalized ? 1 : MoveTable_countTurns(table, from.square, i);
        if (ended > 0) {
            const bool waits = ended > 1 && totals->waitingEnds != NULL;
            addTo(waits ? totals->waitingEnds : totals->ends, next, amount);
            addTo(totals->turnEnds, next, ended * amount);
            turns += ended * amount;
            totals->missedTurns += (ended - 1) * amount;
        } else {
            goesOn[next] += amount;
        }
    }
    addTo(totals->rollsFrom, from.square, times);
    totals->turns += turns;
    totals->rolls += times;
    totals->work += table->outcomeCount;
}

void chutes_Step_add(StepTotals *totals, const MoveTable *table, StepStart start, double times) {
    if (!table->hasPenalty) {
        addRolls(totals, table, (StepStart){.square = start.square}, times, totals->ends);
        return;
    }
    assert(start.sixes >= 0 && start.sixes <= MOST_SIXES);
    assert(start.square >= 0 && start.square <= table->last);
    assert(start.turnFrom >= 0 && start.turnFrom <= table->last);
    /* Tokens that reach a square after the same number of sixes go on together. */
    double afterSixes[MOST_SIXES + 2][ALL_SQUARES] = {{0}};
    afterSixes[start.sixes][start.square] = times;
    for (StepStart from = start; from.sixes <= MOST_SIXES; from.sixes++) {
        for (from.square = 0; from.square < table->last; from.square++) {
            if (afterSixes[from.sixes][from.square] > 0) {
                addRolls(totals, table, from, afterSixes[from.sixes][from.square],
                         afterSixes[from.sixes + 1]);
            }
        }
    }
}
