/* The assignment's die, and dice with other sides or another source of faces. */
#ifndef CHUTES_DIE_H
#define CHUTES_DIE_H

#include "chutes/RollSource.h"
#include "chutes/course/Die.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A die of two sides or more that draws from `source`, or from rand() if that is NULL.
 * Copies of the die share the source, as they share rand(). */
Die Die_makeCustom(int sides, RollSource *source);

int Die_getSides(const Die *die);

#ifdef __cplusplus
}
#endif

#endif
