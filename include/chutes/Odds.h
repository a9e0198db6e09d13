/* Each player's exact chance of winning, fast enough to ask after every roll. */
#ifndef CHUTES_ODDS_H
#define CHUTES_ODDS_H

#include "chutes/ChutesStatus.h"
#include "chutes/MoveTable.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct Odds Odds;

/* Does the slow part once, for every square. Gives CHUTES_TOO_COSTLY where that, or a later
 * question, would keep a player waiting. The table need not outlive the odds. */
ChutesStatus Odds_new(Odds **odds, const MoveTable *table, int numberOfPlayers);

/* Takes NULL. */
void Odds_free(Odds *odds);

/* Stores chances[seat - 1] for tokens on positions[seat - 1], with `seatInTurn` about to roll.
 * Each position must be one that a game can reach. On a board with traps, the chances add up to 1
 * less the chance that everyone is trapped. */
void Odds_getChances(const Odds *odds, const int *positions, int seatInTurn, double *chances);

#ifdef __cplusplus
}
#endif

#endif
