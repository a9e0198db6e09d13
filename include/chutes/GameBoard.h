/* The assignment's board, and boards of other sizes with other jumps.
 * A "jump" is a chute or a ladder. */
#ifndef CHUTES_GAME_BOARD_H
#define CHUTES_GAME_BOARD_H

#include "chutes/ChutesStatus.h"
#include "chutes/course/GameBoard.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The range of the last square. */
#define CHUTES_MIN_SQUARES 4
#define CHUTES_MAX_SQUARES 1000

/* Squares 0 to lastSquare, with no jumps yet. */
ChutesStatus GameBoard_newEmpty(GameBoard **board, int lastSquare);

ChutesStatus GameBoard_copy(GameBoard **copy, const GameBoard *original);

/* What GameBoard_checkChutesLadders stores, for a square known to be on the board. */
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
