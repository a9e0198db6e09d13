/* What stands for C++ exceptions. A function that can fail returns a ChutesStatus: CHUTES_OK, or
 * the exception that it would have thrown. Compare them with ==.
 *
 * A failed call leaves its object as it was, and a failed constructor stores NULL. A pointer may be
 * NULL only where its function says so. */
#ifndef CHUTES_COURSE_STATUS_H
#define CHUTES_COURSE_STATUS_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct ChutesException {
    const char *message;
} ChutesException;

typedef const ChutesException *ChutesStatus;

#define CHUTES_OK NULL

/* Each exception is an array of one, so that its bare name is a pointer to it. */
extern const ChutesException CHUTES_OUT_OF_MEMORY[1];
extern const ChutesException CHUTES_INDEX_OUT_OF_BOUNDS[1];
extern const ChutesException CHUTES_QUEUE_EMPTY[1];
extern const ChutesException CHUTES_BAD_PLAYER_COUNT[1];
extern const ChutesException CHUTES_WRITE_FAILED[1];

/* Stands for what(): the cause in a few words, such as "index out of bounds". Never NULL. */
const char *ChutesStatus_getMessage(ChutesStatus status);

#ifdef __cplusplus
}
#endif

#endif
