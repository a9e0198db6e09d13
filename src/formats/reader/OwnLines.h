/* The lines that make a board one's own: its title, words on squares, and marked squares. */
#ifndef CHUTES_OWN_LINES_H
#define CHUTES_OWN_LINES_H

#include "Line.h"
#include "Report.h"

/* By square, the line that says so, or 0. */
typedef struct OwnLines {
    int words[CHUTES_MAX_SQUARES + 1];
    int marks[2][CHUTES_MAX_SQUARES + 1]; /* miss a turn, then roll again */
    bool isRule[CHUTES_MAX_SQUARES + 1];  /* the mark is in a rule line, and not in a sentence */
    int heading;        /* 1 more than the mark that the next lines may list, or 0 */
    bool isHeadingBare; /* no line has followed it yet */
} OwnLines;

/* Returns whether the line is done with: it is one of these, or looks like one and has had a note.
 */
bool chutes_OwnLines_read(OwnLines *lines, Report *report, const Line *line);

/* Holds them against the board, and stores the marks. Only a rule line can be an error, since an
 * earlier release skipped the others. */
bool chutes_OwnLines_apply(const OwnLines *lines, Report *report, const Board *board, Rules *rules);

#endif
