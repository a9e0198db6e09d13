#include "chutes/Player.h"

#include <assert.h>
#include <limits.h>

#include "Members.h"

_Static_assert(sizeof((Player){0}.lastFaces) == CHUTES_MAX_DICE * sizeof(int), "a face a die");

int Player_rollDieAndMove(Player *player, const Rules *rules) {
    const int dice = rules != NULL && rules->dice != 0 ? rules->dice : 1;
    assert(dice <= CHUTES_MAX_DICE);
    for (int i = 0; i < CHUTES_MAX_DICE; i++) {
        player->lastFaces[i] = i < dice ? Die_roll(&player->die) : 0;
    }
    player->position = Rules_getLanding(rules, player->position, Player_getLastRoll(player).sum);
    return player->position;
}

Roll Player_getLastRoll(const Player *player) {
    Roll roll = {0};
    for (int i = 0; i < CHUTES_MAX_DICE && player->lastFaces[i] != 0; i++) {
        const int face = player->lastFaces[i];
        roll.faces[roll.count++] = face;
        /* A custom die may have any number of sides, so the total stops at the largest int. */
        roll.sum = face <= INT_MAX - roll.sum ? roll.sum + face : INT_MAX;
    }
    return roll;
}
