/* The solo mean with each jump removed in turn. */
#ifndef CHUTES_JUMP_HALVING_H
#define CHUTES_JUMP_HALVING_H

#include "analysis/MoveTablePrivate.h"
#include "chutes/Analysis.h"

/* Sets meanTurnsWithout. The list must hold every jump that does not win the game, and no other. */
ChutesStatus chutes_JumpHalving_findMeans(const MoveTable *table, JumpFigures *const *jumps,
                                          int count, const AnalysisOptions *options);

#endif
