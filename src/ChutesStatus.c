#include "chutes/course/ChutesStatus.h"

const char CHUTES_OUT_OF_MEMORY[] = "out of memory";
const char CHUTES_INDEX_OUT_OF_BOUNDS[] = "index out of bounds";
const char CHUTES_QUEUE_EMPTY[] = "the queue is empty";
const char CHUTES_BAD_PLAYER_COUNT[] = "a game needs at least one player";
const char CHUTES_WRITE_FAILED[] = "the output could not be written";

const char *ChutesStatus_getMessage(ChutesStatus status) {
    return status == CHUTES_OK ? "no error" : status;
}
