#include <math.h>
#include <stdlib.h>

#include "Command.h"
#include "chutes/GameOptions.h"
#include "cli/output/AnalysisData.h"
#include "cli/output/AnalysisReport.h"
#include "cli/output/Numeral.h"
#include "cli/output/Progress.h"
#include "cli/output/Prose.h"
#include "cli/output/TrapReport.h"

/* Reads --at into the options. The caller frees the positions in any case. */
static Exit readPositions(AnalysisOptions *options, const Arguments *arguments,
                          const Setting *setting, int **positions) {
    int count = 0;
    const Exit outcome = Arguments_getList(arguments, OPTION_AT, 0, setting->rules.lastSquare - 1,
                                           positions, &count);
    if (outcome != EXIT_DONE) {
        return outcome;
    }
    if (count > CHUTES_MAX_PLAYERS) {
        return Messages_failUsage("--at has %d squares: %s", count,
                                  ChutesStatus_getMessage(CHUTES_BAD_PLAYER_COUNT));
    }
    if (options->numberOfPlayers != 0 && options->numberOfPlayers != count) {
        return Messages_failUsage("--at has %d square%s, but --players says %d; drop --players",
                                  count, Numeral_plural(count), options->numberOfPlayers);
    }
    options->numberOfPlayers = count;
    options->positions = *positions;
    return EXIT_DONE;
}

static Exit checkFinishes(const Setting *setting, const AnalysisOptions *options) {
    const Exit outcome = TrapReport_refuse(setting);
    for (int i = 0;
         outcome == EXIT_DONE && options->positions != NULL && i < options->numberOfPlayers; i++) {
        if (!MoveTable_isSafe(setting->moves, options->positions[i])) {
            return Messages_fail(
                "--at: a token on square %d might never finish, because it is in a "
                "trap or can reach one",
                options->positions[i]);
        }
    }
    return outcome;
}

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

static void noteMissingFigures(const Analysis *analysis) {
    noteOverflows(analysis);
    const SoloFigures *solo = &analysis->solo;
    const struct {
        bool known;
        const char *name;
    } figures[] = {{solo->medianTurns != 0, "the median"},
                   {solo->p90Turns != 0, "the 90th percentile"},
                   {solo->modeTurns != 0, "the mode"},
                   {analysis->game.known, "the figures for a game of several players"}};
    Prose missing = {0};
    for (size_t i = 0; i < sizeof figures / sizeof figures[0]; i++) {
        if (!figures[i].known) {
            Prose_add(&missing, "%s%s", missing.length > 0 ? ", " : "", figures[i].name);
        }
    }
    if (missing.length > 0) {
        Messages_note("games that last over %s turns matter on this board, and the distribution is "
                      "not followed that far. Left out: %s",
                      Numeral_grouped(CHUTES_MAX_TURNS).text, Prose_get(&missing));
    }
    Prose_clear(&missing);
}

static Exit printLengths(const SoloFigures *solo) {
    if (solo->remainder >= CHUTES_NEGLIGIBLE) {
        return Messages_fail(
            "--csv needs the whole distribution, but a chance of %.3g remains after "
            "%s turns; --json still gives the means",
            solo->remainder, Numeral_grouped(CHUTES_MAX_TURNS).text);
    }
    AnalysisData_printLengths(solo);
    return EXIT_DONE;
}

static Exit analyze(const Setting *setting, const AnalysisOptions *options,
                    const Arguments *arguments) {
    Analysis *analysis = NULL;
    Exit outcome = checkFinishes(setting, options);
    if (outcome == EXIT_DONE) {
        Progress progress = Progress_make();
        AnalysisOptions watched = *options;
        watched.onProgress = Progress_showAnalysis;
        watched.context = &progress;
        const ChutesStatus status = Analysis_new(&analysis, setting->moves, &watched);
        Progress_erase(&progress);
        outcome = Messages_check(status);
    }
    if (analysis == NULL) {
        return outcome;
    }
    if (Arguments_has(arguments, OPTION_CSV)) {
        outcome = printLengths(&analysis->solo);
    } else if (Arguments_has(arguments, OPTION_JSON)) {
        AnalysisData_printJson(analysis);
        noteMissingFigures(analysis);
    } else {
        AnalysisReport_print(analysis, setting, options->positions);
        noteMissingFigures(analysis);
    }
    Analysis_free(analysis);
    return outcome;
}

static Exit run(const Arguments *arguments) {
    AnalysisOptions options = {.skipJumps = Arguments_has(arguments, OPTION_CSV)};
    if (!Arguments_getInt(arguments, OPTION_PLAYERS, 1, CHUTES_MAX_PLAYERS,
                          &options.numberOfPlayers)) {
        return EXIT_USAGE;
    }
    Setting setting;
    int *positions = NULL;
    Exit outcome = Setting_load(&setting, arguments);
    if (outcome == EXIT_DONE && Arguments_has(arguments, OPTION_AT)) {
        outcome = readPositions(&options, arguments, &setting, &positions);
    }
    if (outcome == EXIT_DONE && Arguments_has(arguments, OPTION_MATRIX)) {
        AnalysisData_printMatrix(&setting);
    } else if (outcome == EXIT_DONE) {
        outcome = analyze(&setting, &options, arguments);
    }
    free(positions);
    Setting_clear(&setting);
    return outcome;
}

const Command ANALYZE_COMMAND = {
    .name = "analyze",
    .summary = "work out the exact odds of a board",
    .help = "Usage: chutes analyze [OPTION...]\n\n"
            "Works out, with no sampling, how long a game lasts, each seat's chance of\n"
            "winning, and what each chute and ladder is worth.\n",
    .examples = "  chutes analyze\n"
                "  chutes analyze --at 97,45\n"
                "  chutes analyze --board ours.txt --rules snakes --players 4 --json\n",
    .groups = FOR_ANALYZE | FOR_BOARDS,
    .run = run,
};
