/* A token's next look-up has to wait for its last one, so small games are played several at a time,
 * in lanes, and fill each other's waits. Their tokens stand in one row, lane after lane and seat
 * after seat, and a sweep gives each token a stride. */
#include "Kernels.h"

#include <string.h>

enum {
    TOKENS_AT_ONCE = 16,
    DRAWS_AHEAD = 1024
};

typedef struct SweepBatch {
    const Plan *plan;
    Sfc64 random;
    Scorecard *card;
    unsigned players;
    int gamesToStart;
    uint64_t sweep;
    unsigned tokens;
    uint64_t firstSweeps[TOKENS_AT_ONCE]; /* by lane */
    uint16_t squares[CHUTES_MAX_PLAYERS];
    uint32_t *extraRolls; /* by token; NULL if the rules have none */
} SweepBatch;

/* The game's first strides come in the next sweep. */
static void startGame(SweepBatch *batch, unsigned lane) {
    batch->gamesToStart--;
    batch->firstSweeps[lane] = batch->sweep + 1;
    for (unsigned seat = 0; seat < batch->players; seat++) {
        batch->squares[lane * batch->players + seat] = batch->plan->starts[seat];
    }
}

/* Counts a lane's extra rolls, and clears them for its next game. */
static uint64_t collectExtraRolls(SweepBatch *batch, unsigned lane) {
    uint64_t total = 0;
    for (unsigned token = lane * batch->players; token < (lane + 1) * batch->players; token++) {
        total += batch->extraRolls[token];
        batch->extraRolls[token] = 0;
    }
    return total;
}

/* `winner` has just finished, but a later seat beats that by finishing sooner in the same stride.
 */
static void scoreGame(SweepBatch *batch, unsigned lane, unsigned winner) {
    const RollTable *rollTable = &batch->plan->rollTable;
    const uint16_t *squares = &batch->squares[(size_t)lane * batch->players];
    unsigned soonest = squares[winner] - (unsigned)END_WINS;
    for (unsigned seat = winner + 1; seat < batch->players && rollTable->rolls > 1; seat++) {
        /* For a token that has not won, this wraps round to a huge number. */
        const unsigned roll =
            rollTable->ends[RollTable_drawColumn(rollTable, &batch->random) + squares[seat]] -
            (unsigned)END_WINS;
        winner = roll < soonest ? seat : winner;
        soonest = roll < soonest ? roll : soonest;
    }
    const uint64_t rounds =
        (batch->sweep - batch->firstSweeps[lane]) * (uint64_t)rollTable->rolls + soonest;
    Scorecard_add(batch->card, winner, rounds * batch->players + winner + 1,
                  batch->extraRolls != NULL ? collectExtraRolls(batch, lane) : 0);
}

/* Scores the game that this token has won, and returns the token that moves next. */
static unsigned handleWin(SweepBatch *batch, unsigned token) {
    const unsigned lane = token / batch->players;
    const unsigned first = lane * batch->players;
    scoreGame(batch, lane, token - first);
    if (batch->gamesToStart > 0 &&
        !atomic_load_explicit(&batch->plan->stop, memory_order_relaxed)) {
        startGame(batch, lane);
        return first + batch->players;
    }
    /* The last lane, which has yet to move in this sweep, closes the gap. */
    batch->tokens -= batch->players;
    batch->firstSweeps[lane] = batch->firstSweeps[batch->tokens / batch->players];
    memmove(&batch->squares[first], &batch->squares[batch->tokens],
            batch->players * sizeof(uint16_t));
    if (batch->extraRolls != NULL) {
        memmove(&batch->extraRolls[first], &batch->extraRolls[batch->tokens],
                batch->players * sizeof(uint32_t));
    }
    return first;
}

/* Sweeps on from `token` until a stride wins, and returns whose it was. Nearly all the time goes
 * here; the local copies let it run in registers. */
static unsigned sweepToWin(SweepBatch *batch, unsigned token) {
    const RollTable rollTable = batch->plan->rollTable;
    Sfc64 random = batch->random;
    uint16_t *const end = batch->squares + batch->tokens;
    for (uint16_t *square = batch->squares + token;; square = batch->squares, batch->sweep++) {
        for (; square < end; square++) {
            *square = rollTable.ends[RollTable_drawColumn(&rollTable, &random) + *square];
            if (*square >= END_WINS) {
                batch->random = random;
                return (unsigned)(square - batch->squares);
            }
        }
    }
}

/* Where a roll can earn another, the draws are made ahead, in the same order. */
typedef struct Columns {
    const uint32_t *next;
    uint32_t drawn[DRAWS_AHEAD];
} Columns;

static void drawAhead(SweepBatch *batch, Columns *columns) {
    const RollTable rollTable = batch->plan->rollTable;
    Sfc64 random = batch->random;
    for (int i = 0; i < DRAWS_AHEAD; i++) {
        columns->drawn[i] = RollTable_drawColumn(&rollTable, &random);
    }
    batch->random = random;
    columns->next = columns->drawn;
}

/* Sweeps on until a roll wins or the draws run out, and returns the token in turn. Which token is
 * next follows from the draw alone, with no branch to mispredict and no wait for the look-up. */
static unsigned sweepWithExtraRolls(SweepBatch *batch, Columns *columns, size_t token) {
    const uint16_t *ends = batch->plan->rollTable.ends;
    uint32_t *restrict extraRolls = batch->extraRolls;
    const size_t tokens = batch->tokens;
    uint64_t sweep = batch->sweep;
    const uint32_t *column = columns->next;
    while (column < columns->drawn + DRAWS_AHEAD) {
        sweep += token == tokens;
        token = token == tokens ? 0 : token;
        const uint32_t again = *column >> COLUMN_AGAIN_BIT;
        batch->squares[token] = ends[(*column++ & COLUMN_START) + batch->squares[token]];
        if (batch->squares[token] >= END_WINS) {
            break;
        }
        extraRolls[token] += again;
        token += again ^ 1;
    }
    batch->sweep = sweep;
    columns->next = column;
    return (unsigned)token;
}

static void playWithExtraRolls(SweepBatch *batch) {
    uint32_t extraRolls[CHUTES_MAX_PLAYERS] = {0};
    Columns columns;
    batch->extraRolls = extraRolls;
    drawAhead(batch, &columns);
    for (unsigned token = batch->tokens; batch->tokens > 0;) {
        token = sweepWithExtraRolls(batch, &columns, token);
        if (token < batch->tokens && batch->squares[token] >= END_WINS) {
            token = handleWin(batch, token);
        } else {
            drawAhead(batch, &columns);
        }
    }
    batch->extraRolls = NULL;
}

void chutes_SweepKernel_play(const Plan *plan, Sfc64 random, int games, Scorecard *card) {
    SweepBatch batch = {.plan = plan,
                        .random = random,
                        .card = card,
                        .players = (unsigned)plan->players,
                        .gamesToStart = games};
    for (unsigned lane = 0; batch.tokens < TOKENS_AT_ONCE && batch.gamesToStart > 0; lane++) {
        startGame(&batch, lane);
        batch.tokens += batch.players;
    }
    if (plan->table->againWays > 0) {
        playWithExtraRolls(&batch);
    }
    for (unsigned token = batch.tokens; batch.tokens > 0;) {
        token = handleWin(&batch, sweepToWin(&batch, token));
    }
}
