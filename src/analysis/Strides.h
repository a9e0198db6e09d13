/* The simulator's table. A stride is up to three rolls of one token, drawn together and looked up
 * at once. Where a roll can earn another, a stride is a single roll. */
#ifndef CHUTES_STRIDES_H
#define CHUTES_STRIDES_H

#include "Moves.h"
#include "Random.h"

/* A stride ends on a plain square, or in one of these. */
enum {

    STRIDE_AGAIN = 1024, /* plus the square: the turn goes on */
    STRIDE_WINS = 2048   /* plus the number of rolls before the winning one */
};

typedef struct Strides {
    int start;
    int rolls;         /* in a stride */
    uint32_t range;    /* the number of equally likely draws */
    uint32_t unfair;   /* for Random_below */
    uint32_t *columns; /* for each draw, where its ends begin */
    uint16_t *ends;    /* by square within a column */
} Strides;

/* Clear the strides afterwards, even on failure. */
ChutesStatus Strides_init(Strides *strides, const MoveTable *table);
void Strides_clear(Strides *strides);

static inline unsigned Strides_take(const Strides *strides, Random *random, unsigned square) {
    return strides
        ->ends[strides->columns[Random_below(random, strides->range, strides->unfair)] + square];
}

#endif
