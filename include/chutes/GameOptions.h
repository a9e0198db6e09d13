/* How a game differs from the one in the assignment.
 *
 * Start from zeros and set members by name, because later releases may add more. */
#ifndef CHUTES_GAME_OPTIONS_H
#define CHUTES_GAME_OPTIONS_H

#include "chutes/ChutesStatus.h"
#include "chutes/GameBoard.h"
#include "chutes/RollSource.h"
#include "chutes/Rules.h"

#ifdef __cplusplus
extern "C" {
#endif

#define CHUTES_MAX_PLAYERS 10000
#define CHUTES_MAX_NAME_BYTES 100
#define CHUTES_ROLLS_PER_PLAYER 500000

/* The game copies the board and the names. It borrows the source. */
typedef struct GameOptions {
    const GameBoard *board; /* NULL means the assignment's */
    Rules rules;
    int numberOfPlayers;      /* 0, with no names, means the team */
    const char *const *names; /* one for each seat; NULL, for one or for all, means "Player N" */
    RollSource *source;       /* NULL means rand() */
    long long maxRolls;       /* 0 means CHUTES_ROLLS_PER_PLAYER for each player */
} GameOptions;

/* Whether a game would accept this name: 1 to CHUTES_MAX_NAME_BYTES bytes, in any script, with no
 * control characters. */
ChutesStatus GameOptions_checkName(const char *name);

#ifdef __cplusplus
}
#endif

#endif
