/* The colours of the table's text and tokens. */
#ifndef CHUTES_PALETTE_H
#define CHUTES_PALETTE_H

#include <stdbool.h>
#include <stddef.h>

/* The eight that every colour terminal has, after the one that it uses when none is set. */
typedef enum BasicColour {
    OWN = -1,
    BLACK,
    RED,
    GREEN,
    YELLOW,
    BLUE,
    MAGENTA,
    CYAN,
    WHITE
} BasicColour;

/* For a terminal with 256 colours, and for one with 8. */
typedef struct Colour {
    short rich;
    short basic;
} Colour;

/* With no colour at all, a pen whose basic paper is not the terminal's own is reversed. */
typedef struct Pen {
    Colour ink;
    Colour paper;
    bool isBold;
    bool isFaint;
    bool isReversed;
} Pen;

enum {
    TOKEN_COLOURS = 12
};

typedef enum Ink {
    INK_PLAIN,
    INK_STRONG,
    INK_FAINT,
    INK_LADDER,
    INK_CHUTE,
    INK_WARNING,
    INK_DIE,
    INK_START,
    INK_TOKEN /* and the TOKEN_COLOURS - 1 after it */
} Ink;

Pen Palette_getPen(Ink ink);

/* The number of a colour on a terminal that has that many. */
int Palette_getNumber(Colour colour, int colours);

/* Whether the first `length` bytes of a word name that token's colour, in any letter case. */
bool Palette_namesToken(int token, const char *word, size_t length);

#endif
