#include <math.h>
#include <stdlib.h>

#include "Command.h"
#include "chutes/AnalysisSvg.h"
#include "cli/base/Numeral.h"
#include "cli/base/Progress.h"
#include "cli/base/Prose.h"
#include "cli/base/Seats.h"
#include "cli/base/SetupOptions.h"
#include "cli/reports/AnalysisData.h"
#include "cli/reports/AnalysisReport.h"

#define PAST_BUDGET "with --bump, %d tokens can be placed in too many ways on this board"

static void noteIfTooLarge(double figure, const char *name) {
    if (isinf(figure)) {
        Messages_note("%s is too large for a double, so it is left out", name);
    }
}

/* Names the first figure of a kind, and counts the others. */
static void noteManyTooLarge(const char *name, int first, int count) {
    if (count == 1) {
        Messages_note("%s %d is too large for a double, so it is left out", name, first);
    } else if (count > 1) {
        Messages_note("%s %d, and %d more like it, are too large for a double and left out", name,
                      first, count - 1);
    }
}

static void noteOverflows(const Analysis *analysis) {
    noteIfTooLarge(analysis->solo.sdTurns, "the standard deviation");
    noteIfTooLarge(analysis->game.meanTurns, "the mean from --at");
    int first = 0;
    int count = 0;
    for (int i = 0; i < analysis->jumpCount; i++) {
        if (isinf(analysis->jumps[i].meanTurnsWithout) && count++ == 0) {
            first = analysis->jumps[i].from;
        }
    }
    noteManyTooLarge("the mean without the jump from square", first, count);
    count = 0;
    for (int square = 0; square < analysis->lastSquare; square++) {
        if (isinf(analysis->squares[square].turnsLeft) && count++ == 0) {
            first = square;
        }
    }
    noteManyTooLarge("turns_left from square", first, count);
}

static void noteLimitsOfRules(const Analysis *analysis, const Setup *setup) {
    const GameFigures *game = &analysis->game;
    if (game->isPastBudget) {
        Messages_note(PAST_BUDGET ", so these figures are for a player alone, from the start; "
                                  "'chutes simulate' estimates the game",
                      game->numberOfPlayers);
    } else if (game->known && game->meanTurnsToEnd == 0 && setup->rules.places &&
               setup->rules.bump) {
        Messages_note("the length until one player is left is not worked out under --bump");
    }
    if (analysis->jumpCount > 0 && isnan(analysis->jumps[0].meanTurnsWithout)) {
        Messages_note("the mean without each jump is left out: under these rules each takes a "
                      "solve of its own, which is too slow on this board");
    }
}

static void noteMissingFigures(const Analysis *analysis, const Setup *setup) {
    noteOverflows(analysis);
    noteLimitsOfRules(analysis, setup);
    const SoloFigures *solo = &analysis->solo;
    const GameFigures *game = &analysis->game;
    const struct {
        bool known;
        const char *name;
    } figures[] = {
        {solo->medianTurns != 0, "the median"},
        {solo->p90Turns != 0, "the 90th percentile"},
        {solo->modeTurns != 0, "the mode"},
        {!game->known || (game->medianTurns != 0 && game->p90Turns != 0 && game->modeTurns != 0) ||
             solo->p90Turns == 0,
         "some percentiles of the game"},
        {game->known || game->isPastBudget, "the figures for a game of several players"},
        {!game->known || game->meanTurnsToEnd > 0 || !setup->rules.places || setup->rules.bump,
         "the length until one player is left"}};
    Prose missing = {0};
    for (size_t i = 0; i < sizeof figures / sizeof figures[0]; i++) {
        if (!figures[i].known) {
            Prose_add(&missing, "%s%s", missing.length > 0 ? ", " : "", figures[i].name);
        }
    }
    if (missing.length > 0) {
        Messages_note(
            "games that last over %s turns%s matter on this board, and the distribution is "
            "not followed that far. Left out: %s",
            Numeral_grouped(CHUTES_MAX_TURNS).text,
            Rules_haveMarks(&setup->rules) ? ", or very many rolls," : "", Prose_get(&missing));
    }
    Prose_clear(&missing);
}

static Exit printLengths(const char *option, const double *chances, int count, double remainder) {
    if (remainder >= CHUTES_NEGLIGIBLE) {
        return Messages_fail(
            "--%s needs the whole distribution, but a chance of %.3g remains after "
            "%s turns; --json still gives the means",
            option, remainder, Numeral_grouped(count).text);
    }
    return Messages_check(
        AnalysisData_printLengths(chances, count, remainder) ? CHUTES_OK : CHUTES_OUT_OF_MEMORY);
}

static Exit print(const Analysis *analysis, const Reach *reach, const Setup *setup,
                  const Seats *seats, const Arguments *arguments, double pace) {
    const SoloFigures *solo = &analysis->solo;
    const GameFigures *game = &analysis->game;
    if (Arguments_has(arguments, OPTION_CSV)) {
        if (Arguments_has(arguments, OPTION_PLAYERS) && seats->count > 1) {
            Messages_note("--csv is for a player alone; --game-csv is for %d players",
                          seats->count);
        }
        return printLengths("csv", solo->chances, solo->turnCount, solo->remainder);
    }
    if (Arguments_has(arguments, OPTION_GAME_CSV) && game->isPastBudget) {
        return Messages_fail(PAST_BUDGET "; 'chutes simulate' estimates the length", seats->count);
    }
    if (Arguments_has(arguments, OPTION_GAME_CSV)) {
        return printLengths("game-csv", game->chances, game->turnCount, game->remainder);
    }
    if (Arguments_has(arguments, OPTION_JSON)) {
        AnalysisData_printJson(analysis, reach, &setup->rules);
    } else if (Arguments_has(arguments, OPTION_SVG)) {
        /* main reports a failed write */
        AnalysisSvg_write(stdout, analysis, setup->board, &setup->rules, &setup->details, pace);
    } else {
        AnalysisReport_print(analysis, reach, setup, seats->squares, pace);
    }
    noteMissingFigures(analysis, setup);
    return EXIT_DONE;
}

static void noteOddSquare(const Analysis *analysis, const Setup *setup, const Seats *seats) {
    for (int i = 0; seats->squares != NULL && i < seats->count; i++) {
        const int square = seats->squares[i];
        if (!analysis->squares[square].canRest) {
            const bool isJump = Board_getDestination(setup->board, square) != square;
            Messages_note("--at: no token comes to rest on square %d%s; the figures are for one "
                          "that rolls from there",
                          square, isJump ? ", where a jump starts" : "");
            return;
        }
    }
}

static Exit analyze(const Setup *setup, const Seats *seats, const Arguments *arguments) {
    const bool isSolo = Arguments_has(arguments, OPTION_CSV);
    const bool isGameCsv = Arguments_has(arguments, OPTION_GAME_CSV);
    double pace = 0;
    if (!Arguments_getFraction(arguments, OPTION_PACE, &pace)) {
        return EXIT_USAGE;
    }
    Reach reach;
    const Exit found = Reach_find(&reach, arguments, setup, seats->squares);
    if (found != EXIT_DONE) {
        return found;
    }
    Progress progress = Progress_make();
    const AnalysisOptions options = {.numberOfPlayers = isSolo ? 1 : seats->count,
                                     .squares = seats->squares,
                                     .skipJumps = isSolo || isGameCsv ||
                                                  Arguments_has(arguments, OPTION_SVG),
                                     .skipRolls = true,
                                     .onProgress = Progress_showAnalysis,
                                     .context = &progress};
    Analysis *analysis = NULL;
    const ChutesStatus status = Analysis_new(&analysis, setup->moves, &options);
    Progress_erase(&progress);
    if (analysis == NULL) {
        return Messages_check(status);
    }
    const Exit outcome = print(analysis, &reach, setup, seats, arguments, pace);
    noteOddSquare(analysis, setup, seats);
    Analysis_free(analysis);
    return outcome;
}

static Exit printMatrix(const Setup *setup) {
    if (setup->rules.threeSixes != CHUTES_SIXES_PLAY) {
        return Messages_failUsage("--matrix is for one roll, which under --three-sixes depends on "
                                  "those before it; give --three-sixes play");
    }
    AnalysisData_printMatrix(setup);
    return EXIT_DONE;
}

static Exit printFigures(const Setup *setup, const Seats *seats, const Arguments *arguments) {
    const bool matrix = Arguments_has(arguments, OPTION_MATRIX);
    Exit outcome = matrix ? printMatrix(setup) : Seats_checkFinish(seats, setup);
    if (outcome == EXIT_DONE && !matrix) {
        outcome = analyze(setup, seats, arguments);
    }
    if (outcome == EXIT_DONE && setup->rules.bump &&
        (matrix || Arguments_has(arguments, OPTION_CSV))) {
        Messages_note("this is for a token alone, so --bump plays no part");
    }
    return outcome;
}

static Exit run(const Arguments *arguments) {
    Setup setup;
    Seats seats = {0};
    Exit outcome = SetupOptions_load(&setup, arguments, "classic");
    if (outcome == EXIT_DONE) {
        outcome = Seats_read(&seats, arguments, &setup);
    }
    if (outcome == EXIT_DONE) {
        outcome = printFigures(&setup, &seats, arguments);
    }
    free(seats.squares);
    Setup_clear(&setup);
    return outcome;
}

const Command ANALYZE_COMMAND = {
    .name = "analyze",
    .summary = "work out the exact odds of a board",
    .help = "Usage: chutes analyze [OPTION...]\n\n"
            "Works out, with no sampling, how long a game lasts, each seat's chance of\n"
            "winning, and what each chute and ladder is worth.\n",
    .examples = "  chutes analyze\n"
                "  chutes analyze --at 97,45 --reach 98\n"
                "  chutes analyze --players 4 --svg > odds.svg\n"
                "  chutes analyze --board ours.txt --rules snakes --players 4 --json\n",
    .groups = FOR_ANALYZE | FOR_BOARDS,
    .run = run,
};
