/* The many ways to say how large a board is. */
#ifndef CHUTES_EXTENT_H
#define CHUTES_EXTENT_H

#include "Figure.h"

/* Each is 0 unless it is given. */
typedef struct Extent {
    int size;
    int rows;
    int columns;
    bool showsColumns; /* it says "columns", and so asks for drawings of that shape */
} Extent;

/* Returns whether the figure is about the extent. */
bool chutes_Extent_read(Extent *extent, const Figure *figure);

#endif
