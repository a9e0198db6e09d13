/* A game under watch: it ends when someone wins, and also when going on would be pointless.
 * `play`, `judge` and the table all play through this. */
#ifndef CHUTES_MATCH_H
#define CHUTES_MATCH_H

#include "Setting.h"
#include "chutes/ChutesAndLaddersGame.h"

typedef enum MatchState {
    MATCH_ON,
    MATCH_WON,
    MATCH_ALL_TRAPPED,
    MATCH_ROLL_LIMIT,
    MATCH_SCRIPT_SPENT
} MatchState;

/* The caller fills in the first group and leaves the rest zero. */
typedef struct Match {
    const Setting *setting;
    GameOptions options; /* the players and the cap on rolls */
    uint64_t seed;
    const int *script; /* faces to use in place of the seed, or NULL */
    int scriptLength;

    ChutesAndLaddersGame *game;
    int players;
    int outOfPlay; /* how many of them have finished or, without bumping, are trapped for good */
} Match;

/* Refuses a board that cannot be won, warns of traps, and starts. Clear the match in any case. */
Exit Match_open(Match *match);

/* Starts over with a new seed. On failure the old game stays. */
ChutesStatus Match_restart(Match *match, uint64_t seed);

void Match_clear(Match *match);

MatchState Match_getState(const Match *match);

/* The state must be MATCH_ON. */
Move Match_roll(Match *match);

const char *Match_getName(const Match *match, int seat);
int Match_getPosition(const Match *match, int seat);
int Match_getSeatInPlace(const Match *match, int place); /* 0 if nobody has it yet */

/* Says how to replay the game, unless its rolls were scripted. */
void Match_noteSeed(const Match *match);

/* The exit status for a match that stops now, with a message if it could not finish. */
Exit Match_conclude(const Match *match);

#endif
