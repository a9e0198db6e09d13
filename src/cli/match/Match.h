/* A game under watch: it ends when it is over, and also when going on would be pointless.
 * `play`, `resume` and `judge` all play through this. */
#ifndef CHUTES_MATCH_H
#define CHUTES_MATCH_H

#include "SavedGame.h"
#include "cli/Setting.h"

enum {
    REMEMBERED_MOVES = 1024
};

typedef enum MatchState {
    MATCH_ON,
    MATCH_WON, /* and every place is taken, if the rules play for places */
    MATCH_ALL_TRAPPED,
    MATCH_ROLL_LIMIT,
    MATCH_SCRIPT_SPENT
} MatchState;

typedef struct Luck {
    int ladders;
    int chutes;
} Luck;

/* The caller fills in the first group and leaves the rest zero. */
typedef struct Match {
    const Setting *setting;
    Record record;
    bool keepsFaces;    /* in the record, which saving and undoing need */
    long long maxRolls; /* 0 for the usual cap */
    const int *script;  /* faces for every roll from here on, or NULL */
    int scriptLength;

    /* What follows from those */
    ChutesAndLaddersGame *game;
    RollSource *source;
    int players;
    int outOfPlay;           /* how many have finished or, without bumping, are trapped for good */
    long long scriptFrom;    /* the number of rolls before the script */
    long long rollsToUndoTo; /* the number before the last one by a person, or -1 */
    Luck *luck;              /* by seat - 1 */
    Move moves[REMEMBERED_MOVES];
} Match;

/* Starts the game, and plays any faces in the record. Clear the match in any case. */
ChutesStatus Match_open(Match *match);
void Match_clear(Match *match);

MatchState Match_getState(const Match *match);

/* Whether no more can come of it, with any dice or any cap on rolls. */
bool Match_isFinished(const Match *match);

bool Match_isComputersTurn(const Match *match);

/* Whether the next roll is one that a person throws with real dice. */
bool Match_needsFaces(const Match *match);

/* The state must be MATCH_ON. `given` is NULL, unless the match needs faces. */
Move Match_roll(Match *match, const Roll *given);

/* Takes back the last roll by a person, and the computers' after it. False if there is none. */
bool Match_undo(Match *match);

long long Match_getRolls(const Match *match);
int Match_getSeatInTurn(const Match *match);
const char *Match_getName(const Match *match, int seat);
int Match_getPosition(const Match *match, int seat);
int Match_getSeatInPlace(const Match *match, int place); /* 0 if nobody has it yet */

/* The move that many before the latest; all zeros if it is not remembered. */
Move Match_getMove(const Match *match, int ago);

/* The exit status for a match that stops now, with a message if it could not finish. */
Exit Match_conclude(const Match *match);

#endif
