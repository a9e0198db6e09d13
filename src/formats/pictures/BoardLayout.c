#include "chutes/BoardLayout.h"

#include <assert.h>
#include <math.h>

#include "house/Bounds.h"

BoardLayout BoardLayout_make(const Board *board, int columns, int maxColumns) {
    assert(maxColumns >= 1 && columns >= 0);
    const int lastSquare = Board_getLastSquare(board);
    if (columns == 0) {
        columns = smaller((int)ceil(sqrt(lastSquare)), maxColumns);
    }
    columns = smaller(columns, lastSquare);
    return (BoardLayout){
        .columns = columns, .rows = (lastSquare + columns - 1) / columns, .lastSquare = lastSquare};
}

/* Every other row runs right to left. Mirroring is its own inverse, so this serves both ways. */
static int mirrorIfBackwards(const BoardLayout *layout, int level, int column) {
    return level % 2 == 0 ? column : layout->columns - 1 - column;
}

BoardCell BoardLayout_locate(const BoardLayout *layout, int square) {
    if (square == 0) {
        return (BoardCell){.column = 0, .row = layout->rows};
    }
    const int level = (square - 1) / layout->columns;
    return (BoardCell){.column = mirrorIfBackwards(layout, level, (square - 1) % layout->columns),
                       .row = layout->rows - 1 - level};
}

int BoardLayout_getSquare(const BoardLayout *layout, BoardCell cell) {
    const int level = layout->rows - 1 - cell.row;
    const int square = level * layout->columns + mirrorIfBackwards(layout, level, cell.column) + 1;
    return square <= layout->lastSquare ? square : 0;
}
