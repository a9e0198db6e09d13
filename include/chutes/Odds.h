/* Each player's exact chance of winning, fast enough to ask after every roll. */
#ifndef CHUTES_ODDS_H
#define CHUTES_ODDS_H

#include "chutes/MoveTable.h"
#include "chutes/course/ChutesStatus.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct Odds Odds;

/* Does the slow part once, for every square. Gives CHUTES_TOO_COSTLY where that, or a later
 * question, would keep a player waiting, and CHUTES_TOKENS_MEET under bumping. The table need not
 * outlive the odds. */
ChutesStatus Odds_new(Odds **odds, const MoveTable *table, int numberOfPlayers);

/* Takes NULL. */
void Odds_free(Odds *odds);

/* Stores chances[seat - 1] for tokens on positions[seat - 1], with `seatInTurn` about to start a
 * turn. Each position must be one that a game can reach, or -N for a token on N that has a turn to
 * miss. On a board with traps, the chances add up
 * to 1 less the chance that everyone is trapped. */
void Odds_getChances(const Odds *odds, const int *positions, int seatInTurn, double *chances);

/* The same just after `move`, in mid-turn too: it counts the sixes thrown so far. A move of all
 * zeros stands for the start of the game. The table must be
 * the one that the odds were made from. */
void Odds_getChancesAfter(const Odds *odds, const MoveTable *table, const int *positions,
                          const Move *move, double *chances);

/* The same for a table with bumping and two players or more, none of whom has finished. It needs no
 * Odds, but takes milliseconds. It gives CHUTES_MAY_NEVER_FINISH for a board with traps, and
 * CHUTES_TOKENS_MEET or CHUTES_TOO_COSTLY where it would keep a player waiting. */
ChutesStatus Odds_findUnderBumping(const MoveTable *table, int numberOfPlayers,
                                   const int *positions, const Move *move, double *chances);

#ifdef __cplusplus
}
#endif

#endif
