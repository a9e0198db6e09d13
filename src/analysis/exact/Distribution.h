/* The figures that need the whole distribution of game length: percentiles, and who wins. */
#ifndef CHUTES_DISTRIBUTION_H
#define CHUTES_DISTRIBUTION_H

#include "Means.h"
#include "chutes/Analysis.h"

/* Fills in the solo distribution, and the game for the options' squares, which must be given and
 * safe. */
ChutesStatus chutes_Distribution_follow(Analysis *analysis, const MoveTable *table,
                                        const Means *means, const AnalysisOptions *options);

#endif
