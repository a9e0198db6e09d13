/* The assignment's game, extended to any board and house rules, and played roll by roll.
 * Seats count from 1, and seat 1 starts. The team is set in course/ChutesAndLaddersGame.h. */
#ifndef CHUTES_AND_LADDERS_GAME_H
#define CHUTES_AND_LADDERS_GAME_H

#include <stdio.h>

#include "chutes/ChutesStatus.h"
#include "chutes/GameOptions.h"
#include "chutes/Move.h"
#include "chutes/Player.h"
#include "chutes/course/ChutesAndLaddersGame.h"

#ifdef __cplusplus
extern "C" {
#endif

/* With this header, every game is a HouseGame, a subclass that overrides these six methods. So a
 * game must be made and used under the same header, this one or the assignment's. */
#define ChutesAndLaddersGame_new chutes_HouseGame_new
#define ChutesAndLaddersGame_newWithPlayers chutes_HouseGame_newWithPlayers
#define ChutesAndLaddersGame_free chutes_HouseGame_free
#define ChutesAndLaddersGame_resetGame chutes_HouseGame_resetGame
#define ChutesAndLaddersGame_playGame chutes_HouseGame_playGame
#define ChutesAndLaddersGame_getWinner chutes_HouseGame_getWinner

/* The assignment's game, for the team. */
ChutesStatus ChutesAndLaddersGame_new(ChutesAndLaddersGame **game);

/* The assignment's game, for "Player 1" to "Player N". */
ChutesStatus ChutesAndLaddersGame_newWithPlayers(ChutesAndLaddersGame **game, int numberOfPlayers);

/* Any board, rules, names and dice. NULL options mean the team's game. */
ChutesStatus ChutesAndLaddersGame_newWithOptions(ChutesAndLaddersGame **game,
                                                 const GameOptions *options);

/* Takes NULL. */
void ChutesAndLaddersGame_free(ChutesAndLaddersGame *game);

/* Puts everyone back on the start, in the constructor's order, from any point in a
 * game. The dice are not rewound. */
void ChutesAndLaddersGame_resetGame(ChutesAndLaddersGame *game);

/* Whether someone has won and, under the `places` rule, only one player is left. */
bool ChutesAndLaddersGame_isOver(const ChutesAndLaddersGame *game);

/* Plays one roll and stores what it did in `move`. Gives CHUTES_GAME_OVER once it is over, and
 * CHUTES_ROLL_LIMIT when no rolls are left. */
ChutesStatus ChutesAndLaddersGame_playRoll(ChutesAndLaddersGame *game, Move *move);

/* Plays until someone wins, telling each move and the congratulations to `out`, or in silence if
 * that is NULL. A finished game stays as it is. After CHUTES_ROLL_LIMIT or CHUTES_WRITE_FAILED the
 * game stands where play stopped. */
ChutesStatus ChutesAndLaddersGame_playGame(ChutesAndLaddersGame *game, FILE *out);

/* The game's own copies: the board as it was given, and the rules with their defaults. */
const GameBoard *ChutesAndLaddersGame_getBoard(const ChutesAndLaddersGame *game);
Rules ChutesAndLaddersGame_getRules(const ChutesAndLaddersGame *game);

/* The winner's name, or "no winner". */
const char *ChutesAndLaddersGame_getWinner(const ChutesAndLaddersGame *game);

/* The winner's seat, or 0. Unlike a name, a seat is never shared. */
int ChutesAndLaddersGame_getWinnerSeat(const ChutesAndLaddersGame *game);

/* The seat that came first, second and so on, or 0 if nobody has that place yet. */
int ChutesAndLaddersGame_getSeatInPlace(const ChutesAndLaddersGame *game, int place);

/* The seat that rolls next; once the game is over, the winner's. */
int ChutesAndLaddersGame_getSeatInTurn(const ChutesAndLaddersGame *game);

/* Whether a seat has a turn to miss. That turn passes, and counts, as the next seat rolls. */
bool ChutesAndLaddersGame_missesNextTurn(const ChutesAndLaddersGame *game, int seat);

/* Counts since the last reset. A turn is a roll and any extra rolls that it earns, and counts as
 * soon as it has begun. */
long long ChutesAndLaddersGame_getRolls(const ChutesAndLaddersGame *game);
long long ChutesAndLaddersGame_getRollsLeft(const ChutesAndLaddersGame *game);
long long ChutesAndLaddersGame_getTurns(const ChutesAndLaddersGame *game);

#ifdef __cplusplus
}
#endif

#endif
