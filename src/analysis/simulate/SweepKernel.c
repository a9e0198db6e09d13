/* A token's next look-up has to wait for its last one, so small games are played several at a time,
 * in lanes, and fill each other's waits. Their tokens stand in one row, lane after lane and seat
 * after seat, and a sweep gives each token a stride. Every game that starts is finished, because
 * dropping the long ones would be a bias. */
#include "SweepKernel.h"

#include <string.h>

#include "chutes/GameOptions.h"

enum {
    TOKENS_AT_ONCE = 16
};

typedef struct Lane {
    uint64_t firstSweep;
    uint64_t extraRolls;
} Lane;

typedef struct Batch {
    const RollTable *rollTable;
    Sfc64 random;
    Scorecard *card;
    const atomic_bool *stop;
    unsigned players;
    int gamesToStart;
    uint64_t sweep;
    unsigned tokens;
    Lane lanes[TOKENS_AT_ONCE];
    uint16_t squares[CHUTES_MAX_PLAYERS];
} Batch;

/* The game's first strides come in the next sweep. */
static void startGame(Batch *batch, unsigned lane) {
    batch->gamesToStart--;
    batch->lanes[lane] = (Lane){.firstSweep = batch->sweep + 1};
    for (unsigned seat = 0; seat < batch->players; seat++) {
        batch->squares[lane * batch->players + seat] = (uint16_t)batch->rollTable->start;
    }
}

/* `winner` has just finished, but a later seat beats that by finishing sooner in the same stride.
 */
static void scoreGame(Batch *batch, unsigned lane, unsigned winner) {
    const uint16_t *squares = &batch->squares[(size_t)lane * batch->players];
    unsigned soonest = squares[winner] - (unsigned)STRIDE_WINS;
    for (unsigned seat = winner + 1; seat < batch->players && batch->rollTable->rolls > 1; seat++) {
        /* For a token that has not won, this wraps round to a huge number. */
        const unsigned roll =
            RollTable_takeStride(batch->rollTable, &batch->random, squares[seat]) - STRIDE_WINS;
        winner = roll < soonest ? seat : winner;
        soonest = roll < soonest ? roll : soonest;
    }
    const uint64_t sweeps = batch->sweep - batch->lanes[lane].firstSweep;
    const uint64_t rounds = sweeps * (uint64_t)batch->rollTable->rolls + soonest;
    const uint64_t turns = rounds * batch->players + winner + 1;

    Scorecard *card = batch->card;
    card->wins[winner]++;
    Tally_add(&card->turns, turns);
    Tally_add(&card->rolls, turns + batch->lanes[lane].extraRolls);
    const long long games = atomic_load_explicit(&card->games, memory_order_relaxed);
    atomic_store_explicit(&card->games, games + 1, memory_order_relaxed);
}

/* Deals with a stride that earned another roll or won, and returns the token that moves next. */
static unsigned handleEvent(Batch *batch, unsigned token) {
    const unsigned lane = token / batch->players;
    const unsigned first = lane * batch->players;
    if (batch->squares[token] < STRIDE_WINS) {
        batch->squares[token] -= STRIDE_AGAIN;
        batch->lanes[lane].extraRolls++;
        return token;
    }
    scoreGame(batch, lane, token - first);
    if (batch->gamesToStart > 0 && !atomic_load_explicit(batch->stop, memory_order_relaxed)) {
        startGame(batch, lane);
        return first + batch->players;
    }
    /* The last lane, which has yet to move in this sweep, closes the gap. */
    batch->tokens -= batch->players;
    batch->lanes[lane] = batch->lanes[batch->tokens / batch->players];
    memmove(&batch->squares[first], &batch->squares[batch->tokens],
            batch->players * sizeof(uint16_t));
    return first;
}

/* Sweeps on from `token` until a stride ends off the plain squares, and returns whose it was.
 * Nearly all the time goes here; the local copies let it run in registers. */
static unsigned runToEvent(Batch *batch, unsigned token) {
    const RollTable rollTable = *batch->rollTable;
    Sfc64 random = batch->random;
    uint16_t *const end = batch->squares + batch->tokens;
    for (uint16_t *square = batch->squares + token;; square = batch->squares, batch->sweep++) {
        for (; square < end; square++) {
            *square = (uint16_t)RollTable_takeStride(&rollTable, &random, *square);
            if (*square >= STRIDE_AGAIN) {
                batch->random = random;
                return (unsigned)(square - batch->squares);
            }
        }
    }
}

void chutes_SweepKernel_play(const RollTable *rollTable, Sfc64 random, int games,
                             const atomic_bool *stop, Scorecard *card) {
    Batch batch = {.rollTable = rollTable,
                   .random = random,
                   .card = card,
                   .stop = stop,
                   .players = (unsigned)card->players,
                   .gamesToStart = games};
    for (unsigned lane = 0; batch.tokens < TOKENS_AT_ONCE && batch.gamesToStart > 0; lane++) {
        startGame(&batch, lane);
        batch.tokens += batch.players;
    }
    for (unsigned token = batch.tokens; batch.tokens > 0;) {
        token = handleEvent(&batch, runToEvent(&batch, token));
    }
}
