#include "AnalysisData.h"

#include <stdio.h>
#include <stdlib.h>

#include "cli/base/Numeral.h"

static void printPercentiles(int median, int p90, int mode) {
    printf("\"median_turns\":%s,\"p90_turns\":%s,\"mode_turns\":%s",
           Numeral_exactOrNull(median, median != 0).text, Numeral_exactOrNull(p90, p90 != 0).text,
           Numeral_exactOrNull(mode, mode != 0).text);
}

static void printSolo(const SoloFigures *solo) {
    printf("{\"mean_turns\":%s,\"sd_turns\":%s,\"mean_rolls\":%s,\"min_rolls\":%d,",
           Numeral_exact(solo->meanTurns).text, Numeral_exact(solo->sdTurns).text,
           Numeral_exact(solo->meanRolls).text, solo->minRolls);
    printPercentiles(solo->medianTurns, solo->p90Turns, solo->modeTurns);
    printf(",\"shortest\":[");
    for (int i = 0; i < solo->shortestFaceCount; i++) {
        printf("%s%d", i > 0 ? "," : "", solo->shortestFaces[i]);
    }
    printf("]}");
}

void AnalysisData_printGameJson(const GameFigures *game, const Rules *rules) {
    if (!game->known) {
        printf("null");
        return;
    }
    printf("{\"mean_turns\":%s,\"mean_rounds\":%s,", Numeral_exact(game->meanTurns).text,
           Numeral_exact(game->meanRounds).text);
    if (rules->places) {
        printf("\"mean_turns_to_end\":%s,",
               Numeral_exactOrNull(game->meanTurnsToEnd, game->meanTurnsToEnd > 0).text);
    }
    if (game->meanRolls > 0) {
        printf("\"mean_rolls\":%s,", Numeral_exact(game->meanRolls).text);
    }
    printPercentiles(game->medianTurns, game->p90Turns, game->modeTurns);
    printf(",\"win\":[");
    for (int i = 0; i < game->numberOfPlayers; i++) {
        printf("%s%s", i > 0 ? "," : "", Numeral_exact(game->win[i]).text);
    }
    printf("]}");
}

static void printJumps(const Analysis *analysis) {
    for (int i = 0; i < analysis->jumpCount; i++) {
        const JumpFigures *jump = &analysis->jumps[i];
        printf("%s{\"from\":%d,\"to\":%d,\"uses\":%s,\"mean_turns_without\":%s}", i > 0 ? "," : "",
               jump->from, jump->to, Numeral_exact(jump->uses).text,
               Numeral_exactOrNull(jump->meanTurnsWithout, !jump->removalLeavesTrap).text);
    }
}

static void printSquares(const Analysis *analysis) {
    const char *separator = "";
    for (int square = 0; square < analysis->lastSquare; square++) {
        const SquareFigures *figures = &analysis->squares[square];
        if (figures->canRest) {
            printf("%s{\"square\":%d,\"visits\":%s,\"turns_left\":%s,\"min_rolls\":%d}", separator,
                   square, Numeral_exact(figures->visits).text,
                   Numeral_exact(figures->turnsLeft).text, figures->minRolls);
            separator = ",";
        }
    }
}

void AnalysisData_printJson(const Analysis *analysis, const Reach *reach, const Rules *rules) {
    printf("{\"solo\":");
    printSolo(&analysis->solo);
    printf(",\"game\":");
    AnalysisData_printGameJson(&analysis->game, rules);
    if (reach->isAsked) {
        printf(",\"reach\":%s", Numeral_exact(reach->chance).text);
    }
    printf(",\"jumps\":[");
    printJumps(analysis);
    printf("],\"squares\":[");
    printSquares(analysis);
    printf("],\"landings\":[");
    for (int square = 0; square <= analysis->lastSquare; square++) {
        printf("%s%s", square > 0 ? "," : "",
               Numeral_exact(analysis->squares[square].landings).text);
    }
    puts("]}");
}

bool AnalysisData_printLengths(const double *chances, int count, double remainder) {
    /* A running sum drifts, so past one half the cumulative chance is 1 less what is to come. */
    double *toCome = calloc((size_t)count + 1, sizeof *toCome);
    if (toCome == NULL) {
        return false;
    }
    toCome[count] = remainder;
    for (int turn = count; turn > 0; turn--) {
        toCome[turn - 1] = toCome[turn] + chances[turn - 1];
    }
    puts("turn,probability,cumulative");
    double sum = 0;
    for (int turn = 1; turn <= count; turn++) {
        sum += chances[turn - 1];
        printf("%d,%s,%s\n", turn, Numeral_exact(chances[turn - 1]).text,
               Numeral_exact(sum <= 0.5 ? sum : 1 - toCome[turn]).text);
    }
    free(toCome);
    return true;
}

void AnalysisData_printMatrix(const Setup *setup) {
    const int last = setup->rules.lastSquare;
    printf("from");
    for (int to = 0; to <= last; to++) {
        printf(",%d", to);
    }
    for (int from = 0; from <= last; from++) {
        double chances[CHUTES_MAX_SQUARES + 1];
        MoveTable_getChances(setup->moves, from, chances);
        printf("\n%d", from);
        for (int to = 0; to <= last; to++) {
            printf(",%s", Numeral_exact(chances[to]).text);
        }
    }
    putchar('\n');
}
