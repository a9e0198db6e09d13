/* The referee keeps the score and applies the house rules, so that the five classes need not.
 * It is private to the game. In the assignment's own game it only writes each move down. */
#ifndef CHUTES_REFEREE_H
#define CHUTES_REFEREE_H

#include <stdio.h>

#include "chutes/GameOptions.h"
#include "chutes/Player.h"

typedef struct Referee {
    Rules rules; /* with their defaults */
    const GameBoard *board;
    Player *const *players; /* in seat order */
    int numberOfPlayers;
    RollSource *source;
    RollSource *loaded; /* stands between the dice and `source` if the rules have weights */
    long long maxRolls;

    /* The score, since the last reset */
    Move lastMove; /* all zeros before the first */
    int seatInTurn;
    long long rolls;
    long long turns;
    int *places; /* the seats, in the order in which they finished */
    int placed;
} Referee;

/* Checks the rules against the board. The referee borrows the board and the array of players,
 * which must be full by the first move. Clear the referee afterwards, even on failure. */
ChutesStatus chutes_Referee_init(Referee *referee, const GameOptions *options,
                                 const GameBoard *board, Player *const *players);

void chutes_Referee_clear(Referee *referee);

/* A die for one player, as the rules want it. */
Die chutes_Referee_makeDie(const Referee *referee);

void chutes_Referee_reset(Referee *referee);

/* Records that the player in turn rolled from `from` to `landed`, and then took any jump there.
 * Where a house rule says otherwise, it moves the token again. */
Move chutes_Referee_reviewMove(Referee *referee, int from, int landed);

/* Whether the game goes on after a win, for the other places. */
bool chutes_Referee_playsOn(const Referee *referee);

/* Tells a move in sentences. */
ChutesStatus chutes_Referee_announce(const Referee *referee, const Move *move, FILE *out);

#endif
