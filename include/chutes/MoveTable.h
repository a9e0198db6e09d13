/* Every move that a board and its rules allow: the Markov process behind the game.
 * Traps, exact figures, live odds and simulations all come from this table. */
#ifndef CHUTES_MOVE_TABLE_H
#define CHUTES_MOVE_TABLE_H

#include <stdbool.h>

#include "chutes/Board.h"
#include "chutes/Rules.h"
#include "chutes/course/ChutesStatus.h"

#ifdef __cplusplus
extern "C" {
#endif

extern const char CHUTES_MAY_NEVER_FINISH[];
extern const char CHUTES_FIGURE_TOO_LARGE[];
extern const char CHUTES_TOO_COSTLY[];
extern const char CHUTES_TOKENS_MEET[];
extern const char CHUTES_STOPPED[];

typedef struct MoveTable MoveTable;

/* Copies what it needs from the board and the rules; NULL, for either, means the assignment's.
 * Fails as Rules_fitToBoard does. A table never changes, so threads may share one. */
ChutesStatus MoveTable_new(MoveTable **table, const Board *board, const Rules *rules);

/* Takes NULL. */
void MoveTable_free(MoveTable *table);

/* One row of the transition matrix: for each square from 0 to the last, the chance that one roll
 * from `from` leaves the token there. The last square absorbs. Under a penalty for three sixes,
 * it is for the first or second roll of a turn. */
void MoveTable_getChances(const MoveTable *table, int from, double *chances);

/* Lists what the next roll from a square can do, by rising sum, as `index` counts from 0; false
 * after the last. `lastMove` is the game's latest, or NULL. Other tokens are left out of account.
 */
bool MoveTable_foresee(const MoveTable *table, int from, const Move *lastMove, int index,
                       Move *move);

/* Whether the last square can be reached from the start. */
bool MoveTable_isWinnable(const MoveTable *table);

/* Whether a token that starts a turn on this square is sure to finish in the end. */
bool MoveTable_isSafe(const MoveTable *table, int square);

/* A trap is a square where a token can end a turn, from the start, and never finish by itself. */
bool MoveTable_isTrap(const MoveTable *table, int square);
int MoveTable_countTraps(const MoveTable *table);

/* Stores the chance that a lone token ends in a trap. Gives CHUTES_FIGURE_TOO_LARGE if games are
 * too long for a double to tell. */
ChutesStatus MoveTable_findTrapChance(const MoveTable *table, double *chance);

/* Stores the chance that a lone token, from the start of a turn on `from`, ever lands on a target
 * or comes to rest on one after a jump. `targets` is by square, from 0 to the last. */
ChutesStatus MoveTable_findReachChance(const MoveTable *table, int from, const bool *targets,
                                       double *chance);

/* For each square from 0 to the last, whether a roll in a game from the start can land on it, and
 * whether one can leave a token on it. */
void MoveTable_findLandings(const MoveTable *table, bool *canLand, bool *canRest);

#ifdef __cplusplus
}
#endif

#endif
