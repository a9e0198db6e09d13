#include "chutes/course/Player.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "chutes/course/GameBoard.h"

struct Player {
    char *name; /* the player's own copy */
    int position;
    Die die;
};

/* The default constructor. */
ChutesStatus Player_new(Player **player) {
    return Player_newNamed(player, "no name");
}

/* The parameterized constructor. Each player starts off the board, at the figurative square 0. */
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

/* Copies every member but the name: two players must never share that memory. */
static void copyAllButName(Player *target, const Player *source) {
    target->position = source->position;
    target->die = source->die;
}

/* The copy constructor. */
ChutesStatus Player_copy(Player **copy, const Player *original) {
    const ChutesStatus status = Player_newNamed(copy, original->name);
    if (status == CHUTES_OK) {
        copyAllButName(*copy, original);
    }
    return status;
}

/* The assignment operator. */
ChutesStatus Player_assign(Player *target, const Player *source) {
    /* The one step that can fail comes first, so a failure changes nothing. */
    const ChutesStatus status = Player_setName(target, source->name);
    if (status == CHUTES_OK) {
        copyAllButName(target, source);
    }
    return status;
}

/* The destructor. */
void Player_free(Player *player) {
    if (player != NULL) {
        free(player->name);
        free(player);
    }
}

int Player_rollDieAndMove(Player *player) {
    /* The new square is the player's current position plus the die's face value. */
    const int newPosition = player->position + Die_roll(&player->die);

    /* If that is outside of the board, the player stays put and loses a turn. */
    if (newPosition <= WINNING_SQUARE) {
        player->position = newPosition;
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
    assert(position >= 0);
    player->position = position;
}

Die Player_getDie(const Player *player) {
    return player->die;
}

void Player_setDie(Player *player, Die die) {
    player->die = die;
}
