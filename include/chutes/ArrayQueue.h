/* The assignment's queue, for the library's players. */
#ifndef CHUTES_ARRAY_QUEUE_H
#define CHUTES_ARRAY_QUEUE_H

#include "chutes/ChutesStatus.h"
#include "chutes/Player.h"
#include "chutes/course/ArrayQueue.h"

#endif
