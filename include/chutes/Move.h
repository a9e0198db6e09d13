/* What one roll did and why, as plain values. The transcript, JSON and the table are views of
 * these. */
#ifndef CHUTES_MOVE_H
#define CHUTES_MOVE_H

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

#define CHUTES_MAX_DICE 3

/* One throw of all the dice. */
typedef struct Roll {
    int count;
    int faces[CHUTES_MAX_DICE];
    int sum;
} Roll;

/* Why a roll could not be played. Later releases may add values at the end. */
typedef enum MoveBlock {
    CHUTES_NOT_BLOCKED,
    CHUTES_BLOCKED_TOO_HIGH /* it would have passed the last square */
} MoveBlock;

typedef struct Move {
    int seat; /* who rolled, counting from 1 */
    Roll roll;
    int from;
    int landed;      /* where the roll took the token */
    int to;          /* where it came to rest, after any chute or ladder */
    bool blocked;    /* the roll could not be played, so the token stayed on `from` */
    bool rollsAgain; /* the turn goes on, with another roll by the same player */
    MoveBlock blockedBy;
} Move;

#ifdef __cplusplus
}
#endif

#endif
