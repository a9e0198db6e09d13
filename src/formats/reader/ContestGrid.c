#include "ContestGrid.h"

#include "chutes/BoardLayout.h"

#define PLAIN_SQUARE (-1)

int chutes_ContestGrid_measure(const Lexeme *start, const Lexeme *end) {
    int rows = 0;
    int width = 0;
    int cells = 0;
    bool hasPlainSquare = false;
    for (const Lexeme *cell = start; cell <= end; cell++) {
        if (cell == end || is(cell, TOKEN_OPEN | TOKEN_NEWLINE)) {
            if (cells > 0 && rows++ == 0) {
                width = cells;
            } else if (cells > 0 && cells != width) {
                return 0;
            }
            cells = 0;
        } else if (is(cell, TOKEN_NUMBER) || cell->number == PLAIN_SQUARE) {
            cells++;
            hasPlainSquare |= cell->number == PLAIN_SQUARE;
        } else if (!is(cell, TOKEN_DELIMITER)) {
            return 0;
        }
    }
    return rows == width && rows >= 2 && hasPlainSquare ? rows : 0;
}

bool chutes_ContestGrid_read(Draft *draft, const Lexeme *start, const Lexeme *end) {
    const int side = chutes_ContestGrid_measure(start, end);
    const BoardLayout layout = {side, side, side * side};
    bool valid = chutes_Draft_setSize(draft, side * side, start->line);
    int index = 0;
    for (const Lexeme *cell = start; valid && side > 0 && cell < end; cell++) {
        if (is(cell, TOKEN_NUMBER)) {
            const int from =
                BoardLayout_getSquare(&layout, (BoardCell){index % side, index / side});
            valid = cell->number == from ||
                    chutes_Draft_addJump(draft, (ListedJump){from, cell->number, cell->line},
                                         KIND_UNSAID);
        }
        index += is(cell, TOKEN_NUMBER) || cell->number == PLAIN_SQUARE;
    }
    return valid && chutes_note(draft->report, start->line,
                                "this is read as a grid, back and forth from the bottom left");
}
