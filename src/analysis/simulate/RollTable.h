/* The general kernel's table: for each draw and each square, where the token ends. A draw picks a
 * stride, which is up to three rolls of one token, looked up at once. Where a roll can earn another
 * or bump someone, a stride is a single roll. */
#ifndef CHUTES_ROLL_TABLE_H
#define CHUTES_ROLL_TABLE_H

#include "Sfc64.h"
#include "analysis/MoveTablePrivate.h"

/* An end is a square, or END_WINS plus the number of rolls before the winning one. With a stride of
 * one roll it may have the other flags. */
enum {
    END_WAITS = 1024, /* it has a turn to miss. With this flag a square has ends of its own */
    END_TOKEN = 2047,
    END_NO_BUMP = 2048,
    END_AGAIN = 4096,
    END_WINS = 8192,
    END_MISSED = 16384 /* there was no roll */
};

enum {
    HALF_WORDS = 256, /* used up in one refill */
    MOST_DRAWS_IN_HALF_WORD = 24
};

typedef struct RollTable {
    int height;        /* of a column */
    int rolls;         /* in a stride */
    uint32_t range;    /* the number of equally likely draws */
    uint32_t *columns; /* for each draw, where its ends begin */
    uint16_t *ends;    /* by square within a column */

    int drawsInHalfWord; /* for chutes_Draws_refill */
    uint32_t bulkRange;  /* of that many draws together */
} RollTable;

/* Clear the roll table afterwards, even on failure. */
ChutesStatus chutes_RollTable_init(RollTable *rollTable, const MoveTable *table, int players);
void chutes_RollTable_clear(RollTable *rollTable);

/* Draws made in bulk, several from each random word. Start from zeros and a generator. */
typedef struct Draws {
    Sfc64 random;
    unsigned left;
    uint32_t values[HALF_WORDS * MOST_DRAWS_IN_HALF_WORD];
} Draws;

/* Replaces those that are left with HALF_WORDS new ones, or more. */
void chutes_Draws_refill(Draws *draws, const RollTable *rollTable);

#endif
