/* Each player's exact chance of winning, fast enough to ask after every roll. */
#ifndef CHUTES_ODDS_H
#define CHUTES_ODDS_H

#include "chutes/MoveTable.h"
#include "chutes/course/ChutesStatus.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct Odds Odds;

/* Does the slow part once, for every square, and borrows the table. Gives CHUTES_TOO_COSTLY where
 * that, or a later question, would keep a player waiting. Under bumping, a board with traps gives
 * CHUTES_MAY_NEVER_FINISH. */
ChutesStatus Odds_new(Odds **odds, const MoveTable *table, int numberOfPlayers);

/* Takes NULL. */
void Odds_free(Odds *odds);

/* Stores chances[seat - 1] for tokens[seat - 1], which must be as in a game that nobody has won.
 * `lastMove` tells whose turn it is, and any sixes thrown in it; NULL means that seat 1 begins. On
 * a board with traps, the chances add up to 1 less the chance that everyone is trapped.
 *
 * Only under bumping can it fail. There each question takes milliseconds, and gives
 * CHUTES_TOKENS_MEET or CHUTES_TOO_COSTLY where it would keep a player waiting. */
ChutesStatus Odds_getChances(const Odds *odds, const Token *tokens, const Move *lastMove,
                             double *chances);

#ifdef __cplusplus
}
#endif

#endif
