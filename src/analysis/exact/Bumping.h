/* Follows a game in which tokens meet, turn by turn.
 *
 * Without bumping, each token can be followed by itself. With it, what happens to one depends on
 * where the others stand, so there must be a chance for each way to place them all. With two
 * players that is a table, with a row for each square of Ana's and a column for each of Bo's.
 *
 * Say that Ana is surely on 1 and Bo on 2, and that the die has only a 1 and a 2. Her turn moves
 * the chances down the columns. A bump also moves one to column 0, since it sends Bo home:
 *
 *     before   Bo 0   1   2        after   Bo 0   1   2
 *     Ana 1       .   .   1        Ana 1      .   .   .
 *         2       .   .   .            2     1/2  .   .
 *         3       .   .   .            3      .   .  1/2
 *
 * Whatever reaches the last square leaves the table, and is that turn's chance of winning. Bo's
 * turn does the same along the rows, and each further player adds an axis. */
#ifndef CHUTES_BUMPING_H
#define CHUTES_BUMPING_H

#include "Race.h"
#include "analysis/MoveTablePrivate.h"

typedef struct BumpingStart {
    int players;
    Token tokens[CHUTES_MAX_BUMP_PLAYERS]; /* safe ones, the first to move first */
    const Move *lastMove;                  /* NULL, or as for a simulation */
    double slowestMean; /* of a solo game from any square, which tells how long this may take */
    double budget;      /* as in AnalysisOptions */
} BumpingStart;

typedef struct Bumping Bumping;

/* Borrows the table. Gives CHUTES_TOKENS_MEET, at once, if the work or the memory is too much. */
ChutesStatus chutes_Bumping_new(Bumping **bumping, const MoveTable *table, BumpingStart start);
void chutes_Bumping_free(Bumping *bumping);

/* Takes a Bumping, which keeps its own count of the seats. */
NextTurn chutes_Bumping_nextTurn;

/* Roughly, from 0 to 1. Past 1 the budget is spent, and the latest turn's chances mean nothing. */
double chutes_Bumping_getProgress(const Bumping *bumping);

#endif
