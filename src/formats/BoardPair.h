/* One pair of squares, with the words and marks inside it. */
#ifndef CHUTES_BOARD_PAIR_H
#define CHUTES_BOARD_PAIR_H

#include "BoardCursor.h"
#include "BoardDraft.h"

/* The marks that can stand both inside a pair and between two pairs. */
enum {
    GAP_SPACE = 1,
    GAP_COMMA = 2,
    GAP_SEMICOLON = 4
};

typedef struct BoardPair {
    DraftJump jump;
    JumpKind kind;   /* of a word between the numbers */
    unsigned gap;    /* 0 if a joiner or a label holds the pair together */
    bool keyed;      /* "from": 4 */
    bool endsInZero; /* "16,0" */
} BoardPair;

/* Reads a pair, or reports why not and returns false. `reversed` is what the header says. */
bool BoardPair_parse(BoardPair *pair, BoardCursor *cursor, bool reversed);

static inline unsigned BoardPair_getGap(const Token *delimiter) {
    return delimiter->value == ',' ? GAP_COMMA : GAP_SEMICOLON;
}

#endif
