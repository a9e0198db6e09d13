/* A match is a game as people sit at it: the library's HouseGame, and round it who is a computer,
 * the faces thrown, and what undoing needs. It ends when it is won, and also when going on would be
 * pointless. */
#ifndef CHUTES_MATCH_H
#define CHUTES_MATCH_H

#include "chutes/HouseGame.h"
#include "cli/base/Setup.h"

enum {
    REMEMBERED_MOVES = 1024,
    REMEMBERED_SEATS = 64, /* Earlier moves show a turn to miss only for this many seats. */
    FACE_GIVEN = 0x80      /* added to a face that did not come from the seed */
};

extern const char MATCH_WRONG_FACE[];

typedef enum MatchState {
    MATCH_ON,
    MATCH_WON, /* and every place is taken, if the rules play for places */
    MATCH_ALL_TRAPPED,
    MATCH_ROLL_LIMIT,
    MATCH_SCRIPT_SPENT,
    MATCH_BROKEN /* by a mistake in the coursework */
} MatchState;

typedef struct Seat {
    char name[CHUTES_MAX_NAME_BYTES + 1];
    bool isComputer;
    long long handedOver; /* if a person left it to the computer: the first roll after; else 0 */
    int ladders;          /* taken in this game */
    int chutes;
} Seat;

typedef struct Match {
    /* What a saved game holds */
    const Setup *setup;
    Seat *seats;
    int players;
    size_t seatRoom;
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
    HouseGame *game;
    RollSource *source;
    ChutesStatus fault;      /* what broke the game, if anything */
    int outOfPlay;           /* how many have finished or, without bumping, are trapped for good */
    long long rollsToUndoTo; /* the number before the last one by a person, or -1 */
    bool hasBegun;           /* a person has rolled, even if that was undone */
    Move moves[REMEMBERED_MOVES];
    uint64_t waiting[REMEMBERED_MOVES]; /* before each: a bit for each seat with a turn to miss */
} Match;

/* With no seats yet; NULL if memory runs out. It borrows the setup. */
Match *Match_new(const Setup *setup, uint64_t seed);
void Match_free(Match *match);

/* False if memory runs out. The name must fit a seat. */
bool Match_addSeat(Match *match, const char *name, bool isComputer);

/* Puts the tokens on the start. If it fails, nothing changes. */
ChutesStatus Match_start(Match *match);

MatchState Match_getState(const Match *match);

/* Whether no more can come of it, with any dice or any cap on rolls. */
bool Match_isFinished(const Match *match);

bool Match_isComputersTurn(const Match *match);

/* Whether the next roll is one that a person throws with real dice. */
bool Match_needsFaces(const Match *match);

/* The state must be MATCH_ON. `given` is NULL, unless the game needs faces. The move is
 * all zeros if it broke the game. */
Move Match_roll(Match *match, const Roll *given);

/* Plays a roll from its faces as they are kept. MATCH_WRONG_FACE if the seed gives others. */
ChutesStatus Match_replayRoll(Match *match, const unsigned char *faces);

/* Gives the seat in turn to the computer. False if no person is in turn. */
bool Match_handToComputer(Match *match);

/* As MoveTable_foresee, for the player in turn. */
bool Match_foresee(const Match *match, int index, Move *move);

/* Takes back the last roll or handing over by a person, and the computers' rolls after it. False if
 * there is none. */
bool Match_undo(Match *match);

long long Match_getRolls(const Match *match);
int Match_getSeatInTurn(const Match *match);
const char *Match_getName(const Match *match, int seat);
int Match_getSquare(const Match *match, int seat);
int Match_getSeatInPlace(const Match *match, int place); /* 0 if nobody has it yet */

/* The move that many before the latest; all zeros if it is not remembered. */
Move Match_getMove(const Match *match, int ago);

/* Stores tokens[seat - 1]. */
void Match_listTokens(const Match *match, Token *tokens);

/* Takes the tokens from just after a remembered move to just before it. */
void Match_takeBack(const Match *match, int ago, Token *tokens);

/* The latest move that came to rest on words, if they are still the ones to show; or all zeros. A
 * computer rolls too soon for anyone to read, so a person's words stay until a person rolls.
 * `skipped` is how many of the latest moves are yet to be told. */
Move Match_findWordedMove(const Match *match, int skipped);

/* The answer to those words, or NULL. */
const char *Match_findAnswer(const Match *match);

#endif
