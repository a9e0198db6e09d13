/* The figures that need the whole distribution of game length: percentiles, and who wins. */
#ifndef CHUTES_RACE_H
#define CHUTES_RACE_H

#include "Means.h"
#include "chutes/Analysis.h"

/* Fills in the solo distribution, and the game for the options' positions, which must be given and
 * safe. */
ChutesStatus chutes_Race_run(Analysis *analysis, const MoveTable *table, const Means *means,
                             const AnalysisOptions *options);

#endif
