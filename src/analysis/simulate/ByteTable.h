/* The vector kernel's tables. They hold a game in which a square fits in a byte, and where a token
 * comes to rest depends only on its square plus its roll. */
#ifndef CHUTES_BYTE_TABLE_H
#define CHUTES_BYTE_TABLE_H

#include "analysis/MoveTablePrivate.h"

enum {
    PAGE_BYTES = 16, /* which one byte shuffle can look in */
    MOST_PAGES = 8,
    MOST_KEYS = MOST_PAGES * PAGE_BYTES,
    MOST_BYTE_PLAYERS = 32,
    WAITS = 128, /* added to the square of a token that has a turn to miss */
    STAY = 255   /* in place of a square, for a token that is blocked */
};

/* Values by key, in two forms. */
typedef struct Pages {
    uint8_t values[MOST_KEYS];
    uint8_t changes[MOST_KEYS]; /* each value XOR the one a page before it */
    int count;
} Pages;

typedef struct ByteTable {
    Pages rests;    /* by square + steps - 1 */
    Pages steps;    /* less 1, by draw */
    bool isFairDie; /* so that those are the draws themselves */
    uint8_t zero;   /* what stands for square 0 */
    uint8_t start;
    /* A set of 128 squares fits in one page: square 16 * high + low is bit `high` of byte `low`. */
    Pages rollAgain;
    Pages bits;     /* 1 << key */
    int firstAgain; /* this draw, and those above it, earn another roll */

    /* Sixteen random bits give several draws, unless what is left of them is below `unfair`. */
    int drawsInWord;
    uint16_t unfair;
} ByteTable;

static inline uint8_t ByteTable_encode(const ByteTable *bytes, int square) {
    return square == 0 ? bytes->zero : (uint8_t)square;
}

/* Returns false if the game does not fit. */
bool chutes_ByteTable_init(ByteTable *bytes, const MoveTable *table, int players);

#endif
