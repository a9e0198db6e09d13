/* The inside of a MoveTable, which the rest of the analysis reads. */
#ifndef CHUTES_MOVE_TABLE_PRIVATE_H
#define CHUTES_MOVE_TABLE_PRIVATE_H

#include <stddef.h>
#include <stdint.h>

#include "chutes/MoveTable.h"
#include "house/Referee.h"

enum {
    ALL_SQUARES = CHUTES_MAX_SQUARES + 1, /* the length of an array by square */
    MAX_OUTCOMES = 2 * CHUTES_MAX_SUM,

    /* A state is sixes * ALL_SQUARES + square. Sixes, the rolls so far in the turn that earned
     * another, are counted only under a penalty. So a square by itself is the state at the start of
     * a turn. */
    MAX_STATES = (MOST_SIXES + 1) * ALL_SQUARES,

    BLOCKED = -1,
    UNREACHABLE = -1,
    TURN_START = -1 /* as a penalty square: wherever the turn began */
};

/* All the throws that the rules cannot tell apart. */
typedef struct Outcome {
    int steps;
    bool again;
    int ways;
    double chance;
    int faces[CHUTES_MAX_DICE]; /* of one such throw */
} Outcome;

/* The referee's answer for an outcome from a square, when there is no penalty. */
typedef struct Ruling {
    int16_t landing; /* a square, or BLOCKED */
    bool bumps;      /* any token that stands where this one comes to rest */
} Ruling;

struct MoveTable {
    Rules rules;
    Board *board;
    int last;
    bool hasPenalty; /* for three sixes */
    bool hasMissTurn;
    bool hasRollAgain;

    Outcome outcomes[MAX_OUTCOMES];
    int outcomeCount;
    int ways;      /* of all outcomes together */
    int againWays; /* of those that earn another roll */

    Ruling *rulings;                 /* [square][outcome] */
    int penaltySquares[ALL_SQUARES]; /* where a third six puts a token from each square */
    int rests[ALL_SQUARES];          /* where a token that lands on a square comes to rest */

    int fewestRolls[MAX_STATES]; /* from the start, or UNREACHABLE */
    bool canFinish[ALL_SQUARES];
    bool mayGetStuck[ALL_SQUARES];
};

static inline Ruling MoveTable_getRuling(const MoveTable *table, int square, int outcome) {
    return table->rulings[(ptrdiff_t)square * table->outcomeCount + outcome];
}

static inline int MoveTable_getLanding(const MoveTable *table, int square, int outcome) {
    return MoveTable_getRuling(table, square, outcome).landing;
}

static inline int MoveTable_getPenaltySquare(const MoveTable *table, int square, int turnFrom) {
    return table->penaltySquares[square] == TURN_START ? turnFrom : table->penaltySquares[square];
}

static inline int MoveTable_getNext(const MoveTable *table, int square, int outcome) {
    const int landing = MoveTable_getLanding(table, square, outcome);
    return landing == BLOCKED ? square : table->rests[landing];
}

/* For a roll with no penalty. It is not stored, since `rests` may be filled for another board. */
static inline int MoveTable_countTurns(const MoveTable *table, int square, int outcome) {
    return Referee_countTurns(&table->rules, table->outcomes[outcome].again,
                              MoveTable_getLanding(table, square, outcome) != BLOCKED,
                              MoveTable_getNext(table, square, outcome));
}

static inline bool MoveTable_hasMarks(const MoveTable *table) {
    return table->hasMissTurn || table->hasRollAgain;
}

static inline bool MoveTable_hasOneRollInTurn(const MoveTable *table) {
    return table->againWays == 0 && !MoveTable_hasMarks(table);
}

/* Whether a token can be like that in a game that nobody has won. */
static inline bool MoveTable_allowsToken(const MoveTable *table, Token token) {
    return token.square >= 0 && token.square < table->last &&
           (!token.missesTurn || table->rules.missTurn[token.square]);
}

/* Whether a token from the start can roll from this square, at any point in a turn. */
static inline bool MoveTable_canRest(const MoveTable *table, int square) {
    bool reached = false;
    for (int state = square; state < MAX_STATES; state += ALL_SQUARES) {
        reached = reached || table->fewestRolls[state] != UNREACHABLE;
    }
    return reached && square != table->last;
}

/* With one player, bumping changes nothing. */
static inline bool MoveTable_tokensMeet(const MoveTable *table, int players) {
    return table->rules.bump && players > 1;
}

/* Fills `rests` for a board, such as the table's own less a jump, under the table's rules. */
ChutesStatus chutes_MoveTable_findRests(const MoveTable *table, const Board *board, int *rests);

#endif
