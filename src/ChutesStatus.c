#include "chutes/course/ChutesStatus.h"

const ChutesException CHUTES_OUT_OF_MEMORY[1] = {{"out of memory"}};
const ChutesException CHUTES_INDEX_OUT_OF_BOUNDS[1] = {{"index out of bounds"}};
const ChutesException CHUTES_QUEUE_EMPTY[1] = {{"the queue is empty"}};
const ChutesException CHUTES_BAD_PLAYER_COUNT[1] = {{"a game needs at least one player"}};
const ChutesException CHUTES_WRITE_FAILED[1] = {{"the output could not be written"}};

const char *ChutesStatus_getMessage(ChutesStatus status) {
    return status == CHUTES_OK ? "no error" : status->message;
}
