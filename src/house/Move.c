#include "chutes/Move.h"

int Move_getNextSeat(const Move *move, int numberOfPlayers) {
    if (move == NULL || move->seat == 0) {
        return 1;
    }
    return move->rollsAgain ? move->seat : move->seat % numberOfPlayers + 1;
}

bool Move_hasLanded(const Move *move) {
    return move->blockedBy == CHUTES_NOT_BLOCKED && move->penalty == CHUTES_SIXES_PLAY;
}

bool Move_hasJumped(const Move *move) {
    return Move_hasLanded(move) && move->to != move->landed;
}

bool Move_getNextJump(const Move *move, const Board *board, Jump *jump) {
    const int from = jump->from == 0 ? move->landed : jump->to;
    if (!Move_hasJumped(move) || from == move->to) {
        return false;
    }
    *jump = (Jump){from, Board_getDestination(board, from)};
    return true;
}
