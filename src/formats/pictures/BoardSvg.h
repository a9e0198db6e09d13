/* The picture of a board, for its printed page and for that of an analysis. */
#ifndef CHUTES_BOARD_SVG_H
#define CHUTES_BOARD_SVG_H

#include <stdio.h>

#include "chutes/BoardDetails.h"
#include "chutes/BoardLayout.h"
#include "chutes/Rules.h"

#define SVG_ROOT                                                                                   \
    "<svg xmlns=\"http://www.w3.org/2000/svg\" font-family=\"Helvetica, Arial, sans-serif\" "

/* In the picture's own units. */
enum {
    CELL = 1000,
    MARGIN = 40,
    START_HEIGHT = 500 /* of the strip below the board that holds square 0 */
};

typedef struct Picture {
    const Board *board;
    const Rules *rules;
    BoardLayout layout;
    const BoardDetails *details; /* NULL for no words */
    int smallestFont;            /* at which words can still be read */
    const char *const *fills;    /* NULL, or a colour for each square; jumps then fade */
} Picture;

typedef enum Sign {
    SIGN_NONE,
    SIGN_LADDER,
    SIGN_CHUTE,
    SIGN_WAY,
    SIGN_MISS_TURN,
    SIGN_ROLL_AGAIN,
    SIGN_LISTED, /* the square's words do not fit */
    SIGNS
} Sign;

static inline int Picture_getWidth(const Picture *picture) {
    return picture->layout.columns * CELL + 2 * MARGIN;
}

static inline int Picture_getHeight(const Picture *picture) {
    return picture->layout.rows * CELL + START_HEIGHT + 2 * MARGIN;
}

static inline const char *Picture_getTitle(const Picture *picture) {
    const BoardDetails *details = picture->details;
    return details != NULL && details->title != NULL ? details->title : "Chutes and Ladders";
}

/* Only the jumps, with the board's top left corner at 0, 0. */
void chutes_Picture_drawJumps(FILE *out, const Picture *picture);

/* Draws it as large as fits a box, and in the middle of that. */
void chutes_Picture_draw(FILE *out, const Picture *picture, int x, int y, int width, int height);

bool chutes_Picture_hasSign(const Picture *picture, int square, Sign sign);
void chutes_Sign_draw(FILE *out, Sign sign, int x, int y, int size);

#endif
