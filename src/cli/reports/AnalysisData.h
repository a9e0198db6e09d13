/* An analysis for other programs to read, on standard output. */
#ifndef CHUTES_ANALYSIS_DATA_H
#define CHUTES_ANALYSIS_DATA_H

#include "ReachReport.h"
#include "chutes/Analysis.h"
#include "cli/base/Setup.h"

void AnalysisData_printJson(const Analysis *analysis, const Reach *reach, const Rules *rules);

/* An object, or null if the figures are not known. */
void AnalysisData_printGameJson(const GameFigures *game, const Rules *rules);

/* False if memory runs out. */
bool AnalysisData_printLengths(const double *chances, int count, double remainder);

void AnalysisData_printMatrix(const Setup *setup);

#endif
