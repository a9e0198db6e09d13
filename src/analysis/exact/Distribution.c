#include "Distribution.h"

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
typedef struct Contest {
    Race race;
    const int *squares;
    Bumping *bumping;             /* NULL unless tokens meet */
    FinishChances *rollCounter;   /* NULL unless a turn's rolls must be counted */
    const Prospect *prospects;    /* in this round, by square */
    const Prospect *rollsInRound; /* likewise, from the counter; or NULL */
    double slowestMean;           /* from any square where a token could be */
    double *othersLeft;           /* for playing on to the end; NULL if that is not needed */
    double lastRound;             /* the turns that the latest round added to that */
} Contest;

/* A token's chances, given that it has not finished already. */
static TurnChances nextSoloTurn(void *context, int seatIndex) {
    const Contest *contest = context;
    const int square = contest->squares[seatIndex];
    const Prospect *prospect = &contest->prospects[square];
    const double unfinished = prospect->now + prospect->later;
    TurnChances turn = {.wins = 0, .goesOn = 1, .rolls = 1};
    if (prospect->now > 0) {
        turn.wins = prospect->now / unfinished;
        turn.goesOn = prospect->later / unfinished;
    }
    if (contest->rollsInRound != NULL && unfinished > 0) {
        turn.rolls = contest->rollsInRound[square].now / unfinished;
    }
    return turn;
}

/* Playing for places, a token takes its turn if it has not finished and some other has not either.
 * The seats before it have had this round's turn, and those after it have not. */
static void runRoundToEnd(Contest *contest, const Prospect *prospects) {
    const int players = contest->race.game->numberOfPlayers;
    double anyLeft = 0;
    for (int i = players - 1; i >= 0; i--) {
        const Prospect *prospect = &prospects[contest->squares[i]];
        contest->othersLeft[i] = anyLeft;
        anyLeft += (1 - anyLeft) * (prospect->now + prospect->later);
    }
    anyLeft = contest->lastRound = 0;
    for (int i = 0; i < players; i++) {
        const Prospect *prospect = &prospects[contest->squares[i]];
        contest->lastRound +=
            (prospect->now + prospect->later) * (anyLeft + (1 - anyLeft) * contest->othersLeft[i]);
        anyLeft += (1 - anyLeft) * prospect->later;
    }
    contest->race.game->meanTurnsToEnd += contest->lastRound;
}

/* A tiny chance of a very long game can still outweigh the rest, so its length is bounded too. */
static bool isSettled(const Contest *contest, double precision) {
    const double roundsToCome =
        contest->race.running > 0 ? contest->race.running * contest->slowestMean : 0;
    return contest->race.running <= CHUTES_NEGLIGIBLE &&
           roundsToCome * contest->race.game->numberOfPlayers <=
               precision * contest->race.game->meanTurns;
}

static bool isEndSettled(const Contest *contest, double precision) {
    return contest->lastRound == 0 || contest->lastRound * contest->slowestMean <=
                                          precision * contest->race.game->meanTurnsToEnd;
}

static double findSlowestMean(const MoveTable *table, const Means *means, const int *squares,
                              int count) {
    int rolls[MAX_STATES];
    chutes_Reachability_countRolls(table, squares, count, rolls);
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

static double getProgress(const Contest *contest, int turn) {
    return contest->bumping != NULL ? chutes_Bumping_getProgress(contest->bumping)
                                    : (double)turn / CHUTES_MAX_TURNS;
}

static void finishContest(const Contest *contest, const Means *means) {
    GameFigures *game = contest->race.game;
    game->isPastBudget |= getProgress(contest, 0) > 1;
    if (game->numberOfPlayers == 1) {
        game->known = true;
        game->win[0] = 1;
        game->meanTurns = game->meanRounds = means->turnsLeft[contest->squares[0]];
        game->meanRolls = means->rollsLeft[contest->squares[0]];
    } else if (isSettled(contest, LEAST_PRECISION) && !game->isPastBudget) {
        game->known = true;
    } else {
        game->meanTurns = game->meanRounds = game->meanRolls = 0;
        for (int i = 0; i < game->numberOfPlayers; i++) {
            game->win[i] = 0;
        }
    }
    if (!game->known || !isEndSettled(contest, LEAST_PRECISION)) {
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

/* False if the turn is too long to work out. */
static bool countRollsInRound(Contest *contest) {
    if (contest->rollCounter == NULL) {
        return true;
    }
    contest->rollsInRound = chutes_FinishChances_nextTurn(contest->rollCounter);
    return contest->rollsInRound != NULL;
}

static void playRound(Contest *contest, const Prospect *prospects) {
    contest->prospects = prospects;
    if (contest->bumping != NULL) {
        chutes_Race_playRound(&contest->race, chutes_Bumping_nextTurn, contest->bumping);
    } else {
        chutes_Race_playRound(&contest->race, nextSoloTurn, contest);
    }
}

static ChutesStatus followTurns(FinishChances *finish, SoloFigures *solo, int start,
                                Contest *contest, const AnalysisOptions *options) {
    solo->remainder = 1;
    bool racing = !contest->race.game->isPastBudget;
    bool playingOn = contest->othersLeft != NULL;
    for (int turn = 1; turn <= CHUTES_MAX_TURNS; turn++) {
        const bool soloRunning = !options->skipSoloChances && solo->remainder >= CHUTES_NEGLIGIBLE;
        if (!soloRunning && !racing && !playingOn) {
            break;
        }
        if (Stages_report(options, STAGE_TURNS, fmin(getProgress(contest, turn), 1), 1) !=
            CHUTES_OK) {
            return CHUTES_STOPPED;
        }
        const bool needsSolo = soloRunning || contest->bumping == NULL;
        const Prospect *prospects = needsSolo ? chutes_FinishChances_nextTurn(finish) : NULL;
        if ((needsSolo && prospects == NULL) || !countRollsInRound(contest)) {
            break;
        }
        if (soloRunning) {
            solo->chances[solo->turnCount++] = prospects[start].now;
            solo->remainder = fmin(prospects[start].later, 1);
        }
        if (racing) {
            playRound(contest, prospects);
            racing = !isSettled(contest, AMPLE_PRECISION) && getProgress(contest, 0) <= 1;
        }
        if (playingOn && needsSolo) {
            runRoundToEnd(contest, prospects);
            playingOn = !isEndSettled(contest, AMPLE_PRECISION);
        }
    }
    return CHUTES_OK;
}

/* Makes what the contest needs besides the solo chances. */
static ChutesStatus prepareContest(Contest *contest, const MoveTable *table,
                                   const AnalysisOptions *options) {
    const int players = options->numberOfPlayers;
    if (MoveTable_tokensMeet(table, players)) {
        BumpingStart start = {players, .slowestMean = contest->slowestMean,
                              .budget = options->bumpingBudget};
        for (int i = 0; i < players; i++) {
            start.tokens[i].square = contest->squares[i];
        }
        const ChutesStatus status = chutes_Bumping_new(&contest->bumping, table, start);
        contest->race.game->isPastBudget = status == CHUTES_TOKENS_MEET;
        return contest->race.game->isPastBudget ? CHUTES_OK : status;
    }
    if (table->rules.places && players > 2) {
        contest->othersLeft = calloc((size_t)players, sizeof(double));
        if (contest->othersLeft == NULL) {
            return CHUTES_OUT_OF_MEMORY;
        }
    }
    if (players == 1 || options->skipRolls || MoveTable_hasOneRollInTurn(table)) {
        return CHUTES_OK;
    }
    const ChutesStatus status = chutes_FinishChances_new(&contest->rollCounter, table, NULL);
    if (status == CHUTES_OK) {
        chutes_FinishChances_countRolls(contest->rollCounter);
    }
    return status;
}

static ChutesStatus followGames(SoloFigures *solo, Contest *contest, const MoveTable *table,
                                const Means *means, const AnalysisOptions *options) {
    FinishChances *finish = NULL;
    ChutesStatus status = chutes_FinishChances_new(&finish, table, NULL);
    if (status == CHUTES_OK) {
        status = prepareContest(contest, table, options);
    }
    if (status == CHUTES_OK) {
        status = followTurns(finish, solo, table->rules.start, contest, options);
        finishContest(contest, means);
    }
    chutes_FinishChances_free(finish);
    chutes_FinishChances_free(contest->rollCounter);
    chutes_Bumping_free(contest->bumping);
    free(contest->othersLeft);
    return status;
}

ChutesStatus chutes_Distribution_follow(Analysis *analysis, const MoveTable *table,
                                        const Means *means, const AnalysisOptions *options) {
    SoloFigures *solo = &analysis->solo;
    GameFigures *game = &analysis->game;
    Contest contest = {.race = {game, .firstSeat = 1, .running = 1}, .squares = options->squares};
    game->numberOfPlayers = options->numberOfPlayers;
    game->remainder = 1;
    contest.slowestMean = findSlowestMean(table, means, contest.squares, game->numberOfPlayers);
    solo->chances = calloc(CHUTES_MAX_TURNS, sizeof *solo->chances);
    game->win = calloc((size_t)game->numberOfPlayers, sizeof *game->win);
    game->chances =
        calloc((size_t)smaller(game->numberOfPlayers * CHUTES_MAX_TURNS, CHUTES_MAX_GAME_TURNS),
               sizeof *game->chances);
    const ChutesStatus status = solo->chances != NULL && game->chances != NULL && game->win != NULL
                                    ? followGames(solo, &contest, table, means, options)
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
