/* Plays any game, many side by side, in lanes. Tokens stand in rows, with one token of each game in
 * a row, and a sweep gives a turn to a whole row. So a bump is a comparison of two rows, which
 * compilers make with vector instructions. A new game begins with whichever row is next. */
#include "Kernels.h"

#include <string.h>

#include "Lanes.h"
#include "analysis/Wide.h"
#include "house/Bounds.h"

enum {
    MOST_LANES = LANES_IN_SET,
    MOST_TOKENS = 2 * CHUTES_MAX_PLAYERS,
    SWEEPS_BETWEEN_CHECKS = 4096
};

typedef struct Batch {
    const Plan *plan;
    Scorecard *card;
    Draws draws;
    unsigned lanes; /* an even number */
    unsigned players;
    int gamesToStart;
    uint64_t sweep;
    unsigned row; /* in turn */
    Lanes playing;
    Lanes won; /* in this sweep */

    /* By lane */
    uint64_t firstSweeps[MOST_LANES];
    uint64_t extraRolls[MOST_LANES]; /* Rolls minus turns, modulo 2^64: a missed turn counts -1. */
    uint16_t ends[MOST_LANES];       /* of the latest roll, with their flags */
    uint16_t turnFrom[MOST_LANES];
    uint8_t sixes[MOST_LANES];

    uint16_t squares[MOST_TOKENS]; /* [row][lane] */
} Batch;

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

/* The end of the next draws, of which there are at least so many. */
static const uint32_t *peekAtDraws(Batch *batch, unsigned count) {
    if (batch->draws.left < count) {
        chutes_Draws_refill(&batch->draws, &batch->plan->rollTable);
    }
    return batch->draws.values + batch->draws.left;
}

/* The lanes whose roll won or earned another. */
static Lanes findSpecial(const Batch *batch) {
    uint8_t flags[MOST_LANES];
    for (unsigned lane = 0; lane < MOST_LANES; lane++) {
        flags[lane] = batch->ends[lane] >= END_AGAIN;
    }
    return Lanes_gather(flags);
}

/* This and the next return the special lanes. Those whose games are over roll too, which is quicker
 * than skipping them. */
static Lanes rollEveryLane(Batch *batch) {
    const uint16_t *restrict table = batch->plan->rollTable.ends;
    const uint32_t *restrict columns = batch->plan->rollTable.columns;
    const uint16_t *restrict tokens = rowOf(batch, batch->row);
    const size_t lanes = batch->lanes;
    const uint32_t *restrict draws = peekAtDraws(batch, batch->lanes) - lanes;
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
    const uint32_t *draw = peekAtDraws(batch, batch->lanes);
    Lanes special = 0;
    for (; rolling != 0; rolling &= rolling - 1) {
        const unsigned lane = Lanes_getFirst(rolling);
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
        const unsigned lane = Lanes_getFirst(special);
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
    return batch->sweep - batch->firstSweeps[lane] + batch->extraRolls[lane] >
           batch->plan->mostRolls;
}

/* In a stride of several rolls, a later seat may still finish sooner in the same round. */
static uint64_t countTurns(Batch *batch, unsigned lane) {
    const RollTable *rollTable = &batch->plan->rollTable;
    const uint64_t sweeps = batch->sweep - batch->firstSweeps[lane];
    if (rollTable->rolls == 1) {
        return sweeps;
    }
    const unsigned players = batch->players;
    unsigned winner = (unsigned)((sweeps - 1) % players);
    unsigned soonest = batch->ends[lane] & END_TOKEN;
    for (unsigned seat = winner + 1, row = batch->row; seat < players && soonest > 0; seat++) {
        const uint32_t draw = peekAtDraws(batch, 1)[-1];
        const unsigned end = rollTable->ends[rollTable->columns[draw] + rowOf(batch, row)[lane]];
        batch->draws.left--;
        if (end >= END_WINS && (end & END_TOKEN) < soonest) {
            winner = seat;
            soonest = end & END_TOKEN;
        }
        row = row + 1 < players ? row + 1 : 0;
    }
    return ((sweeps - 1) / players * (unsigned)rollTable->rolls + soonest) * players + winner + 1;
}

static void handleWin(Batch *batch, unsigned lane) {
    const uint64_t turns = countTurns(batch, lane);
    Scorecard_add(batch->card, batch->plan->players, turns, turns + batch->extraRolls[lane]);
    if (batch->gamesToStart > 0 &&
        !atomic_load_explicit(&batch->plan->stop, memory_order_relaxed)) {
        startGame(batch, lane);
    } else {
        batch->playing -= (Lanes)1 << lane;
    }
}

int chutes_GeneralKernel_countLanes(int players) {
    return smaller(MOST_TOKENS / players, MOST_LANES);
}

static bool play(const Plan *plan, Sfc64 random, int games, Scorecard *card) {
    const int lanes = smaller(games + 1, chutes_GeneralKernel_countLanes(plan->players));
    Batch batch = {.plan = plan,
                   .card = card,
                   .draws.random = random,
                   .players = (unsigned)plan->players,
                   .lanes = (unsigned)lanes / 2 * 2,
                   .gamesToStart = games};
    for (unsigned lane = 0; lane < batch.lanes && batch.gamesToStart > 0; lane++) {
        startGame(&batch, lane);
        batch.playing |= (Lanes)1 << lane;
    }
    while (batch.playing != 0) {
        playTurns(&batch);
        Lanes due = batch.sweep % SWEEPS_BETWEEN_CHECKS == 0 ? batch.playing : batch.won;
        for (; due != 0; due &= due - 1) {
            const unsigned lane = Lanes_getFirst(due);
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

bool chutes_GeneralKernel_play(const Plan *plan, Sfc64 random, int games, Scorecard *card) {
    return (HAS_WIDE_VECTORS ? playWide : play)(plan, random, games, card);
}
