#include "Length.h"

#include <math.h>
#include <string.h>

#include "Sample.h"
#include "analysis/exact/Means.h"
#include "chutes/Analysis.h"

enum {
    TURNS_TO_SET_UP = 500, /* an analysis costs as much as that many before its first */
    BUMPING_BUDGET = 100000000,
    STEPS_TO_SIZE = 6
};

static ChutesStatus measureSolo(Length *length, const MoveTable *table, long long *work) {
    Means means;
    const ChutesStatus status = chutes_Means_find(&means, table);
    length->turns = means.turnsLeft[table->rules.start];
    *work += 2 * means.work;
    chutes_Means_clear(&means);
    return status == CHUTES_OK && !isfinite(length->turns) ? CHUTES_FIGURE_TOO_LARGE : status;
}

static ChutesStatus measureGame(Length *length, const DesignOptions *options,
                                const MoveTable *table, long long *work) {
    const AnalysisOptions request = {.numberOfPlayers = options->numberOfPlayers,
                                     .skipJumps = true,
                                     .skipRolls = true,
                                     .bumpingBudget = BUMPING_BUDGET};
    if (table->rules.bump && table->rules.places && options->numberOfPlayers > 2) {
        return chutes_Sample_measure(length, options, table, work);
    }
    Analysis *analysis = NULL;
    ChutesStatus status = Analysis_new(&analysis, table, &request);
    if (analysis != NULL) {
        const GameFigures *game = &analysis->game;
        const long long eachTurn =
            4LL * table->last * table->outcomeCount * (table->hasPenalty ? 3 : 1);
        *work += eachTurn * (analysis->solo.turnCount + TURNS_TO_SET_UP);
        length->turns = table->rules.places ? game->meanTurnsToEnd : game->meanTurns;
        if (length->turns == 0) {
            status = chutes_Sample_measure(length, options, table, work);
        } else if (table->rules.bump) {
            *work += BUMPING_BUDGET / 2;
        }
    }
    Analysis_free(analysis);
    return status;
}

ChutesStatus chutes_Length_measure(Length *length, const DesignOptions *options, const Board *board,
                                   long long *work) {
    MoveTable *table = NULL;
    *length = (Length){0};
    ChutesStatus status = MoveTable_new(&table, board, options->rules);
    if (status == CHUTES_OK && !MoveTable_isSafe(table, table->rules.start)) {
        status = CHUTES_MAY_NEVER_FINISH;
    }
    if (status == CHUTES_OK) {
        status = options->numberOfPlayers > 1 ? measureGame(length, options, table, work)
                                              : measureSolo(length, table, work);
    }
    MoveTable_free(table);
    return status;
}

int chutes_Length_findBalancedSize(DesignOptions options, double turns) {
    Rules rules = *options.rules;
    memset(rules.missTurn, 0, sizeof rules.missTurn);
    memset(rules.rollAgain, 0, sizeof rules.rollAgain);
    options.rules = &rules;
    options.turns = 0; /* a rough length will do */
    double size = options.size;
    for (int step = 0;
         step < STEPS_TO_SIZE && size >= CHUTES_MIN_SQUARES && size <= CHUTES_MAX_SQUARES; step++) {
        Board *board = NULL;
        Length length = {0};
        if (Board_newEmpty(&board, (int)size) == CHUTES_OK &&
            chutes_Length_measure(&length, &options, board, &(long long){0}) == CHUTES_OK) {
            size = round(size * turns / length.turns);
        } else if (rules.overshoot != CHUTES_OVERSHOOT_BOUNCE) { /* which leaves no trap to cover */
            rules.overshoot = CHUTES_OVERSHOOT_BOUNCE;
        } else {
            size = 0;
        }
        Board_free(board);
    }
    return size > options.size && size <= CHUTES_MAX_SQUARES ? (int)size : 0;
}
