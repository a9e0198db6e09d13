#include "Bumping.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "BumpingTurn.h"
#include "chutes/Analysis.h"

enum {
    MOST_BYTES = 40 << 20,
    TURNS_BETWEEN_FLUSHES = 32,
    ROUNDS_IN_MEAN = 3 /* about as many are played as this many of the slowest mean */
};

static const double TINY = 1e-150;
static const double STEADY = 2e-12;

/* Subnormal numbers are very slow, and a chance takes many turns to get there from here. */
static void flushTinyChances(Bumping *bumping) {
    const int cells =
        bumping->turn % TURNS_BETWEEN_FLUSHES == 0 ? bumping->lineUps * bumping->spots.count : 0;
    for (int cell = 0; cell < cells; cell++) {
        bumping->chances[cell] = bumping->chances[cell] < TINY ? 0 : bumping->chances[cell];
    }
}

/* In the end every round is like the last, but for the games that are over. Then each seat's latest
 * chances hold for good. The drift that is left counts for more where the slowest games have yet to
 * be played out, or are far longer than the mean. */
static void checkSteady(Bumping *bumping, int seat) {
    double *shares = bumping->shares + (ptrdiff_t)seat * bumping->spots.count;
    for (int spot = 0; spot < bumping->spots.count; spot++) {
        const double share = bumping->totals[spot] / fmax(bumping->running, DBL_MIN);
        bumping->drift += fabs(share - shares[spot]);
        shares[spot] = share;
    }
    if (seat == bumping->others) {
        double wins = DBL_MIN;
        for (int i = 0; i <= bumping->others; i++) {
            wins += bumping->latest[i].wins;
        }
        const double rounds = fmax(bumping->start.slowestMean, 1 / wins);
        const double error = bumping->running * (bumping->drift + DBL_EPSILON);
        const double played =
            fmin(1, bumping->turn / (ROUNDS_IN_MEAN * rounds * bumping->start.players));
        const double outweighs = fmax(1, rounds * bumping->start.players / bumping->meanTurns / 4);
        bumping->isSteady = error * outweighs <= STEADY * played * played;
        bumping->drift = 0;
    }
}

TurnChances chutes_Bumping_nextTurn(Bumping *bumping) {
    const int seat = bumping->turn % bumping->start.players;
    if (!bumping->isSteady && bumping->running > 0 && !isSpent(bumping)) {
        const TurnChances turn = chutes_Bumping_playTurn(bumping);
        const double total = fmax(turn.wins + turn.goesOn, DBL_MIN);
        bumping->latest[seat] =
            (TurnChances){turn.wins / total, turn.goesOn / total, 1 + turn.rolls / total};
        bumping->meanTurns += bumping->running;
        bumping->running = turn.goesOn;
        bumping->sixes = 0;
        flushTinyChances(bumping);
        checkSteady(bumping, seat);
    }
    bumping->turn++;
    return bumping->latest[seat];
}

double chutes_Bumping_getProgress(const Bumping *bumping) {
    return isSpent(bumping) ? INFINITY : 1 - exp(-2 * bumping->work / bumping->expectedWork);
}

/* ---- Setting up ---- */

/* For each cell of the array, in one turn. */
static double estimateWork(const Bumping *bumping) {
    const Spots *spots = &bumping->spots;
    const int ending = spots->firstRolls[ROLL_GOES_ON];
    const int goingOn = spots->firstRolls[ROLL_IS_THIRD] - ending;
    double again = 0;
    for (int i = ending; i < ending + goingOn; i++) {
        again += spots->rolls[i].chance / spots->count;
    }
    const double endWork = 4 + (double)ending / spots->count;
    const double againWork = 4 + (double)goingOn / spots->count;
    if (bumping->table->hasPenalty) {
        return 3 * endWork + 2 * againWork;
    }
    return endWork + (goingOn > 0 ? againWork * log(NEGLIGIBLE_ROLLS) / log(again) : 0);
}

static void orderLineUps(Bumping *bumping) {
    int place = 0;
    for (int onStart = 0; onStart <= bumping->others; onStart++) {
        for (int number = 0; number < bumping->lineUps; number++) {
            if (readLineUp(bumping, number, bumping->lanes[0].spots) == onStart) {
                bumping->order[place] = number;
                bumping->places[number] = place++;
            }
        }
    }
}

static ChutesStatus prepare(Bumping *bumping) {
    const int players = bumping->start.players;
    const int count = bumping->spots.count;
    const double lineUps = pow(count, players - 1);
    const double arrivals = (lineUps - pow(count - 1, players - 1)) * (MOST_SIXES + 1) * count;
    const double rounds = fmin(ROUNDS_IN_MEAN * bumping->start.slowestMean, CHUTES_MAX_TURNS);
    const double doubles = (lineUps + 2 * LANES) * count + arrivals + players * count;
    bumping->expectedWork = (lineUps + LANES) * count * estimateWork(bumping) * rounds * players;
    if ((doubles + lineUps) * sizeof(double) > MOST_BYTES ||
        bumping->expectedWork > bumping->start.budget) {
        return CHUTES_TOKENS_MEET;
    }
    bumping->lineUps = (int)lround(lineUps);
    bumping->firstOnStart = (int)lround(pow(count - 1, players - 1));
    bumping->chances = calloc((size_t)lround(doubles), sizeof(double));
    bumping->order = calloc(2 * (size_t)bumping->lineUps, sizeof(int));
    bumping->rolling = calloc(3 * ((size_t)count + 1), sizeof(Row));
    if (bumping->chances == NULL || bumping->order == NULL || bumping->rolling == NULL) {
        return CHUTES_OUT_OF_MEMORY;
    }
    bumping->arrivals = bumping->chances + (ptrdiff_t)(bumping->lineUps + 2 * LANES) * count;
    bumping->shares = bumping->arrivals + lround(arrivals);
    bumping->places = bumping->order + bumping->lineUps;
    bumping->next = bumping->rolling + count + 1;
    bumping->ends = bumping->next + count + 1;
    int cell = 0;
    for (int i = 0; i < players; i++) {
        bumping->powers[i] = i == 0 ? 1 : bumping->powers[i - 1] * count;
        cell += bumping->powers[i] * Spots_find(&bumping->spots, bumping->start.positions[i]);
    }
    bumping->chances[cell] = 1;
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
    int squares[CHUTES_MAX_BUMP_PLAYERS + 1] = {inMidTurn ? last->turnFrom : table->rules.start};
    memcpy(squares + 1, start.positions, (size_t)start.players * sizeof *squares);
    ChutesStatus status = chutes_Spots_list(&made->spots, table, squares, start.players + 1);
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
        free(bumping->spots.rolls);
        free(bumping->chances);
        free(bumping->order);
        free(bumping->rolling);
        free(bumping);
    }
}
