#include "Length.h"

#include <math.h>
#include <string.h>

#include "analysis/exact/Means.h"
#include "chutes/Analysis.h"
#include "chutes/GameOptions.h"
#include "chutes/Simulation.h"

enum {
    TURNS_TO_SET_UP = 500, /* an analysis costs as much as that many before its first */
    BUMPING_BUDGET = 100000000,
    FEWEST_GAMES = 1000,
    WORK_IN_ROLL = 5,
    STEPS_TO_SIZE = 6
};

/* Shares of the wanted length. A board that misses it by more than the first needs no closer look.
 */
static const double FAR_OFF = 0.1;
static const double SIMULATION_ERROR = 0.002;

static const double SURE = 3; /* standard errors */

static ChutesStatus measureSolo(Length *length, const MoveTable *table, long long *work) {
    Means means;
    const ChutesStatus status = chutes_Means_find(&means, table);
    length->turns = means.turnsLeft[table->rules.start];
    *work += 2 * means.work;
    chutes_Means_clear(&means);
    return status == CHUTES_OK && !isfinite(length->turns) ? CHUTES_FIGURE_TOO_LARGE : status;
}

/* A few games tell how many it takes. */
static ChutesStatus simulate(Length *length, const DesignOptions *options, const MoveTable *table,
                             long long *work) {
    SimulationOptions games = {.games = FEWEST_GAMES,
                               .numberOfPlayers = options->numberOfPlayers,
                               .seed = (uint64_t)*work};
    for (bool isFirst = true;; isFirst = false) {
        Simulation *simulation = NULL;
        const ChutesStatus status = Simulation_new(&simulation, table, &games);
        if (status != CHUTES_OK) {
            return status == CHUTES_ROLL_LIMIT ? CHUTES_TOO_COSTLY : status;
        }
        *length = (Length){simulation->turns.mean, simulation->turns.standardError};
        *work += (long long)(simulation->rolls.mean * (double)games.games) *
                 (WORK_IN_ROLL + games.numberOfPlayers / 2);
        Simulation_free(simulation);
        if (!isFirst || fabs(length->turns - options->turns) > FAR_OFF * options->turns) {
            return CHUTES_OK;
        }
        games.games +=
            (long long)(FEWEST_GAMES * pow(length->error / (SIMULATION_ERROR * length->turns), 2));
    }
}

static ChutesStatus measureGame(Length *length, const DesignOptions *options,
                                const MoveTable *table, long long *work) {
    const AnalysisOptions request = {.numberOfPlayers = options->numberOfPlayers,
                                     .skipJumps = true,
                                     .skipRolls = true,
                                     .bumpingBudget = BUMPING_BUDGET};
    Analysis *analysis = NULL;
    ChutesStatus status = Analysis_new(&analysis, table, &request);
    if (analysis != NULL) {
        const GameFigures *game = &analysis->game;
        const long long eachTurn =
            4LL * table->last * table->outcomeCount * (table->hasPenalty ? 3 : 1);
        *work += eachTurn * (analysis->solo.turnCount + TURNS_TO_SET_UP);
        length->turns =
            table->rules.places && !table->rules.bump ? game->meanTurnsToEnd : game->meanTurns;
        if (game->isPastBudget) {
            status = simulate(length, options, table, work);
        } else if (length->turns == 0) {
            status = CHUTES_TOO_COSTLY;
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

bool chutes_Length_isSurelyWithin(Length length, double wantedTurns, double within) {
    return fabs(length.turns - wantedTurns) + SURE * length.error <= within;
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
