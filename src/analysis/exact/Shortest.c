#include "Shortest.h"

#include <stdlib.h>

#include "analysis/Reachability.h"

ChutesStatus chutes_Shortest_find(Analysis *analysis, const MoveTable *table) {
    SoloFigures *solo = &analysis->solo;
    const int dice = table->rules.dice;
    solo->shortestFaces = calloc((size_t)solo->minRolls * (size_t)dice, sizeof(int));
    solo->shortestSquares = calloc((size_t)solo->minRolls, sizeof(int));
    if (solo->shortestFaces == NULL || solo->shortestSquares == NULL) {
        return CHUTES_OUT_OF_MEMORY;
    }
    int rollsLeft[MAX_STATES];
    chutes_Reachability_countRollsLeft(table, rollsLeft);
    for (int square = 0; square < table->last; square++) {
        analysis->squares[square].minRolls =
            analysis->squares[square].canRest ? rollsLeft[square] : 0;
    }
    for (int roll = 0, state = table->rules.start; roll < solo->minRolls; roll++) {
        int outcome = table->outcomeCount - 1;
        while (rollsLeft[chutes_Reachability_getNextState(table, state, outcome)] >=
               rollsLeft[state]) {
            outcome--;
        }
        state = chutes_Reachability_getNextState(table, state, outcome);
        solo->shortestSquares[roll] = state % ALL_SQUARES;
        for (int die = 0; die < dice; die++) {
            solo->shortestFaces[solo->shortestFaceCount++] = table->outcomes[outcome].faces[die];
        }
    }
    return CHUTES_OK;
}
