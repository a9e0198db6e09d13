/* One game in progress: its seats, the faces thrown, and all that follows from them. It ends when
 * it is won, and also when going on would be pointless. */
#ifndef CHUTES_GAME_H
#define CHUTES_GAME_H

#include "chutes/HouseGame.h"
#include "cli/base/Setup.h"

enum {
    REMEMBERED_MOVES = 1024,
    REMEMBERED_SEATS = 64, /* as to who had a turn to miss */
    FACE_GIVEN = 0x80      /* added to a face that did not come from the seed */
};

typedef enum GameState {
    GAME_ON,
    GAME_WON, /* and every place is taken, if the rules play for places */
    GAME_ALL_TRAPPED,
    GAME_ROLL_LIMIT,
    GAME_SCRIPT_SPENT,
    GAME_BROKEN /* by a mistake in the coursework */
} GameState;

typedef struct Seat {
    char name[CHUTES_MAX_NAME_BYTES + 1];
    bool isComputer;
    long long handedOver; /* if a person left it to the computer: the first roll after; else 0 */
    int ladders;          /* taken in this game */
    int chutes;
} Seat;

typedef struct Game {
    /* What a saved game holds */
    const Setup *setup;
    Seat *seats;
    int players;
    uint64_t seed;
    bool hasRealDice; /* people give their faces, and only computers draw from the seed */
    unsigned char *faces;
    size_t faceCount;
    size_t faceRoom;

    /* What the options add */
    bool keepsFaces;    /* which saving and undoing need */
    long long maxRolls; /* 0 for the usual cap */
    int *script;        /* the faces of --rolls, or NULL */
    int scriptLength;
    long long scriptFrom; /* the number of rolls before them */

    /* What playing the faces gives */
    HouseGame *engine;
    RollSource *source;
    ChutesStatus fault;      /* what broke the game, if anything */
    int outOfPlay;           /* how many have finished or, without bumping, are trapped for good */
    long long rollsToUndoTo; /* the number before the last one by a person, or -1 */
    bool hasBegun;           /* a person has rolled, even if that was undone */
    Move moves[REMEMBERED_MOVES];
    uint64_t waiting[REMEMBERED_MOVES]; /* before each: a bit for each seat with a turn to miss */
} Game;

/* With no seats yet; NULL if memory runs out. It borrows the setup. */
Game *Game_new(const Setup *setup, uint64_t seed);
void Game_free(Game *game);

/* False if memory runs out. The name must fit a seat. */
bool Game_addSeat(Game *game, const char *name, bool isComputer);

/* Puts the tokens on the start. If it fails, nothing changes. */
ChutesStatus Game_start(Game *game);

GameState Game_getState(const Game *game);

/* Whether no more can come of it, with any dice or any cap on rolls. */
bool Game_isFinished(const Game *game);

bool Game_isComputersTurn(const Game *game);

/* Whether the next roll is one that a person throws with real dice. */
bool Game_needsFaces(const Game *game);

/* The state must be GAME_ON. `given` is NULL, unless the game needs faces. The move is
 * all zeros if it broke the game. */
Move Game_roll(Game *game, const Roll *given);

/* Plays a roll from its faces as they are kept. CHUTES_BAD_FACE if the seed gives others. */
ChutesStatus Game_replayRoll(Game *game, const unsigned char *faces);

/* Gives the seat in turn to the computer. False if no person is in turn. */
bool Game_handToComputer(Game *game);

/* As MoveTable_foresee, for the player in turn. */
bool Game_foresee(const Game *game, int index, Move *move);

/* Takes back the last roll or handing over by a person, and the computers' rolls after it. False if
 * there is none. */
bool Game_undo(Game *game);

long long Game_getRolls(const Game *game);
int Game_getSeatInTurn(const Game *game);
const char *Game_getName(const Game *game, int seat);
int Game_getSquare(const Game *game, int seat);
int Game_getSeatInPlace(const Game *game, int place); /* 0 if nobody has it yet */

/* The move that many before the latest; all zeros if it is not remembered. */
Move Game_getMove(const Game *game, int ago);

/* Stores tokens[seat - 1]. */
void Game_listTokens(const Game *game, Token *tokens);

/* Takes the tokens from just after a remembered move to just before it. */
void Game_takeBack(const Game *game, int ago, Token *tokens);

#endif
