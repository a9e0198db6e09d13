/* The colours of the table. Ladders are blue and chutes orange, which red-green colour blindness
 * keeps apart; the red and the green token differ in lightness too. */
#ifndef CHUTES_PALETTE_H
#define CHUTES_PALETTE_H

#include <stdbool.h>
#include <stddef.h>

enum {
    TOKEN_COLOURS = 12,
    DEFAULT_COLOUR = -1
};

typedef enum Ink {
    INK_PLAIN,
    INK_STRONG,
    INK_FAINT,
    INK_LADDER,
    INK_CHUTE,
    INK_LADDER_LABEL,
    INK_CHUTE_LABEL,
    INK_GOAL,
    INK_DIE,   /* from here on an ink brings its own paper */
    INK_TOKEN, /* and the TOKEN_COLOURS - 1 after it */
    INK_COUNT = INK_TOKEN + TOKEN_COLOURS
} Ink;

typedef enum Paper {
    PAPER_NONE,
    PAPER_LIGHT,
    PAPER_DARK,
    PAPER_LIT_LADDER,
    PAPER_LIT_CHUTE,
    PAPER_COUNT
} Paper;

/* In the numbers of a terminal with that many colours. */
typedef struct Pen {
    int ink;
    int paper;
} Pen;

Pen Palette_getPen(Ink ink, Paper paper, int colours);

/* Whether the first `length` bytes of a word name that token's colour, in any letter case. */
bool Palette_namesToken(int token, const char *word, size_t length);

#endif
