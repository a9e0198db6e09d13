/* Numbers whose meaning shows only in the lines after them: the counts that head a contest's lists,
 * and rows that may be starts over ends. */
#ifndef CHUTES_COUNTS_H
#define CHUTES_COUNTS_H

#include "Report.h"

typedef struct Counts {
    Place place; /* of the latest lone number, or NULL */
    int promised;
    int pairsBefore;
    int names; /* since that number */

    Place
        firstRow; /* of the latest run of rows that are alike, with nothing to pair their numbers */
    int rowLength;
    int rows;
} Counts;

/* A lone number promises that many pairs, or names, before the next one or the end. */
void chutes_Counts_add(Counts *counts, Report *report, int number, int pairCount);

/* Takes each line of pairs: its length if it is such a row, or else 0. */
void chutes_Counts_addRow(Counts *counts, Report *report, int length);

void chutes_Counts_finish(Counts *counts, Report *report, int pairCount);

#endif
