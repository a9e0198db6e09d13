#include "chutes/Analysis.h"

#include <math.h>
#include <stdlib.h>

#include "Distribution.h"
#include "JumpEffects.h"
#include "Means.h"
#include "Shortest.h"
#include "chutes/GameOptions.h"

static const double FULL_BUDGET = 1e12;

static ChutesStatus checkRequest(const MoveTable *table, const AnalysisOptions *options) {
    const ChutesStatus seated = GameOptions_checkPlayers(options->numberOfPlayers, &table->rules);
    if (seated != CHUTES_OK) {
        return seated;
    }
    for (int i = 0; options->squares != NULL && i < options->numberOfPlayers; i++) {
        if (options->squares[i] < 0 || options->squares[i] >= table->last) {
            return CHUTES_INDEX_OUT_OF_BOUNDS;
        }
        if (!MoveTable_isSafe(table, options->squares[i])) {
            return CHUTES_MAY_NEVER_FINISH;
        }
    }
    return MoveTable_isSafe(table, table->rules.start) ? CHUTES_OK : CHUTES_MAY_NEVER_FINISH;
}

static ChutesStatus describeSquares(Analysis *analysis, const MoveTable *table, const Means *means,
                                    const Traffic *traffic) {
    analysis->squares = calloc((size_t)table->last + 1, sizeof *analysis->squares);
    if (analysis->squares == NULL) {
        return CHUTES_OUT_OF_MEMORY;
    }
    analysis->lastSquare = table->last;
    for (int square = 0; square <= table->last; square++) {
        const bool canRest = MoveTable_canRest(table, square);
        analysis->squares[square] =
            (SquareFigures){.canRest = canRest,
                            .visits = traffic->visits[square],
                            .turnsLeft = canRest ? means->turnsLeft[square] : 0,
                            .landings = traffic->landings[square]};
    }
    return CHUTES_OK;
}

static ChutesStatus describeSolo(SoloFigures *solo, const MoveTable *table, const Means *means,
                                 const Traffic *traffic) {
    solo->meanTurns = means->turnsLeft[table->rules.start];
    solo->meanRolls = means->rollsLeft[table->rules.start];
    solo->sdTurns = chutes_Means_getDeviation(means, table->rules.start, traffic);
    solo->minRolls = table->fewestRolls[table->last];
    if (!isfinite(solo->sdTurns)) {
        solo->sdTurns = INFINITY;
    }
    return isfinite(solo->meanRolls) ? CHUTES_OK : CHUTES_FIGURE_TOO_LARGE;
}

static ChutesStatus describeLengths(Analysis *analysis, const MoveTable *table, const Means *means,
                                    const AnalysisOptions *options) {
    int *squares = calloc((size_t)options->numberOfPlayers, sizeof *squares);
    if (squares == NULL) {
        return CHUTES_OUT_OF_MEMORY;
    }
    for (int i = 0; i < options->numberOfPlayers; i++) {
        squares[i] = options->squares != NULL ? options->squares[i] : table->rules.start;
    }
    AnalysisOptions placed = *options;
    placed.squares = squares;
    const ChutesStatus status = chutes_Distribution_follow(analysis, table, means, &placed);
    free(squares);
    return status;
}

static ChutesStatus analyze(Analysis *analysis, const MoveTable *table,
                            const AnalysisOptions *options) {
    Means means;
    Traffic traffic;
    ChutesStatus status = chutes_Means_find(&means, table);
    if (status == CHUTES_OK) {
        chutes_Means_countTraffic(&means, table, table->rules.start, &traffic);
        status = describeSquares(analysis, table, &means, &traffic);
    }
    if (status == CHUTES_OK) {
        status = describeSolo(&analysis->solo, table, &means, &traffic);
    }
    if (status == CHUTES_OK) {
        status = chutes_Shortest_find(analysis, table);
    }
    if (status == CHUTES_OK && !options->skipJumps) {
        status = chutes_JumpEffects_find(analysis, table, &means, &traffic, options);
    }
    if (status == CHUTES_OK) {
        status = describeLengths(analysis, table, &means, options);
    }
    chutes_Means_clear(&means);
    return status;
}

ChutesStatus Analysis_new(Analysis **analysis, const MoveTable *table,
                          const AnalysisOptions *options) {
    *analysis = NULL;
    AnalysisOptions request = options != NULL ? *options : (AnalysisOptions){0};
    if (request.numberOfPlayers == 0 && request.squares == NULL) {
        request.numberOfPlayers = 2;
    }
    if (request.bumpingBudget == 0) {
        request.bumpingBudget = FULL_BUDGET;
    }
    ChutesStatus status = checkRequest(table, &request);
    if (status == CHUTES_OK) {
        *analysis = calloc(1, sizeof **analysis);
        status = *analysis != NULL ? analyze(*analysis, table, &request) : CHUTES_OUT_OF_MEMORY;
    }
    if (status != CHUTES_OK) {
        Analysis_free(*analysis);
        *analysis = NULL;
    }
    return status;
}

void Analysis_free(Analysis *analysis) {
    if (analysis != NULL) {
        free(analysis->solo.chances);
        free(analysis->solo.shortestFaces);
        free(analysis->solo.shortestSquares);
        free(analysis->game.chances);
        free(analysis->game.win);
        free(analysis->jumps);
        free(analysis->squares);
        free(analysis);
    }
}
