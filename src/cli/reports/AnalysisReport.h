#ifndef CHUTES_ANALYSIS_REPORT_H
#define CHUTES_ANALYSIS_REPORT_H

#include "ReachReport.h"
#include "chutes/Analysis.h"
#include "cli/base/Setup.h"

/* The analysis for a person, on standard output. `squares` is NULL for a game from the start.
 * `pace` is the seconds in a turn, or 0 for no minutes. */
void AnalysisReport_print(const Analysis *analysis, const Reach *reach, const Setup *setup,
                          const int *squares, double pace);

#endif
