/* The game board, numbered 1 to 100, with its chutes and ladders. */
#ifndef CHUTES_COURSE_GAME_BOARD_H
#define CHUTES_COURSE_GAME_BOARD_H

#include "chutes/course/ChutesStatus.h"

#ifdef __cplusplus
extern "C" {
#endif

#define WINNING_SQUARE 100

/* Squares 1 to 100, and one more for the figurative square 0 where the players start. */
#define BOARD_SIZE (WINNING_SQUARE + 1)

typedef struct GameBoard GameBoard;

/* The constructor: reserves BOARD_SIZE squares and calls GameBoard_buildBoard. */
ChutesStatus GameBoard_new(GameBoard **board);

/* The destructor. Does nothing if given NULL. */
void GameBoard_free(GameBoard *board);

/* Lays out the assignment's chutes and ladders. */
void GameBoard_buildBoard(GameBoard *board);

/* Stores the end of the chute or ladder that starts at `position`, or `position` itself if none
 * does. A position outside of the board gives CHUTES_INDEX_OUT_OF_BOUNDS, which stands for the
 * exception. */
ChutesStatus GameBoard_checkChutesLadders(const GameBoard *board, int position, int *newPosition);

#ifdef __cplusplus
}
#endif

#endif
