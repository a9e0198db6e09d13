#include "AnalysisData.h"

#include <stdio.h>

#include "Numeral.h"

static void printSolo(const SoloFigures *solo) {
    printf("{\"mean_turns\":%s,\"sd_turns\":%s,\"mean_rolls\":%s,\"min_rolls\":%d,"
           "\"median_turns\":%s,\"p90_turns\":%s,\"mode_turns\":%s}",
           Numeral_exact(solo->meanTurns).text, Numeral_exact(solo->sdTurns).text,
           Numeral_exact(solo->meanRolls).text, solo->minRolls,
           Numeral_exactOrNull(solo->medianTurns, solo->medianTurns != 0).text,
           Numeral_exactOrNull(solo->p90Turns, solo->p90Turns != 0).text,
           Numeral_exactOrNull(solo->modeTurns, solo->modeTurns != 0).text);
}

void AnalysisData_printGameJson(const GameFigures *game) {
    if (!game->known) {
        printf("null");
        return;
    }
    printf("{\"mean_turns\":%s,\"mean_rounds\":%s,", Numeral_exact(game->meanTurns).text,
           Numeral_exact(game->meanRounds).text);
    if (game->meanRolls > 0) {
        printf("\"mean_rolls\":%s,", Numeral_exact(game->meanRolls).text);
    }
    printf("\"win\":[");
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
            printf("%s{\"square\":%d,\"visits\":%s,\"turns_left\":%s}", separator, square,
                   Numeral_exact(figures->visits).text, Numeral_exact(figures->turnsLeft).text);
            separator = ",";
        }
    }
}

void AnalysisData_printJson(const Analysis *analysis) {
    printf("{\"solo\":");
    printSolo(&analysis->solo);
    printf(",\"game\":");
    AnalysisData_printGameJson(&analysis->game);
    printf(",\"jumps\":[");
    printJumps(analysis);
    printf("],\"squares\":[");
    printSquares(analysis);
    puts("]}");
}

void AnalysisData_printLengths(const SoloFigures *solo) {
    /* A running sum drifts, so past one half the cumulative chance is 1 less what is to come. */
    double toCome[CHUTES_MAX_TURNS + 1];
    toCome[solo->turnCount] = solo->remainder;
    for (int turn = solo->turnCount; turn > 0; turn--) {
        toCome[turn - 1] = toCome[turn] + solo->chances[turn - 1];
    }
    puts("turn,probability,cumulative");
    double sum = 0;
    for (int turn = 1; turn <= solo->turnCount; turn++) {
        sum += solo->chances[turn - 1];
        printf("%d,%s,%s\n", turn, Numeral_exact(solo->chances[turn - 1]).text,
               Numeral_exact(sum <= 0.5 ? sum : 1 - toCome[turn]).text);
    }
}

void AnalysisData_printMatrix(const Setting *setting) {
    const int last = setting->rules.lastSquare;
    printf("from");
    for (int to = 0; to <= last; to++) {
        printf(",%d", to);
    }
    for (int from = 0; from <= last; from++) {
        double chances[CHUTES_MAX_SQUARES + 1];
        MoveTable_getChances(setting->moves, from, chances);
        printf("\n%d", from);
        for (int to = 0; to <= last; to++) {
            printf(",%s", Numeral_exact(chances[to]).text);
        }
    }
    putchar('\n');
}
