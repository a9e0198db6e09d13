/* A picture of the board in character cells: chequered squares, numbers, ladders and chutes. */
#ifndef CHUTES_BOARD_ART_H
#define CHUTES_BOARD_ART_H

#include "Screen.h"
#include "chutes/BoardLayout.h"

typedef struct Pixel {
    wchar_t glyph;
    Ink ink;
    Paper paper;
} Pixel;

typedef struct BoardArt {
    BoardLayout layout;
    int squareWidth;
    int squareHeight;
    int width;
    int height; /* with one row at the bottom for square 0 */
    Pixel *pixels;
} BoardArt;

/* Draws the board as large as fits `room`, or larger if it must. If memory runs out, the old
 * picture stays. Start from zeros. */
void BoardArt_draw(BoardArt *art, const GameBoard *board, Area room);
void BoardArt_clear(BoardArt *art);

Pixel *BoardArt_getPixel(const BoardArt *art, Point at);
Area BoardArt_getArea(const BoardArt *art, int square);

/* The point that is a share `progress`, from 0 to 1, of the way along a jump. */
Point BoardArt_followJump(const BoardArt *art, int from, int to, double progress);

#endif
