#include "BoardGrid.h"

#include <stdio.h>

#include "cli/base/Style.h"

enum {
    CELL_WIDTH = 6
};

static const char *const LABELS[] = {[SQUARE_PLAIN] = "",
                                     [SQUARE_MISS_TURN] = "miss",
                                     [SQUARE_ROLL_AGAIN] = "again",
                                     [SQUARE_WORDS] = "words"};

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

static void printNumber(const Setup *setup, int square) {
    const Board *board = setup->board;
    Style_setJumpColour(square, Board_getDestination(board, square));
    printf(" %-*d", CELL_WIDTH - 1, square);
    Style_reset();
}

static void printJump(const Setup *setup, int square) {
    const Board *board = setup->board;
    const int to = Board_getDestination(board, square);
    if (to == square) {
        printf(" %-*s", CELL_WIDTH - 1,
               square == Board_getLastSquare(board) ? "goal"
                                                    : LABELS[Setup_getSquareKind(setup, square)]);
        return;
    }
    Style_setJumpColour(square, to);
    printf(" %s%-*d", Style_getJumpMark(square, to), CELL_WIDTH - 2, to);
    Style_reset();
}

static void printLine(const Setup *setup, const BoardLayout *layout, int row,
                      void (*printCell)(const Setup *, int)) {
    for (int column = 0; column < layout->columns; column++) {
        const int square = BoardLayout_getSquare(layout, (BoardCell){column, row});
        printWall();
        if (square == 0) {
            printf("%*s", CELL_WIDTH, "");
        } else {
            printCell(setup, square);
        }
    }
    printWall();
    putchar('\n');
}

void BoardGrid_print(const Setup *setup) {
    const BoardLayout layout = Setup_layOut(setup, PRINTED_COLUMNS);
    if (setup->details.title != NULL) {
        puts(setup->details.title);
    }
    for (int row = 0; row < layout.rows; row++) {
        printRule(&layout, row);
        printLine(setup, &layout, row, printNumber);
        printLine(setup, &layout, row, printJump);
    }
    printRule(&layout, layout.rows);
    for (int square = 1; square <= layout.lastSquare; square++) {
        if (setup->details.words[square] != NULL) {
            printf("Square %d: %s\n", square, setup->details.words[square]);
        }
    }
}
