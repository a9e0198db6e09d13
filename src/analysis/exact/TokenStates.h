/* The states that one token can be in, numbered from 0 for the start, and the rolls between them. A
 * state is a square, with or without a turn to miss. */
#ifndef CHUTES_TOKEN_STATES_H
#define CHUTES_TOKEN_STATES_H

#include "analysis/MoveTablePrivate.h"

/* What a roll does, as bits. */
enum {
    ROLL_BUMPS = 1,
    ROLL_GOES_ON = 2,
    ROLL_IS_THIRD = 4, /* in its turn, under a penalty for three sixes */
    ROLL_KINDS = 8
};

typedef struct StateRoll {
    int16_t from;
    int16_t to;
    int kind;
    double chance;
} StateRoll;

typedef struct TokenStates {
    int count;                      /* which is also the state of a token that has won */
    int numbers[2][ALL_SQUARES];    /* by missesTurn and square: the state, or UNREACHABLE */
    Token tokens[2 * ALL_SQUARES];  /* by state */
    StateRoll *rolls;               /* by kind, and then by where they lead. None is cancelled */
    int firstRolls[ROLL_KINDS + 1]; /* by kind */
} TokenStates;

static inline int TokenStates_find(const TokenStates *states, Token token) {
    return states->numbers[token.missesTurn][token.square];
}

/* Lists all that can become of a token on the start, and of these. Free `rolls` afterwards. */
ChutesStatus chutes_TokenStates_list(TokenStates *states, const MoveTable *table,
                                     const Token *tokens, int count);

/* What an outcome does after that many sixes. A cancelled turn leads to TURN_START. */
StateRoll chutes_TokenStates_roll(const TokenStates *states, const MoveTable *table, int from,
                                  int outcome, int sixes);

#endif
