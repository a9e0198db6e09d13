/* What stands for C++ exceptions. A function that can fail returns a ChutesStatus: CHUTES_OK, or
 * the message of the exception that it would have thrown. Return these by name, and compare them
 * with ==.
 *
 * A failed call leaves its object as it was, and a failed constructor stores NULL. A pointer may be
 * NULL only where its function says so. */
#ifndef CHUTES_COURSE_STATUS_H
#define CHUTES_COURSE_STATUS_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef const char *ChutesStatus;

#define CHUTES_OK NULL

extern const char CHUTES_OUT_OF_MEMORY[];
extern const char CHUTES_INDEX_OUT_OF_BOUNDS[];
extern const char CHUTES_QUEUE_EMPTY[];
extern const char CHUTES_BAD_PLAYER_COUNT[];
extern const char CHUTES_WRITE_FAILED[];

/* Stands for what(): the cause in a few words, such as "index out of bounds". Never NULL. */
const char *ChutesStatus_getMessage(ChutesStatus status);

#ifdef __cplusplus
}
#endif

#endif
