#include "AnalysisCharts.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "chutes/BoardLayout.h"
#include "cli/base/Numeral.h"
#include "cli/base/Style.h"
#include "formats/pictures/Charts.h"

enum {
    MOST_BARS = 16,
    BAR_WIDTH = 54,
    HEAT_LEVELS = 5,
    MOST_JUMPS = 20
};

static void printHeading(const char *heading) {
    putchar('\n');
    Style_setBold();
    fputs(heading, stdout);
    Style_reset();
    putchar('\n');
}

/* ---- Histogram ---- */

static double chanceOfTurns(const SoloFigures *solo, int first, int last) {
    double chance = 0;
    for (int turn = first; turn <= last && turn <= solo->turnCount; turn++) {
        chance += solo->chances[turn - 1];
    }
    return chance;
}

static void printBar(const char *label, double chance, double tallest) {
    const long length = lround(BAR_WIDTH * chance / tallest);
    printf("%13s %6s%s", label, Numeral_percent(chance, 1).text, length > 0 ? " " : "");
    Style_setHeat(1);
    for (long i = 0; i < length; i++) {
        fputs(Style_choose("█", "#"), stdout);
    }
    Style_reset();
    putchar('\n');
}

void AnalysisCharts_printHistogram(const SoloFigures *solo) {
    if (solo->p90Turns == 0) {
        return;
    }
    const int earliest = chutes_Charts_findTurn(solo, 0.0005);
    const int latest = chutes_Charts_findTurn(solo, 0.99);
    const int span = chutes_Charts_roundUp((double)(latest - earliest + 1) / MOST_BARS);
    const int begin = (earliest - 1) / span * span + 1;
    const int end = (latest + span - 1) / span * span;
    const double beyond = chanceOfTurns(solo, end + 1, solo->turnCount) + solo->remainder;
    double tallest = beyond;
    for (int first = begin; first <= end; first += span) {
        tallest = fmax(tallest, chanceOfTurns(solo, first, first + span - 1));
    }

    printHeading("Length of a solo game, in turns");
    char label[32];
    for (int first = begin; first <= end; first += span) {
        const int from = first == begin && chanceOfTurns(solo, 1, begin - 1) > 0 ? 1 : first;
        const int to = first + span - 1;
        snprintf(label, sizeof label, from == to ? "%d" : "%d-%d", from, to);
        printBar(label, chanceOfTurns(solo, from, to), tallest);
    }
    if (beyond > 0) {
        snprintf(label, sizeof label, "over %d", end);
        printBar(label, beyond, tallest);
    }
}

/* ---- Heat map ---- */

static void printHeat(int level) {
    static const char *const FANCY[HEAT_LEVELS] = {"··", "░░", "▒▒", "▓▓", "██"};
    static const char *const ASCII[HEAT_LEVELS] = {"..", "::", "++", "**", "##"};
    Style_setHeat(level);
    fputs(Style_chooseRich(FANCY[level], ASCII[level]), stdout);
    Style_reset();
}

static void printHeatCell(const Analysis *analysis, const Setup *setup, int square,
                          double hottest) {
    if (square == 0) {
        printf("%7s", "");
        return;
    }
    const int level = (int)(analysis->squares[square].landings / hottest * HEAT_LEVELS);
    const char *mark = Style_getJumpMark(square, Board_getDestination(setup->board, square));
    printf("%4d%s", square,
           setup->rules.missTurn[square]    ? "m"
           : setup->rules.rollAgain[square] ? "r"
                                            : mark);
    printHeat(level < HEAT_LEVELS ? level : HEAT_LEVELS - 1);
}

void AnalysisCharts_printHeatMap(const Analysis *analysis, const Setup *setup) {
    const double hottest = chutes_Charts_findHottest(analysis);
    printHeading("Landings on each square in a solo game");
    const BoardLayout layout = Setup_layOut(setup, PRINTED_COLUMNS);
    for (int row = 0; row < layout.rows; row++) {
        for (int column = 0; column < layout.columns; column++) {
            printHeatCell(analysis, setup, BoardLayout_getSquare(&layout, (BoardCell){column, row}),
                          hottest);
        }
        putchar('\n');
    }
    printf("  From 0 ");
    for (int level = 0; level < HEAT_LEVELS; level++) {
        printHeat(level);
    }
    printf(" to %s landings in an average game, counted before\n  any jump; %s is a ladder, %s a "
           "chute.\n",
           Numeral_rounded(hottest).text, Style_getJumpMark(0, 1), Style_getJumpMark(1, 0));
    if (Rules_haveMarks(&setup->rules)) {
        puts("  m is a square to miss a turn, and r one to roll again.");
    }
}

/* ---- Ranked jumps ---- */

typedef struct RankedJump {
    const JumpFigures *jump;
    double turnsSaved; /* by having it; infinite if it is all that prevents a trap */
    double rank;       /* the size of that, or else how often it is taken */
} RankedJump;

static int byEffect(const void *left, const void *right) {
    const RankedJump *a = left;
    const RankedJump *b = right;
    if (a->rank != b->rank) {
        return a->rank > b->rank ? -1 : 1;
    }
    return a->jump->from - b->jump->from;
}

static void printRankedJump(const RankedJump *ranked) {
    const JumpFigures *jump = ranked->jump;
    Style_setJumpColour(jump->from, jump->to);
    printf("  %-6s %4d %s %-4d", jump->to > jump->from ? "ladder" : "chute", jump->from,
           Style_getJumpMark(jump->from, jump->to), jump->to);
    Style_reset();
    printf(" %11s %16s   ", Numeral_rounded(jump->uses).text,
           jump->removalLeavesTrap ? "-" : Numeral_rounded(jump->meanTurnsWithout).text);
    if (jump->removalLeavesTrap) {
        puts("prevents a trap");
    } else if (isnan(ranked->turnsSaved)) {
        puts("not worked out");
    } else if (ranked->turnsSaved == 0) {
        puts("none");
    } else {
        printf("%s %s turns\n", ranked->turnsSaved > 0 ? "saves" : "costs",
               Numeral_rounded(fabs(ranked->turnsSaved)).text);
    }
}

void AnalysisCharts_printRankedJumps(const Analysis *analysis) {
    if (analysis->jumpCount == 0) {
        return;
    }
    const double mean = analysis->solo.meanTurns;
    const bool hasEffects = !isnan(analysis->jumps[0].meanTurnsWithout);
    RankedJump ranking[CHUTES_MAX_SQUARES];
    for (int i = 0; i < analysis->jumpCount; i++) {
        const JumpFigures *jump = &analysis->jumps[i];
        const double saved = jump->removalLeavesTrap ? INFINITY : jump->meanTurnsWithout - mean;
        const bool onlyRounding = fabs(saved) < mean * CHUTES_NEGLIGIBLE;
        ranking[i] = (RankedJump){jump, onlyRounding ? 0 : saved,
                                  hasEffects ? fabs(saved) * !onlyRounding : jump->uses};
    }
    qsort(ranking, (size_t)analysis->jumpCount, sizeof ranking[0], byEffect);

    printHeading(hasEffects ? "Jumps, by their effect on a solo game"
                            : "Jumps, by their use in a solo game");
    printf("  %-18s %11s %16s   %s\n", "Jump", "Times taken", "Mean without it", "Effect");
    for (int i = 0; i < analysis->jumpCount && i < MOST_JUMPS; i++) {
        printRankedJump(&ranking[i]);
    }
    if (analysis->jumpCount > MOST_JUMPS) {
        printf("  and %d more, which --json lists\n", analysis->jumpCount - MOST_JUMPS);
    }
}
