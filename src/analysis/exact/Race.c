#include "Race.h"

#include <math.h>
#include <stdlib.h>

#include "Bumping.h"
#include "FinishChances.h"
#include "Stages.h"
#include "analysis/Reachability.h"
#include "house/Bounds.h"

/* How small the part of the mean that is still to come must be: to stop early, and to count at all.
 */
static const double AMPLE_PRECISION = 1e-15;
static const double LEAST_PRECISION = 1e-10;

/* Without bumping tokens never meet, so a game is only their solo games, taken in turn until one
 * finishes. */
typedef struct Race {
    GameFigures *game;
    const int *positions;
    Bumping *bumping;     /* NULL unless tokens meet */
    double running;       /* the chance that nobody has won yet */
    FinishChances *rolls; /* counts them; NULL if that is not needed */
    double slowestMean;   /* from any square where a token could be */
    double *othersLeft;   /* for playing on to the end; NULL if that is not needed */
    double lastRound;     /* the turns that the latest round added to that */
} Race;

/* A token's chances, given that it has not finished already. */
static TurnChances findSoloChances(const Prospect *prospects, const Prospect *rolls, int square) {
    const Prospect *prospect = &prospects[square];
    const double unfinished = prospect->now + prospect->later;
    return (TurnChances){.wins = prospect->now > 0 ? prospect->now / unfinished : 0,
                         .goesOn = prospect->now > 0 ? prospect->later / unfinished : 1,
                         .rolls =
                             rolls != NULL && unfinished > 0 ? rolls[square].now / unfinished : 0};
}

static void runRound(Race *race, const Prospect *prospects, const Prospect *rolls) {
    GameFigures *game = race->game;
    double turnsInRound = 0;
    double rollsInRound = 0;
    game->meanRounds += race->running;
    for (int i = 0; i < game->numberOfPlayers; i++) {
        const TurnChances turn = race->bumping != NULL
                                     ? chutes_Bumping_nextTurn(race->bumping)
                                     : findSoloChances(prospects, rolls, race->positions[i]);
        const double endsNow = race->running * turn.wins;
        turnsInRound += race->running;
        rollsInRound += race->running * turn.rolls;
        game->win[i] += endsNow;
        race->running *= turn.goesOn;
        if (game->remainder >= CHUTES_NEGLIGIBLE && game->turnCount < CHUTES_MAX_GAME_TURNS) {
            game->chances[game->turnCount++] = endsNow;
            game->remainder = race->running;
        }
    }
    game->meanTurns += turnsInRound;
    game->meanRolls += rolls != NULL || race->bumping != NULL ? rollsInRound : turnsInRound;
}

/* Playing for places, a token takes its turn if it has not finished and some other has not either.
 * The seats before it have had this round's turn, and those after it have not. */
static void runRoundToEnd(Race *race, const Prospect *prospects) {
    const int players = race->game->numberOfPlayers;
    double anyLeft = 0;
    for (int i = players - 1; i >= 0; i--) {
        const Prospect *prospect = &prospects[race->positions[i]];
        race->othersLeft[i] = anyLeft;
        anyLeft += (1 - anyLeft) * (prospect->now + prospect->later);
    }
    anyLeft = race->lastRound = 0;
    for (int i = 0; i < players; i++) {
        const Prospect *prospect = &prospects[race->positions[i]];
        race->lastRound +=
            (prospect->now + prospect->later) * (anyLeft + (1 - anyLeft) * race->othersLeft[i]);
        anyLeft += (1 - anyLeft) * prospect->later;
    }
    race->game->meanTurnsToEnd += race->lastRound;
}

/* A tiny chance of a very long game can still outweigh the rest, so its length is bounded too. */
static bool isSettled(const Race *race, double precision) {
    const double roundsToCome = race->running > 0 ? race->running * race->slowestMean : 0;
    return race->running <= CHUTES_NEGLIGIBLE &&
           roundsToCome * race->game->numberOfPlayers <= precision * race->game->meanTurns;
}

static bool isEndSettled(const Race *race, double precision) {
    return race->lastRound == 0 ||
           race->lastRound * race->slowestMean <= precision * race->game->meanTurnsToEnd;
}

static double findSlowestMean(const MoveTable *table, const Means *means, const int *positions,
                              int count) {
    int rolls[MAX_STATES];
    chutes_Reachability_countRolls(table, positions, count, rolls);
    double slowest = 0;
    for (int square = 0; square < table->last; square++) {
        const bool afterBump =
            MoveTable_tokensMeet(table, count) && table->fewestRolls[square] != UNREACHABLE;
        if (rolls[square] != UNREACHABLE || afterBump) {
            slowest = fmax(slowest, means->turnsLeft[square]);
        }
    }
    return slowest;
}

static double getProgress(const Race *race, int turn) {
    return race->bumping != NULL ? chutes_Bumping_getProgress(race->bumping)
                                 : (double)turn / CHUTES_MAX_TURNS;
}

static void finishRace(const Race *race, const Means *means) {
    GameFigures *game = race->game;
    game->isPastBudget |= getProgress(race, 0) > 1;
    if (game->numberOfPlayers == 1) {
        game->known = true;
        game->win[0] = 1;
        game->meanTurns = game->meanRounds = means->turnsLeft[race->positions[0]];
        game->meanRolls = means->rollsLeft[race->positions[0]];
    } else if (isSettled(race, LEAST_PRECISION) && !game->isPastBudget) {
        game->known = true;
    } else {
        game->meanTurns = game->meanRounds = game->meanRolls = 0;
        for (int i = 0; i < game->numberOfPlayers; i++) {
            game->win[i] = 0;
        }
    }
    if (!game->known || !isEndSettled(race, LEAST_PRECISION)) {
        game->meanTurnsToEnd = 0;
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
    bool racing = !race->game->isPastBudget;
    bool playingOn = race->othersLeft != NULL;
    for (int turn = 1; turn <= CHUTES_MAX_TURNS; turn++) {
        const bool soloRunning = !options->skipSoloChances && solo->remainder >= CHUTES_NEGLIGIBLE;
        if (!soloRunning && !racing && !playingOn) {
            break;
        }
        if (Stages_report(options, STAGE_TURNS, fmin(getProgress(race, turn), 1), 1) != CHUTES_OK) {
            return CHUTES_STOPPED;
        }
        const bool needsSolo = soloRunning || race->bumping == NULL;
        const Prospect *prospects = needsSolo ? chutes_FinishChances_nextTurn(finish) : NULL;
        const Prospect *rolls =
            race->rolls != NULL ? chutes_FinishChances_nextTurn(race->rolls) : NULL;
        if ((needsSolo && prospects == NULL) || (race->rolls != NULL && rolls == NULL)) {
            break;
        }
        if (soloRunning) {
            solo->chances[solo->turnCount++] = prospects[start].now;
            solo->remainder = fmin(prospects[start].later, 1);
        }
        if (racing) {
            runRound(race, prospects, rolls);
            racing = !isSettled(race, AMPLE_PRECISION) && getProgress(race, 0) <= 1;
        }
        if (playingOn && needsSolo) {
            runRoundToEnd(race, prospects);
            playingOn = !isEndSettled(race, AMPLE_PRECISION);
        }
    }
    return CHUTES_OK;
}

/* Makes what the race needs besides the solo chances. */
static ChutesStatus prepareRace(Race *race, const MoveTable *table,
                                const AnalysisOptions *options) {
    const int players = options->numberOfPlayers;
    if (MoveTable_tokensMeet(table, players)) {
        const BumpingStart start = {players, race->positions, NULL, race->slowestMean,
                                    options->bumpingBudget};
        const ChutesStatus status = chutes_Bumping_new(&race->bumping, table, start);
        race->game->isPastBudget = status == CHUTES_TOKENS_MEET;
        return race->game->isPastBudget ? CHUTES_OK : status;
    }
    if (table->rules.places && players > 2 &&
        (race->othersLeft = calloc((size_t)players, sizeof(double))) == NULL) {
        return CHUTES_OUT_OF_MEMORY;
    }
    if (players == 1 || options->skipRolls || MoveTable_hasOneRollInTurn(table)) {
        return CHUTES_OK;
    }
    const ChutesStatus status = chutes_FinishChances_new(&race->rolls, table, NULL);
    if (status == CHUTES_OK) {
        chutes_FinishChances_countRolls(race->rolls);
    }
    return status;
}

static ChutesStatus followGames(SoloFigures *solo, Race *race, const MoveTable *table,
                                const Means *means, const AnalysisOptions *options) {
    FinishChances *finish = NULL;
    ChutesStatus status = chutes_FinishChances_new(&finish, table, NULL);
    if (status == CHUTES_OK) {
        status = prepareRace(race, table, options);
    }
    if (status == CHUTES_OK) {
        status = followTurns(finish, solo, table->rules.start, race, options);
        finishRace(race, means);
    }
    chutes_FinishChances_free(finish);
    chutes_FinishChances_free(race->rolls);
    chutes_Bumping_free(race->bumping);
    free(race->othersLeft);
    return status;
}

ChutesStatus chutes_Race_run(Analysis *analysis, const MoveTable *table, const Means *means,
                             const AnalysisOptions *options) {
    SoloFigures *solo = &analysis->solo;
    GameFigures *game = &analysis->game;
    Race race = {.game = game, .positions = options->positions, .running = 1};
    game->numberOfPlayers = options->numberOfPlayers;
    game->remainder = 1;
    race.slowestMean = findSlowestMean(table, means, race.positions, game->numberOfPlayers);
    solo->chances = calloc(CHUTES_MAX_TURNS, sizeof *solo->chances);
    game->win = calloc((size_t)game->numberOfPlayers, sizeof *game->win);
    game->chances =
        calloc((size_t)smaller(game->numberOfPlayers * CHUTES_MAX_TURNS, CHUTES_MAX_GAME_TURNS),
               sizeof *game->chances);
    const ChutesStatus status = solo->chances != NULL && game->chances != NULL && game->win != NULL
                                    ? followGames(solo, &race, table, means, options)
                                    : CHUTES_OUT_OF_MEMORY;
    if (status != CHUTES_OK) {
        return status;
    }
    solo->medianTurns = findPercentile(solo->chances, solo->turnCount, 0.5);
    solo->p90Turns = findPercentile(solo->chances, solo->turnCount, 0.9);
    solo->modeTurns = findMode(solo->chances, solo->turnCount, solo->remainder);
    if (table->rules.places && game->numberOfPlayers <= 2) {
        game->meanTurnsToEnd = game->meanTurns;
    }
    if (game->known) {
        game->medianTurns = findPercentile(game->chances, game->turnCount, 0.5);
        game->p90Turns = findPercentile(game->chances, game->turnCount, 0.9);
        game->modeTurns = findMode(game->chances, game->turnCount, game->remainder);
    }
    if (options->skipRolls) {
        game->meanRolls = 0;
    }
    return CHUTES_OK;
}
