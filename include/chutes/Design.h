/* Makes a new board that is good to play and lasts as long as asked. docs/method.md says how. */
#ifndef CHUTES_DESIGN_H
#define CHUTES_DESIGN_H

#include <stdbool.h>
#include <stdint.h>

#include "chutes/Board.h"
#include "chutes/BoardDetails.h"
#include "chutes/MoveTable.h"
#include "chutes/Rules.h"
#include "chutes/course/ChutesStatus.h"

#ifdef __cplusplus
extern "C" {
#endif

/* As a number of ladders or chutes, since 0 stands for the default. */
#define CHUTES_NO_JUMPS (-1)

#define CHUTES_USUAL_WITHIN 0.05

extern const char CHUTES_TOO_MANY_JUMPS[];

/* The length allows for bumping, and under `places` runs until one player is left. */
typedef struct DesignOptions {
    int size;            /* 0 means 100 */
    const Rules *rules;  /* NULL means the assignment's */
    int numberOfPlayers; /* whose turns add up to the length; 0 means 1 */
    double turns;        /* the mean length; 0 means that of the same board with no jumps */
    double within;       /* how many turns it may be off; 0 means CHUTES_USUAL_WITHIN */
    int ladders;   /* 0 means one for every 11 squares, or more or fewer if the length needs */
    int chutes;    /* likewise */
    uint64_t seed; /* the same options give the same board */

    /* If not NULL, called often with the share of the longest search that is done, from 0 to 1.
     * Returning false gives CHUTES_STOPPED. */
    bool (*onProgress)(void *context, double share);
    void *context;

    /* If not NULL, it gives the size, and its jumps are kept. They count towards `ladders` and
     * `chutes`, which may not be fewer, and towards the default length. */
    const Board *board;
    const BoardDetails *details; /* for its columns, and so that no new jump starts on words */
} DesignOptions;

typedef struct Design {
    Board *board;       /* which the caller frees */
    bool isWithin;      /* if not, the board is the nearest that was found */
    double wantedTurns; /* as in the options, or the default */
    double meanTurns;   /* exact, for that many players */
    bool isSimulated;   /* unless that is too slow: then within about 0.5% */
    int balancedSize;   /* if over twice as many chutes as ladders were needed: a size that needs no
                           more; or 0 */
} Design;

/* The options may be NULL. On failure the board is NULL. Besides bad options and memory, it fails
 * with:
 *   CHUTES_TOO_MANY_JUMPS    if they do not fit on the board
 *   CHUTES_MAY_NEVER_FINISH  if the rules leave more traps than there are chutes to cover them
 *   CHUTES_TOO_COSTLY        if games of several players are too long to measure */
ChutesStatus Design_search(Design *design, const DesignOptions *options);

#ifdef __cplusplus
}
#endif

#endif
