#include <inttypes.h>
#include <unistd.h>

#include "Command.h"
#include "chutes/GameOptions.h"
#include "cli/System.h"
#include "cli/output/Numeral.h"
#include "cli/output/SimulationReport.h"
#include "cli/output/TrapReport.h"

enum {
    DEFAULT_GAMES = 1000000,
    QUIET_REPORTS = 5 /* a short run shows no progress */
};

typedef struct Progress {
    long long games;
    bool visible;
    int reports;
    int width; /* of the line on the screen */
} Progress;

static bool showProgress(void *context, long long finished) {
    Progress *progress = context;
    if (progress->visible && ++progress->reports >= QUIET_REPORTS) {
        progress->width = fprintf(
            stderr, "\r%s of %s games (%d%%); Ctrl-C stops ", Numeral_grouped(finished).text,
            Numeral_grouped(progress->games).text, (int)(100 * finished / progress->games));
    }
    if (System_wasInterrupted()) {
        System_catchSignals(false); /* games under way are finished, unless Ctrl-C comes again */
        return false;
    }
    return true;
}

static int countCores(void) {
    const long cores = sysconf(_SC_NPROCESSORS_ONLN);
    return cores < 1 ? 1 : cores > CHUTES_MAX_THREADS ? CHUTES_MAX_THREADS : (int)cores;
}

static bool readOptions(SimulationOptions *options, const Arguments *arguments) {
    *options = (SimulationOptions){.seed = System_makeSeed(), .threads = countCores()};
    uint64_t games = DEFAULT_GAMES;
    const bool valid =
        Arguments_getNumber(arguments, OPTION_GAMES, 1, CHUTES_MAX_GAMES, &games) &&
        Arguments_getNumber(arguments, OPTION_SEED, 0, UINT64_MAX, &options->seed) &&
        Arguments_getInt(arguments, OPTION_THREADS, 1, CHUTES_MAX_THREADS, &options->threads) &&
        Arguments_getInt(arguments, OPTION_PLAYERS, 1, CHUTES_MAX_PLAYERS,
                         &options->numberOfPlayers);
    options->games = (long long)games;
    return valid;
}

static Exit playGames(Simulation **simulation, const Setting *setting, SimulationOptions options) {
    Progress progress = {.games = options.games, .visible = System_isTerminal(stderr)};
    options.onProgress = showProgress;
    options.context = &progress;
    System_catchSignals(true);
    const ChutesStatus status = Simulation_new(simulation, setting->moves, &options);
    System_catchSignals(false);
    if (progress.width > 0) {
        fprintf(stderr, "\r%*s\r", progress.width + 2, ""); /* and the "^C" after it */
    }
    if (status == CHUTES_TOO_COSTLY) {
        return Messages_fail("a solo game on this board averages over %s rolls, too long to "
                             "simulate; 'chutes analyze' gives its figures",
                             Numeral_grouped(CHUTES_MAX_MEAN_ROLLS).text);
    }
    return Messages_check(status);
}

static void report(const Simulation *simulation, const Setting *setting, uint64_t seed, bool json) {
    const AnalysisOptions options = {
        .numberOfPlayers = simulation->numberOfPlayers, .skipJumps = true, .countRolls = true};
    Analysis *analysis = NULL;
    const ChutesStatus status = Analysis_new(&analysis, setting->moves, &options);
    /* The games are played, so they are shown even if the exact figures fail. */
    const GameFigures exact = analysis != NULL ? analysis->game : (GameFigures){.known = false};
    if (json) {
        SimulationReport_printJson(simulation, &exact, seed);
    } else {
        SimulationReport_print(simulation, &exact, seed, setting);
    }
    if (!exact.known) {
        Messages_note("the exact figures are left out: %s",
                      ChutesStatus_getMessage(status == CHUTES_OK ? CHUTES_TOO_COSTLY : status));
    }
    Analysis_free(analysis);
}

static Exit simulate(const Setting *setting, const SimulationOptions *options,
                     const Arguments *arguments) {
    Simulation *simulation = NULL;
    Exit outcome = playGames(&simulation, setting, *options);
    if (simulation == NULL) {
        return outcome;
    }
    if (simulation->games > 0) {
        report(simulation, setting, options->seed, Arguments_has(arguments, OPTION_JSON));
    }
    if (simulation->games < options->games) {
        Messages_note("interrupted after %s of %s games", Numeral_grouped(simulation->games).text,
                      Numeral_grouped(options->games).text);
        outcome = EXIT_INTERRUPTED;
    } else if (!Arguments_has(arguments, OPTION_SEED)) {
        Messages_note("to repeat this run, give --seed %" PRIu64, options->seed);
    }
    Simulation_free(simulation);
    return outcome;
}

static Exit run(const Arguments *arguments) {
    SimulationOptions options;
    if (!readOptions(&options, arguments)) {
        return EXIT_USAGE;
    }
    Setting setting;
    Exit outcome = Setting_load(&setting, arguments);
    if (outcome == EXIT_DONE) {
        outcome = TrapReport_refuse(&setting);
    }
    if (outcome == EXIT_DONE) {
        outcome = simulate(&setting, &options, arguments);
    }
    Setting_clear(&setting);
    return outcome;
}

const Command SIMULATE_COMMAND = {
    .name = "simulate",
    .summary = "play many games and compare them with the exact odds",
    .help = "Usage: chutes simulate [OPTION...]\n\n"
            "Plays many games, and shows each estimate with its 95% interval beside the\n"
            "exact value. Ctrl-C prints what has finished.\n",
    .examples = "  chutes simulate\n"
                "  chutes simulate --games 100000000 --players 4 --seed 1\n",
    .groups = FOR_SIMULATE | FOR_BOARDS,
    .run = run,
};
