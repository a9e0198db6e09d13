/* A player: a name, a position on the board, and a die. The player owns all three. */
#ifndef CHUTES_COURSE_PLAYER_H
#define CHUTES_COURSE_PLAYER_H

#include "chutes/course/ChutesStatus.h"
#include "chutes/course/Die.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct Player Player;

/* The default constructor: a player called "no name", on square 0, with a new die. */
ChutesStatus Player_new(Player **player);

/* The parameterized constructor: the same, with a copy of `name`. */
ChutesStatus Player_newNamed(Player **player, const char *name);

/* The copy constructor. Changing either player afterwards leaves the other alone. */
ChutesStatus Player_copy(Player **copy, const Player *original);

/* The assignment operator: as deep as a copy, and safe when both are the same player. */
ChutesStatus Player_assign(Player *target, const Player *source);

/* The destructor. Does nothing if given NULL. */
void Player_free(Player *player);

/* Rolls the die, advances by its face value, and returns the new position. A roll past square 100
 * leaves the player where they are. Chutes and ladders are the board's business. */
int Player_rollDieAndMove(Player *player);

/* The name is valid until the player is renamed, assigned to or freed. */
const char *Player_getName(const Player *player);
ChutesStatus Player_setName(Player *player, const char *name);

/* A position is never negative. It is for the board to say which squares there are. */
int Player_getPosition(const Player *player);
void Player_setPosition(Player *player, int position);

Die Player_getDie(const Player *player);
void Player_setDie(Player *player, Die die);

#ifdef __cplusplus
}
#endif

#endif
