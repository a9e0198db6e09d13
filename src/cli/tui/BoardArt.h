/* Where the squares, ladders and chutes of a board lie, in character cells. */
#ifndef CHUTES_BOARD_ART_H
#define CHUTES_BOARD_ART_H

#include "Screen.h"
#include "chutes/BoardLayout.h"
#include "cli/base/Setup.h"

enum {
    CHUTE_COLOURS = 4,
    CELL_WIDTH = 8, /* in samples, which are square */
    CELL_HEIGHT = 16
};

/* The way along a jump, from the middle of one cell to that of another. */
typedef struct Path {
    Point start;
    Point end;
    int bend;   /* of a chute's S, in samples, to either side; 0 for a ladder */
    int colour; /* of a chute */
} Path;

/* A point that is finer than a cell. */
typedef struct Sample {
    double x;
    double y;
} Sample;

typedef struct BoardArt {
    const Board *board;
    BoardLayout layout;
    int squareWidth;
    int squareHeight;
    int width;
    int height; /* with one row at the bottom for square 0 */
    bool isCrowded;
    Path paths[CHUTES_MAX_SQUARES + 1]; /* by the square of a jump */
} BoardArt;

/* Makes the board as large as fits `room`, or larger if it must. */
void BoardArt_layOut(BoardArt *art, const Setup *setup, Area room);

Area BoardArt_getArea(const BoardArt *art, int square);

/* The sample that is a share `progress`, from 0 to 1, of the way along; and its cell. */
Sample Path_getSample(const Path *path, double progress);
Point Path_getCell(const Path *path, double progress);

/* From end to end, in samples. */
double Path_getLength(const Path *path);

#endif
