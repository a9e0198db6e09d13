/* What --reach asks for, and its answer. */
#ifndef CHUTES_REACH_REPORT_H
#define CHUTES_REACH_REPORT_H

#include "cli/base/Arguments.h"
#include "cli/base/Setup.h"

typedef struct Reach {
    bool isAsked;
    bool targets[CHUTES_MAX_SQUARES + 1];
    int from;
    double chance;
} Reach;

/* From the first of `squares`, or if that is NULL from the start. */
Exit Reach_find(Reach *reach, const Arguments *arguments, const Setup *setup, const int *squares);

/* A sentence, if it was asked for. */
void Reach_print(const Reach *reach, const Setup *setup);

#endif
