#include "Sample.h"

#include <math.h>

#include "analysis/MoveTablePrivate.h"
#include "analysis/simulate/Tally.h"
#include "chutes/HouseGame.h"

enum {
    FEWEST_GAMES = 400,
    WORK_IN_SIMULATED_ROLL = 2,
    WORK_IN_PLAYED_ROLL = 200,
    MOST_WORK_IN_SAMPLE = 2000000000
};

/* Shares of the length. A board that misses by more than the first needs no closer look. The others
 * are standard errors: the usual one, and that for a board at the edge of what was ordered. */
static const double FAR_OFF = 0.05;
static const double USUAL_ERROR = 0.003;
static const double LEAST_ERROR = 0.0015;

static const double SURE = 3; /* standard errors */

static ChutesStatus simulate(Estimate *turns, const MoveTable *table,
                             const SimulationOptions *games, long long *work) {
    Simulation *simulation = NULL;
    const ChutesStatus status = Simulation_new(&simulation, table, games);
    if (status == CHUTES_OK) {
        *turns = simulation->turns;
        *work += llround(simulation->rolls.mean * (double)games->games) *
                 (WORK_IN_SIMULATED_ROLL + games->numberOfPlayers / 4);
    }
    Simulation_free(simulation);
    return status;
}

static ChutesStatus playOne(HouseGame *game, Tally *tally, long long *work) {
    ChutesStatus status = CHUTES_OK;
    HouseGame_resetGame(game);
    while (status == CHUTES_OK && !HouseGame_isOver(game)) {
        status = HouseGame_playRoll(game, &(Move){0});
    }
    *work += WORK_IN_PLAYED_ROLL * HouseGame_getRolls(game);
    Tally_add(tally, (uint64_t)HouseGame_getTurns(game));
    return status;
}

/* The simulator stops at the first finish, so a game for places is played roll by roll. */
static ChutesStatus playForPlaces(Estimate *turns, const MoveTable *table,
                                  const SimulationOptions *games, long long *work) {
    GameOptions options = {
        .board = table->board, .rules = table->rules, .numberOfPlayers = games->numberOfPlayers};
    HouseGame *game = NULL;
    ChutesStatus status = RollSource_newSeeded(&options.source, games->seed);
    if (status == CHUTES_OK) {
        status = HouseGame_new(&game, &options);
    }
    Tally tally = {0};
    long long played = 0;
    for (const long long most = *work + MOST_WORK_IN_SAMPLE;
         status == CHUTES_OK && played < games->games && (*work < most || played < 2); played++) {
        status = playOne(game, &tally, work);
    }
    *turns = Tally_estimate(&tally, played);
    HouseGame_free(game);
    RollSource_free(options.source);
    return status;
}

/* The standard error that would settle whether the length is as ordered. */
static double findErrorNeeded(Length length, const DesignOptions *options) {
    const double miss = fabs(length.turns - options->turns);
    if (miss > FAR_OFF * options->turns + SURE * length.error) {
        return length.error;
    }
    const double toEdge = fabs(miss - options->within);
    return fmax(fmin(toEdge / SURE, USUAL_ERROR * length.turns), LEAST_ERROR * length.turns);
}

ChutesStatus chutes_Sample_measure(Length *length, const DesignOptions *options,
                                   const MoveTable *table, long long *work) {
    const long long most = *work + MOST_WORK_IN_SAMPLE;
    SimulationOptions games = {.games = FEWEST_GAMES, .numberOfPlayers = options->numberOfPlayers};
    for (;;) {
        const long long before = *work;
        Estimate turns = {0};
        games.seed = (uint64_t)before;
        const ChutesStatus status =
            (table->rules.places ? playForPlaces : simulate)(&turns, table, &games, work);
        if (status != CHUTES_OK) {
            return status == CHUTES_ROLL_LIMIT ? CHUTES_TOO_COSTLY : status;
        }
        *length = (Length){turns.mean, turns.standardError};
        const double wanted = fmin(pow(length->error / findErrorNeeded(*length, options), 2), 16);
        const double growth = fmin(wanted, (double)(most - *work) / (double)(*work - before));
        if (!(growth > 1.5)) {
            return CHUTES_OK;
        }
        games.games = llround((double)games.games * growth);
    }
}
