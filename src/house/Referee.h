/* The referee says what a roll does to a token. The game asks at each roll, and a MoveTable is
 * filled with the answers. */
#ifndef CHUTES_REFEREE_H
#define CHUTES_REFEREE_H

#include "chutes/Rules.h"

enum {
    MOST_SIXES = 2 /* that one turn may hold, if a third has a penalty */
};

/* Takes a move with its `roll`, `from`, `rollInTurn` and `turnFrom`. Fills in where the token lands
 * and comes to rest, any block or penalty, and whether the turn goes on. */
void chutes_Referee_judge(const Rules *rules, const Board *board, Move *move);

/* Whether a token that has made this move sends home another that stands on `move->to`. */
bool chutes_Referee_bumps(const Rules *rules, const Move *move);

/* Whether a six is penalized when it is that roll of a turn. */
bool chutes_Referee_forbidsSix(const Rules *rules, int rollInTurn);

/* Where a token that lands on a square comes to rest. */
int chutes_Referee_followJumps(const Rules *rules, const Board *board, int landed);

/* Where a third six puts the token, from the move's `from` and `turnFrom`. */
int chutes_Referee_findPenaltySquare(const Rules *rules, const Move *move);

#endif
