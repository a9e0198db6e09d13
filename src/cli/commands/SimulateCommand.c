#include <inttypes.h>
#include <stdlib.h>

#include "Command.h"
#include "chutes/GameOptions.h"
#include "cli/base/Numeral.h"
#include "cli/base/Progress.h"
#include "cli/base/Seats.h"
#include "cli/base/SetupOptions.h"
#include "cli/base/System.h"
#include "cli/base/TrapReport.h"
#include "cli/reports/SimulationReport.h"
#include "house/Bounds.h"

enum {
    DEFAULT_GAMES = 1000000
};

/* After Ctrl-C the exact figures are given only if they take no more seconds than this. */
static const double GRACE = 0.25;

/* The budget for exact figures under bumping: a blink, and about a quarter of the games' time. It
 * is not in seconds, so that a seed always gives the same output. */
static const double BUMPING_AT_LEAST = 1e8;
static const double BUMPING_PER_ROLL = 1.5;

/* Watches over the games, and then over the exact figures. */
typedef struct Watch {
    Progress progress;
    long long games;
    double exactBegan;
} Watch;

static bool watchGames(void *context, long long finished) {
    Watch *watch = context;
    const bool stops = System_wasInterrupted();
    Progress_show(&watch->progress, "%s of %s games (%d%%); %s", Numeral_grouped(finished).text,
                  Numeral_grouped(watch->games).text, (int)(100 * finished / watch->games),
                  stops ? "finishing those under way" : "Ctrl-C stops");
    return !stops;
}

static bool watchExactFigures(void *context, double share) {
    Watch *watch = context;
    Progress_showAnalysis(&watch->progress, share);
    return !System_wasInterrupted() || System_getSeconds() < watch->exactBegan + GRACE;
}

static bool readOptions(SimulationOptions *options, const Arguments *arguments) {
    *options = (SimulationOptions){.seed = System_makeSeed(),
                                   .threads = clamp(System_countCores(), 1, CHUTES_MAX_THREADS)};
    uint64_t games = DEFAULT_GAMES;
    const bool valid =
        Arguments_getNumber(arguments, OPTION_GAMES, 1, CHUTES_MAX_GAMES, &games) &&
        Arguments_getNumber(arguments, OPTION_SEED, 0, UINT64_MAX, &options->seed) &&
        Arguments_getInt(arguments, OPTION_THREADS, 1, CHUTES_MAX_THREADS, &options->threads);
    options->games = (long long)games;
    return valid;
}

static Exit playGames(Simulation **simulation, const Setup *setup, SimulationOptions options,
                      Watch *watch) {
    options.onProgress = watchGames;
    options.context = watch;
    const ChutesStatus status = Simulation_new(simulation, setup->moves, &options);
    Progress_erase(&watch->progress);
    if (status == CHUTES_TOO_COSTLY) {
        return Messages_fail("a solo game on this board averages over %s rolls, too long to "
                             "simulate; 'chutes analyze' gives its figures",
                             Numeral_grouped(CHUTES_MAX_MEAN_ROLLS).text);
    }
    if (status == CHUTES_ROLL_LIMIT) {
        return Messages_fail("a game had no winner after %s rolls for each player, so there are no "
                             "fair estimates",
                             Numeral_grouped(CHUTES_ROLLS_PER_PLAYER).text);
    }
    return Messages_check(status);
}

static void report(const Simulation *simulation, const Setup *setup, const Seats *seats,
                   uint64_t seed, bool json, Watch *watch) {
    watch->exactBegan = System_getSeconds();
    const AnalysisOptions options = {.numberOfPlayers = seats->count,
                                     .squares = seats->squares,
                                     .skipJumps = true,
                                     .skipSoloChances = true,
                                     .onProgress = watchExactFigures,
                                     .context = watch,
                                     .bumpingBudget = BUMPING_AT_LEAST +
                                                      BUMPING_PER_ROLL * simulation->rolls.mean *
                                                          (double)simulation->games};
    Analysis *analysis = NULL;
    const ChutesStatus status = Analysis_new(&analysis, setup->moves, &options);
    Progress_erase(&watch->progress);

    /* The games are played, so they are shown even if the exact figures fail. */
    const GameFigures exact = analysis != NULL ? analysis->game : (GameFigures){.known = false};
    if (json) {
        SimulationReport_printJson(simulation, &exact, seed, &setup->rules);
    } else {
        SimulationReport_print(simulation, &exact, seed, seats->squares, setup);
    }
    if (exact.isPastBudget) {
        Messages_note(
            "the exact figures are left out: with --bump they would take longer than these "
            "games; 'chutes analyze' gives them where it can");
    } else if (status == CHUTES_MAY_NEVER_FINISH) {
        Messages_note("the exact figures are left out: only a bump can free a trapped token");
    } else if (!exact.known) {
        Messages_note("the exact figures are left out: %s",
                      ChutesStatus_getMessage(status == CHUTES_OK ? CHUTES_TOO_COSTLY : status));
    }
    Analysis_free(analysis);
}

static Exit simulate(const Setup *setup, const Seats *seats, const SimulationOptions *options,
                     const Arguments *arguments) {
    Simulation *simulation = NULL;
    Watch watch = {.progress = Progress_make(), .games = options->games};
    System_catchSignals(true);
    Exit outcome = playGames(&simulation, setup, *options, &watch);
    if (simulation == NULL) {
        return outcome;
    }
    if (simulation->games > 0) {
        report(simulation, setup, seats, options->seed, Arguments_has(arguments, OPTION_JSON),
               &watch);
    }
    if (System_wasInterrupted()) {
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
    Setup setup;
    Seats seats = {0};
    Exit outcome = SetupOptions_load(&setup, arguments, "classic");
    if (outcome == EXIT_DONE) {
        outcome = Seats_read(&seats, arguments, &setup);
    }
    if (outcome == EXIT_DONE && Setup_bumps(&setup, seats.count)) {
        outcome = TrapReport_warn(&setup);
    } else if (outcome == EXIT_DONE) {
        outcome = Seats_checkFinish(&seats, &setup);
    }
    if (outcome == EXIT_DONE) {
        options.numberOfPlayers = seats.count;
        Token tokens[CHUTES_MAX_PLAYERS];
        for (int i = 0; i < seats.count; i++) {
            tokens[i] =
                (Token){seats.squares != NULL ? seats.squares[i] : setup.rules.start, false};
        }
        options.tokens = tokens;
        outcome = simulate(&setup, &seats, &options, arguments);
    }
    free(seats.squares);
    Setup_clear(&setup);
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
