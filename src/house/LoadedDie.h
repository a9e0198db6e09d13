/* What the library needs for the `weights` rule, beyond Rules.h and RollSource.h. */
#ifndef CHUTES_LOADED_DIE_H
#define CHUTES_LOADED_DIE_H

#include "chutes/RollSource.h"
#include "chutes/Rules.h"

/* Puts the weights in lowest terms, and returns whether they are allowed. */
bool chutes_Rules_reduceWeights(Rules *rules);

/* The next face of the rules' die, which may be loaded. A NULL source means rand(). */
int chutes_RollSource_drawFace(RollSource *source, const Rules *rules);

#endif
