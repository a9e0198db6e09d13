#include "AnalysisReport.h"

#include <stdio.h>

#include "AnalysisCharts.h"
#include "Numeral.h"
#include "Prose.h"

enum {
    MOST_SEATS = 12
};

static void printSolo(const SoloFigures *solo, const Rules *rules) {
    Prose prose = {0};
    Prose_add(&prose, "A player alone needs %s turns", Numeral_rounded(solo->meanTurns).text);
    if (rules->again != CHUTES_AGAIN_NEVER) {
        Prose_add(&prose, " (%s rolls)", Numeral_rounded(solo->meanRolls).text);
    }
    Prose_add(&prose, " on average, with a standard deviation of %s.",
              Numeral_rounded(solo->sdTurns).text);
    if (solo->medianTurns != 0) {
        Prose_add(&prose, " Half of all games are over by turn %d", solo->medianTurns);
        Prose_add(&prose, solo->p90Turns != 0 ? ", and nine in ten by turn %d." : ".",
                  solo->p90Turns);
    }
    if (solo->modeTurns != 0) {
        Prose_add(&prose, " The likeliest length is %d turn%s.", solo->modeTurns,
                  Numeral_plural(solo->modeTurns));
    }
    Prose_add(&prose, " The shortest game takes %d roll%s.", solo->minRolls,
              Numeral_plural(solo->minRolls));
    Prose_print(&prose);
}

static void printSeat(const GameFigures *game, const int *positions, int index) {
    printf("  Seat %-5d %7s", index + 1, Numeral_percent(game->win[index], 2).text);
    if (positions != NULL) {
        printf("  from square %d", positions[index]);
    }
    putchar('\n');
}

/* A long list keeps its first seats, its favourite and its last. */
static void printSeats(const GameFigures *game, const int *positions) {
    const int count = game->numberOfPlayers;
    int favourite = 0;
    for (int i = 1; i < count; i++) {
        favourite = game->win[i] > game->win[favourite] ? i : favourite;
    }
    for (int i = 0; i < count; i++) {
        if (i < MOST_SEATS - 1 || i == favourite || i == count - 1) {
            printSeat(game, positions, i);
        }
    }
    if (count > MOST_SEATS) {
        puts("  --json lists every seat");
    }
}

static void printGame(const GameFigures *game, const int *positions) {
    Prose prose = {0};
    if (game->numberOfPlayers == 1) {
        Prose_add(&prose, "From square %d, a player alone needs %s more turns on average.",
                  positions[0], Numeral_rounded(game->meanTurns).text);
        Prose_print(&prose);
        return;
    }
    Prose_add(&prose,
              "%s %d players, a game lasts %s%s turns on average, and the winner takes %s of them. "
              "Seat 1 goes first. The chances of winning:",
              positions != NULL ? "From here, with" : "With", game->numberOfPlayers,
              positions != NULL ? "another " : "", Numeral_rounded(game->meanTurns).text,
              Numeral_rounded(game->meanRounds).text);
    Prose_print(&prose);
    printSeats(game, positions);
}

void AnalysisReport_print(const Analysis *analysis, const Setting *setting, const int *positions) {
    Setting_print(setting);
    putchar('\n');
    printSolo(&analysis->solo, &setting->rules);
    if (analysis->game.known && (analysis->game.numberOfPlayers > 1 || positions != NULL)) {
        putchar('\n');
        printGame(&analysis->game, positions);
        if (setting->rules.places) {
            puts("A game is counted up to its first finish.");
        }
    }
    AnalysisCharts_printHistogram(&analysis->solo);
    AnalysisCharts_printHeatMap(analysis, setting->board);
    AnalysisCharts_printRankedJumps(analysis);
}
