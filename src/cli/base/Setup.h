/* The board and the rules that a command works on. */
#ifndef CHUTES_SETUP_H
#define CHUTES_SETUP_H

#include "chutes/BoardDetails.h"
#include "chutes/BoardLayout.h"
#include "chutes/MoveTable.h"

typedef struct Setup {
    Board *board;
    Rules rules;
    BoardDetails details;
    MoveTable *moves;
    bool fileHasRules;
    bool fileHasNotes;
} Setup;

/* What a square without a jump holds. A mark hides any words. */
typedef enum SquareKind {
    SQUARE_PLAIN,
    SQUARE_MISS_TURN,
    SQUARE_ROLL_AGAIN,
    SQUARE_WORDS
} SquareKind;

void Setup_clear(Setup *setup);

/* Whether that many players' tokens can meet. */
bool Setup_bumps(const Setup *setup, int players);

/* In the board's own shape, if a drawing has room for that many columns. */
BoardLayout Setup_layOut(const Setup *setup, int room);

SquareKind Setup_getSquareKind(const Setup *setup, int square);

/* The words of the square where a move came to rest, or "". */
const char *Setup_findWords(const Setup *setup, const Move *move);

#endif
