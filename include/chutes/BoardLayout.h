/* Where squares lie in a drawing: in rows that run back and forth from the bottom left. */
#ifndef CHUTES_BOARD_LAYOUT_H
#define CHUTES_BOARD_LAYOUT_H

#include "chutes/Board.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct BoardLayout {
    int columns;
    int rows;
    int lastSquare;
} BoardLayout;

/* Counted from the top left, from 0. */
typedef struct BoardCell {
    int column;
    int row;
} BoardCell;

/* With that many columns or, for 0, as near to a square as `maxColumns` (1 or more) allows. */
BoardLayout BoardLayout_make(const Board *board, int columns, int maxColumns);

/* The cell of a square. Square 0 lies below square 1, in the row after the last. */
BoardCell BoardLayout_locate(const BoardLayout *layout, int square);

/* The square in a cell of the layout, or 0 where the top row has run out. */
int BoardLayout_getSquare(const BoardLayout *layout, BoardCell cell);

#ifdef __cplusplus
}
#endif

#endif
