/* What one roll did, as plain values. The transcript, JSON and the table are views of these. */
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

typedef struct Move {
    int seat; /* who rolled, counting from 1 */
    Roll roll;
    int from;
    int landed;   /* where the roll took the token */
    int to;       /* where it came to rest, after any chute or ladder */
    bool blocked; /* the roll was too high, so the token stayed on `from` */
} Move;

#ifdef __cplusplus
}
#endif

#endif
