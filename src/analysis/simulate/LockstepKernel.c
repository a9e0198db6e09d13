/* Plays many games side by side, in lanes. Tokens stand in rows, with one token of each game in a
 * row, and a sweep gives a turn to a whole row. So a bump is a comparison of two rows, which
 * compilers make with vector instructions. A new game begins with whichever row is next. */
#include "Kernels.h"

#include <string.h>

#include "Private.h"

enum {
    MOST_LANES = 128,
    MOST_TOKENS = 2 * CHUTES_MAX_PLAYERS,
    SWEEPS_BETWEEN_CHECKS = 4096
};

typedef struct LaneList {
    unsigned count;
    uint8_t lanes[MOST_LANES + 1];
} LaneList;

typedef struct Batch {
    const Plan *plan;
    Scorecard *card;
    Draws draws;
    unsigned lanes;
    unsigned players;
    int gamesToStart;
    uint64_t sweep;
    uint64_t maxRolls;
    unsigned row; /* in turn */
    LaneList playing;
    LaneList won; /* in this sweep */

    /* By lane */
    uint64_t firstSweeps[MOST_LANES];
    uint64_t extraRolls[MOST_LANES];
    uint16_t ends[MOST_LANES]; /* of the latest roll, with their flags */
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

/* Rolls in each of those lanes, and lists the ones that won or earned another roll. */
static void roll(Batch *batch, const LaneList *rolling, LaneList *restrict special) {
    const uint16_t *table = batch->plan->rollTable.ends;
    const uint16_t *tokens = rowOf(batch, batch->row);
    const unsigned rolls = rolling->count;
    const uint32_t *columns = chutes_Draws_take(&batch->draws, &batch->plan->rollTable, rolls);
    unsigned count = 0;
    for (unsigned i = 0; i < rolls; i++) {
        const uint8_t lane = rolling->lanes[i];
        const uint16_t end = table[columns[i] + tokens[lane]];
        batch->ends[lane] = end;
        special->lanes[count] = lane;
        count += end >= END_AGAIN;
    }
    special->count = count;
}

/* Sorts those lanes into the winners, the penalized, and those that roll again. */
static void ruleOn(Batch *batch, const LaneList *special, LaneList *again) {
    const MoveTable *table = batch->plan->table;
    again->count = 0;
    for (unsigned i = 0; i < special->count; i++) {
        const uint8_t lane = special->lanes[i];
        const unsigned end = batch->ends[lane];
        if ((end & END_AGAIN) != 0 && table->hasPenalty && batch->sixes[lane]++ == MOST_SIXES) {
            const int square = chutes_Rules_getPenaltySquare(
                &table->rules, rowOf(batch, batch->row)[lane], batch->turnFrom[lane]);
            batch->ends[lane] = (uint16_t)(square | END_NO_BUMP);
        } else if (end >= END_WINS) {
            batch->won.lanes[batch->won.count++] = lane;
        } else {
            batch->ends[lane] = (uint16_t)(end - END_AGAIN);
            batch->extraRolls[lane]++;
            again->lanes[again->count++] = lane;
        }
    }
}

/* A flag makes an end equal to no square, so it bumps nobody. Lanes that did not roll this time
 * only repeat what they did before. */
static void moveTokens(Batch *batch) {
    const uint16_t *restrict ends = batch->ends;
    const uint16_t start = (uint16_t)batch->plan->table->rules.start;
    const unsigned lanes = batch->lanes;
    for (unsigned row = 0; batch->plan->table->rules.bump && row < batch->players; row++) {
        uint16_t *restrict others = rowOf(batch, row);
        for (unsigned lane = 0; row != batch->row && lane < lanes; lane++) {
            others[lane] = others[lane] == ends[lane] ? start : others[lane];
        }
    }
    uint16_t *restrict tokens = rowOf(batch, batch->row);
    for (unsigned lane = 0; lane < lanes; lane++) {
        tokens[lane] = ends[lane] & END_SQUARE;
    }
}

static void playTurns(Batch *batch) {
    LaneList special;
    LaneList again;
    batch->won.count = 0;
    for (const LaneList *rolling = &batch->playing; rolling->count > 0; rolling = &again) {
        roll(batch, rolling, &special);
        ruleOn(batch, &special, &again);
        moveTokens(batch);
    }
    batch->sweep++;
    batch->row = batch->row + 1 < batch->players ? batch->row + 1 : 0;
    if (batch->plan->table->hasPenalty) {
        memset(batch->sixes, 0, batch->lanes);
        memcpy(batch->turnFrom, rowOf(batch, batch->row), batch->lanes * sizeof(uint16_t));
    }
}

static bool anyPassedTheCap(const Batch *batch, const LaneList *list) {
    bool passed = false;
    for (unsigned i = 0; i < list->count; i++) {
        const unsigned lane = list->lanes[i];
        passed |=
            batch->sweep - batch->firstSweeps[lane] + batch->extraRolls[lane] > batch->maxRolls;
    }
    return passed;
}

static void handleWin(Batch *batch, uint8_t lane) {
    const uint64_t turns = batch->sweep - batch->firstSweeps[lane];
    Scorecard_add(batch->card, (unsigned)((turns - 1) % batch->players), turns,
                  batch->extraRolls[lane]);
    if (batch->gamesToStart > 0 &&
        !atomic_load_explicit(&batch->plan->stop, memory_order_relaxed)) {
        startGame(batch, lane);
        return;
    }
    LaneList *playing = &batch->playing;
    uint8_t *place = memchr(playing->lanes, lane, playing->count);
    *place = playing->lanes[--playing->count];
}

bool chutes_LockstepKernel_play(const Plan *plan, Sfc64 random, int games, Scorecard *card) {
    const unsigned players = (unsigned)plan->players;
    /* Only a solo token from the start of a turn is known to finish. */
    const bool isCapped = MoveTable_tokensMeet(plan->table, plan->players) || plan->sixes > 0;
    Batch batch = {.plan = plan,
                   .card = card,
                   .draws.random = random,
                   .players = players,
                   .lanes = MOST_TOKENS / players < MOST_LANES ? MOST_TOKENS / players : MOST_LANES,
                   .gamesToStart = games,
                   .maxRolls = isCapped ? (uint64_t)CHUTES_ROLLS_PER_PLAYER * players : UINT64_MAX};
    for (uint8_t lane = 0; lane < batch.lanes && batch.gamesToStart > 0; lane++) {
        startGame(&batch, lane);
        batch.playing.lanes[batch.playing.count++] = lane;
    }
    while (batch.playing.count > 0) {
        playTurns(&batch);
        if (anyPassedTheCap(&batch, batch.sweep % SWEEPS_BETWEEN_CHECKS == 0 ? &batch.playing
                                                                             : &batch.won)) {
            return false;
        }
        for (unsigned i = 0; i < batch.won.count; i++) {
            handleWin(&batch, batch.won.lanes[i]);
        }
    }
    return true;
}
