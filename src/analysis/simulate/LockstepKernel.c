/* Plays many games side by side, in lanes. Tokens stand in rows, with one token of each game in a
 * row, and a sweep gives a turn to a whole row. So a bump is a comparison of two rows, which
 * compilers make with vector instructions. A new game begins with whichever row is next. */
#include "Kernels.h"

#include <string.h>

#include "analysis/Wide.h"
#include "house/Bounds.h"

enum {
    MOST_LANES = 64,
    MOST_TOKENS = 2 * CHUTES_MAX_PLAYERS,
    SWEEPS_BETWEEN_CHECKS = 4096
};

/* A set of lanes, with a bit for each. Unlike a list, it is built in a register. */
typedef uint64_t Lanes;

typedef struct Batch {
    const Plan *plan;
    Scorecard *card;
    Draws draws;
    unsigned lanes; /* an even number */
    unsigned players;
    int gamesToStart;
    uint64_t sweep;
    uint64_t maxRolls;
    unsigned row; /* in turn */
    Lanes playing;
    Lanes won; /* in this sweep */

    /* By lane */
    uint64_t firstSweeps[MOST_LANES];
    uint64_t extraRolls[MOST_LANES]; /* less the missed turns, wrapping round below 0 */
    uint16_t ends[MOST_LANES];       /* of the latest roll, with their flags */
    uint16_t turnFrom[MOST_LANES];
    uint8_t sixes[MOST_LANES];

    uint16_t squares[MOST_TOKENS]; /* [row][lane] */
} Batch;

/* The set must not be empty. `set &= set - 1` then takes that lane out. */
static inline unsigned firstLane(Lanes set) {
#ifdef __GNUC__
    return (unsigned)__builtin_ctzll(set);
#else
    unsigned lane = 0;
    while ((set >> lane & 1) == 0) {
        lane++;
    }
    return lane;
#endif
}

static uint16_t *rowOf(Batch *batch, unsigned row) {
    return batch->squares + (size_t)row * batch->lanes;
}

static void startGame(Batch *batch, unsigned lane) {
    const Plan *plan = batch->plan;
    batch->gamesToStart--;
    batch->firstSweeps[lane] = batch->sweep;
    batch->extraRolls[lane] = 0;
    batch->sixes[lane] = (uint8_t)plan->sixes;
    batch->turnFrom[lane] = (uint16_t)plan->turnFrom;
    for (unsigned seat = 0, row = batch->row; seat < batch->players; seat++) {
        rowOf(batch, row)[lane] = plan->starts[seat];
        row = row + 1 < batch->players ? row + 1 : 0;
    }
}

/* The next draws, enough for a roll in every lane. */
static const uint32_t *peekAtDraws(Batch *batch) {
    if (batch->draws.left < MOST_LANES) {
        chutes_Draws_refill(&batch->draws, &batch->plan->rollTable);
    }
    return batch->draws.values + batch->draws.left;
}

/* The lanes whose roll won or earned another. One multiplication gathers a bit from each of eight.
 */
static Lanes findSpecial(const Batch *batch) {
    uint8_t flags[MOST_LANES];
    for (unsigned lane = 0; lane < MOST_LANES; lane++) {
        flags[lane] = batch->ends[lane] >= END_AGAIN;
    }
    Lanes special = 0;
    for (unsigned first = 0; first < MOST_LANES; first += 8) {
        const uint8_t *f = flags + first;
        const uint64_t eight = (uint64_t)f[0] | (uint64_t)f[1] << 8 | (uint64_t)f[2] << 16 |
                               (uint64_t)f[3] << 24 | (uint64_t)f[4] << 32 | (uint64_t)f[5] << 40 |
                               (uint64_t)f[6] << 48 | (uint64_t)f[7] << 56;
        special |= eight * 0x0102040810204080U >> 56 << first;
    }
    return special;
}

/* This and the next return the special lanes. Those whose games are over roll too, which is quicker
 * than skipping them. */
static Lanes rollEveryLane(Batch *batch) {
    const uint16_t *restrict table = batch->plan->rollTable.ends;
    const uint32_t *restrict columns = batch->plan->rollTable.columns;
    const uint16_t *restrict tokens = rowOf(batch, batch->row);
    const size_t lanes = batch->lanes;
    const uint32_t *restrict draws = peekAtDraws(batch) - lanes;
    batch->draws.left -= batch->lanes;
    for (size_t pair = 0; pair < lanes; pair += 2) {
        for (size_t lane = pair; lane < pair + 2; lane++) {
            batch->ends[lane] = table[(size_t)columns[draws[lane]] + tokens[lane]];
        }
    }
    return findSpecial(batch) & batch->playing;
}

static Lanes rollAgain(Batch *batch, Lanes rolling) {
    const RollTable *rollTable = &batch->plan->rollTable;
    const uint16_t *tokens = rowOf(batch, batch->row);
    const uint32_t *draw = peekAtDraws(batch);
    Lanes special = 0;
    for (; rolling != 0; rolling &= rolling - 1) {
        const unsigned lane = firstLane(rolling);
        batch->ends[lane] = rollTable->ends[rollTable->columns[*--draw] + tokens[lane]];
        special |= (Lanes)(batch->ends[lane] >= END_AGAIN) << lane;
    }
    batch->draws.left = (unsigned)(draw - batch->draws.values);
    return special;
}

/* Sorts those lanes into the winners, the penalized, and those that roll again, which it returns.
 */
static Lanes ruleOn(Batch *batch, Lanes special) {
    const MoveTable *table = batch->plan->table;
    Lanes again = 0;
    for (; special != 0; special &= special - 1) {
        const unsigned lane = firstLane(special);
        const unsigned end = batch->ends[lane];
        if ((end & END_AGAIN) != 0 && table->hasPenalty && batch->sixes[lane]++ == MOST_SIXES) {
            const int square = MoveTable_getPenaltySquare(table, rowOf(batch, batch->row)[lane],
                                                          batch->turnFrom[lane]);
            batch->ends[lane] = (uint16_t)(square | END_NO_BUMP);
        } else if (end >= END_MISSED) {
            batch->extraRolls[lane]--;
        } else if (end >= END_WINS) {
            batch->won |= (Lanes)1 << lane;
        } else if ((end & END_WAITS) != 0) { /* its six earns nothing */
            batch->ends[lane] = (uint16_t)(end - END_AGAIN);
        } else {
            batch->ends[lane] = (uint16_t)(end - END_AGAIN);
            batch->extraRolls[lane]++;
            again |= (Lanes)1 << lane;
        }
    }
    return again;
}

/* Any flag but END_WAITS makes an end equal to no square, so it bumps nobody. Lanes that did not
 * roll this time only repeat what they did before. */
static void moveTokens(Batch *batch) {
    const uint16_t *restrict ends = batch->ends;
    const uint16_t start = (uint16_t)batch->plan->table->rules.start;
    const unsigned lanes = batch->lanes;
    for (unsigned row = 0; batch->plan->table->rules.bump && row < batch->players; row++) {
        uint16_t *restrict others = rowOf(batch, row);
        for (unsigned lane = 0; row != batch->row && lane < lanes; lane++) {
            others[lane] =
                (uint16_t)((others[lane] ^ ends[lane]) & ~END_WAITS) == 0 ? start : others[lane];
        }
    }
    uint16_t *restrict tokens = rowOf(batch, batch->row);
    for (unsigned lane = 0; lane < lanes; lane++) {
        tokens[lane] = ends[lane] & END_TOKEN;
    }
}

static void playTurns(Batch *batch) {
    batch->won = 0;
    for (Lanes special = rollEveryLane(batch);;) {
        const Lanes again = ruleOn(batch, special);
        moveTokens(batch);
        if (again == 0) {
            break;
        }
        special = rollAgain(batch, again);
    }
    batch->sweep++;
    batch->row = batch->row + 1 < batch->players ? batch->row + 1 : 0;
    if (batch->plan->table->hasPenalty) {
        memset(batch->sixes, 0, batch->lanes);
        memcpy(batch->turnFrom, rowOf(batch, batch->row), batch->lanes * sizeof(uint16_t));
    }
}

static bool hasPassedTheCap(const Batch *batch, unsigned lane) {
    return batch->sweep - batch->firstSweeps[lane] + batch->extraRolls[lane] > batch->maxRolls;
}

static void handleWin(Batch *batch, unsigned lane) {
    const uint64_t turns = batch->sweep - batch->firstSweeps[lane];
    Scorecard_add(batch->card, (unsigned)((turns - 1) % batch->players), turns,
                  batch->extraRolls[lane]);
    if (batch->gamesToStart > 0 &&
        !atomic_load_explicit(&batch->plan->stop, memory_order_relaxed)) {
        startGame(batch, lane);
    } else {
        batch->playing -= (Lanes)1 << lane;
    }
}

static bool play(const Plan *plan, Sfc64 random, int games, Scorecard *card) {
    const unsigned players = (unsigned)plan->players;
    /* Only a solo token from the start of a turn is known to finish. */
    const bool isCapped = MoveTable_tokensMeet(plan->table, plan->players) || plan->sixes > 0;
    Batch batch = {
        .plan = plan,
        .card = card,
        .draws.random = random,
        .players = players,
        .lanes =
            (unsigned)smaller(games + 1, smaller(MOST_TOKENS / plan->players, MOST_LANES)) / 2 * 2,
        .gamesToStart = games,
        .maxRolls = isCapped ? (uint64_t)CHUTES_ROLLS_PER_PLAYER * players : UINT64_MAX};
    for (unsigned lane = 0; lane < batch.lanes && batch.gamesToStart > 0; lane++) {
        startGame(&batch, lane);
        batch.playing |= (Lanes)1 << lane;
    }
    while (batch.playing != 0) {
        playTurns(&batch);
        Lanes due = batch.sweep % SWEEPS_BETWEEN_CHECKS == 0 ? batch.playing : batch.won;
        for (; due != 0; due &= due - 1) {
            const unsigned lane = firstLane(due);
            if (hasPassedTheCap(&batch, lane) ||
                atomic_load_explicit(&plan->giveUp, memory_order_relaxed)) {
                return false;
            }
            if ((batch.won >> lane & 1) != 0) {
                handleWin(&batch, lane);
            }
        }
    }
    return true;
}

WIDE static bool playWide(const Plan *plan, Sfc64 random, int games, Scorecard *card) {
    return play(plan, random, games, card);
}

bool chutes_LockstepKernel_play(const Plan *plan, Sfc64 random, int games, Scorecard *card) {
    return (HAS_WIDE_VECTORS ? playWide : play)(plan, random, games, card);
}
