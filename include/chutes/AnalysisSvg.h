/* An analysis as one page, for a slide or a handout. */
#ifndef CHUTES_ANALYSIS_SVG_H
#define CHUTES_ANALYSIS_SVG_H

#include <stdio.h>

#include "chutes/Analysis.h"
#include "chutes/BoardDetails.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Draws the figures, the distribution of game length and the heat map, for the board and rules that
 * were analyzed. The details may be NULL. A pace, in seconds a turn, adds the mean lengths in
 * minutes; 0 leaves them out. It flushes the stream, so that a full disk gives CHUTES_WRITE_FAILED.
 */
ChutesStatus AnalysisSvg_write(FILE *out, const Analysis *analysis, const Board *board,
                               const Rules *rules, const BoardDetails *details, double pace);

#ifdef __cplusplus
}
#endif

#endif
