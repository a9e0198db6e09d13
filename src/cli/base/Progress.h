/* A line on standard error that says how far a long job has got. It shows only on a terminal, and
 * only once the job has taken half a second. */
#ifndef CHUTES_PROGRESS_H
#define CHUTES_PROGRESS_H

#include <stdbool.h>

#include "formats/text/LikePrintf.h"

typedef struct Progress {
    bool visible;
    double due; /* when the line is next written, in System_getSeconds */
    int width;  /* of the longest so far */
} Progress;

Progress Progress_make(void);

/* May be called as often as is handy. */
void Progress_show(Progress *progress, const char *format, ...) LIKE_PRINTF(2, 3);

void Progress_erase(Progress *progress);

/* An onProgress for AnalysisOptions, whose context is a Progress. It never stops the work. */
bool Progress_showAnalysis(void *progress, double share);

#endif
