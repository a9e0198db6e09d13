/* What one roll did and why, as plain values. The transcript, JSON and the table are views of
 * these. */
#ifndef CHUTES_MOVE_H
#define CHUTES_MOVE_H

#include <stdbool.h>

#include "chutes/Board.h"

#ifdef __cplusplus
extern "C" {
#endif

#define CHUTES_MAX_DICE 3

typedef struct Token {
    int square;
    bool missesTurn; /* its next turn passes with no roll */
} Token;

/* One throw of all the dice. */
typedef struct Roll {
    int count;
    int faces[CHUTES_MAX_DICE];
    int sum;
} Roll;

/* Why a roll could not be played. Later releases may add values at the end. */
typedef enum MoveBlock {
    CHUTES_NOT_BLOCKED,
    CHUTES_BLOCKED_TOO_HIGH,   /* it would have passed the last square */
    CHUTES_BLOCKED_NOT_ENTERED /* the token is on 0, and needs another sum to leave it */
} MoveBlock;

/* What becomes of the third roll in one turn that would earn another. Under a penalty it is not
 * moved, and the turn ends. */
typedef enum ThreeSixes {
    CHUTES_SIXES_PLAY,   /* no penalty */
    CHUTES_SIXES_END,    /* the token stays where it is */
    CHUTES_SIXES_CANCEL, /* it goes back to where the turn began */
    CHUTES_SIXES_RESTART /* it goes back to the start */
} ThreeSixes;

typedef struct Move {
    int seat; /* who rolled, counting from 1 */
    Roll roll;
    int from;
    int landed;          /* where the roll took the token */
    int to;              /* where it came to rest, after any chute or ladder */
    bool rollsAgain;     /* the turn goes on, with another roll by the same player */
    MoveBlock blockedBy; /* if not 0, the token stayed on `from` */
    ThreeSixes penalty;  /* if not 0, `landed` is `from`, and `to` is where the token was put */
    int bumpedSeat;      /* whose token it sent to the start, or 0 */
    int place;           /* 1 if it won, 2 if it finished second and so on; or 0 */
    int rollInTurn;      /* counting from 1 */
    int turnFrom;        /* where the turn began */
    bool missesTurn;     /* it came to rest on a square to miss a turn */
    bool isOnRollAgain;  /* likewise, to roll again */
} Move;

/* The seat whose turn goes on after this move, or comes next. NULL, or a move of all zeros, stands
 * for the start of a game. It takes no account of who has finished or has a turn to miss. */
int Move_getNextSeat(const Move *move, int numberOfPlayers);

/* Whether the roll was played: it was neither blocked nor penalized. Only a token that has landed
 * takes a jump, meets a mark or bumps another. */
bool Move_hasLanded(const Move *move);

/* Whether it took a chute or a ladder. */
bool Move_hasJumped(const Move *move);

/* Steps through the jumps that it took on the game's board, of which there can be several under
 * the `chain` rule. Start from a jump of all zeros. False after the last. */
bool Move_getNextJump(const Move *move, const Board *board, Jump *jump);

#ifdef __cplusplus
}
#endif

#endif
