#include "Referee.h"

bool chutes_Referee_forbidsSix(const Rules *rules, int rollInTurn) {
    return rules->threeSixes != CHUTES_SIXES_PLAY && rollInTurn > MOST_SIXES;
}

int chutes_Referee_findPenaltySquare(const Rules *rules, const Move *move) {
    if (rules->threeSixes == CHUTES_SIXES_RESTART) {
        return rules->start;
    }
    return rules->threeSixes == CHUTES_SIXES_CANCEL ? move->turnFrom : move->from;
}

static int followJumps(const Rules *rules, const Board *board, int landed) {
    int square = Board_getDestination(board, landed);
    while (rules->chain && Board_getDestination(board, square) != square) {
        square = Board_getDestination(board, square);
    }
    return square;
}

void chutes_Referee_judge(const Rules *rules, const Board *board, Move *move) {
    const bool earnsAnother = Rules_earnsAnotherRoll(rules, &move->roll);
    move->landed = move->from;
    move->to = move->from;
    if (earnsAnother && chutes_Referee_forbidsSix(rules, move->rollInTurn)) {
        move->penalty = rules->threeSixes;
        move->to = chutes_Referee_findPenaltySquare(rules, move);
        return;
    }
    /* A blocked token has not landed, so it takes no jump even if one starts where it stands. */
    move->blockedBy = Rules_getBlock(rules, move->from, move->roll.sum);
    if (Move_hasLanded(move)) {
        move->landed = Rules_getLanding(rules, move->from, move->roll.sum);
        move->to = followJumps(rules, board, move->landed);
        move->isOnRollAgain = rules->rollAgain[move->to];
    }
    const int turns = Referee_countTurns(rules, earnsAnother, Move_hasLanded(move), move->to);
    move->rollsAgain = turns == 0;
    move->missesTurn = turns == 2;
}

bool chutes_Referee_bumps(const Rules *rules, const Move *move) {
    return Move_hasLanded(move) && rules->bump && move->to > rules->start &&
           move->to != rules->lastSquare;
}
