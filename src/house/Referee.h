/* The referee says what a roll does to a token. The game asks at each roll, and a MoveTable is
 * filled with the answers. */
#ifndef CHUTES_REFEREE_H
#define CHUTES_REFEREE_H

#include "chutes/Rules.h"

enum {
    MOST_SIXES = 2 /* that one turn may hold, if a third has a penalty */
};

/* The turns that a roll brings to an end: none if the token rolls again, and two if it misses the
 * next. A token that was blocked has not landed, and meets no mark. */
static inline int Referee_countTurns(const Rules *rules, bool earnsAnother, bool hasLanded,
                                     int rest) {
    if (hasLanded && rules->missTurn[rest]) {
        return 2;
    }
    const bool rollsAgain = earnsAnother || (hasLanded && rules->rollAgain[rest]);
    return rollsAgain && rest != rules->lastSquare ? 0 : 1;
}

/* Takes a move with its `roll`, `from`, `rollInTurn` and `turnFrom`. Fills in where the token lands
 * and comes to rest, any block or penalty, and whether the turn goes on. */
void chutes_Referee_judge(const Rules *rules, const Board *board, Move *move);

/* Whether a token that has made this move sends home another that stands on `move->to`. */
bool chutes_Referee_bumps(const Rules *rules, const Move *move);

/* Whether a six is penalized when it is that roll of a turn. */
bool chutes_Referee_forbidsSix(const Rules *rules, int rollInTurn);

/* Where a third six puts the token, from the move's `from` and `turnFrom`. */
int chutes_Referee_findPenaltySquare(const Rules *rules, const Move *move);

#endif
