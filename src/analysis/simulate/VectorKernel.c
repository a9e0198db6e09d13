/* Plays the usual games, one in each byte of a vector.
 *
 * Each game has its tokens in a queue, with the one in turn at the front. A roll adds a draw to the
 * front token's square, looks up where it rests, and, unless it earns another, sends it to the
 * back:
 *
 *              game 0   game 1   game 2              game 0   game 1   game 2
 *     front       1       40       97     rolls 3,     20       46       12
 *     back       20        7       12     6 and 5      14        7       97
 *                                                   (ladder) (again)  (blocked)
 *
 * Nothing branches on a game. One that is won only stops counting its rolls, and after a stretch of
 * a few rolls all the finished games are scored, and new ones start in their lanes.
 *
 * The build compiles this file twice on x86-64: for any processor, and for those with AVX2. */
#include "Kernels.h"

#include <string.h>

#include "Lanes.h"
#include "VectorDice.h"

enum {
    VECTORS = VECTOR_LANES / VECTOR_BYTES,
    STRETCH =
        12, /* rolls. A longer one leaves more lanes idle, and a shorter one scores more often */
    STRETCHES_OF_DRAWS = 8,
    DRAW_VECTORS = STRETCHES_OF_DRAWS * STRETCH * VECTORS,
    STRETCHES_BETWEEN_CHECKS = 1024,
    SHORT_GAME = 1024 /* rolls. Games shorter than this are only counted until the batch ends */
};

/* A byte for each lane. */
typedef union Row {
    Bytes vectors[VECTORS];
    uint8_t lanes[VECTOR_LANES];
} Row;

typedef struct VectorBatch {
    const Plan *plan;
    Scorecard *card;
    VectorDice dice;
    Bytes draws[DRAW_VECTORS + DRAWS_OF_SURPLUS / VECTOR_BYTES];
    int gamesToStart;
    int gamesUnderWay;
    uint64_t rolls; /* that each lane has had */

    Row queue[MOST_BYTE_PLAYERS];
    Row hasGame;   /* a mask */
    Row isPlaying; /* likewise, and off from the winning roll on */
    Row rollsNow;  /* in this stretch */
    Row extrasNow; /* those of them that earned another */
    uint64_t firstRolls[VECTOR_LANES];
    uint32_t extraRolls[VECTOR_LANES];

    uint32_t gamesByTurns[SHORT_GAME];
    uint32_t gamesByRolls[SHORT_GAME];
} VectorBatch;

/* What the inner loop would otherwise ask at every roll. Where these are constants, the compiler
 * makes a loop of its own for them. */
typedef struct Variant {
    int players;
    int pages;
    bool hasExtraRolls;
    bool bumps;
} Variant;

/* Moves the queue up in the lanes whose turn ends, and sends any token on `bumped` to the start. */
INLINED void passTurn(VectorBatch *batch, Variant variant, int v, Bytes token, Bytes bumped,
                      Bytes again) {
    const Bytes start = (Bytes){0} + batch->plan->byteTable.start;
    Bytes ahead = token;
    for (int seat = 1; seat < variant.players; seat++) {
        Bytes other = batch->queue[seat].vectors[v];
        if (variant.bumps) {
            other = Vector_choose((Bytes)(other == bumped), start, other);
        }
        batch->queue[seat - 1].vectors[v] =
            variant.hasExtraRolls ? Vector_choose(again, ahead, other) : other;
        ahead = other;
    }
    batch->queue[variant.players - 1].vectors[v] =
        variant.hasExtraRolls ? Vector_choose(again, ahead, token) : token;
}

INLINED void playStretch(VectorBatch *restrict batch, Variant variant,
                         const ByteTable *restrict table, const Bytes *draws) {
    const uint8_t last = (uint8_t)batch->plan->table->last;
    const int8_t lastPlain = (int8_t)(table->firstAgain - 1);
    for (int roll = 0; roll < STRETCH; roll++) {
        for (int v = 0; v < VECTORS; v++) {
            const Bytes draw = *draws++;
            const Bytes steps =
                table->isFairDie ? draw : Vector_lookUp(&table->steps, table->steps.count, draw);
            const Bytes from = batch->queue[0].vectors[v];
            const Bytes rest = Vector_lookUp(&table->rests, variant.pages, from + steps);
            const Bytes again = (Bytes)((SignedBytes)draw > lastPlain);
            passTurn(batch, variant, v, Vector_choose((Bytes)(rest == STAY), from, rest), rest,
                     again);
            /* A mask is -1, so taking it away counts. */
            batch->rollsNow.vectors[v] =
                (roll > 0 ? batch->rollsNow.vectors[v] : (Bytes){0}) - batch->isPlaying.vectors[v];
            batch->isPlaying.vectors[v] &= ~(Bytes)(rest == last);
            if (variant.hasExtraRolls) {
                batch->extrasNow.vectors[v] =
                    (roll > 0 ? batch->extrasNow.vectors[v] : (Bytes){0}) -
                    (batch->isPlaying.vectors[v] & again);
            }
        }
    }
}

static void playAnyStretch(VectorBatch *batch, const Bytes *draws) {
    enum {
        CLASSIC_PAGES = 7
    };
    const Plan *plan = batch->plan;
    const ByteTable *table = &plan->byteTable;
    const Variant any = {plan->players, table->rests.count, plan->table->againWays > 0,
                         plan->table->rules.bump};
    if (any.pages != CLASSIC_PAGES) {
        playStretch(batch, any, table, draws);
    } else if (any.players == 2 && !any.hasExtraRolls && !any.bumps) {
        playStretch(batch, (Variant){2, CLASSIC_PAGES, false, false}, table, draws);
    } else {
        playStretch(batch, (Variant){any.players, CLASSIC_PAGES, any.hasExtraRolls, any.bumps},
                    table, draws);
    }
}

/* Starts a game in each lane that is to have one and is not playing. */
static void startGames(VectorBatch *batch) {
    for (int seat = 0; seat < batch->plan->players; seat++) {
        const Bytes start =
            (Bytes){0} + ByteTable_encode(&batch->plan->byteTable, batch->plan->starts[seat]);
        for (int v = 0; v < VECTORS; v++) {
            Bytes *tokens = &batch->queue[seat].vectors[v];
            *tokens = Vector_choose(batch->isPlaying.vectors[v], *tokens, start);
        }
    }
    batch->isPlaying = batch->hasGame;
}

/* Scores the games that were won in this stretch. Returns false if one has passed the cap. */
INLINED bool scoreGames(VectorBatch *batch, bool hasExtraRolls) {
    const uint64_t before = batch->rolls;
    int gamesToStart =
        atomic_load_explicit(&batch->plan->stop, memory_order_relaxed) ? 0 : batch->gamesToStart;
    Row isWon;
    for (int v = 0; v < VECTORS; v++) {
        isWon.vectors[v] = batch->hasGame.vectors[v] & ~batch->isPlaying.vectors[v];
    }
    for (int lane = 0; hasExtraRolls && lane < VECTOR_LANES; lane++) {
        batch->extraRolls[lane] += batch->extrasNow.lanes[lane];
    }
    for (unsigned first = 0; first < VECTOR_LANES; first += LANES_IN_SET) {
        for (Lanes won = Lanes_gather(isWon.lanes + first); won != 0; won &= won - 1) {
            const unsigned lane = first + Lanes_getFirst(won);
            const uint64_t rolls = before - batch->firstRolls[lane] + batch->rollsNow.lanes[lane];
            const uint64_t turns = hasExtraRolls ? rolls - batch->extraRolls[lane] : rolls;
            if (rolls < SHORT_GAME) {
                batch->gamesByTurns[turns]++;
                batch->gamesByRolls[rolls] += hasExtraRolls;
            } else if (rolls <= batch->plan->mostRolls) {
                Scorecard_add(batch->card, batch->plan->players, turns, rolls);
            } else {
                return false;
            }
            batch->firstRolls[lane] = before + STRETCH;
            if (hasExtraRolls) {
                batch->extraRolls[lane] = 0;
            }
            if (--gamesToStart < 0) {
                batch->hasGame.lanes[lane] = 0;
                batch->gamesUnderWay--;
            }
        }
    }
    batch->gamesToStart = gamesToStart;
    batch->rolls += STRETCH;
    return true;
}

static bool mayGoOn(const VectorBatch *batch) {
    for (int lane = 0; lane < VECTOR_LANES; lane++) {
        if (batch->hasGame.lanes[lane] != 0 &&
            batch->rolls - batch->firstRolls[lane] > batch->plan->mostRolls) {
            return false;
        }
    }
    return !atomic_load_explicit(&batch->plan->giveUp, memory_order_relaxed);
}

static void scoreShortGames(const VectorBatch *batch) {
    Scorecard *card = batch->card;
    for (uint64_t length = 1; length < SHORT_GAME; length++) {
        const uint64_t byTurns = batch->gamesByTurns[length];
        const uint64_t byRolls =
            batch->plan->table->againWays > 0 ? batch->gamesByRolls[length] : byTurns;
        if (byTurns > 0) {
            card->wins[(length - 1) % (uint64_t)batch->plan->players] += (long long)byTurns;
            atomic_fetch_add_explicit(&card->games, (long long)byTurns, memory_order_relaxed);
        }
        Tally_merge(&card->turns, (Tally){byTurns * length, byTurns * length * length, 0});
        Tally_merge(&card->rolls, (Tally){byRolls * length, byRolls * length * length, 0});
    }
}

#ifdef IS_WIDE_KERNEL
#define chutes_VectorKernel_play chutes_VectorKernel_playWide
#else
Kernel *chutes_VectorKernel_choose(void) {
#ifdef HAS_WIDE_KERNEL
    if (__builtin_cpu_supports("avx2")) {
        return chutes_VectorKernel_playWide;
    }
#endif
    return chutes_VectorKernel_play;
}
#endif

bool chutes_VectorKernel_play(const Plan *plan, Sfc64 random, int games, Scorecard *card) {
    VectorBatch batch = {.plan = plan, .card = card, .dice = VectorDice_make(random)};
    batch.gamesUnderWay = games < VECTOR_LANES ? games : VECTOR_LANES;
    batch.gamesToStart = games - batch.gamesUnderWay;
    memset(batch.hasGame.lanes, UINT8_MAX, (size_t)batch.gamesUnderWay);
    for (uint64_t stretch = 0; batch.gamesUnderWay > 0; stretch++) {
        if (stretch % STRETCHES_OF_DRAWS == 0) {
            VectorDice_fill(&batch.dice, &plan->byteTable, (uint16_t)plan->table->ways, batch.draws,
                            batch.draws + DRAW_VECTORS);
        }
        startGames(&batch);
        playAnyStretch(&batch, batch.draws + stretch % STRETCHES_OF_DRAWS * STRETCH * VECTORS);
        const bool isScored =
            plan->table->againWays > 0 ? scoreGames(&batch, true) : scoreGames(&batch, false);
        if (!isScored || ((stretch + 1) % STRETCHES_BETWEEN_CHECKS == 0 && !mayGoOn(&batch))) {
            return false;
        }
    }
    scoreShortGames(&batch);
    return true;
}
