#include "BumpingTurn.h"

#include <stdlib.h>
#include <string.h>

#include "analysis/Wide.h"

#ifdef __GNUC__
#define PREFETCH(address) __builtin_prefetch(address)
#else
#define PREFETCH(address)
#endif

enum {
    TURN_OVER = 0 /* as a number of sixes, for a token that has bumped another */
};

/* ---- Rows ---- */

static inline void addRow(Row *restrict sum, double share, const Row *restrict row) {
    for (int lane = 0; lane < LANES; lane++) {
        sum->lanes[lane] += share * row->lanes[lane];
    }
}

static double addUpRow(const Row *row) {
    double sum = 0;
    for (int lane = 0; lane < LANES; lane++) {
        sum += row->lanes[lane];
    }
    return sum;
}

/* Stores where the rolls of one kind lead, when they bump. Most of the time goes here. The rolls to
 * one spot stand together, so its sum stays in registers. */
static void land(const Spots *spots, Row *restrict to, int kind, const Row *restrict from) {
    const SpotRoll *roll = spots->rolls + spots->firstRolls[kind | ROLL_BUMPS];
    const SpotRoll *end = spots->rolls + spots->firstRolls[(kind | ROLL_BUMPS) + 1];
    for (int spot = 0; spot <= spots->count; spot++) {
        Row sum = {{0}};
        for (; roll < end && roll->to == spot; roll++) {
            addRow(&sum, roll->chance, &from[roll->from]);
        }
        to[spot] = sum;
    }
}

/* ---- Bumps ---- */

static double *getArrivals(const Bumping *bumping, int lineUp, int sixes) {
    const ptrdiff_t place = bumping->places[lineUp] - bumping->firstOnStart;
    return bumping->arrivals + (place * (MOST_SIXES + 1) + sixes) * bumping->spots.count;
}

/* The line-up after the mover has landed on two spots, which may be NO_SPOT. */
static int findAfterBumps(const Bumping *bumping, const LineUp *lineUp, int first, int second) {
    int number = lineUp->number;
    for (int i = 0; i < bumping->others; i++) {
        if (lineUp->hits[i] == first || lineUp->hits[i] == second) {
            number -= lineUp->spots[i] * bumping->powers[i];
        }
    }
    return number;
}

/* Takes what has landed on another token out of `landed`. */
static void sendBumps(Bumping *bumping, Row *landed, int sixes) {
    for (int lane = 0; lane < bumping->laneCount; lane++) {
        const LineUp *lineUp = &bumping->lanes[lane];
        for (int i = 0; i < bumping->others; i++) {
            const int spot = lineUp->hits[i];
            if (landed[spot].lanes[lane] > 0) {
                const int after = findAfterBumps(bumping, lineUp, spot, NO_SPOT);
                getArrivals(bumping, after, sixes)[spot] += landed[spot].lanes[lane];
                landed[spot].lanes[lane] = 0;
            }
        }
    }
}

static void receiveBumps(Bumping *bumping, Row *rows, int sixes) {
    for (int lane = 0; lane < bumping->laneCount; lane++) {
        const int lineUp = bumping->lanes[lane].number;
        if (bumping->places[lineUp] >= bumping->firstOnStart) {
            double *arrivals = getArrivals(bumping, lineUp, sixes);
            for (int spot = 0; spot < bumping->spots.count; spot++) {
                rows[spot].lanes[lane] += arrivals[spot];
                arrivals[spot] = 0;
            }
        }
    }
}

/* A run of sixes towards a cancelled turn. */
typedef struct Run {
    int from;
    int back; /* the spot where the turn began */
    int at;
    int sixes;
    double chance;
    int landings[MOST_SIXES]; /* that bump, or NO_SPOT */
} Run;

/* A cancelled turn undoes no bump. Returns the chance of the runs that meet no token in any lane,
 * and adds the others where they end. NOLINTNEXTLINE(misc-no-recursion): MOST_SIXES deep */
static double cancelRuns(Bumping *bumping, Run run) {
    const MoveTable *table = bumping->table;
    const int position = bumping->spots.positions[run.at];
    double unmet = 0;
    for (int i = 0; run.sixes < MOST_SIXES && i < table->outcomeCount; i++) {
        if (table->outcomes[i].again && position >= 0 &&
            MoveTable_countTurns(table, position, i) == 0) {
            const SpotRoll roll = chutes_Spots_roll(&bumping->spots, table, run.at, i, 0);
            Run longer = run;
            longer.at = roll.to;
            longer.chance *= roll.chance;
            longer.landings[longer.sixes++] = roll.kind & ROLL_BUMPS ? roll.to : NO_SPOT;
            unmet += cancelRuns(bumping, longer);
        }
    }
    const double chance = run.sixes == MOST_SIXES ? run.chance * table->againWays / table->ways : 0;
    if (chance == 0 || !(bumping->isTaken[run.landings[0]] || bumping->isTaken[run.landings[1]])) {
        return unmet + chance;
    }
    for (int lane = 0; lane < bumping->laneCount; lane++) {
        const LineUp *lineUp = &bumping->lanes[lane];
        const int after = findAfterBumps(bumping, lineUp, run.landings[0], run.landings[1]);
        double *end = after == lineUp->number ? &bumping->ends[run.back].lanes[lane]
                                              : &getArrivals(bumping, after, TURN_OVER)[run.back];
        *end += chance * bumping->rolling[run.from].lanes[lane];
    }
    return 0;
}

static void cancelTurns(Bumping *bumping) {
    const Spots *spots = &bumping->spots;
    for (int spot = 0; spot < spots->count; spot++) {
        const int sixes = bumping->sixes;
        const int back = sixes > 0 ? Spots_find(spots, bumping->start.lastMove->turnFrom) : spot;
        const double unmet =
            cancelRuns(bumping, (Run){spot, back, spot, sixes, 1, {NO_SPOT, NO_SPOT}});
        addRow(&bumping->ends[back], unmet, &bumping->rolling[spot]);
    }
}

/* ---- A turn ---- */

static void clearRows(const Bumping *bumping, Row *rows) {
    memset(rows, 0, (size_t)(bumping->spots.count + 1) * sizeof *rows);
}

/* Plays the rolls of one kind, and sends on those that bump. */
static void roll(Bumping *bumping, Row *to, int kind, const Row *from, int sixes) {
    const Spots *spots = &bumping->spots;
    land(spots, to, kind, from);
    sendBumps(bumping, to, sixes);
    for (int i = spots->firstRolls[kind]; i < spots->firstRolls[kind + 1]; i++) {
        addRow(&to[spots->rolls[i].to], spots->rolls[i].chance, &from[spots->rolls[i].from]);
    }
    bumping->work +=
        LANES * (4.0 * spots->count + spots->firstRolls[kind + 2] - spots->firstRolls[kind]);
}

/* Adds rows to others, and returns their total. */
static double gather(const Bumping *bumping, Row *sums, const Row *rows) {
    Row total = {{0}};
    for (int spot = 0; spot <= bumping->spots.count; spot++) {
        addRow(&sums[spot], 1, &rows[spot]);
        addRow(&total, 1, &rows[spot]);
    }
    return addUpRow(&total);
}

/* Under a penalty each of a turn's three rolls is played out by itself. This and the next take
 * `rolling` to `ends`, and return the extra rolls. */
static double playThreeRolls(Bumping *bumping) {
    double extraRolls = 0;
    clearRows(bumping, bumping->ends);
    if (bumping->table->penaltySquares[0] == TURN_START) {
        cancelTurns(bumping);
    }
    for (int sixes = bumping->sixes; sixes <= MOST_SIXES; sixes++) {
        const int third = sixes == MOST_SIXES ? ROLL_IS_THIRD : 0;
        roll(bumping, bumping->next, third, bumping->rolling, TURN_OVER);
        gather(bumping, bumping->ends, bumping->next);
        if (!third) {
            roll(bumping, bumping->next, ROLL_GOES_ON, bumping->rolling, sixes + 1);
            receiveBumps(bumping, bumping->next, sixes + 1);
            clearRows(bumping, bumping->rolling);
            extraRolls += gather(bumping, bumping->rolling, bumping->next);
        }
    }
    return extraRolls;
}

/* With no penalty all rolls are alike. So the extra ones are added to `rolling` first, until too
 * few are left to count, and then the rolls that end a turn are played once. */
static double playAnyRolls(Bumping *bumping) {
    const int *firsts = bumping->spots.firstRolls;
    double extraRolls = 0;
    Row *rows[] = {bumping->next, bumping->ends};
    for (int i = 0; firsts[ROLL_GOES_ON] < firsts[ROLL_IS_THIRD]; i++) {
        roll(bumping, rows[i % 2], ROLL_GOES_ON, i == 0 ? bumping->rolling : rows[1 - i % 2], 1);
        if (i == 0) {
            receiveBumps(bumping, rows[0], 1);
        }
        const double more = gather(bumping, bumping->rolling, rows[i % 2]);
        extraRolls += more;
        if (more <= NEGLIGIBLE_ROLLS * extraRolls || isSpent(bumping)) {
            break;
        }
    }
    roll(bumping, bumping->ends, 0, bumping->rolling, TURN_OVER);
    return extraRolls;
}

/* Unless seat 1 is in turn, the lanes nearly always lie side by side in the array. */
static bool areSideBySide(const Bumping *bumping) {
    return bumping->cells[LANES - 1] - bumping->cells[0] == LANES - 1;
}

static void loadLanes(const Bumping *bumping, Row *restrict rows, ptrdiff_t stride) {
    const double *chances = bumping->chances;
    const bool isRow = areSideBySide(bumping);
    int cells[LANES];
    memcpy(cells, bumping->cells, sizeof cells);
    for (int spot = 0; spot < bumping->spots.count; spot++, chances += stride) {
        if (isRow) {
            memcpy(&rows[spot], chances + cells[0], sizeof *rows);
        } else {
            for (int lane = 0; lane < LANES; lane++) {
                rows[spot].lanes[lane] = chances[cells[lane]];
            }
        }
        for (int lane = bumping->laneCount; lane < LANES; lane++) {
            rows[spot].lanes[lane] = 0;
        }
    }
}

/* Returns each lane's total. Meanwhile it sends for the chances of the next lanes. */
static Row storeLanes(const Bumping *bumping, const Row *restrict rows, ptrdiff_t stride) {
    const int count = bumping->spots.count;
    const bool isRow = areSideBySide(bumping);
    double *chances = bumping->chances;
    const double *next = chances + bumping->cells[0] + (stride == 1 ? LANES * count : LANES);
    int cells[LANES];
    memcpy(cells, bumping->cells, sizeof cells);
    Row total = {{0}};
    for (int spot = 0; spot < count; spot++, chances += stride) {
        addRow(&total, 1, &rows[spot]);
        PREFETCH(next + spot * (stride == 1 ? LANES : stride) + LANES / 2 - 1);
        PREFETCH(next + spot * (stride == 1 ? LANES : stride) + LANES - 1);
        if (isRow) {
            memcpy(chances + cells[0], &rows[spot], sizeof *rows);
        } else {
            for (int lane = LANES - 1; lane >= 0; lane--) {
                chances[cells[lane]] = rows[spot].lanes[lane];
            }
        }
    }
    return total;
}

static void playLanes(Bumping *bumping, TurnChances *turn) {
    const int seat = bumping->turn % bumping->start.players;
    for (int lane = bumping->laneCount; lane < LANES; lane++) {
        bumping->cells[lane] = bumping->cells[0]; /* which is stored last, over these idle ones */
    }
    loadLanes(bumping, bumping->rolling, bumping->powers[seat]);
    for (int spot = 0; bumping->table->hasMissTurn && spot < bumping->spots.count; spot++) {
        turn->rolls -= bumping->spots.positions[spot] < 0 ? addUpRow(&bumping->rolling[spot]) : 0;
    }
    turn->rolls += bumping->table->hasPenalty ? playThreeRolls(bumping) : playAnyRolls(bumping);
    receiveBumps(bumping, bumping->ends, TURN_OVER);
    const Row total = storeLanes(bumping, bumping->ends, bumping->powers[seat]);
    turn->wins += addUpRow(&bumping->ends[bumping->spots.count]);
    turn->goesOn += addUpRow(&total);
    for (int lane = 0; lane < bumping->laneCount; lane++) {
        bumping->totals[bumping->lanes[lane].spots[seat % bumping->others]] += total.lanes[lane];
    }
    bumping->laneCount = 0;
    memset(bumping->isTaken, 0, (size_t)bumping->spots.count * sizeof(bool));
}

static TurnChances playTurn(Bumping *bumping) {
    const int stride = bumping->powers[bumping->turn % bumping->start.players];
    TurnChances turn = {0};
    memset(bumping->totals, 0, (size_t)bumping->spots.count * sizeof(double));
    for (int place = 0, onStartBefore = 0; place < bumping->lineUps; place++) {
        const int number = bumping->order[place];
        LineUp lineUp = {.number = number};
        const int onStart = readLineUp(bumping, number, lineUp.spots);
        if (bumping->laneCount == LANES || (bumping->laneCount > 0 && onStart != onStartBefore)) {
            playLanes(bumping, &turn);
        }
        onStartBefore = onStart;
        bumping->cells[bumping->laneCount] =
            number / stride * stride * bumping->spots.count + number % stride;
        for (int i = 0; i < bumping->others; i++) {
            const int waiting =
                Spots_find(&bumping->spots, -abs(bumping->spots.positions[lineUp.spots[i]]));
            lineUp.hits[i] = waiting != UNREACHABLE ? waiting : lineUp.spots[i];
            bumping->isTaken[lineUp.hits[i]] = true;
        }
        bumping->lanes[bumping->laneCount++] = lineUp;
    }
    playLanes(bumping, &turn);
    return turn;
}

WIDE static TurnChances playWideTurn(Bumping *bumping) {
    return playTurn(bumping);
}

TurnChances chutes_Bumping_playTurn(Bumping *bumping) {
    return HAS_WIDE_VECTORS ? playWideTurn(bumping) : playTurn(bumping);
}
