/* How a game differs from the one in the assignment. */
#ifndef CHUTES_GAME_OPTIONS_H
#define CHUTES_GAME_OPTIONS_H

#include "chutes/Board.h"
#include "chutes/RollSource.h"
#include "chutes/Rules.h"
#include "chutes/course/ChutesStatus.h"

#ifdef __cplusplus
extern "C" {
#endif

#define CHUTES_MAX_PLAYERS 10000
#define CHUTES_MAX_NAME_BYTES 100
#define CHUTES_ROLLS_PER_PLAYER 500000

extern const char CHUTES_TOO_MANY_PLAYERS[];
extern const char CHUTES_TOO_MANY_TO_BUMP[];
extern const char CHUTES_BAD_NAME_LENGTH[];
extern const char CHUTES_CONTROL_IN_NAME[];
extern const char CHUTES_ROLL_LIMIT[];

/* The game copies the board and the names. It borrows the source. */
typedef struct GameOptions {
    const Board *board; /* NULL means the assignment's */
    Rules rules;
    int numberOfPlayers;      /* 0, with no names, means the team */
    const char *const *names; /* one for each seat; NULL, for one or for all, means "Player N" */
    RollSource *source;       /* NULL means rand() */
    long long maxRolls;       /* 0 means CHUTES_ROLLS_PER_PLAYER for each player */
} GameOptions;

/* Whether that many may play under those rules. */
ChutesStatus GameOptions_checkPlayers(int numberOfPlayers, const Rules *rules);

/* Whether a game would accept this name: 1 to CHUTES_MAX_NAME_BYTES bytes, in any script, with no
 * control characters. */
ChutesStatus GameOptions_checkName(const char *name);

#ifdef __cplusplus
}
#endif

#endif
