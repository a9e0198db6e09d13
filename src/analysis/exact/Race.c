#include "Race.h"

#include <math.h>
#include <stdlib.h>

#include "FinishChances.h"
#include "Stages.h"
#include "analysis/Reachability.h"
#include "common/Bounds.h"

/* How small the part of the mean that is still to come must be: to stop early, and to count at all.
 */
static const double AMPLE_PRECISION = 1e-15;
static const double LEAST_PRECISION = 1e-10;

/* Without bumping tokens never meet, so a game is only their solo games, taken in turn until one
 * finishes. */
typedef struct Race {
    GameFigures *game;
    const int *positions;
    bool isRun;           /* not where tokens meet */
    double running;       /* the chance that nobody has won yet */
    FinishChances *rolls; /* counts them; NULL if that is not needed */
    double slowestMean;   /* from any square where a token could be */
} Race;

static void runRound(Race *race, const Prospect *prospects) {
    const Prospect *rolls = race->rolls != NULL ? chutes_FinishChances_nextTurn(race->rolls) : NULL;
    GameFigures *game = race->game;
    double turnsInRound = 0;
    double rollsInRound = 0;
    game->meanRounds += race->running;
    for (int i = 0; i < game->numberOfPlayers; i++) {
        /* This token's chances, given that it has not finished already. */
        const Prospect *prospect = &prospects[race->positions[i]];
        const double unfinished = prospect->now + prospect->later;
        turnsInRound += race->running;
        if (rolls != NULL && unfinished > 0) {
            rollsInRound += race->running * (rolls[race->positions[i]].now / unfinished);
        }
        const double endsNow = prospect->now > 0 ? race->running * (prospect->now / unfinished) : 0;
        game->win[i] += endsNow;
        race->running *= prospect->now > 0 ? prospect->later / unfinished : 1;
        if (game->remainder >= CHUTES_NEGLIGIBLE && game->turnCount < CHUTES_MAX_GAME_TURNS) {
            game->chances[game->turnCount++] = endsNow;
            game->remainder = race->running;
        }
    }
    game->meanTurns += turnsInRound;
    game->meanRolls += rolls != NULL ? rollsInRound : turnsInRound;
}

/* A tiny chance of a very long game can still outweigh the rest, so its length is bounded too. */
static bool isSettled(const Race *race, double precision) {
    const double roundsToCome = race->running > 0 ? race->running * race->slowestMean : 0;
    return race->running <= CHUTES_NEGLIGIBLE &&
           roundsToCome * race->game->numberOfPlayers <= precision * race->game->meanTurns;
}

static double findSlowestMean(const MoveTable *table, const Means *means, const int *positions,
                              int count) {
    int rolls[MAX_STATES];
    chutes_Reachability_countRolls(table, positions, count, rolls);
    double slowest = 0;
    for (int square = 0; square < table->last; square++) {
        if (rolls[square] != UNREACHABLE) {
            slowest = fmax(slowest, means->turnsLeft[square]);
        }
    }
    return slowest;
}

static void finishRace(const Race *race, const Means *means) {
    GameFigures *game = race->game;
    if (game->numberOfPlayers == 1) {
        game->known = true;
        game->win[0] = 1;
        game->meanTurns = game->meanRounds = means->turnsLeft[race->positions[0]];
        game->meanRolls = means->rollsLeft[race->positions[0]];
    } else if (isSettled(race, LEAST_PRECISION)) {
        game->known = true;
    } else {
        game->meanTurns = game->meanRounds = game->meanRolls = 0;
        for (int i = 0; i < game->numberOfPlayers; i++) {
            game->win[i] = 0;
        }
    }
}

/* These two give 0 if the turns that are known do not settle the answer. */
static int findPercentile(const double *chances, int count, double share) {
    double cumulative = 0;
    for (int turn = 1; turn <= count; turn++) {
        cumulative += chances[turn - 1];
        if (cumulative >= share - CHUTES_NEGLIGIBLE) {
            return turn;
        }
    }
    return 0;
}

static int findMode(const double *chances, int count, double remainder) {
    double best = 0;
    for (int i = 0; i < count; i++) {
        best = fmax(best, chances[i]);
    }
    int turn = 1;
    while (chances[turn - 1] < best - CHUTES_NEGLIGIBLE) {
        turn++;
    }
    return remainder <= best ? turn : 0; /* or a later turn might be likelier */
}

static ChutesStatus followTurns(FinishChances *finish, SoloFigures *solo, int start, Race *race,
                                const AnalysisOptions *options) {
    solo->remainder = 1;
    bool racing = race->isRun;
    for (int turn = 1; turn <= CHUTES_MAX_TURNS; turn++) {
        const bool soloRunning = solo->remainder >= CHUTES_NEGLIGIBLE;
        if (!soloRunning && !racing) {
            break;
        }
        if (Stages_report(options, STAGE_TURNS, turn, CHUTES_MAX_TURNS) != CHUTES_OK) {
            return CHUTES_STOPPED;
        }
        const Prospect *prospects = chutes_FinishChances_nextTurn(finish);
        if (soloRunning) {
            solo->chances[solo->turnCount++] = prospects[start].now;
            solo->remainder = fmin(prospects[start].later, 1);
        }
        if (racing) {
            runRound(race, prospects);
            racing = !isSettled(race, AMPLE_PRECISION);
        }
    }
    return CHUTES_OK;
}

static ChutesStatus followGames(SoloFigures *solo, Race *race, const MoveTable *table,
                                const AnalysisOptions *options) {
    FinishChances *finish = NULL;
    ChutesStatus status = chutes_FinishChances_new(&finish, table, NULL);
    if (status == CHUTES_OK && race->isRun && options->numberOfPlayers > 1 && options->countRolls &&
        table->againWays > 0) {
        status = chutes_FinishChances_new(&race->rolls, table, NULL);
    }
    if (race->rolls != NULL) {
        chutes_FinishChances_countRolls(race->rolls);
    }
    if (status == CHUTES_OK) {
        status = followTurns(finish, solo, table->rules.start, race, options);
    }
    chutes_FinishChances_free(finish);
    chutes_FinishChances_free(race->rolls);
    return status;
}

ChutesStatus chutes_Race_run(Analysis *analysis, const MoveTable *table, const Means *means,
                             const AnalysisOptions *options) {
    SoloFigures *solo = &analysis->solo;
    GameFigures *game = &analysis->game;
    Race race = {.game = game, .positions = options->positions, .running = 1};
    game->numberOfPlayers = options->numberOfPlayers;
    race.isRun = !MoveTable_tokensMeet(table, game->numberOfPlayers);
    game->remainder = 1;
    race.slowestMean = findSlowestMean(table, means, race.positions, game->numberOfPlayers);
    solo->chances = calloc(CHUTES_MAX_TURNS, sizeof *solo->chances);
    game->win = calloc((size_t)game->numberOfPlayers, sizeof *game->win);
    game->chances =
        calloc((size_t)smaller(game->numberOfPlayers * CHUTES_MAX_TURNS, CHUTES_MAX_GAME_TURNS),
               sizeof *game->chances);
    const ChutesStatus status = solo->chances != NULL && game->chances != NULL && game->win != NULL
                                    ? followGames(solo, &race, table, options)
                                    : CHUTES_OUT_OF_MEMORY;
    if (status != CHUTES_OK) {
        return status;
    }
    solo->medianTurns = findPercentile(solo->chances, solo->turnCount, 0.5);
    solo->p90Turns = findPercentile(solo->chances, solo->turnCount, 0.9);
    solo->modeTurns = findMode(solo->chances, solo->turnCount, solo->remainder);
    finishRace(&race, means);
    if (game->known) {
        game->medianTurns = findPercentile(game->chances, game->turnCount, 0.5);
        game->p90Turns = findPercentile(game->chances, game->turnCount, 0.9);
        game->modeTurns = findMode(game->chances, game->turnCount, game->remainder);
    }
    if (!options->countRolls) {
        game->meanRolls = 0;
    }
    return CHUTES_OK;
}
