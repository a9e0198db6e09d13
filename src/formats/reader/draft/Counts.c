#include "Counts.h"

enum {
    MOST_TEST_CASES = 7 /* a larger number is more likely a size */
};

static void refuseLoneNumber(Report *report, int number) {
    char advice[64] = "this counts test cases, remove it";
    if (number > MOST_TEST_CASES && number <= CHUTES_MAX_SQUARES) {
        snprintf(advice, sizeof advice, "this is the board's size, write 'size %d'", number);
    }
    chutes_Report_refuse(report,
                         "%d stands alone, and does not count the lines after it; a jump needs two "
                         "squares, as in '5 22', and if %s",
                         number, advice);
}

static void checkPromise(const Counts *counts, Report *report, int pairCount) {
    const int pairs = pairCount - counts->pairsBefore;
    if (counts->place != NULL && (pairs > 0 ? pairs : counts->names) != counts->promised) {
        refuseLoneNumber(chutes_Report_at(report, counts->place), counts->promised);
    }
}

void chutes_Counts_add(Counts *counts, Report *report, int number, int pairCount) {
    /* After uncounted pairs it is half a pair, even if the rest happens to add up to it. */
    if (counts->place == NULL && pairCount > 0) {
        refuseLoneNumber(report, number);
    }
    checkPromise(counts, report, pairCount);
    counts->place = report->place;
    counts->promised = number;
    counts->pairsBefore = pairCount;
    counts->names = 0;
}

void chutes_Counts_addRow(Counts *counts, Report *report, int length) {
    if (length == counts->rowLength) {
        counts->rows++;
        return;
    }
    if (counts->rowLength > 0 && counts->rows == 2) {
        chutes_Report_refuse(
            chutes_Report_at(report, counts->firstRow),
            "this row and the next may be starts over ends, or pairs side by side; " WRITE_JUMPS);
    } else if (counts->rowLength == 3 && counts->rows == 1) {
        chutes_Report_refuse(chutes_Report_at(report, counts->firstRow),
                             "a number is left over; " WRITE_JUMPS);
    }
    counts->firstRow = report->place;
    counts->rowLength = length;
    counts->rows = 1;
}

void chutes_Counts_finish(Counts *counts, Report *report, int pairCount) {
    chutes_Counts_addRow(counts, report, 0);
    checkPromise(counts, report, pairCount);
}
