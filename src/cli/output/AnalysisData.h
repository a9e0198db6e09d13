/* An analysis for other programs to read, on standard output. */
#ifndef CHUTES_ANALYSIS_DATA_H
#define CHUTES_ANALYSIS_DATA_H

#include "chutes/Analysis.h"
#include "cli/Setting.h"

void AnalysisData_printJson(const Analysis *analysis);

/* An object, or null if the figures are not known. */
void AnalysisData_printGameJson(const GameFigures *game);

void AnalysisData_printLengths(const SoloFigures *solo);
void AnalysisData_printMatrix(const Setting *setting);

#endif
