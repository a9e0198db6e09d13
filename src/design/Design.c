/* Steers the search, and holds what it finds against the exact solver. */
#include "chutes/Design.h"

#include <math.h>
#include <stdlib.h>

#include "Search.h"
#include "analysis/exact/Means.h"
#include "chutes/Analysis.h"
#include "common/Bounds.h"

static const long long MOST_WORK = 10000000000; /* a few seconds */
static const double NEAR = 0.015;               /* a miss that moving one jump can usually mend */
static const double DEFAULT_WITHIN = 0.05;

/* What missing the length counts against looks: at first, its growth in a round, and at most. */
static const double FIRST_URGENCY = 4;
static const double URGENCY_GROWTH = 1.6;
static const double MOST_URGENCY = 1e9;

/* The share of the tolerance that a last move may use, by whether its price is exact. */
static const double EXACT_MARGIN = 0.99;
static const double ESTIMATED_MARGIN = 0.5;

/* How much worse that move may look: at first, and more with each try. */
static const double FIRST_SLACK = 0.5;
static const double SLACK_GROWTH = 0.25;

/* Shares of the miss so far: under the first a board is measured, and under the second it earns
 * more rounds. */
static const double WORTH_MEASURING = 0.999;
static const double REAL_PROGRESS = 0.99;

enum {
    MOVES_FOR_LOOKS = 1000, /* in the first rounds together, within the next two bounds */
    FEWEST_ROUNDS_FOR_LOOKS = 5,
    MOST_ROUNDS_FOR_LOOKS = 50,
    ROUNDS_BETWEEN_MEASURES = 4, /* when prices are estimates */
    MOST_FAILED_MEASURES = 16,   /* each counts as that part of MOST_WORK, since it is slow */
    CHEAP_PART = 30,             /* under that part of MOST_WORK, a strained board is tried anew */
    TURNS_TO_SET_UP = 500,       /* an analysis costs as much as that many before its first */
    SQUARES_FOR_EACH_JUMP = 11,
    MOST_ATTEMPTS = 4,
    TRIED_IN_ROUND = 20, /* pieces, for the move that hits the length */
    STRIDE = 1009,  /* a prime past any count, so it visits each piece once and mixes the kinds */
    STRAINED = 150, /* an urgency at which looks no longer count for much */
    PATIENCE = 40   /* rounds, when the length stays far off and comes no nearer */
};

typedef struct Designer {
    DesignOptions options;
    Rules rules;
    Design nearest; /* in this attempt */
    Search search;
    bool isTooShort;  /* when the search last pressed harder */
    bool isEstimated; /* the pricer's mean is not the length that is wanted */
} Designer;

/* ---- Exact lengths ---- */

static ChutesStatus measureSolo(Designer *designer, const MoveTable *table, double *turns) {
    Means means;
    const ChutesStatus status = chutes_Means_find(&means, table);
    *turns = means.turnsLeft[table->rules.start];
    designer->search.work += 2 * means.work;
    chutes_Means_clear(&means);
    return status == CHUTES_OK && !isfinite(*turns) ? CHUTES_FIGURE_TOO_LARGE : status;
}

static ChutesStatus measureGame(Designer *designer, const MoveTable *table, double *turns) {
    const int players = designer->options.numberOfPlayers;
    Analysis *analysis = NULL;
    ChutesStatus status = Analysis_new(
        &analysis, table, &(AnalysisOptions){.numberOfPlayers = players, .skipJumps = true});
    if (analysis != NULL) {
        const long long eachTurn =
            4LL * table->last * table->outcomeCount * (table->hasPenalty ? 3 : 1);
        designer->search.work += eachTurn * (analysis->solo.turnCount + TURNS_TO_SET_UP);
        *turns = analysis->game.meanTurns;
        status = analysis->game.known ? CHUTES_OK : CHUTES_TOO_COSTLY;
    }
    Analysis_free(analysis);
    return status;
}

static ChutesStatus measure(Designer *designer, const GameBoard *board, double *turns) {
    MoveTable *table = NULL;
    ChutesStatus status = MoveTable_new(&table, board, &designer->rules);
    if (status == CHUTES_OK && !MoveTable_isSafe(table, table->rules.start)) {
        status = CHUTES_MAY_NEVER_FINISH;
    }
    if (status == CHUTES_OK) {
        status = (designer->options.numberOfPlayers > 1 ? measureGame : measureSolo)(designer,
                                                                                     table, turns);
    }
    MoveTable_free(table);
    return status;
}

/* Measures the sketch, keeps it if it is the nearest yet, and corrects the aim by what the pricer
 * got wrong. */
static ChutesStatus check(Designer *designer) {
    Design *design = &designer->nearest;
    GameBoard *board = NULL;
    double turns = 0;
    ChutesStatus status = chutes_Sketch_makeBoard(&designer->search.sketch, &board);
    if (status == CHUTES_OK) {
        status = measure(designer, board, &turns);
    }
    if (status != CHUTES_OK) {
        GameBoard_free(board);
        designer->search.work += MOST_WORK / MOST_FAILED_MEASURES;
        return status != CHUTES_OUT_OF_MEMORY && design->board != NULL ? CHUTES_OK : status;
    }
    const double off = fabs(turns - design->wantedTurns);
    const bool isWithin = off <= designer->options.within;
    if (design->board == NULL || isWithin || off < fabs(design->meanTurns - design->wantedTurns)) {
        GameBoard_free(design->board);
        *design = (Design){board, isWithin, design->wantedTurns, turns};
    } else {
        GameBoard_free(board);
    }
    designer->search.aim = designer->search.mean * design->wantedTurns / turns;
    return CHUTES_OK;
}

/* ---- Rounds ---- */

/* Each piece gets a chance to move, in a random order. */
static ChutesStatus improveAll(Designer *designer, bool shake) {
    Search *search = &designer->search;
    const int count = search->sketch.count;
    const int first = (int)(Sfc64_next(&search->sketch.random) % (uint64_t)count);
    for (int i = 0; i < count; i++) {
        Piece *piece = &search->sketch.pieces[(first + i * STRIDE) % count];
        if (!chutes_Search_improve(search, piece, shake && i == count - 1)) {
            return CHUTES_TOO_MANY_JUMPS;
        }
    }
    const bool isFar = chutes_Search_getMiss(search, search->mean) > NEAR;
    if (isFar && !shake) {
        search->urgency = fmin(search->urgency * URGENCY_GROWTH, MOST_URGENCY);
        designer->isTooShort = search->mean < search->aim;
    }
    const DesignOptions *options = &designer->options;
    const double share = fmin((double)search->work / (double)MOST_WORK, 1);
    return options->onProgress == NULL || options->onProgress(options->context, share)
               ? CHUTES_OK
               : CHUTES_STOPPED;
}

/* Tries to hit the length by moving one of some pieces. Each attempt lets it look a little worse.
 */
static ChutesStatus finish(Designer *designer, int attempt) {
    Search *search = &designer->search;
    const double tolerance = designer->options.within * search->aim / designer->options.turns *
                             (designer->isEstimated ? ESTIMATED_MARGIN : EXACT_MARGIN);
    for (int i = 0; i < smaller(search->sketch.count, TRIED_IN_ROUND) && search->work < MOST_WORK;
         i++) {
        Piece *piece =
            &search->sketch.pieces[(attempt * TRIED_IN_ROUND + i * STRIDE) % search->sketch.count];
        if (chutes_Search_finish(search, piece, tolerance, FIRST_SLACK + SLACK_GROWTH * attempt)) {
            return check(designer);
        }
    }
    return CHUTES_OK;
}

static double getMiss(const Design *design) {
    return design->board == NULL ? INFINITY
                                 : fmax(design->meanTurns / design->wantedTurns,
                                        design->wantedTurns / design->meanTurns) -
                                       1;
}

/* The first rounds are for looks. Later ones also try to hit the length and, once it is near, shake
 * the board, so that each try has new boards to choose from. */
static ChutesStatus runRounds(Designer *designer) {
    Search *search = &designer->search;
    const Design *nearest = &designer->nearest;
    const int forLooks = clamp(MOVES_FOR_LOOKS / search->sketch.count, FEWEST_ROUNDS_FOR_LOOKS,
                               MOST_ROUNDS_FOR_LOOKS);
    int lastRound = forLooks + PATIENCE;
    ChutesStatus status = CHUTES_OK;
    for (int round = 1; status == CHUTES_OK && (round == 1 || search->work < MOST_WORK); round++) {
        const double miss = getMiss(nearest);
        const bool isLate = round > forLooks;
        if (isLate && (nearest->isWithin || (miss > NEAR && round > lastRound))) {
            break;
        }
        status = improveAll(designer, isLate && miss <= NEAR && round % 2 == 1);
        const bool seemsNearer =
            chutes_Search_getMiss(search, search->mean) < WORTH_MEASURING * miss;
        if (status == CHUTES_OK &&
            (round == 1 || seemsNearer ||
             (designer->isEstimated && round % ROUNDS_BETWEEN_MEASURES == 1))) {
            status = check(designer);
        }
        if (status == CHUTES_OK && round == forLooks) { /* an earlier hit would look worse */
            GameBoard_free(nearest->board);
            designer->nearest = (Design){.wantedTurns = nearest->wantedTurns};
            status = check(designer);
        }
        if (getMiss(nearest) < REAL_PROGRESS * miss) {
            lastRound = larger(lastRound, round + PATIENCE);
        }
        if (status == CHUTES_OK && isLate && !nearest->isWithin) {
            status = finish(designer, round - forLooks);
        }
    }
    return status;
}

/* ---- Setting out ---- */

static ChutesStatus startPricer(Designer *designer) {
    Search *search = &designer->search;
    GameBoard *board = NULL;
    MoveTable *table = NULL;
    ChutesStatus status = chutes_Sketch_makeBoard(&search->sketch, &board);
    if (status == CHUTES_OK) {
        status = MoveTable_new(&table, board, &designer->rules);
    }
    if (status == CHUTES_OK) {
        status = MoveTable_countTraps(table) > 0              ? CHUTES_MAY_NEVER_FINISH
                 : chutes_Pricer_init(&search->pricer, table) ? CHUTES_OK
                                                              : CHUTES_OUT_OF_MEMORY;
    }
    for (int square = 0; status == CHUTES_OK && square < table->last; square++) {
        search->sketch.isTaken[square] |= table->mayGetStuck[square];
    }
    MoveTable_free(table);
    GameBoard_free(board);
    return status;
}

/* Only traps are covered so far, so this is the board with no jumps if that has a length at all. */
static ChutesStatus findDefaultLength(Designer *designer) {
    GameBoard *board = NULL;
    ChutesStatus status = chutes_Sketch_makeBoard(&designer->search.sketch, &board);
    if (status == CHUTES_OK) {
        status = measure(designer, board, &designer->options.turns);
    }
    GameBoard_free(board);
    return status;
}

/* One search from scratch, which leaves its best in `nearest`. */
static ChutesStatus attempt(Designer *designer, const MoveTable *empty, int ladders, int chutes) {
    const DesignOptions *options = &designer->options;
    Search *search = &designer->search;
    if ((long long)ladders + chutes > (empty->last - 1 - empty->rules.start) / 2) {
        return CHUTES_TOO_MANY_JUMPS;
    }
    chutes_Sketch_init(&search->sketch, empty, ladders, chutes,
                       options->seed + (uint64_t)search->work);
    search->pinned = 0;
    ChutesStatus status =
        chutes_Search_coverTraps(search, empty) ? startPricer(designer) : CHUTES_MAY_NEVER_FINISH;
    if (status == CHUTES_OK && options->turns == 0) {
        status = findDefaultLength(designer);
    }
    designer->nearest = (Design){.wantedTurns = options->turns};
    search->aim = options->turns / options->numberOfPlayers;
    search->urgency = FIRST_URGENCY;
    if (status == CHUTES_OK) {
        status = search->pinned == search->sketch.count ? check(designer) : runRounds(designer);
    }
    chutes_Pricer_clear(&search->pricer);
    search->pricer = (Pricer){0};
    return status;
}

/* A count that is left to the designer grows or shrinks by a quarter for each step of `tilt`. */
static int countJumps(int asked, int size, int tilt) {
    const int usual = (size + SQUARES_FOR_EACH_JUMP / 2) / SQUARES_FOR_EACH_JUMP;
    const int tilted = usual + tilt * larger(usual, 4) / 4;
    return asked != 0 ? larger(asked, 0) : larger(tilted, smaller(usual, 1));
}

/* Tries again while the length is missed, or is met only at the cost of the board's looks. */
static ChutesStatus designOn(Design *design, Designer *designer, const MoveTable *empty) {
    const DesignOptions *options = &designer->options;
    const Design *nearest = &designer->nearest;
    designer->isEstimated = empty->hasPenalty || options->numberOfPlayers > 1;
    const int traps = MoveTable_countTraps(empty);
    for (int i = 0, tilt = 0; i < MOST_ATTEMPTS && designer->search.work < MOST_WORK; i++) {
        const int chutes = countJumps(options->chutes, empty->last, tilt);
        const ChutesStatus status = attempt(
            designer, empty, countJumps(options->ladders, empty->last, -tilt),
            options->chutes == 0 && 4 * traps < empty->last ? larger(chutes, traps) : chutes);
        if (status == CHUTES_OK && (nearest->isWithin || getMiss(nearest) < getMiss(design)) &&
            nearest->isWithin >= design->isWithin) {
            GameBoard_free(design->board);
            *design = *nearest;
        } else {
            GameBoard_free(nearest->board);
        }
        designer->nearest.board = NULL;
        if (status != CHUTES_OK) {
            return i == 0 || status == CHUTES_OUT_OF_MEMORY || status == CHUTES_STOPPED ? status
                                                                                        : CHUTES_OK;
        }
        if (design->isWithin && (designer->search.urgency < STRAINED ||
                                 designer->search.work > MOST_WORK / CHEAP_PART)) {
            break;
        }
        tilt += designer->search.urgency < STRAINED ? 0 : designer->isTooShort ? 1 : -1;
    }
    return CHUTES_OK;
}

ChutesStatus Design_search(Design *design, const DesignOptions *options) {
    DesignOptions full = options != NULL ? *options : (DesignOptions){0};
    *design = (Design){0};
    if (!(full.turns >= 0 && isfinite(full.turns) && full.within >= 0) ||
        smaller(full.ladders, full.chutes) < CHUTES_NO_JUMPS) {
        return CHUTES_BAD_OPTION;
    }
    if (full.numberOfPlayers < 0) {
        return CHUTES_BAD_PLAYER_COUNT;
    }
    if (full.within == 0) {
        full.within = DEFAULT_WITHIN;
    }
    full.numberOfPlayers = larger(full.numberOfPlayers, 1);
    Designer *designer = calloc(1, sizeof *designer);
    if (designer == NULL) {
        return CHUTES_OUT_OF_MEMORY;
    }
    designer->options = full;
    designer->rules = Rules_withDefaults(full.rules);
    designer->rules.bump = false;
    GameBoard *board = NULL;
    MoveTable *empty = NULL;
    ChutesStatus status = GameBoard_newEmpty(&board, full.size != 0 ? full.size : BOARD_SIZE - 1);
    if (status == CHUTES_OK) {
        status = MoveTable_new(&empty, board, &designer->rules);
    }
    if (status == CHUTES_OK) {
        status = designOn(design, designer, empty);
    }
    if (status != CHUTES_OK) {
        GameBoard_free(design->board);
        *design = (Design){0};
    }
    free(designer);
    MoveTable_free(empty);
    GameBoard_free(board);
    return status;
}
