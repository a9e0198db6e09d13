/* The players take turns until one finishes. Given the chance that each turn wins, if it is played
 * at all, a race adds up who wins and how long that takes.
 *
 * If every turn wins one time in three, seat 1 wins 1/3 of all games in the first round. Seat 2
 * gets a turn in the other 2/3, and so wins 2/9. The remaining 4/9 are still running. */
#ifndef CHUTES_RACE_H
#define CHUTES_RACE_H

#include "chutes/Analysis.h"

/* For a turn that is played at all. */
typedef struct TurnChances {
    double wins;
    double goesOn;
    double rolls; /* on average */
} TurnChances;

/* Gives this round's turn of a seat, counted from 0. */
typedef TurnChances NextTurn(void *context, int seatIndex);

typedef struct Race {
    GameFigures
        *game; /* gets the wins and the means, and the lengths if it has an array for them */
    int firstSeat;
    double running; /* the chance that nobody has won yet */
} Race;

void chutes_Race_playRound(Race *race, NextTurn *nextTurn, void *context);

#endif
