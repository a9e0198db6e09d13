/* Plays games on boards of the usual size, one in each byte of a vector.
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
 * A missed turn takes the place of a roll that is blocked, and so does a third six.
 *
 * Nothing branches on a game. One that is won only stops counting its rolls, and after a stretch of
 * a few rolls all the finished games are scored, and new ones start in their lanes.
 *
 * The build compiles this file twice on x86-64: for any processor, and for those with AVX2. */
#include "Kernels.h"

#include <string.h>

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

    Bytes starts[MOST_BYTE_PLAYERS];
    Row queue[MOST_BYTE_PLAYERS];
    Row hasGame;   /* a mask */
    Row isPlaying; /* likewise, and off from the winning roll on */
    Row rollsNow;  /* in this stretch */
    Row extrasNow; /* those of them that earned another */
    Row missesNow; /* and those that were really missed turns */
    Row sixes;     /* so far in this turn */
    Row fallBack;  /* where a third six would put the token in turn */
    uint64_t firstRolls[VECTOR_LANES];
    uint32_t extraRolls[VECTOR_LANES];
    uint32_t missedTurns[VECTOR_LANES];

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
    bool hasMissTurn;
    bool hasRollAgain;
    bool hasPenalty;
} Variant;

/* One roll in each lane of a vector. */
typedef struct Rolls {
    Bytes from;
    Bytes rest;  /* or STAY */
    Bytes again; /* a mask */
} Rolls;

/* A token that waits stays where it is. Its draw earns nothing. Returns the lanes that miss their
 * turn. */
INLINED Bytes missTurns(Rolls *rolls) {
    const Bytes waits = (Bytes)((SignedBytes)rolls->from < 0);
    rolls->from &= (uint8_t)~WAITS;
    rolls->rest |= waits;
    rolls->again &= ~waits;
    return waits;
}

/* The token stays on the square that the penalty names: the start, its own, or the turn's first. */
INLINED void penalizeSixes(VectorBatch *batch, int v, Rolls *rolls) {
    const int *penaltySquares = batch->plan->table->penaltySquares;
    Bytes *fallBack = &batch->fallBack.vectors[v];
    const Bytes sixes = batch->sixes.vectors[v];
    const Bytes isPenalized = rolls->again & (Bytes)(sixes == MOST_SIXES);
    if (penaltySquares[0] == TURN_START) {
        *fallBack = Vector_choose((Bytes)(sixes == 0), rolls->from, *fallBack);
    }
    if (penaltySquares[0] == penaltySquares[1]) /* or else each token stays on its own */ {
        rolls->from = Vector_choose(isPenalized, *fallBack, rolls->from);
    }
    rolls->rest |= isPenalized;
    rolls->again &= ~isPenalized;
}

INLINED Bytes isOnRollAgain(const ByteTable *table, Bytes rest) {
    const Bytes marks = Vector_lookUp(&table->rollAgain, 1, rest % PAGE_BYTES);
    return (Bytes)((marks & Vector_lookUp(&table->bits, 1, rest / PAGE_BYTES)) != 0);
}

/* Moves the queue up in the lanes whose turn ends, and sends any token that is bumped to the start.
 */
INLINED void passTurn(VectorBatch *batch, Variant variant, const ByteTable *table, int v,
                      Rolls rolls) {
    const Bytes start = (Bytes){0} + table->start;
    const Bytes token = Vector_choose((Bytes)(rolls.rest == STAY), rolls.from, rolls.rest);
    const uint8_t squareBits = variant.hasMissTurn ? (uint8_t)~WAITS : UINT8_MAX;
    Bytes bumped = rolls.rest & squareBits;
    if (variant.hasMissTurn) {
        bumped |= (Bytes)(bumped == start); /* where a token must keep its turn to miss */
    }
    Bytes ahead = token;
    for (int seat = 1; seat < variant.players; seat++) {
        Bytes other = batch->queue[seat].vectors[v];
        if (variant.bumps) {
            other = Vector_choose((Bytes)((other & squareBits) == bumped), start, other);
        }
        batch->queue[seat - 1].vectors[v] =
            variant.hasExtraRolls ? Vector_choose(rolls.again, ahead, other) : other;
        ahead = other;
    }
    batch->queue[variant.players - 1].vectors[v] =
        variant.hasExtraRolls ? Vector_choose(rolls.again, ahead, token) : token;
}

/* Counts one more in each lane of the mask, which is -1 there. A stretch's first roll starts from
 * 0. */
INLINED void count(Bytes *counts, int roll, Bytes mask) {
    *counts = (roll > 0 ? *counts : (Bytes){0}) - mask;
}

INLINED void followHouseRules(VectorBatch *batch, Variant variant, const ByteTable *table, int roll,
                              int v, Rolls *rolls) {
    if (variant.hasMissTurn) {
        count(&batch->missesNow.vectors[v], roll, missTurns(rolls) & batch->isPlaying.vectors[v]);
    }
    if (variant.hasPenalty) {
        penalizeSixes(batch, v, rolls);
    }
    if (variant.hasRollAgain) {
        rolls->again |= isOnRollAgain(table, rolls->rest);
    }
    if (variant.hasMissTurn) { /* A six earns nothing on a square where a turn is missed. */
        rolls->again &= (Bytes)((SignedBytes)rolls->rest >= (int8_t)STAY);
    }
    if (variant.hasPenalty) {
        batch->sixes.vectors[v] = (batch->sixes.vectors[v] + 1) & rolls->again;
    }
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
            Bytes *isPlaying = &batch->isPlaying.vectors[v];
            Rolls rolls = {batch->queue[0].vectors[v],
                           .again = (Bytes)((SignedBytes)draw > lastPlain)};
            rolls.rest = Vector_lookUp(&table->rests, variant.pages, rolls.from + steps);
            followHouseRules(batch, variant, table, roll, v, &rolls);
            passTurn(batch, variant, table, v, rolls);
            count(&batch->rollsNow.vectors[v], roll, *isPlaying);
            *isPlaying &= ~(Bytes)(rolls.rest == last);
            if (variant.hasExtraRolls) {
                count(&batch->extrasNow.vectors[v], roll, *isPlaying & rolls.again);
            }
        }
    }
}

/* The classic board has loops of its own, and on it so have the commonest games for two. */
static void playAnyStretch(VectorBatch *batch, Variant any, const Bytes *draws) {
    enum {
        PAGES = 7
    };
    const ByteTable *table = &batch->plan->byteTable;
    const bool hasMarks = any.hasMissTurn || any.hasRollAgain;
    const bool isForTwo = any.pages == PAGES && any.players == 2 && !any.bumps;
    Variant forTwo = {2, PAGES, .hasExtraRolls = true};
    if (isForTwo && !any.hasExtraRolls && !hasMarks) {
        playStretch(batch, (Variant){.players = 2, .pages = PAGES}, table, draws);
    } else if (isForTwo && !any.hasExtraRolls) {
        playStretch(batch, (Variant){2, PAGES, .hasMissTurn = true}, table, draws);
    } else if (isForTwo && !hasMarks) {
        forTwo.hasPenalty = any.hasPenalty;
        playStretch(batch, forTwo, table, draws);
    } else if (isForTwo && !any.hasPenalty) {
        forTwo.hasMissTurn = any.hasMissTurn;
        forTwo.hasRollAgain = any.hasRollAgain;
        playStretch(batch, forTwo, table, draws);
    } else if (hasMarks || any.hasPenalty) {
        playStretch(batch, any, table, draws);
    } else if (any.pages == PAGES) {
        playStretch(batch, (Variant){any.players, PAGES, any.hasExtraRolls, .bumps = any.bumps},
                    table, draws);
    } else {
        playStretch(batch, (Variant){any.players, any.pages, any.hasExtraRolls, .bumps = any.bumps},
                    table, draws);
    }
}

static void setInNewGames(const VectorBatch *batch, Row *row, Bytes values) {
    for (int v = 0; v < VECTORS; v++) {
        row->vectors[v] = Vector_choose(batch->isPlaying.vectors[v], row->vectors[v], values);
    }
}

/* Starts a game in each lane that is to have one and is not playing. */
static void startGames(VectorBatch *batch) {
    const Plan *plan = batch->plan;
    for (int seat = 0; seat < plan->players; seat++) {
        setInNewGames(batch, &batch->queue[seat], batch->starts[seat]);
    }
    if (plan->table->hasPenalty) {
        const int fallBack = MoveTable_getPenaltySquare(plan->table, 0, plan->turnFrom % END_WAITS);
        setInNewGames(batch, &batch->sixes, (Bytes){0} + (uint8_t)plan->sixes);
        setInNewGames(batch, &batch->fallBack,
                      (Bytes){0} + ByteTable_encode(&plan->byteTable, fallBack));
    }
    batch->isPlaying = batch->hasGame;
}

/* Scores the games that were won in this stretch. Returns false if one has passed the cap. */
INLINED bool scoreGames(VectorBatch *batch, bool hasExtraRolls, bool hasMissTurn) {
    const uint64_t before = batch->rolls;
    int gamesToStart =
        atomic_load_explicit(&batch->plan->stop, memory_order_relaxed) ? 0 : batch->gamesToStart;
    for (int lane = 0; hasExtraRolls && lane < VECTOR_LANES; lane++) {
        batch->extraRolls[lane] += batch->extrasNow.lanes[lane];
        batch->missedTurns[lane] += hasMissTurn ? batch->missesNow.lanes[lane] : 0;
    }
    for (unsigned first = 0; first < VECTOR_LANES; first += LANES_IN_SET) {
        for (Lanes won = Vector_gather(batch->hasGame.lanes + first) &
                         ~Vector_gather(batch->isPlaying.lanes + first);
             won != 0; won &= won - 1) {
            const unsigned lane = first + Lanes_getFirst(won);
            const uint64_t draws = before - batch->firstRolls[lane] + batch->rollsNow.lanes[lane];
            const uint64_t turns = hasExtraRolls ? draws - batch->extraRolls[lane] : draws;
            const uint64_t rolls = hasMissTurn ? draws - batch->missedTurns[lane] : draws;
            if (draws < SHORT_GAME) {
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
            if (hasMissTurn) {
                batch->missedTurns[lane] = 0;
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
            MoveTable_hasOneRollInTurn(batch->plan->table) ? byTurns : batch->gamesByRolls[length];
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
    const MoveTable *table = plan->table;
    const Variant variant = {
        plan->players,     plan->byteTable.rests.count, table->againWays > 0 || table->hasRollAgain,
        table->rules.bump, table->hasMissTurn,          table->hasRollAgain,
        table->hasPenalty};
    for (int seat = 0; seat < plan->players; seat++) {
        const uint8_t waits = plan->starts[seat] >= END_WAITS ? WAITS : 0;
        batch.starts[seat] +=
            (uint8_t)(waits | ByteTable_encode(&plan->byteTable, plan->starts[seat] % END_WAITS));
    }
    memset(batch.hasGame.lanes, UINT8_MAX, (size_t)batch.gamesUnderWay);
    for (uint64_t stretch = 0; batch.gamesUnderWay > 0; stretch++) {
        if (stretch % STRETCHES_OF_DRAWS == 0) {
            VectorDice_fill(&batch.dice, &plan->byteTable, (uint16_t)plan->table->ways, batch.draws,
                            batch.draws + DRAW_VECTORS);
        }
        startGames(&batch);
        playAnyStretch(&batch, variant,
                       batch.draws + stretch % STRETCHES_OF_DRAWS * STRETCH * VECTORS);
        const bool isScored = variant.hasMissTurn     ? scoreGames(&batch, true, true)
                              : variant.hasExtraRolls ? scoreGames(&batch, true, false)
                                                      : scoreGames(&batch, false, false);
        if (!isScored || ((stretch + 1) % STRETCHES_BETWEEN_CHECKS == 0 && !mayGoOn(&batch))) {
            return false;
        }
    }
    scoreShortGames(&batch);
    return true;
}
