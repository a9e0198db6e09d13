#include "chutes/Player.h"

#include <assert.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "Private.h"

struct Player {
    char *name;
    int position;
    Die die;
    Roll lastRoll;
};

ChutesStatus Player_new(Player **player) {
    return Player_newNamed(player, "no name");
}

/* The parameterized constructor. */
ChutesStatus Player_newNamed(Player **player, const char *name) {
    *player = malloc(sizeof **player);
    if (*player == NULL) {
        return CHUTES_OUT_OF_MEMORY;
    }
    **player = (Player){.name = NULL, .position = 0, .die = Die_make()};
    const ChutesStatus status = Player_setName(*player, name);
    if (status != CHUTES_OK) {
        Player_free(*player);
        *player = NULL;
    }
    return status;
}

/* Everything but the name, which needs memory of its own. */
static void copyValues(Player *target, const Player *source) {
    target->position = source->position;
    target->die = source->die;
    target->lastRoll = source->lastRoll;
}

/* The copy constructor. */
ChutesStatus Player_copy(Player **copy, const Player *original) {
    const ChutesStatus status = Player_newNamed(copy, original->name);
    if (status == CHUTES_OK) {
        copyValues(*copy, original);
    }
    return status;
}

/* The assignment operator. */
ChutesStatus Player_assign(Player *target, const Player *source) {
    /* The one step that can fail comes first, so a failure changes nothing. */
    const ChutesStatus status = Player_setName(target, source->name);
    if (status == CHUTES_OK) {
        copyValues(target, source);
    }
    return status;
}

void Player_free(Player *player) {
    if (player != NULL) {
        free(player->name);
        free(player);
    }
}

/* Rolls the die, or throws it several times if house rules add dice, and returns the total. */
static int rollDie(Player *player, int times) {
    assert(times <= CHUTES_MAX_DICE);
    Roll roll = {.count = times};
    for (int i = 0; i < times; i++) {
        roll.faces[i] = Die_roll(&player->die);
        /* A custom die may have any number of sides, so the total stops at the largest int. */
        roll.sum = roll.faces[i] <= INT_MAX - roll.sum ? roll.sum + roll.faces[i] : INT_MAX;
    }
    player->lastRoll = roll;
    return roll.sum;
}

int Player_rollDieAndMove(Player *player, const Rules *rules) {
    const Rules inForce = Rules_withDefaults(rules); /* by default one die, and 100 squares */
    long long newPosition = (long long)player->position + rollDie(player, inForce.dice);

    /* House rules, such as bouncing back, may change that square. The assignment's never do. */
    newPosition = chutes_Rules_adjustTarget(&inForce, player->position, newPosition);

    /* A player who would pass the last square stays put, and so loses the turn. */
    if (newPosition <= inForce.lastSquare) {
        player->position = (int)newPosition;
    }
    return player->position;
}

const char *Player_getName(const Player *player) {
    return player->name;
}

ChutesStatus Player_setName(Player *player, const char *name) {
    /* Copy before freeing: `name` may be the player's own, as it is in self-assignment. */
    const size_t size = strlen(name) + 1;
    char *copy = malloc(size);
    if (copy == NULL) {
        return CHUTES_OUT_OF_MEMORY;
    }
    memcpy(copy, name, size);
    free(player->name);
    player->name = copy;
    return CHUTES_OK;
}

int Player_getPosition(const Player *player) {
    return player->position;
}

void Player_setPosition(Player *player, int position) {
    assert(position >= 0 && position <= CHUTES_MAX_SQUARES);
    player->position = position;
}

Die Player_getDie(const Player *player) {
    return player->die;
}

void Player_setDie(Player *player, Die die) {
    player->die = die;
}

Roll Player_getLastRoll(const Player *player) {
    return player->lastRoll;
}
