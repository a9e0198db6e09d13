/* The checks of GameBoard. */
#include <limits.h>
#include <stdlib.h>

#include "Checks.h"
#include "chutes/course/GameBoard.h"

/* In place of a board that was never made, zeros will do, and this many fit any student's. */
#define ROOM_FOR_ANY_BOARD 65536

static GameBoard *newBoard(void) {
    GameBoard *board = NULL;
    Check_calling("GameBoard_new");
    Check_expectOk(GameBoard_new(&board));
    Check_expect(board != NULL, "GameBoard_new stores no board in *board");
    return board;
}

static int endOf(const GameBoard *board, int square) {
    int end = INT_MIN;
    Check_calling("GameBoard_checkChutesLadders for square %d", square);
    Check_expectOk(GameBoard_checkChutesLadders(board, square, &end));
    Check_expect(end != INT_MIN, "square %d stores nothing in *newPosition, where %d was expected",
                 square, Check_leadsTo(square));
    return end;
}

/* Checks the squares that lead up, down or nowhere, for a direction of 1, -1 or 0. */
static void expectSquares(int direction) {
    const GameBoard *board = newBoard();
    for (int square = 0; square <= WINNING_SQUARE; square++) {
        const int expected = Check_leadsTo(square);
        if ((expected > square) - (expected < square) == direction) {
            const int end = endOf(board, square);
            Check_expect(end == expected, "square %d leads to %d, not %d", square, end, expected);
        }
    }
}

CHECK(boardIsMade) {
    newBoard();
    Spies_expectNoRand();
}

CHECK(plainSquares) {
    expectSquares(0);
}

CHECK(ladders) {
    expectSquares(1);
}

CHECK(chutes) {
    expectSquares(-1);
}

static void buildTwice(void) {
    GameBoard *board = newBoard();
    int ends[BOARD_SIZE] = {0};
    for (int square = 0; square <= WINNING_SQUARE; square++) {
        GameBoard_checkChutesLadders(board, square, &ends[square]);
    }
    Check_calling("GameBoard_buildBoard for a board that is built already");
    GameBoard_buildBoard(board);
    for (int square = 0; square <= WINNING_SQUARE; square++) {
        int end = 0;
        GameBoard_checkChutesLadders(board, square, &end);
        Check_expect(end == ends[square],
                     "a second GameBoard_buildBoard makes square %d lead to %d, not %d", square,
                     end, ends[square]);
    }
    Check_calling("GameBoard_free");
    GameBoard_free(board);
}

CHECK(boardLosesNoMemory) {
    Memory_expectNoLeak(buildTwice, "making a board, building it again and calling GameBoard_free");
}

static void expectOutOfBounds(const GameBoard *board, int square) {
    int end = 0;
    Check_calling("GameBoard_checkChutesLadders for square %d", square);
    const ChutesStatus status = GameBoard_checkChutesLadders(board, square, &end);
    Check_expect(status == CHUTES_INDEX_OUT_OF_BOUNDS,
                 "square %d returns \"%.100s\", not the constant CHUTES_INDEX_OUT_OF_BOUNDS",
                 square, status == CHUTES_OK ? "CHUTES_OK" : status);
}

CHECK(bounds) {
    const bool hasBoard = !Check_hasFailed("boardIsMade");
    GameBoard *board = hasBoard ? newBoard() : calloc(1, ROOM_FOR_ANY_BOARD);
    for (int past = 1; past <= 1000; past *= 10) {
        expectOutOfBounds(board, -past);
        expectOutOfBounds(board, WINNING_SQUARE + past);
    }
    if (hasBoard) {
        int end = 0;
        Check_calling("GameBoard_checkChutesLadders for square 50");
        Check_expect(GameBoard_checkChutesLadders(board, 50, &end) != CHUTES_INDEX_OUT_OF_BOUNDS,
                     "square 50 is on the board, but returns CHUTES_INDEX_OUT_OF_BOUNDS");
    } else {
        free(board);
    }
}
