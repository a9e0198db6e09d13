#include "Grid.h"

#include <stdio.h>

#include "chutes/BoardLayout.h"
#include "cli/base/Style.h"

enum {
    CELL_WIDTH = 6
};

static void printRule(const BoardLayout *layout, int row) {
    static const char *const JOINTS[3][3] = {{"┌", "┬", "┐"}, {"├", "┼", "┤"}, {"└", "┴", "┘"}};
    const char *const *joints = JOINTS[(row > 0) + (row == layout->rows)];
    Style_setDim();
    for (int column = 0; column < layout->columns; column++) {
        printf("%s%s", Style_choose(joints[column > 0], "+"), Style_choose("──────", "------"));
    }
    fputs(Style_choose(joints[2], "+"), stdout);
    Style_reset();
    putchar('\n');
}

static void printWall(void) {
    Style_setDim();
    fputs(Style_choose("│", "|"), stdout);
    Style_reset();
}

static void printNumber(const GameBoard *board, int square) {
    Style_setJumpColour(square, GameBoard_getDestination(board, square));
    printf(" %-*d", CELL_WIDTH - 1, square);
    Style_reset();
}

static void printJump(const GameBoard *board, int square) {
    const int to = GameBoard_getDestination(board, square);
    if (to == square) {
        printf("%*s", CELL_WIDTH, square == GameBoard_getLastSquare(board) ? "goal " : "");
        return;
    }
    Style_setJumpColour(square, to);
    printf(" %s%-*d", Style_getJumpMark(square, to), CELL_WIDTH - 2, to);
    Style_reset();
}

static void printLine(const GameBoard *board, const BoardLayout *layout, int row,
                      void (*printCell)(const GameBoard *, int)) {
    for (int column = 0; column < layout->columns; column++) {
        const int square = BoardLayout_getSquare(layout, (BoardCell){column, row});
        printWall();
        if (square == 0) {
            printf("%*s", CELL_WIDTH, "");
        } else {
            printCell(board, square);
        }
    }
    printWall();
    putchar('\n');
}

void Grid_print(const GameBoard *board) {
    const BoardLayout layout = BoardLayout_make(board, MOST_COLUMNS);
    for (int row = 0; row < layout.rows; row++) {
        printRule(&layout, row);
        printLine(board, &layout, row, printNumber);
        printLine(board, &layout, row, printJump);
    }
    printRule(&layout, layout.rows);
}
