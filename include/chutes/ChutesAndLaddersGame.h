/* A game: a board, and players who take turns from a queue until one reaches the last square.
 * Seats count from 1, and seat 1 starts. */
#ifndef CHUTES_AND_LADDERS_GAME_H
#define CHUTES_AND_LADDERS_GAME_H

#include <stdio.h>

#include "chutes/ChutesStatus.h"
#include "chutes/GameOptions.h"
#include "chutes/Move.h"
#include "chutes/Player.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Your team: its size, and its names in playing order. A seat with no name is "Player N".
 * The size is the default number of players, not a floor; names past it do not play. */
#define MIN_NUMBER_OF_PLAYERS 2
#define TEAM_NAMES "Player 1", "Player 2"

typedef struct ChutesAndLaddersGame ChutesAndLaddersGame;

/* The assignment's game, for the team. */
ChutesStatus ChutesAndLaddersGame_new(ChutesAndLaddersGame **game);

/* The assignment's game, for "Player 1" to "Player N". */
ChutesStatus ChutesAndLaddersGame_newWithPlayers(ChutesAndLaddersGame **game, int numberOfPlayers);

/* Any board, rules, names and dice. NULL options mean the team's game. */
ChutesStatus ChutesAndLaddersGame_newWithOptions(ChutesAndLaddersGame **game,
                                                 const GameOptions *options);

/* Dequeues the players, then frees them and the board. Takes NULL. */
void ChutesAndLaddersGame_free(ChutesAndLaddersGame *game);

/* Puts everyone back on the start (square 0), in the constructor's order, from any point in a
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

/* Everyone in the game, the winner included. */
int ChutesAndLaddersGame_getNumberOfPlayers(const ChutesAndLaddersGame *game);

/* The player in a seat, whom the game still owns; NULL if there is no such seat. */
const Player *ChutesAndLaddersGame_getPlayer(const ChutesAndLaddersGame *game, int seat);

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

/* Counts since the last reset. A turn is a roll and any extra rolls that it earns, and counts as
 * soon as it has begun. */
long long ChutesAndLaddersGame_getRolls(const ChutesAndLaddersGame *game);
long long ChutesAndLaddersGame_getRollsLeft(const ChutesAndLaddersGame *game);
long long ChutesAndLaddersGame_getTurns(const ChutesAndLaddersGame *game);

#ifdef __cplusplus
}
#endif

#endif
