/* The simulator's table. A stride is up to three rolls of one token, drawn together and looked up
 * at once. Where a roll can earn another, a stride is a single roll. */
#ifndef CHUTES_ROLL_TABLE_H
#define CHUTES_ROLL_TABLE_H

#include "Sfc64.h"
#include "analysis/MoveTablePrivate.h"

/* A stride ends on a plain square, or in one of these. */
enum {
    STRIDE_AGAIN = 1024, /* plus the square: the turn goes on */
    STRIDE_WINS = 2048   /* plus the number of rolls before the winning one */
};

typedef struct RollTable {
    int start;
    int rolls;         /* in a stride */
    uint32_t range;    /* the number of equally likely draws */
    uint32_t unfair;   /* for Sfc64_below */
    uint32_t *columns; /* for each draw, where its ends begin */
    uint16_t *ends;    /* by square within a column */
} RollTable;

/* Clear the roll table afterwards, even on failure. */
ChutesStatus chutes_RollTable_init(RollTable *rollTable, const MoveTable *table);
void chutes_RollTable_clear(RollTable *rollTable);

static inline unsigned RollTable_takeStride(const RollTable *rollTable, Sfc64 *random,
                                            unsigned square) {
    return rollTable
        ->ends[rollTable->columns[Sfc64_below(random, rollTable->range, rollTable->unfair)] +
               square];
}

#endif
