/* The pictures in the analysis report, on standard output. Each fits 80 columns. */
#ifndef CHUTES_ANALYSIS_CHARTS_H
#define CHUTES_ANALYSIS_CHARTS_H

#include "chutes/Analysis.h"
#include "cli/base/Setup.h"

/* Prints nothing unless the 90th percentile is known. */
void AnalysisCharts_printHistogram(const SoloFigures *solo);

void AnalysisCharts_printHeatMap(const Analysis *analysis, const Setup *setup);
void AnalysisCharts_printRankedJumps(const Analysis *analysis);

#endif
