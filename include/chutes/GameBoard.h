/* The board: for each square, where a token that lands on it ends up.
 * A "jump" is a chute or a ladder. */
#ifndef CHUTES_GAME_BOARD_H
#define CHUTES_GAME_BOARD_H

#include "chutes/ChutesStatus.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Squares 1 to 100, and one more for the figurative square 0 where the players start. */
#define BOARD_SIZE 101

/* The range of the last square on other boards. */
#define CHUTES_MIN_SQUARES 4
#define CHUTES_MAX_SQUARES 1000

typedef struct GameBoard GameBoard;

/* The assignment's board: reserves BOARD_SIZE squares and calls GameBoard_buildBoard. */
ChutesStatus GameBoard_new(GameBoard **board);

/* Squares 0 to lastSquare, with no jumps yet. */
ChutesStatus GameBoard_newEmpty(GameBoard **board, int lastSquare);

ChutesStatus GameBoard_copy(GameBoard **copy, const GameBoard *original);

/* Takes NULL. */
void GameBoard_free(GameBoard *board);

/* Lays out the assignment's chutes and ladders in place of any others.
 * The board's last square must be 100. */
void GameBoard_buildBoard(GameBoard *board);

/* Stores the end of the chute or ladder that starts at `position`, or `position` itself if none
 * does. A position that is not on the board gives CHUTES_INDEX_OUT_OF_BOUNDS, which stands for the
 * exception. */
ChutesStatus GameBoard_checkChutesLadders(const GameBoard *board, int position, int *newPosition);

/* The same answer, for a square that the caller knows to be on the board. */
int GameBoard_getDestination(const GameBoard *board, int square);

int GameBoard_getLastSquare(const GameBoard *board);

/* Adds a ladder if `to` is above `from`, and a chute if it is below. Adding the same jump twice
 * is harmless; a different jump from the same square is refused. */
ChutesStatus GameBoard_addJump(GameBoard *board, int from, int to);

/* Makes `from` a plain square. */
ChutesStatus GameBoard_removeJump(GameBoard *board, int from);

#ifdef __cplusplus
}
#endif

#endif
