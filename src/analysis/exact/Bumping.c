#include "Bumping.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "BumpingTurn.h"
#include "chutes/Analysis.h"

enum {
    MOST_BYTES = 40 << 20,
    ROUNDS_BETWEEN_FLUSHES = 8,
    ROUNDS_BETWEEN_TRIES = 4,
    ROUNDS_IN_MEAN = 3 /* about as many are played as this many of the slowest mean */
};

static const double TINY = 1e-150;

/* What stopping early may cost at most: in any chance, and as a share of the mean. */
static const double CHANCE_ERROR = CHUTES_NEGLIGIBLE / 4;
static const double MEAN_ERROR = 1e-11;

static int countChances(const Bumping *bumping) {
    return bumping->lineUps * bumping->states.count;
}

/* Subnormal numbers are very slow, and a chance takes many turns to get there from here. */
static void flushTinyChances(Bumping *bumping) {
    const int count = countChances(bumping);
    for (int i = 0; i < count; i++) {
        bumping->chances[i] = bumping->chances[i] < TINY ? 0 : bumping->chances[i];
    }
}

/* In the end a round only shrinks every chance by one factor, and then each seat's latest turn
 * holds for good. This bounds the error of taking that to be so already.
 *
 * The misfit is how much chance lies elsewhere than if the last round had only shrunk it. At worst,
 * all of it leads to another winner. Every later round does the same to the games that are still
 * running, so the total error is at most the misfit over the share of games that a round ends. */
static bool hasSettled(const Bumping *bumping) {
    const double shrink = bumping->running / bumping->runningLastRound;
    const int count = countChances(bumping);
    double misfit = 0;
    for (int i = 0; i < count; i++) {
        misfit += fabs(bumping->chances[i] - shrink * bumping->lastRound[i]);
    }
    misfit = misfit / 2 + DBL_EPSILON * bumping->running;
    const double error = misfit / (1 - shrink);
    const double longestRounds = fmax(bumping->start.slowestMean, 1 / (1 - shrink));
    return shrink < 1 && error <= CHANCE_ERROR &&
           error * longestRounds * bumping->start.players <= MEAN_ERROR * bumping->meanTurns;
}

/* Keeping a round and comparing the next with it takes time, so only some rounds are tried. */
static void endRound(Bumping *bumping) {
    const int round = (bumping->turn + 1) / bumping->start.players;
    if (round % ROUNDS_BETWEEN_FLUSHES == 0) {
        flushTinyChances(bumping);
    }
    if (bumping->lastRound != NULL && round % ROUNDS_BETWEEN_TRIES == 1) {
        memcpy(bumping->lastRound, bumping->chances,
               (size_t)countChances(bumping) * sizeof(double));
        bumping->runningLastRound = bumping->running;
    } else if (bumping->lastRound != NULL && round % ROUNDS_BETWEEN_TRIES == 2) {
        bumping->isSteady = hasSettled(bumping);
    }
}

TurnChances chutes_Bumping_nextTurn(void *context, int seatIndex) {
    Bumping *bumping = context;
    (void)seatIndex;
    const int waited = bumping->turn % bumping->start.players;
    if (!bumping->isSteady && bumping->running > 0 && !isSpent(bumping)) {
        const TurnChances turn = chutes_Bumping_playTurn(bumping);
        const double total = fmax(turn.wins + turn.goesOn, DBL_MIN);
        bumping->latest[waited] =
            (TurnChances){turn.wins / total, turn.goesOn / total, 1 + turn.rolls / total};
        bumping->meanTurns += bumping->running;
        bumping->running = turn.goesOn;
        bumping->sixes = 0;
        if (waited == bumping->others) {
            endRound(bumping);
        }
    }
    bumping->turn++;
    return bumping->latest[waited];
}

double chutes_Bumping_getProgress(const Bumping *bumping) {
    return isSpent(bumping) ? INFINITY : 1 - exp(-2 * bumping->work / bumping->expectedWork);
}

/* ---- Setting up ---- */

/* The terms that one turn adds up for each chance in the array. */
static double estimateWork(const Bumping *bumping) {
    const TokenStates *states = &bumping->states;
    const int ending = states->firstRolls[ROLL_GOES_ON];
    const int goingOn = states->firstRolls[ROLL_IS_THIRD] - ending;
    double again = 0;
    for (int i = ending; i < ending + goingOn; i++) {
        again += states->rolls[i].chance / states->count;
    }
    const double endWork = 4 + (double)ending / states->count;
    const double againWork = 4 + (double)goingOn / states->count;
    if (bumping->table->hasPenalty) {
        return 3 * endWork + 2 * againWork;
    }
    return endWork + (goingOn > 0 ? againWork * log(NEGLIGIBLE_ROLLS) / log(again) : 0);
}

static void orderLineUps(Bumping *bumping) {
    int rank = 0;
    for (int onStart = 0; onStart <= bumping->others; onStart++) {
        for (int number = 0; number < bumping->lineUps; number++) {
            if (readLineUp(bumping, number, bumping->lanes[0].states) == onStart) {
                bumping->order[rank] = number;
                bumping->ranks[number] = rank++;
            }
        }
    }
}

static ChutesStatus prepare(Bumping *bumping) {
    const int players = bumping->start.players;
    const int count = bumping->states.count;
    const double lineUps = pow(count, players - 1);
    const double arrivals = (lineUps - pow(count - 1, players - 1)) * (MOST_SIXES + 1) * count;
    const double rounds = fmin(ROUNDS_IN_MEAN * bumping->start.slowestMean, CHUTES_MAX_TURNS);
    const double doubles = (lineUps + 2 * LANES) * count + arrivals;
    bumping->expectedWork = (lineUps + LANES) * count * estimateWork(bumping) * rounds * players;
    if ((doubles + lineUps) * sizeof(double) > MOST_BYTES ||
        bumping->expectedWork > bumping->start.budget) {
        return CHUTES_TOKENS_MEET;
    }
    bumping->lineUps = (int)lround(lineUps);
    bumping->firstRankOnStart = (int)lround(pow(count - 1, players - 1));
    const double withCopy = doubles + lineUps * count;
    const bool hasRoomForCopy = (withCopy + lineUps) * sizeof(double) <= MOST_BYTES;
    bumping->chances = calloc((size_t)lround(hasRoomForCopy ? withCopy : doubles), sizeof(double));
    bumping->order = calloc(2 * (size_t)bumping->lineUps, sizeof(int));
    bumping->rolling = calloc(3 * ((size_t)count + 1), sizeof(Lanewise));
    if (bumping->chances == NULL || bumping->order == NULL || bumping->rolling == NULL) {
        return CHUTES_OUT_OF_MEMORY;
    }
    bumping->arrivals = bumping->chances + (ptrdiff_t)(bumping->lineUps + 2 * LANES) * count;
    if (hasRoomForCopy) {
        bumping->lastRound = bumping->arrivals + lround(arrivals);
    }
    bumping->ranks = bumping->order + bumping->lineUps;
    bumping->next = bumping->rolling + count + 1;
    bumping->ends = bumping->next + count + 1;
    int offset = 0;
    for (int i = 0; i < players; i++) {
        bumping->powers[i] = i == 0 ? 1 : bumping->powers[i - 1] * count;
        offset += bumping->powers[i] * TokenStates_find(&bumping->states, bumping->start.tokens[i]);
    }
    bumping->chances[offset] = 1;
    orderLineUps(bumping);
    return CHUTES_OK;
}

ChutesStatus chutes_Bumping_new(Bumping **bumping, const MoveTable *table, BumpingStart start) {
    Bumping *made = *bumping = malloc(sizeof *made);
    if (made == NULL) {
        return CHUTES_OUT_OF_MEMORY;
    }
    const Move *last = start.lastMove;
    const bool inMidTurn = last != NULL && last->rollsAgain && table->hasPenalty;
    *made = (Bumping){.table = table, .start = start, .others = start.players - 1, .running = 1};
    made->sixes = inMidTurn ? last->rollInTurn : 0;
    /* A cancelled turn goes back to where it began, so that square needs a state too. */
    Token tokens[CHUTES_MAX_BUMP_PLAYERS + 1] = {
        {inMidTurn ? last->turnFrom : table->rules.start, false}};
    memcpy(tokens + 1, start.tokens, (size_t)start.players * sizeof *tokens);
    ChutesStatus status = chutes_TokenStates_list(&made->states, table, tokens, start.players + 1);
    if (status == CHUTES_OK) {
        status = prepare(made);
    }
    if (status != CHUTES_OK) {
        chutes_Bumping_free(made);
        *bumping = NULL;
    }
    return status;
}

void chutes_Bumping_free(Bumping *bumping) {
    if (bumping != NULL) {
        free(bumping->states.rolls);
        free(bumping->chances);
        free(bumping->order);
        free(bumping->rolling);
        free(bumping);
    }
}
