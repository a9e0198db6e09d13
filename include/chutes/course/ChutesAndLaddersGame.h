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
 * constructor's default. A member with no name is "Player N"; names past the size do not play. */
#define MIN_NUMBER_OF_PLAYERS 2
#define TEAM_NAMES "Player 1", "Player 2"

typedef struct ChutesAndLaddersGame ChutesAndLaddersGame;

/* The constructor with its default value: a game for the team. */
ChutesStatus ChutesAndLaddersGame_new(ChutesAndLaddersGame **game);

/* The constructor for any number of players, who are called "Player 1" to "Player N". */
ChutesStatus ChutesAndLaddersGame_newWithPlayers(ChutesAndLaddersGame **game, int numberOfPlayers);

/* The destructor: dequeues the players, then frees them and the board. Takes NULL. */
void ChutesAndLaddersGame_free(ChutesAndLaddersGame *game);

/* Puts every player back on square 0, and in the queue in the same order as in the constructor. */
void ChutesAndLaddersGame_resetGame(ChutesAndLaddersGame *game);

/* Plays until a player reaches square 100. Prints each move and the congratulations to `out`, or
 * nothing if that is NULL. A finished game stays as it is. */
ChutesStatus ChutesAndLaddersGame_playGame(ChutesAndLaddersGame *game, FILE *out);

/* Everyone in the game, the winner included. */
int ChutesAndLaddersGame_getNumberOfPlayers(const ChutesAndLaddersGame *game);

/* The player in a seat, whom the game still owns; NULL if there is no such seat. Seats count from
 * 1, in the constructor's order. */
const Player *ChutesAndLaddersGame_getPlayer(const ChutesAndLaddersGame *game, int seat);

/* The winner's name, or "no winner". */
const char *ChutesAndLaddersGame_getWinner(const ChutesAndLaddersGame *game);

#ifdef __cplusplus
}
#endif

#endif
