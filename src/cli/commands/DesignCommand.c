#include <inttypes.h>

#include "Command.h"
#include "chutes/BoardFile.h"
#include "chutes/Design.h"
#include "chutes/GameOptions.h"
#include "cli/base/Numeral.h"
#include "cli/base/Progress.h"
#include "cli/base/Prose.h"
#include "cli/base/Setup.h"
#include "cli/base/System.h"

static const double MINUTES_WITHIN = 0.02; /* as a share */
static const double FEW_TURNS = 5;

typedef struct Order {
    DesignOptions options;
    double minutes; /* 0 if the length is in turns */
    double pace;
} Order;

static bool readJumpCount(const Arguments *arguments, Option option, int *count) {
    const bool valid = Arguments_getInt(arguments, option, 0, CHUTES_MAX_SQUARES / 2, count);
    if (Arguments_has(arguments, option) && *count == 0) {
        *count = CHUTES_NO_JUMPS;
    }
    return valid;
}

static Exit readOrder(Order *order, const Arguments *arguments) {
    *order = (Order){.options = {.seed = System_makeSeed()}, .pace = 10};
    DesignOptions *options = &order->options;
    int players = 2;
    if (!Arguments_getFraction(arguments, OPTION_TURNS, &options->turns) ||
        !Arguments_getFraction(arguments, OPTION_WITHIN, &options->within) ||
        !Arguments_getFraction(arguments, OPTION_MINUTES, &order->minutes) ||
        !Arguments_getFraction(arguments, OPTION_PACE, &order->pace) ||
        !Arguments_getInt(arguments, OPTION_PLAYERS, 1, CHUTES_MAX_PLAYERS, &players) ||
        !Arguments_getNumber(arguments, OPTION_SEED, 0, UINT64_MAX, &options->seed) ||
        !readJumpCount(arguments, OPTION_LADDERS, &options->ladders) ||
        !readJumpCount(arguments, OPTION_CHUTES, &options->chutes)) {
        return EXIT_USAGE;
    }
    if (order->minutes > 0) {
        options->numberOfPlayers = players;
        options->turns = order->minutes * 60 / order->pace;
        options->within = options->turns * MINUTES_WITHIN;
    } else if (Arguments_has(arguments, OPTION_PLAYERS) || Arguments_has(arguments, OPTION_PACE)) {
        return Messages_failUsage(
            "--players and --pace go with --minutes; --turns is for a player alone");
    }
    return EXIT_DONE;
}

static bool showProgress(void *progress, double share) {
    Progress_show(progress, "Looking for a board (%d%% of the longest search)", (int)(100 * share));
    return true;
}

static void addLength(Prose *prose, const Order *order, const Design *design) {
    const int players = order->options.numberOfPlayers;
    Prose_add(prose, "%.11g turns on average for ", design->meanTurns);
    if (order->minutes > 0) {
        Prose_add(prose, "%d player%s, or %s minutes at %g seconds a turn", players,
                  Numeral_plural(players),
                  Numeral_rounded(design->meanTurns * order->pace / 60).text, order->pace);
    } else {
        Prose_add(prose, "a player alone");
    }
    Prose_add(prose, " (--seed %" PRIu64 ")", order->options.seed);
}

static const char *adviseOnMiss(const Order *order, const Design *design) {
    const double share = design->meanTurns / design->wantedTurns;
    if (order->minutes == 0 && share > 0.99 && share < 1.01) {
        return "give a wider --within, more jumps or another --seed";
    }
    return share < 1
               ? "for a longer game, give a larger --size, more --chutes or fewer --ladders"
               : "for a shorter game, give a smaller --size, more --ladders or fewer --chutes";
}

static Exit report(const Order *order, const Design *design, const Rules *rules) {
    BoardFile_writeWithRules(stdout, design->board, rules); /* main reports a failed write */
    fflush(stdout);
    if (rules->bump && order->options.numberOfPlayers > 1) {
        Messages_note("bumping is left out of the length; 'chutes simulate' estimates it");
    }
    if (rules->places && order->options.numberOfPlayers > 2) {
        Messages_note("the length is up to the first finish, and --places plays on after that");
    }
    if (order->minutes > 0 && design->meanTurns < FEW_TURNS * order->options.numberOfPlayers) {
        Messages_note(
            "each player gets under %g turns; more --minutes or fewer --players make a better game",
            FEW_TURNS);
    }
    Prose length = {0};
    addLength(&length, order, design);
    if (design->isWithin) {
        Messages_note("this board takes %s", Prose_get(&length));
    } else {
        Messages_fail("no board was found that takes %.11g %s. The nearest, which was written, "
                      "takes %s; %s",
                      order->minutes > 0 ? order->minutes : design->wantedTurns,
                      order->minutes > 0 ? "minutes" : "turns", Prose_get(&length),
                      adviseOnMiss(order, design));
    }
    Prose_clear(&length);
    return design->isWithin ? EXIT_DONE : EXIT_FAILED;
}

static Exit explainFailure(ChutesStatus status, int size) {
    switch (status) {
    case CHUTES_TOO_MANY_JUMPS:
        return Messages_fail(
            "the jumps do not fit on %d squares, since each needs two of its own, "
            "in different rows; give fewer --ladders and --chutes, or a larger --size",
            size);
    case CHUTES_MAY_NEVER_FINISH:
        return Messages_fail("these dice leave traps, and each needs a chute of its own; give more "
                             "--chutes, or --overshoot win");
    case CHUTES_TOO_COSTLY:
        return Messages_fail("games this long cannot be worked out for several players; give fewer "
                             "--minutes, a smaller --size, or --turns");
    default:
        return Messages_check(status);
    }
}

static Exit run(const Arguments *arguments) {
    Order order;
    Setup setup = {0};
    Exit outcome = readOrder(&order, arguments);
    if (outcome == EXIT_DONE) {
        outcome = Setup_load(&setup, arguments, "empty");
    }
    if (outcome == EXIT_DONE) {
        outcome = Setup_checkPlayers(&setup, order.options.numberOfPlayers);
    }
    if (outcome == EXIT_DONE) {
        Progress progress = Progress_make();
        order.options.size = setup.rules.lastSquare;
        order.options.rules = &setup.rules;
        order.options.onProgress = showProgress;
        order.options.context = &progress;
        Design design;
        const ChutesStatus status = Design_search(&design, &order.options);
        Progress_erase(&progress);
        outcome = status == CHUTES_OK ? report(&order, &design, &setup.rules)
                                      : explainFailure(status, order.options.size);
        GameBoard_free(design.board);
    }
    Setup_clear(&setup);
    return outcome;
}

const Command DESIGN_COMMAND = {
    .name = "design",
    .summary = "make a new board that lasts as long as you ask",
    .help = "Usage: chutes design [OPTION...]\n\n"
            "Writes a new board file, with its rules, to standard output, and its exact\n"
            "length and its seed to standard error.\n",
    .examples = "  chutes design --size 30 --minutes 10 --players 4 > ours.txt\n"
                "  chutes design --turns 30 --rules snakes --seed 7\n"
                "  chutes design | chutes board --board - --format svg > board.svg\n",
    .groups = FOR_DESIGN,
    .run = run,
};
