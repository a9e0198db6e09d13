/* A game on any board and under house rules, played roll by roll. Seats count from 1, and seat 1
 * starts. It is built on the coursework: each seat is a Player with a Die, and the players wait for
 * their turns in an ArrayQueue. */
#ifndef CHUTES_HOUSE_GAME_H
#define CHUTES_HOUSE_GAME_H

#include <stdio.h>

#include "chutes/GameOptions.h"
#include "chutes/Move.h"

#ifdef __cplusplus
extern "C" {
#endif

extern const char CHUTES_GAME_OVER[];
extern const char CHUTES_WRONG_MOVE[];
extern const char CHUTES_WRONG_TURN[];

typedef struct HouseGame HouseGame;

/* NULL options mean the assignment's game, for the team of the coursework's constructor. */
ChutesStatus HouseGame_new(HouseGame **game, const GameOptions *options);

/* Takes NULL. */
void HouseGame_free(HouseGame *game);

/* Puts everyone back on the start, in the order of their seats, from any point in a game. The dice
 * are not rewound. */
void HouseGame_resetGame(HouseGame *game);

/* Whether someone has won and, under the `places` rule, only one player is left. */
bool HouseGame_isOver(const HouseGame *game);

/* Plays one roll and stores what it did in `move`. Gives CHUTES_GAME_OVER once it is over, and
 * CHUTES_ROLL_LIMIT when no rolls are left. CHUTES_WRONG_MOVE and CHUTES_WRONG_TURN mean a mistake
 * in the coursework; no token has moved then. */
ChutesStatus HouseGame_playRoll(HouseGame *game, Move *move);

/* Plays until it is over, telling each move and the congratulations to `out`, or in silence if
 * that is NULL. A finished game stays as it is. After a failure the game stands where play
 * stopped. */
ChutesStatus HouseGame_playGame(HouseGame *game, FILE *out);

int HouseGame_getNumberOfPlayers(const HouseGame *game);
const char *HouseGame_getName(const HouseGame *game, int seat);
int HouseGame_getSquare(const HouseGame *game, int seat);

/* Whether a seat has a turn to miss. That turn passes, and counts, as the next seat rolls. */
bool HouseGame_missesNextTurn(const HouseGame *game, int seat);

/* The winner's name, or "no winner". */
const char *HouseGame_getWinner(const HouseGame *game);

/* The seat that came first, second and so on, or 0 if nobody has that place yet. */
int HouseGame_getSeatInPlace(const HouseGame *game, int place);

/* The seat that rolls next; once the game is over, the winner's. */
int HouseGame_getSeatInTurn(const HouseGame *game);

/* Counts since the last reset. A turn is a roll and any extra rolls that it earns, and counts as
 * soon as it has begun. */
long long HouseGame_getRolls(const HouseGame *game);
long long HouseGame_getTurns(const HouseGame *game);

#ifdef __cplusplus
}
#endif

#endif
