/* Where a die gets its faces when rand() will not do: from a seed, or from real dice.
 *
 * The caller owns a source, and keeps it alive as long as any game that draws from it. */
#ifndef CHUTES_ROLL_SOURCE_H
#define CHUTES_ROLL_SOURCE_H

#include <stdint.h>

#include "chutes/Move.h"
#include "chutes/course/ChutesStatus.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct RollSource RollSource;

/* The same faces on every platform: those of Python's random.seed(seed), then randint(1, sides). */
ChutesStatus RollSource_newSeeded(RollSource **source, uint64_t seed);

/* Takes NULL. */
void RollSource_free(RollSource *source);

/* Makes these the next faces, as when someone throws real dice. The seed then goes on
 * from where it was. The faces must be on the die. */
void RollSource_give(RollSource *source, const Roll *roll);

/* The next face, from 1 to sides. A NULL source means rand(). */
int RollSource_draw(RollSource *source, int sides);

#ifdef __cplusplus
}
#endif

#endif
