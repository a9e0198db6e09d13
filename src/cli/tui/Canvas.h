/* A picture in character cells, on which later layers cover earlier ones. Chutes are solid, in
 * block characters, and ladders are Braille dots; where the font has neither, both are ASCII. */
#ifndef CHUTES_CANVAS_H
#define CHUTES_CANVAS_H

#include <stdint.h>

#include "BoardArt.h"

typedef struct Cell {
    wchar_t glyph;
    Pen pen;
    Colour ground; /* for whatever is put here next: the square's colour, or a chute's */
    bool isChute;
    uint8_t samples[CELL_HEIGHT]; /* of the chute that is being drawn, a bit for each */
} Cell;

/* It holds the part of the board that shows. Whatever is drawn outside `view` is dropped. */
typedef struct Canvas {
    Area view;
    Cell *cells;
} Canvas;

/* NULL outside the view. */
Cell *Canvas_getCell(const Canvas *canvas, Point at);

void Canvas_fill(const Canvas *canvas, Area area, Colour ground);

/* Writes on whatever ground is there, and returns the width. Each character takes one cell. */
int Canvas_write(const Canvas *canvas, Point at, Pen pen, const char *text);

/* The radius is in samples, and the gap between the rails in dots. */
void Canvas_drawChute(const Canvas *canvas, const Path *path, double radius, Colour colour);
void Canvas_drawLadder(const Canvas *canvas, const Path *path, int gap, Pen pen);

void Canvas_show(const Canvas *canvas, Point corner);

#endif
