#include "AnalysisReport.h"

#include <stdio.h>

#include "AnalysisCharts.h"
#include "Heading.h"
#include "cli/base/Numeral.h"
#include "cli/base/Prose.h"

enum {
    MOST_SEATS = 12,
    MOST_SQUARES = 24 /* of the shortest game */
};

static void addPercentiles(Prose *prose, int median, int p90, int mode) {
    if (median != 0) {
        Prose_add(prose, " Half of all games are over by turn %d", median);
        Prose_add(prose, p90 != 0 ? ", and nine in ten by turn %d." : ".", p90);
    }
    if (mode != 0) {
        Prose_add(prose, " The likeliest length is %d turn%s.", mode, Numeral_plural(mode));
    }
}

static void addTurns(Prose *prose, double turns, double pace) {
    Prose_add(prose, "%s turns", Numeral_rounded(turns).text);
    if (pace > 0) {
        Prose_add(prose, " (%s minutes)", Numeral_rounded(turns * pace / 60).text);
    }
}

static void printSolo(const SoloFigures *solo, const char *opening, const Rules *rules,
                      double pace) {
    Prose prose = {0};
    Prose_add(&prose, "%s player alone needs ", opening);
    const bool hasRolls = solo->meanRolls != solo->meanTurns || rules->again != CHUTES_AGAIN_NEVER;
    addTurns(&prose, solo->meanTurns, pace);
    if (hasRolls) {
        Prose_add(&prose, pace > 0 ? " and %s rolls" : " (%s rolls)",
                  Numeral_rounded(solo->meanRolls).text);
    }
    Prose_add(&prose, " on average, with a standard deviation of %s.",
              Numeral_rounded(solo->sdTurns).text);
    addPercentiles(&prose, solo->medianTurns, solo->p90Turns, solo->modeTurns);
    Prose_add(&prose, " The shortest game takes %d roll%s, to", solo->minRolls,
              Numeral_plural(solo->minRolls));
    const int last = solo->minRolls - 1;
    for (int i = 0; i < last && i < MOST_SQUARES; i++) {
        Prose_add(&prose, i == 0 ? " %d" : ", %d", solo->shortestSquares[i]);
    }
    if (last > 0) {
        Prose_add(&prose, last > MOST_SQUARES ? " and so on to" : " and");
    }
    Prose_add(&prose, " %d", solo->shortestSquares[last]);
    Prose_add(&prose, ".");
    Prose_print(&prose);
}

static void printSeat(const GameFigures *game, const int *squares, int index) {
    printf("  Seat %-5d %7s", index + 1, Numeral_percent(game->win[index], 2).text);
    if (squares != NULL) {
        printf("  from square %d", squares[index]);
    }
    putchar('\n');
}

/* A long list keeps its first seats, its favourite and its last. */
static void printSeats(const GameFigures *game, const int *squares) {
    const int count = game->numberOfPlayers;
    int favourite = 0;
    for (int i = 1; i < count; i++) {
        if (game->win[i] > game->win[favourite]) {
            favourite = i;
        }
    }
    for (int i = 0; i < count; i++) {
        if (i < MOST_SEATS - 1 || i == favourite || i == count - 1) {
            printSeat(game, squares, i);
        }
    }
    if (count > MOST_SEATS) {
        puts("  --json lists every seat");
    }
}

static void printGame(const GameFigures *game, const int *squares, const Rules *rules,
                      double pace) {
    Prose prose = {0};
    const bool playsOn = rules->places && game->numberOfPlayers > 1;
    if (game->numberOfPlayers == 1) {
        Prose_add(&prose, "From square %d, a player alone needs another ", squares[0]);
        addTurns(&prose, game->meanTurns, pace);
        Prose_add(&prose, " on average.");
    } else {
        Prose_add(&prose, "%s %d players, %s %s", squares != NULL ? "From here, with" : "With",
                  game->numberOfPlayers, playsOn ? "the first finish takes" : "a game lasts",
                  squares != NULL ? "another " : "");
        addTurns(&prose, game->meanTurns, pace);
        Prose_add(&prose, " on average, and the winner takes %s of them.",
                  Numeral_rounded(game->meanRounds).text);
    }
    addPercentiles(&prose, game->medianTurns, game->p90Turns, game->modeTurns);
    Prose_add(&prose, "%s",
              game->numberOfPlayers > 1 ? " Seat 1 goes first. The chances of winning:" : "");
    putchar('\n');
    Prose_print(&prose);
    if (game->numberOfPlayers > 1) {
        printSeats(game, squares);
    }
    if (playsOn && game->meanTurnsToEnd > 0) {
        Prose_add(&prose, "Playing on until one player is left makes ");
        addTurns(&prose, game->meanTurnsToEnd, pace);
        Prose_add(&prose, " in all, on average.");
        Prose_print(&prose);
    }
}

void AnalysisReport_print(const Analysis *analysis, const Reach *reach, const Setup *setup,
                          const int *squares, double pace) {
    const GameFigures *game = &analysis->game;
    Heading_print(setup);
    if (pace > 0) {
        printf("Pace: %g seconds a turn\n", pace);
    }
    Reach_print(reach, setup);
    if (game->known && squares != NULL) {
        printGame(game, squares, &setup->rules, pace);
    }
    putchar('\n');
    printSolo(&analysis->solo, squares != NULL ? "From the start, a" : "A", &setup->rules, pace);
    if (game->known && squares == NULL && game->numberOfPlayers > 1) {
        printGame(game, squares, &setup->rules, pace);
    }
    AnalysisCharts_printHistogram(&analysis->solo);
    AnalysisCharts_printHeatMap(analysis, setup);
    AnalysisCharts_printRankedJumps(analysis);
}
