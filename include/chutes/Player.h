/* The assignment's player, moving under house rules. */
#ifndef CHUTES_PLAYER_H
#define CHUTES_PLAYER_H

#include "chutes/ChutesStatus.h"
#include "chutes/Die.h"
#include "chutes/Move.h"
#include "chutes/Rules.h"
#include "chutes/course/Player.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Overrides the assignment's method, and takes the rules too; NULL means the assignment's. The
 * rules say how many times the die is thrown; its sides and weights are its own. */
#define Player_rollDieAndMove chutes_HousePlayer_rollDieAndMove
int Player_rollDieAndMove(Player *player, const Rules *rules);

/* What the latest Player_rollDieAndMove threw; no faces before the first. */
Roll Player_getLastRoll(const Player *player);

#ifdef __cplusplus
}
#endif

#endif
