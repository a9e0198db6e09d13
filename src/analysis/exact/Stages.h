/* The long stages of an analysis, and the share of the whole at which each begins. */
#ifndef CHUTES_STAGES_H
#define CHUTES_STAGES_H

#include "chutes/Analysis.h"

typedef enum Stage {
    STAGE_HALVING,
    STAGE_REMOVALS,
    STAGE_TURNS
} Stage;

/* Tells the caller that `done` of a stage's `steps` are done, and returns whether to go on. */
static inline ChutesStatus Stages_report(const AnalysisOptions *options, Stage stage, double done,
                                         int steps) {
    static const double BEGINS[] = {0, 0.15, 0.3, 1};
    const double share = BEGINS[stage] + (BEGINS[stage + 1] - BEGINS[stage]) * done / steps;
    return options->onProgress == NULL || options->onProgress(options->context, share)
               ? CHUTES_OK
               : CHUTES_STOPPED;
}

#endif
