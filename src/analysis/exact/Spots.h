/* The places where a token can be, numbered from 0 for the start, and the rolls between them. */
#ifndef CHUTES_SPOTS_H
#define CHUTES_SPOTS_H

#include "analysis/MoveTablePrivate.h"

/* What a roll does, as bits. */
enum {
    ROLL_BUMPS = 1,
    ROLL_GOES_ON = 2,
    ROLL_IS_THIRD = 4, /* in its turn, under a penalty for three sixes */
    ROLL_KINDS = 8
};

typedef struct SpotRoll {
    int16_t from;
    int16_t to;
    int kind;
    double chance;
} SpotRoll;

typedef struct Spots {
    int count;                 /* which is also the spot of a token that has won */
    int places[2 * MAX_CELLS]; /* the spot of each position, or UNREACHABLE */
    int positions[2 * MAX_CELLS];
    SpotRoll *rolls;                /* by kind, and then by where they lead. None is cancelled */
    int firstRolls[ROLL_KINDS + 1]; /* by kind */
} Spots;

static inline int Spots_find(const Spots *spots, int position) {
    return spots->places[MAX_CELLS + position];
}

/* For tokens from the start and from some positions. Free `rolls` afterwards. */
ChutesStatus chutes_Spots_list(Spots *spots, const MoveTable *table, const int *positions,
                               int count);

/* What an outcome does after that many sixes. A cancelled turn leads to TURN_START. */
SpotRoll chutes_Spots_roll(const Spots *spots, const MoveTable *table, int from, int outcome,
                           int sixes);

#endif
