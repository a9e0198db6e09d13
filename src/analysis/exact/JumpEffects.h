/* What each jump is worth: how often it is taken, and the mean game without it. */
#ifndef CHUTES_JUMP_EFFECTS_H
#define CHUTES_JUMP_EFFECTS_H

#include "Means.h"
#include "chutes/Analysis.h"

/* Fills in the analysis's jumps. Its squares must be there already. */
ChutesStatus chutes_JumpEffects_find(Analysis *analysis, const MoveTable *table, const Means *means,
                                     const Traffic *traffic, const AnalysisOptions *options);

#endif
