/* The game: a board, and players who take turns from a queue until one reaches square 100. */
#ifndef CHUTES_COURSE_GAME_H
#define CHUTES_COURSE_GAME_H

#include <stdio.h>

#include "chutes/course/ChutesStatus.h"
#include "chutes/course/Player.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Your team: its size, and its names in playing order, each in its own quotes. The size is the
 * constructor's default, not a limit. A member with no name is "Player N"; names past the size do
 * not play. */
#define MIN_NUMBER_OF_PLAYERS 2
#define TEAM_NAMES "Player 1", "Player 2"

typedef struct ChutesAndLaddersGame ChutesAndLaddersGame;

/* The constructor with its default value: a game for the team. */
ChutesStatus ChutesAndLaddersGame_new(ChutesAndLaddersGame **game);

/* The constructor for one player or more. With the team's size they get the team's names, and
 * otherwise they are "Player 1" to "Player N". */
ChutesStatus ChutesAndLaddersGame_newWithPlayers(ChutesAndLaddersGame **game, int numberOfPlayers);

/* The destructor: dequeues and frees the players, and frees the board. Does nothing if given NULL.
 */
void ChutesAndLaddersGame_free(ChutesAndLaddersGame *game);

/* Rebuilds the list of players, on square 0 and in the same order as in the constructor. */
ChutesStatus ChutesAndLaddersGame_resetGame(ChutesAndLaddersGame *game);

/* Plays until a player reaches square 100. Prints each move and the congratulations to `out`, or
 * nothing if that is NULL. A finished game stays as it is. CHUTES_WRITE_FAILED means that the game
 * was played, but not all of it was printed. */
ChutesStatus ChutesAndLaddersGame_playGame(ChutesAndLaddersGame *game, FILE *out);

/* Everyone in the game, the winner included. */
int ChutesAndLaddersGame_getNumberOfPlayers(const ChutesAndLaddersGame *game);

/* The player at that place in the queue, where 1 rolls next; NULL if there is no such place. The
 * game still owns the player, until it is reset or freed. A test may give them a rigged die. */
Player *ChutesAndLaddersGame_getWaitingPlayer(ChutesAndLaddersGame *game, int place);

/* The winner's name, or "no winner". */
const char *ChutesAndLaddersGame_getWinner(const ChutesAndLaddersGame *game);

#ifdef __cplusplus
}
#endif

#endif
