/* What a game owns from start to finish, made from its options. Private to the game. */
#ifndef CHUTES_GAME_SETUP_H
#define CHUTES_GAME_SETUP_H

#include "chutes/GameOptions.h"
#include "chutes/Player.h"

typedef struct GameSetup {
    Rules rules;
    GameBoard *drawnBoard; /* as given, so that a transcript can tell each hop of a chain */
    GameBoard *board;      /* as played: one look-up gives a token's resting square */
    Player **players;      /* in seat order */
    int numberOfPlayers;
    long long maxRolls;
} GameSetup;

/* Checks the options and fills in their defaults. Clear the set-up afterwards, even on failure. */
ChutesStatus GameSetup_init(GameSetup *setup, const GameOptions *options);

void GameSetup_clear(GameSetup *setup);

#endif
