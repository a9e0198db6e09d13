#include "chutes/Move.h"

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
