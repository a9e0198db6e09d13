#include <inttypes.h>
#include <math.h>

#include "Command.h"
#include "chutes/BoardFile.h"
#include "chutes/Design.h"
#include "chutes/GameOptions.h"
#include "cli/base/Details.h"
#include "cli/base/Numeral.h"
#include "cli/base/Progress.h"
#include "cli/base/Prose.h"
#include "cli/base/Setup.h"
#include "cli/base/SetupCheck.h"
#include "cli/base/SetupOptions.h"
#include "cli/base/System.h"
#include "design/Cards.h"

static const double MINUTES_WITHIN = 0.02; /* as a share */
static const double CARD_SECONDS = 20;
static const int MOST_BOARDS_TRIED = 12;
static const int MOST_FAILED_SEARCHES = 3;
static const double FEW_TURNS = 5;
static const double MOST_DECIMALS = 12;

typedef struct Order {
    DesignOptions options;
    double minutes; /* 0 if the length is in turns */
    double pace;
    double cardShare; /* of the turns on the chosen board, those that bring a question */
    bool mayGrow;     /* to make room for the questions */
} Order;

static double findMinutes(const Order *order, double turns, double cardShare) {
    return turns * (order->pace + cardShare * CARD_SECONDS) / 60;
}

/* The search knows only turns, so the cards' time is given as a longer turn. */
static void aimAtMinutes(Order *order, double cardShare) {
    order->options.turns = order->minutes / findMinutes(order, 1, cardShare);
    order->options.within = order->options.turns * MINUTES_WITHIN;
}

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
    order->mayGrow =
        !Arguments_has(arguments, OPTION_SIZE) && !Arguments_has(arguments, OPTION_BOARD);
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
        aimAtMinutes(order, 0);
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
    /* With as many decimals as show that it is within the order's margin. */
    const double within = order->options.within > 0 ? order->options.within : CHUTES_USUAL_WITHIN;
    const int decimals =
        design->isSimulated ? 0 : (int)fmin(fmax(ceil(-log10(within)), 0), MOST_DECIMALS);
    Prose_add(prose, "%s%.*f turns on average for ", design->isSimulated ? "about " : "", decimals,
              design->meanTurns);
    if (order->minutes > 0) {
        Prose_add(prose, "%d player%s, or %s minutes at %g seconds a turn", players,
                  Numeral_plural(players),
                  Numeral_rounded(findMinutes(order, design->meanTurns, order->cardShare)).text,
                  order->pace);
        if (order->cardShare > 0) {
            Prose_add(prose, " and %g seconds for each of about %.1f question cards", CARD_SECONDS,
                      design->meanTurns * order->cardShare);
        }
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
    if (order->cardShare > 0 && share > 0.9) {
        return "give more --minutes, fewer questions or another --seed";
    }
    return share < 1
               ? "for a longer game, give a larger --size, more --chutes or fewer --ladders"
               : "for a shorter game, give a smaller --size, more --ladders or fewer --chutes";
}

static void noteFlaws(const Order *order, const Design *design) {
    if (design->balancedSize != 0) {
        Messages_note("this length takes over twice as many chutes as ladders; --size %d would "
                      "give a balanced board",
                      design->balancedSize);
    }
    if (order->minutes > 0 && design->meanTurns < FEW_TURNS * order->options.numberOfPlayers) {
        Messages_note(
            "each player gets under %g turns; more --minutes or fewer --players make a better game",
            FEW_TURNS);
    }
}

static Exit report(const Order *order, const Design *design, const Setup *setup) {
    /* main reports a failed write */
    BoardFile_write(stdout, setup->board, &setup->rules, &setup->details);
    noteFlaws(order, design);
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

static Exit explainFailure(ChutesStatus status, const Setup *setup) {
    if (status == CHUTES_TOO_MANY_JUMPS) {
        return Messages_fail("the jumps do not fit on %d squares, since each needs two of its own, "
                             "in different rows and clear of marks and words; give fewer --ladders "
                             "and --chutes, fewer --columns or a larger --size",
                             setup->rules.lastSquare);
    }
    if (status == CHUTES_MAY_NEVER_FINISH) {
        return Messages_fail("these dice leave traps, and each needs a chute of its own; give more "
                             "--chutes, or --overshoot win");
    }
    if (status == CHUTES_TOO_COSTLY) {
        return Messages_fail("games this long cannot be measured for several players; give fewer "
                             "--minutes, a smaller --size, or --turns");
    }
    if (status == CHUTES_BAD_OPTION) {
        return Messages_failUsage(
            "--ladders and --chutes count the board's own too, and it has %d and %d",
            Board_countLadders(setup->board), Board_countChutes(setup->board));
    }
    return Messages_check(status);
}

static Exit search(Design *design, const Order *order, const Setup *setup, Progress *progress) {
    DesignOptions options = order->options;
    options.board = setup->board;
    options.rules = &setup->rules;
    options.details = &setup->details;
    options.onProgress = showProgress;
    options.context = progress;
    const ChutesStatus status = Design_search(design, &options);
    Progress_erase(progress);
    return status == CHUTES_OK ? EXIT_DONE : explainFailure(status, setup);
}

/* As it will be once the deck is dealt on that board. With no words, the share is left alone. */
static Exit findCardShare(double *share, const Order *order, const Board *board, const Setup *setup,
                          const QuestionList *deck) {
    int squares[CHUTES_MAX_SQUARES] = {0};
    bool hasWords[CHUTES_MAX_SQUARES + 1] = {false};
    bool hasAny = deck->count > 0;
    const bool fits = Deck_plan(deck, board, setup, squares) >= deck->count;
    for (int square = 1; square <= CHUTES_MAX_SQUARES; square++) {
        hasWords[square] = !fits || setup->details.words[square] != NULL;
        hasAny |= hasWords[square];
    }
    for (int i = 0; i < deck->count; i++) {
        hasWords[squares[i]] = true;
    }
    const GameOptions game = {
        .board = board, .rules = setup->rules, .numberOfPlayers = order->options.numberOfPlayers};
    return hasAny ? Messages_check(chutes_Cards_findShare(share, game, hasWords)) : EXIT_DONE;
}

/* Starts again from an empty board with room for so many more words, in whole rows of ten. */
static Exit enlarge(Setup *setup, int missing) {
    const int size = (setup->rules.lastSquare + missing + missing / 4 + 9) / 10 * 10;
    setup->rules.lastSquare = size < CHUTES_MAX_SQUARES ? size : CHUTES_MAX_SQUARES;
    Board_free(setup->board);
    return Messages_check(Board_newEmpty(&setup->board, setup->rules.lastSquare));
}

/* The searches for one order. How many cards a game brings depends on its board, so each board that
 * is found corrects the aim for the next search, and the best board is kept. */
typedef struct Hunt {
    Order aim;
    Progress progress;
    Design best;
    double leastMiss; /* of the best board, as a share of the minutes */
    int boardsTried;
    int failedSearches;
    bool hasMetCards; /* on any board so far */
} Hunt;

/* Keeps the board if it is the nearest yet to the minutes, and otherwise frees it. */
static void keepNearer(Hunt *hunt, Order *order, Design found, double cardShare) {
    double miss = 0; /* Without cards, the search has already done what it can. */
    if (hunt->hasMetCards) {
        miss = fabs(findMinutes(order, found.meanTurns, cardShare) / order->minutes - 1);
        found.wantedTurns = hunt->aim.options.turns;
        found.isWithin = miss <= MINUTES_WITHIN;
    }
    hunt->boardsTried++;
    Board_free(miss < hunt->leastMiss ? hunt->best.board : found.board);
    if (miss < hunt->leastMiss) {
        hunt->best = found;
        hunt->leastMiss = miss;
        order->cardShare = cardShare;
    }
}

/* The size grows only until one board has held all the questions. */
static Exit tryBoard(Hunt *hunt, Order *order, Setup *setup, const QuestionList *deck) {
    Design found = {0};
    double cardShare = 0;
    Exit outcome = search(&found, &hunt->aim, setup, &hunt->progress);
    if (outcome == EXIT_DONE && order->minutes > 0) {
        outcome = findCardShare(&cardShare, order, found.board, setup, deck);
        aimAtMinutes(&hunt->aim, cardShare);
        hunt->aim.options.seed++;
        hunt->failedSearches += !found.isWithin;
        hunt->hasMetCards |= cardShare > 0;
    }
    if (outcome != EXIT_DONE) {
        Board_free(found.board);
        return outcome;
    }
    const int missing =
        deck->count - Deck_plan(deck, found.board, setup, (int[CHUTES_MAX_SQUARES]){0});
    if (missing <= 0 || !order->mayGrow || setup->rules.lastSquare == CHUTES_MAX_SQUARES) {
        keepNearer(hunt, order, found, cardShare);
        return EXIT_DONE;
    }
    Board_free(found.board);
    const bool isTooLong = !found.isWithin && found.meanTurns > found.wantedTurns;
    if (hunt->best.board == NULL && order->minutes > 0 && isTooLong) {
        hunt->failedSearches = MOST_FAILED_SEARCHES; /* A larger board would be longer still. */
    } else if (hunt->best.board == NULL) {
        hunt->aim = *order; /* A short game skips more squares, and would ask for too many. */
        return enlarge(setup, missing);
    }
    hunt->boardsTried++;
    return EXIT_DONE;
}

static Exit fillOrder(Order *order, Setup *setup, QuestionList *deck) {
    Hunt hunt = {.aim = *order, .progress = Progress_make(), .leastMiss = INFINITY};
    Exit outcome = EXIT_DONE;
    while (outcome == EXIT_DONE && hunt.leastMiss > MINUTES_WITHIN &&
           hunt.boardsTried < MOST_BOARDS_TRIED && hunt.failedSearches < MOST_FAILED_SEARCHES) {
        outcome = tryBoard(&hunt, order, setup, deck);
    }
    if (hunt.best.board != NULL) {
        Board_free(setup->board);
        setup->board = hunt.best.board;
    } else if (outcome == EXIT_DONE) {
        outcome = Messages_fail("no board was found that holds %d questions and takes %g minutes; "
                                "give more --minutes or fewer questions",
                                deck->count, order->minutes);
    }
    if (outcome == EXIT_DONE) {
        outcome = Deck_deal(deck, setup);
    }
    return outcome == EXIT_DONE ? report(order, &hunt.best, setup) : outcome;
}

static Exit run(const Arguments *arguments) {
    Order order;
    Setup setup = {0};
    QuestionList deck = {0};
    Exit outcome = readOrder(&order, arguments);
    if (outcome == EXIT_DONE) {
        outcome = SetupOptions_load(&setup, arguments, "empty");
    }
    if (outcome == EXIT_DONE) {
        outcome = SetupCheck_players(&setup, order.options.numberOfPlayers);
    }
    if (outcome == EXIT_DONE) {
        outcome = Details_read(&setup.details, &deck, arguments);
    }
    if (outcome == EXIT_DONE) {
        outcome = fillOrder(&order, &setup, &deck);
    }
    chutes_QuestionList_clear(&deck);
    Setup_clear(&setup);
    return outcome;
}

const Command DESIGN_COMMAND = {
    .name = "design",
    .summary = "make a new board that lasts as long as you ask",
    .help = "Usage: chutes design [OPTION...]\n\n"
            "Writes a new board file, with its rules, to standard output, and its exact\n"
            "length and its seed to standard error.\n",
    .examples = "  chutes design --size 64 --minutes 8 --players 3 > ours.txt\n"
                "  chutes design --board ours.txt --minutes 12 --players 3\n"
                "  chutes design --turns 30 --rules snakes --seed 7\n"
                "  chutes design --minutes 20 --words questions.csv > quiz.txt\n",
    .groups = FOR_DESIGN,
    .run = run,
};
