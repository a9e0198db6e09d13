#include <stdlib.h>

#include "AnalysisData.h"
#include "AnalysisReport.h"
#include "Command.h"
#include "TrapReport.h"
#include "chutes/GameOptions.h"

/* Reads --at into the options. The caller frees the positions in any case. */
static Exit readPositions(AnalysisOptions *options, const Arguments *arguments,
                          const Setting *setting, int **positions) {
    int count = 0;
    const Exit exit = Arguments_getList(arguments, OPTION_AT, 0, setting->rules.lastSquare - 1,
                                        positions, &count);
    if (exit != EXIT_DONE) {
        return exit;
    }
    if (count > CHUTES_MAX_PLAYERS) {
        return Messages_failUsage("--at has %d squares: %s", count,
                                  ChutesStatus_getMessage(CHUTES_BAD_PLAYER_COUNT));
    }
    if (options->numberOfPlayers != 0 && options->numberOfPlayers != count) {
        return Messages_failUsage("--at has %d square%s, but --players says %d; drop --players",
                                  count, Prose_plural(count), options->numberOfPlayers);
    }
    options->numberOfPlayers = count;
    options->positions = *positions;
    return EXIT_DONE;
}

static Exit checkFinishes(const Setting *setting, const AnalysisOptions *options) {
    const Exit exit = TrapReport_refuse(setting);
    for (int i = 0; exit == EXIT_DONE && options->positions != NULL && i < options->numberOfPlayers;
         i++) {
        if (!MoveTable_isSafe(setting->moves, options->positions[i])) {
            return Messages_fail(
                "--at: a token on square %d might never finish, because it is in a "
                "trap or can reach one",
                options->positions[i]);
        }
    }
    return exit;
}

static void noteMissingFigures(const Analysis *analysis) {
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
                      Prose_grouped(CHUTES_MAX_TURNS).text, missing.text);
    }
}

static Exit printLengths(const SoloFigures *solo) {
    if (solo->remainder >= CHUTES_NEGLIGIBLE) {
        return Messages_fail(
            "--csv needs the whole distribution, but a chance of %.3g remains after "
            "%s turns; --json still gives the means",
            solo->remainder, Prose_grouped(CHUTES_MAX_TURNS).text);
    }
    AnalysisData_printLengths(solo);
    return EXIT_DONE;
}

static Exit analyze(const Setting *setting, const AnalysisOptions *options,
                    const Arguments *arguments) {
    Analysis *analysis = NULL;
    Exit exit = checkFinishes(setting, options);
    if (exit == EXIT_DONE) {
        exit = Messages_check(Analysis_new(&analysis, setting->moves, options));
    }
    if (analysis == NULL) {
        return exit;
    }
    if (Arguments_has(arguments, OPTION_CSV)) {
        exit = printLengths(&analysis->solo);
    } else if (Arguments_has(arguments, OPTION_JSON)) {
        AnalysisData_printJson(analysis);
        noteMissingFigures(analysis);
    } else {
        AnalysisReport_print(analysis, setting, options->positions);
        noteMissingFigures(analysis);
    }
    Analysis_free(analysis);
    return exit;
}

static Exit run(const Arguments *arguments) {
    const unsigned tables = WITH(OPTION_CSV) | WITH(OPTION_MATRIX); /* both are for one token */
    AnalysisOptions options = {.skipJumps = Arguments_has(arguments, OPTION_CSV)};
    if (!Arguments_checkExclusive(arguments, tables | WITH(OPTION_JSON)) ||
        !Arguments_checkExclusive(arguments, tables | WITH(OPTION_AT)) ||
        !Arguments_getInt(arguments, OPTION_PLAYERS, 1, CHUTES_MAX_PLAYERS,
                          &options.numberOfPlayers)) {
        return EXIT_USAGE;
    }
    Setting setting;
    int *positions = NULL;
    Exit exit = Setting_load(&setting, arguments);
    if (exit == EXIT_DONE && Arguments_has(arguments, OPTION_AT)) {
        exit = readPositions(&options, arguments, &setting, &positions);
    }
    if (exit == EXIT_DONE && Arguments_has(arguments, OPTION_MATRIX)) {
        AnalysisData_printMatrix(&setting);
    } else if (exit == EXIT_DONE) {
        exit = analyze(&setting, &options, arguments);
    }
    free(positions);
    Setting_clear(&setting);
    return exit;
}

const Command ANALYZE_COMMAND = {
    .name = "analyze",
    .summary = "work out the exact odds of a board",
    .help = "Usage: chutes analyze [OPTION...]\n\n"
            "Works out, with no sampling, how long a game lasts, each seat's chance of\n"
            "winning, and what each chute and ladder is worth.\n\n"
            "Options:\n"
            "  --players K        1 to 10000 players (2)\n"
            "  --at LIST          the players' squares, the first of them to move\n"
            "  --json             print every figure as one object\n"
            "  --csv              print the chance that a solo game ends in each turn\n"
            "  --matrix           print the transition matrix for one roll, as CSV\n",
    .examples = "  chutes analyze\n"
                "  chutes analyze --at 97,45\n"
                "  chutes analyze --board ours.txt --rules snakes --players 4 --json\n",
    .options = BOARD_OPTIONS | WITH(OPTION_PLAYERS) | WITH(OPTION_AT) | WITH(OPTION_JSON) |
               WITH(OPTION_CSV) | WITH(OPTION_MATRIX),
    .run = run,
};
