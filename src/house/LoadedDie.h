/* What the library needs for the `weights` rule, beyond Rules.h and RollSource.h. */
#ifndef CHUTES_LOADED_DIE_H
#define CHUTES_LOADED_DIE_H

#include "chutes/RollSource.h"
#include "chutes/Rules.h"

/* Puts the weights in lowest terms, and returns whether they are allowed. */
bool chutes_Rules_reduceWeights(Rules *rules);

/* Whether the rules' die can show every face that the source can give. */
bool chutes_RollSource_fitsRules(const RollSource *source, const Rules *rules);

/* A source that favours some faces. It borrows the weights and `fair`, where NULL means rand(). */
ChutesStatus chutes_RollSource_newLoaded(RollSource **source, RollSource *fair, const int *weights);

#endif
