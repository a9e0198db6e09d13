/* How long a game on some board really lasts. */
#ifndef CHUTES_LENGTH_H
#define CHUTES_LENGTH_H

#include "chutes/Design.h"

typedef struct Length {
    double turns;
    double error; /* the standard error of simulated games, or 0 */
} Length;

/* For options with their defaults; with `turns` at 0, a rough length will do. Adds its work to
 * `work`. */
ChutesStatus chutes_Length_measure(Length *length, const DesignOptions *options, const Board *board,
                                   long long *work);

/* The size at which a board with no jumps, and so one with as many ladders as chutes, lasts about
 * that long; or 0 if there is none. */
int chutes_Length_findBalancedSize(DesignOptions options, double turns);

#endif
