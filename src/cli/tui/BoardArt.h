/* A picture of the board in character cells: chequered squares, numbers, ladders and chutes. */
#ifndef CHUTES_BOARD_ART_H
#define CHUTES_BOARD_ART_H

#include "Screen.h"
#include "chutes/BoardLayout.h"
#include "cli/base/Setup.h"

typedef struct Pixel {
    wchar_t glyph;
    Ink ink;
    Paper paper;
    bool isText;    /* a number or a label, which no line may cover */
    short jumps[2]; /* the squares of the jumps that show here, or 0 */
} Pixel;

typedef struct BoardArt {
    BoardLayout layout;
    int squareWidth;
    int squareHeight;
    int width;
    int height; /* with one row at the bottom for square 0 */
    bool isUtf8;
    Pixel *pixels;

    Point *points; /* along the jumps */
    struct {
        int first;
        int count;
    } ways[CHUTES_MAX_SQUARES + 1]; /* by the square of a jump: which points are its own */
    int pointCount;
} BoardArt;

/* Draws the board as large as fits `room`, or larger if it must. If memory runs out, the old
 * picture stays. Start from zeros. */
void BoardArt_draw(BoardArt *art, const Setup *setup, Area room);
void BoardArt_clear(BoardArt *art);

static inline Pixel *BoardArt_getPixel(const BoardArt *art, Point at) {
    return &art->pixels[at.y * art->width + at.x];
}

Area BoardArt_getArea(const BoardArt *art, int square);

/* The point that is a share `progress`, from 0 to 1, of the way along a jump. */
Point BoardArt_followJump(const BoardArt *art, int from, int to, double progress);

/* ---- For the two ways of drawing a jump ---- */

/* Adds a point to the way along the jump that is being drawn. */
void BoardArt_addPoint(BoardArt *art, Point at);

/* Shows part of the jump from that square in a cell, unless text is there. */
void BoardArt_mark(BoardArt *art, Point at, wchar_t glyph, int from, Ink ink);

/* Straight and winding lines of Braille dots. They need room, since text cuts them. */
void Slants_draw(BoardArt *art, int from, int to);

/* Unbroken lines of box characters, which go round the text. */
void Routes_draw(BoardArt *art, int from, int to);

#endif
