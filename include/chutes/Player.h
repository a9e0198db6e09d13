/* A player: a name, a position on the board, and a die. The player owns all three. */
#ifndef CHUTES_PLAYER_H
#define CHUTES_PLAYER_H

#include "chutes/ChutesStatus.h"
#include "chutes/Die.h"
#include "chutes/Move.h"
#include "chutes/Rules.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct Player Player;

/* A player called "no name", on square 0, with the assignment's die. */
ChutesStatus Player_new(Player **player);

/* The same, with a copy of `name`. */
ChutesStatus Player_newNamed(Player **player, const char *name);

/* The copy constructor. Changing either player afterwards leaves the other alone. */
ChutesStatus Player_copy(Player **copy, const Player *original);

/* The assignment operator: as deep as a copy, and safe when both are the same player. */
ChutesStatus Player_assign(Player *target, const Player *source);

/* Takes NULL. */
void Player_free(Player *player);

/* Rolls, moves by that much, and returns the new position. With NULL rules, a roll past square
 * 100 leaves the player where it is. The rules say how many times the die is thrown; its sides and
 * weights are its own. Chutes and ladders are the board's business, and other tokens the game's. */
int Player_rollDieAndMove(Player *player, const Rules *rules);

/* The name is valid until the player is renamed, assigned to or freed. */
const char *Player_getName(const Player *player);
ChutesStatus Player_setName(Player *player, const char *name);

int Player_getPosition(const Player *player);
void Player_setPosition(Player *player, int position);

Die Player_getDie(const Player *player);
void Player_setDie(Player *player, Die die);

/* What the latest Player_rollDieAndMove threw; no faces before the first. */
Roll Player_getLastRoll(const Player *player);

#ifdef __cplusplus
}
#endif

#endif
