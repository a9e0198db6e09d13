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

static inline void addRow(Lanewise *restrict sum, double share, const Lanewise *restrict row) {
    for (int lane = 0; lane < LANES; lane++) {
        sum->lanes[lane] += share * row->lanes[lane];
    }
}

static double addUpRow(const Lanewise *row) {
    double sum = 0;
    for (int lane = 0; lane < LANES; lane++) {
        sum += row->lanes[lane];
    }
    return sum;
}

/* Stores where the rolls of one kind lead, when they bump. Most of the time goes here. The rolls to
 * one state stand together, so its sum stays in registers. */
static void land(const TokenStates *states, Lanewise *restrict to, int kind,
                 const Lanewise *restrict from) {
    const StateRoll *roll = states->rolls + states->firstRolls[kind | ROLL_BUMPS];
    const StateRoll *end = states->rolls + states->firstRolls[(kind | ROLL_BUMPS) + 1];
    for (int state = 0; state <= states->count; state++) {
        Lanewise sum = {{0}};
        for (; roll < end && roll->to == state; roll++) {
            addRow(&sum, roll->chance, &from[roll->from]);
        }
        to[state] = sum;
    }
}

/* ---- Bumps ---- */

static double *getArrivals(const Bumping *bumping, int lineUp, int sixes) {
    const ptrdiff_t rank = bumping->ranks[lineUp] - bumping->firstRankOnStart;
    return bumping->arrivals + (rank * (MOST_SIXES + 1) + sixes) * bumping->states.count;
}

/* The line-up after the mover has landed on two states, which may be NO_STATE. */
static int findAfterBumps(const Bumping *bumping, const LineUp *lineUp, int first, int second) {
    int number = lineUp->number;
    for (int i = 0; i < bumping->others; i++) {
        if (lineUp->hits[i] == first || lineUp->hits[i] == second) {
            number -= lineUp->states[i] * bumping->powers[i];
        }
    }
    return number;
}

/* Takes what has landed on another token out of `landed`. */
static void sendBumps(Bumping *bumping, Lanewise *landed, int sixes) {
    for (int lane = 0; lane < bumping->laneCount; lane++) {
        const LineUp *lineUp = &bumping->lanes[lane];
        for (int i = 0; i < bumping->others; i++) {
            const int state = lineUp->hits[i];
            if (landed[state].lanes[lane] > 0) {
                const int after = findAfterBumps(bumping, lineUp, state, NO_STATE);
                getArrivals(bumping, after, sixes)[state] += landed[state].lanes[lane];
                landed[state].lanes[lane] = 0;
            }
        }
    }
}

static void receiveBumps(Bumping *bumping, Lanewise *rows, int sixes) {
    for (int lane = 0; lane < bumping->laneCount; lane++) {
        const int lineUp = bumping->lanes[lane].number;
        if (bumping->ranks[lineUp] >= bumping->firstRankOnStart) {
            double *arrivals = getArrivals(bumping, lineUp, sixes);
            for (int state = 0; state < bumping->states.count; state++) {
                rows[state].lanes[lane] += arrivals[state];
                arrivals[state] = 0;
            }
        }
    }
}

/* A run of sixes towards a cancelled turn. */
typedef struct Sixes {
    int from;
    int back; /* the state where the turn began */
    int at;
    int count;
    double chance;
    int landings[MOST_SIXES]; /* that bump, or NO_STATE */
} Sixes;

/* A cancelled turn undoes no bump. Returns the chance of the runs that meet no token in any lane,
 * and adds the others where they end. NOLINTNEXTLINE(misc-no-recursion): MOST_SIXES deep */
static double cancelSixes(Bumping *bumping, Sixes sixes) {
    const MoveTable *table = bumping->table;
    const Token token = bumping->states.tokens[sixes.at];
    double unmet = 0;
    for (int i = 0; sixes.count < MOST_SIXES && i < table->outcomeCount; i++) {
        if (table->outcomes[i].again && !token.missesTurn &&
            MoveTable_countTurns(table, token.square, i) == 0) {
            const StateRoll roll = chutes_TokenStates_roll(&bumping->states, table, sixes.at, i, 0);
            Sixes longer = sixes;
            longer.at = roll.to;
            longer.chance *= roll.chance;
            longer.landings[longer.count++] = roll.kind & ROLL_BUMPS ? roll.to : NO_STATE;
            unmet += cancelSixes(bumping, longer);
        }
    }
    const double chance =
        sixes.count == MOST_SIXES ? sixes.chance * table->againWays / table->ways : 0;
    if (chance == 0 ||
        !(bumping->isTaken[sixes.landings[0]] || bumping->isTaken[sixes.landings[1]])) {
        return unmet + chance;
    }
    for (int lane = 0; lane < bumping->laneCount; lane++) {
        const LineUp *lineUp = &bumping->lanes[lane];
        const int after = findAfterBumps(bumping, lineUp, sixes.landings[0], sixes.landings[1]);
        double *end = after == lineUp->number ? &bumping->ends[sixes.back].lanes[lane]
                                              : &getArrivals(bumping, after, TURN_OVER)[sixes.back];
        *end += chance * bumping->rolling[sixes.from].lanes[lane];
    }
    return 0;
}

static void cancelTurns(Bumping *bumping) {
    const TokenStates *states = &bumping->states;
    for (int state = 0; state < states->count; state++) {
        const int sixes = bumping->sixes;
        const int back =
            sixes > 0 ? TokenStates_find(states, (Token){bumping->start.lastMove->turnFrom, false})
                      : state;
        const double unmet =
            cancelSixes(bumping, (Sixes){state, back, state, sixes, 1, {NO_STATE, NO_STATE}});
        addRow(&bumping->ends[back], unmet, &bumping->rolling[state]);
    }
}

/* ---- A turn ---- */

static void clearRows(const Bumping *bumping, Lanewise *rows) {
    memset(rows, 0, (size_t)(bumping->states.count + 1) * sizeof *rows);
}

/* Plays the rolls of one kind, and sends on those that bump. */
static void roll(Bumping *bumping, Lanewise *to, int kind, const Lanewise *from, int sixes) {
    const TokenStates *states = &bumping->states;
    land(states, to, kind, from);
    sendBumps(bumping, to, sixes);
    for (int i = states->firstRolls[kind]; i < states->firstRolls[kind + 1]; i++) {
        addRow(&to[states->rolls[i].to], states->rolls[i].chance, &from[states->rolls[i].from]);
    }
    bumping->work +=
        LANES * (4.0 * states->count + states->firstRolls[kind + 2] - states->firstRolls[kind]);
}

/* Adds rows to others, and returns their total. */
static double gather(const Bumping *bumping, Lanewise *sums, const Lanewise *rows) {
    Lanewise total = {{0}};
    for (int state = 0; state <= bumping->states.count; state++) {
        addRow(&sums[state], 1, &rows[state]);
        addRow(&total, 1, &rows[state]);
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
    const int *firsts = bumping->states.firstRolls;
    double extraRolls = 0;
    Lanewise *rows[] = {bumping->next, bumping->ends};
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
    return bumping->offsets[LANES - 1] - bumping->offsets[0] == LANES - 1;
}

static void loadLanes(const Bumping *bumping, Lanewise *restrict rows, ptrdiff_t stride) {
    const double *chances = bumping->chances;
    const bool isRow = areSideBySide(bumping);
    int offsets[LANES];
    memcpy(offsets, bumping->offsets, sizeof offsets);
    for (int state = 0; state < bumping->states.count; state++, chances += stride) {
        if (isRow) {
            memcpy(&rows[state], chances + offsets[0], sizeof *rows);
        } else {
            for (int lane = 0; lane < LANES; lane++) {
                rows[state].lanes[lane] = chances[offsets[lane]];
            }
        }
        for (int lane = bumping->laneCount; lane < LANES; lane++) {
            rows[state].lanes[lane] = 0;
        }
    }
}

/* Returns each lane's total. Meanwhile it sends for the chances of the next lanes. */
static Lanewise storeLanes(const Bumping *bumping, const Lanewise *restrict rows,
                           ptrdiff_t stride) {
    const int count = bumping->states.count;
    const bool isRow = areSideBySide(bumping);
    double *chances = bumping->chances;
    const double *next = chances + bumping->offsets[0] + (stride == 1 ? LANES * count : LANES);
    int offsets[LANES];
    memcpy(offsets, bumping->offsets, sizeof offsets);
    Lanewise total = {{0}};
    for (int state = 0; state < count; state++, chances += stride) {
        addRow(&total, 1, &rows[state]);
        PREFETCH(next + state * (stride == 1 ? LANES : stride) + LANES / 2 - 1);
        PREFETCH(next + state * (stride == 1 ? LANES : stride) + LANES - 1);
        if (isRow) {
            memcpy(chances + offsets[0], &rows[state], sizeof *rows);
        } else {
            for (int lane = LANES - 1; lane >= 0; lane--) {
                chances[offsets[lane]] = rows[state].lanes[lane];
            }
        }
    }
    return total;
}

static void playLanes(Bumping *bumping, TurnChances *turn) {
    const int seat = bumping->turn % bumping->start.players;
    for (int lane = bumping->laneCount; lane < LANES; lane++) {
        bumping->offsets[lane] =
            bumping->offsets[0]; /* which is stored last, over these idle ones */
    }
    loadLanes(bumping, bumping->rolling, bumping->powers[seat]);
    for (int state = 0; bumping->table->hasMissTurn && state < bumping->states.count; state++) {
        if (bumping->states.tokens[state].missesTurn) {
            turn->rolls -= addUpRow(&bumping->rolling[state]);
        }
    }
    turn->rolls += bumping->table->hasPenalty ? playThreeRolls(bumping) : playAnyRolls(bumping);
    receiveBumps(bumping, bumping->ends, TURN_OVER);
    const Lanewise total = storeLanes(bumping, bumping->ends, bumping->powers[seat]);
    turn->wins += addUpRow(&bumping->ends[bumping->states.count]);
    turn->goesOn += addUpRow(&total);
    bumping->laneCount = 0;
    memset(bumping->isTaken, 0, (size_t)bumping->states.count * sizeof(bool));
}

static TurnChances playTurn(Bumping *bumping) {
    const int stride = bumping->powers[bumping->turn % bumping->start.players];
    TurnChances turn = {0};
    for (int rank = 0, onStartBefore = 0; rank < bumping->lineUps; rank++) {
        const int number = bumping->order[rank];
        LineUp lineUp = {.number = number};
        const int onStart = readLineUp(bumping, number, lineUp.states);
        if (bumping->laneCount == LANES || (bumping->laneCount > 0 && onStart != onStartBefore)) {
            playLanes(bumping, &turn);
        }
        onStartBefore = onStart;
        bumping->offsets[bumping->laneCount] =
            number / stride * stride * bumping->states.count + number % stride;
        for (int i = 0; i < bumping->others; i++) {
            /* Whoever lands on a square to miss a turn has one to miss, though its holder may not.
             */
            const int square = bumping->states.tokens[lineUp.states[i]].square;
            const int waiting = TokenStates_find(&bumping->states, (Token){square, true});
            lineUp.hits[i] = waiting != UNREACHABLE ? waiting : lineUp.states[i];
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
