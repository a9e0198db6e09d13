/* A die. It owns nothing, so it is a plain value: copy it with `=`, and never free it. */
#ifndef CHUTES_DIE_H
#define CHUTES_DIE_H

#include "chutes/RollSource.h"

#ifdef __cplusplus
extern "C" {
#endif

#define CHUTES_STANDARD_SIDES 6

/* The members are private by convention: use the functions. */
typedef struct Die {
    int sides;
    int faceValue;
    RollSource *source;
} Die;

/* The assignment's die: six sides, rolled with rand(). A new die shows 1. */
Die Die_make(void);

/* A die of two sides or more that draws from `source`, or from rand() if that is NULL.
 * Copies of the die share the source, as they share rand(). */
Die Die_makeCustom(int sides, RollSource *source);

/* Rolls the die and returns its new face value. */
int Die_roll(Die *die);

int Die_getFaceValue(const Die *die);
int Die_getSides(const Die *die);

#ifdef __cplusplus
}
#endif

#endif
