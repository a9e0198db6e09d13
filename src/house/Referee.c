#include "Referee.h"

int chutes_Rules_getPenaltySquare(const Rules *rules, int from, int turnFrom) {
    if (rules->threeSixes == CHUTES_SIXES_RESTART) {
        return rules->start;
    }
    return rules->threeSixes == CHUTES_SIXES_CANCEL ? turnFrom : from;
}

static int followJumps(const Rules *rules, const GameBoard *board, int landed) {
    int square = GameBoard_getDestination(board, landed);
    while (rules->chain && GameBoard_getDestination(board, square) != square) {
        square = GameBoard_getDestination(board, square);
    }
    return square;
}

void chutes_Referee_judge(const Rules *rules, const GameBoard *board, Move *move) {
    const bool earnsAnother = Rules_earnsAnotherRoll(rules, &move->roll);
    move->landed = move->from;
    move->to = move->from;
    if (earnsAnother && move->rollInTurn == 3 && rules->threeSixes != CHUTES_SIXES_PLAY) {
        move->penalty = rules->threeSixes;
        move->to = chutes_Rules_getPenaltySquare(rules, move->from, move->turnFrom);
        return;
    }
    /* A blocked token has not landed, so it takes no jump even if one starts where it stands. */
    move->blockedBy = Rules_getBlock(rules, move->from, move->roll.sum);
    move->blocked = move->blockedBy != CHUTES_NOT_BLOCKED;
    if (!move->blocked) {
        move->landed = Rules_getLanding(rules, move->from, move->roll.sum);
        move->to = followJumps(rules, board, move->landed);
    }
    move->rollsAgain = earnsAnother && move->to != rules->lastSquare;
}

bool chutes_Rules_bumpsOn(const Rules *rules, int square) {
    return rules->bump && square > rules->start && square != rules->lastSquare;
}

bool chutes_Referee_bumps(const Rules *rules, const Move *move) {
    const bool hasLanded = !move->blocked && move->penalty == CHUTES_SIXES_PLAY;
    return hasLanded && chutes_Rules_bumpsOn(rules, move->to);
}
