/* A board of any size, with any jumps. A "jump" is a chute or a ladder. */
#ifndef CHUTES_BOARD_H
#define CHUTES_BOARD_H

#include "chutes/course/ChutesStatus.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The range of the last square, and the assignment's. */
#define CHUTES_MIN_SQUARES 4
#define CHUTES_MAX_SQUARES 1000
#define CHUTES_CLASSIC_SQUARES 100

extern const char CHUTES_BAD_BOARD_SIZE[];
extern const char CHUTES_BAD_JUMP_START[];
extern const char CHUTES_BAD_JUMP_END[];
extern const char CHUTES_JUMP_TO_ITSELF[];
extern const char CHUTES_JUMP_CONFLICT[];
extern const char CHUTES_JUMP_LOOP[];
extern const char CHUTES_WRONG_BOARD[];

typedef struct Board Board;

typedef struct Jump {
    int from;
    int to;
} Jump;

/* The assignment's board, as the coursework's GameBoard_checkChutesLadders tells it. */
ChutesStatus Board_newClassic(Board **board);

/* Squares 0 to lastSquare, with no jumps yet. */
ChutesStatus Board_newEmpty(Board **board, int lastSquare);

ChutesStatus Board_copy(Board **copy, const Board *original);

/* Takes NULL. */
void Board_free(Board *board);

/* The end of the jump that starts on a square of the board, or the square itself if none does. */
int Board_getDestination(const Board *board, int square);

int Board_getLastSquare(const Board *board);

int Board_countLadders(const Board *board);
int Board_countChutes(const Board *board);

/* Adds a ladder if `to` is above `from`, and a chute if it is below. Adding the same jump twice
 * is harmless; a different jump from the same square is refused. */
ChutesStatus Board_addJump(Board *board, int from, int to);

/* Makes `from` a plain square. */
ChutesStatus Board_removeJump(Board *board, int from);

#ifdef __cplusplus
}
#endif

#endif
