/* The designer's search.
 *
 * A board must look well and last as long as was ordered, and moving one jump changes both. So the
 * jumps take turns: each is lifted, tries some random squares, and comes down where it costs least.
 * The cost is its blemishes, such as crossing another jump, plus the urgency times the share by
 * which the length would miss.
 *
 * Say that 30 turns are wanted, and that a ladder has two offers:
 *
 *                blemishes   length   miss   cost at urgency 4   at urgency 100
 *     12 -> 31       0         33     0.10         0.4                10
 *     14 -> 55       4         30     0            4                   4
 *
 * The urgency starts low, so the first rounds make a tidy board. It grows for as long as the length
 * is far off. Once that is near, one jump tries every pair of squares, to hit it.
 *
 * Those lengths are the pricer's, which are quick but may be estimates. So each likely board is
 * measured, and the aim is corrected by what the pricer got wrong. */
#include "Designer.h"

#include <math.h>
#include <stdlib.h>

#include "Length.h"
#include "Search.h"
#include "house/Bounds.h"

static const long long MOST_WORK = 10000000000; /* a few seconds */

/* In turns of a player alone. A longer game for several takes too long to measure. */
static const double LONGEST_AIM = 20000;

static const double NEAR = 0.015; /* a miss that moving one jump can usually mend */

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
    SQUARES_FOR_EACH_JUMP = 11,
    SQUARES_FOR_EACH_TRAP = 4, /* at least, or its chutes could not fit */
    MOST_ATTEMPTS = 4,
    TRIED_IN_ROUND = 20, /* pieces, for the move that hits the length */
    STRIDE = 1009,  /* a prime past any count, so it visits each piece once and mixes the kinds */
    STRAINED = 150, /* an urgency at which looks no longer count for much */
    PATIENCE = 40   /* rounds, when the length stays far off and comes no nearer */
};

typedef struct Designer {
    DesignOptions options;
    long long mostWork; /* by the end of this attempt */
    Design nearest;     /* in this attempt */
    Search search;
    bool isEarly;     /* boards are still chosen for their looks, so a rough length will do */
    bool isTooShort;  /* when the search last pressed harder */
    bool isEstimated; /* the pricer's mean is not the length that is wanted */
} Designer;

static void setAim(Designer *designer, double aim) {
    designer->search.aim = designer->options.numberOfPlayers > 1 ? fmin(aim, LONGEST_AIM) : aim;
}

/* One new jump may keep every token from another. Without that other the game is the same, but it
 * falls short of a count that was ordered. */
static ChutesStatus dropUselessJumps(Board *board, const DesignOptions *options, bool *isWhole) {
    MoveTable *table = NULL;
    const ChutesStatus status = MoveTable_new(&table, board, options->rules);
    if (status != CHUTES_OK) {
        return status;
    }
    bool canLand[ALL_SQUARES];
    MoveTable_findLandings(table, canLand, (bool[ALL_SQUARES]){0});
    for (int from = 1; from < table->last; from++) {
        const int to = Board_getDestination(board, from);
        if (!canLand[from] && to != Board_getDestination(options->board, from)) {
            Board_removeJump(board, from);
            *isWhole &= (to > from ? options->ladders : options->chutes) == 0;
        }
    }
    MoveTable_free(table);
    return CHUTES_OK;
}

/* Measures the sketch, keeps it if it is the nearest yet, and corrects the aim by what the pricer
 * got wrong. */
static ChutesStatus check(Designer *designer) {
    Design *design = &designer->nearest;
    Board *board = NULL;
    Length length;
    ChutesStatus status = chutes_Sketch_makeBoard(&designer->search.sketch, &board);
    bool isWhole = true;
    if (status == CHUTES_OK) {
        status = dropUselessJumps(board, &designer->options, &isWhole);
    }
    if (status == CHUTES_OK) {
        DesignOptions options = designer->options;
        options.turns = designer->isEarly ? 0 : options.turns;
        status = chutes_Length_measure(&length, &options, board, &designer->search.work);
    }
    if (status != CHUTES_OK) {
        Board_free(board);
        designer->search.work += MOST_WORK / MOST_FAILED_MEASURES;
        return status != CHUTES_OUT_OF_MEMORY && design->board != NULL ? CHUTES_OK : status;
    }
    const double turns = length.turns;
    const double off = fabs(turns - design->wantedTurns);
    const bool isWithin =
        isWhole && off <= designer->options.within && (length.error == 0 || !designer->isEarly);
    if (design->board == NULL || isWithin || off < fabs(design->meanTurns - design->wantedTurns)) {
        Board_free(design->board);
        *design =
            (Design){board, isWithin, design->wantedTurns, turns, .isSimulated = length.error > 0};
    } else {
        Board_free(board);
    }
    setAim(designer, designer->search.mean * design->wantedTurns / turns);
    return CHUTES_OK;
}

/* ---- Rounds ---- */

/* Each piece gets a chance to move, in a random order. */
static ChutesStatus improveAll(Designer *designer, bool shake) {
    Search *search = &designer->search;
    const int count = search->sketch.count - search->sketch.kept;
    const int first = (int)(Sfc64_next(&search->sketch.random) % (uint64_t)count);
    for (int i = 0; i < count; i++) {
        Piece *piece = &search->sketch.pieces[search->sketch.kept + (first + i * STRIDE) % count];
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
    const int count = search->sketch.count - search->sketch.kept;
    for (int i = 0; i < smaller(count, TRIED_IN_ROUND) && search->work < designer->mostWork; i++) {
        Piece *piece =
            &search->sketch
                 .pieces[search->sketch.kept + (attempt * TRIED_IN_ROUND + i * STRIDE) % count];
        if (chutes_Search_finish(search, piece, tolerance, FIRST_SLACK + SLACK_GROWTH * attempt)) {
            return check(designer);
        }
    }
    return CHUTES_OK;
}

/* By what share it is too long or too short. */
static double getMiss(const Design *design) {
    if (design->board == NULL) {
        return INFINITY;
    }
    const double ratio = design->meanTurns / design->wantedTurns;
    return fmax(ratio, 1 / ratio) - 1;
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
    for (int round = 1; status == CHUTES_OK && (round == 1 || search->work < designer->mostWork);
         round++) {
        const double miss = getMiss(nearest);
        const bool isLate = round > forLooks;
        designer->isEarly = round < forLooks;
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
            Board_free(nearest->board);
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
    Board *board = NULL;
    MoveTable *table = NULL;
    ChutesStatus status = chutes_Sketch_makeBoard(&search->sketch, &board);
    if (status == CHUTES_OK) {
        status = MoveTable_new(&table, board, designer->options.rules);
    }
    if (status == CHUTES_OK && MoveTable_countTraps(table) > 0) {
        status = CHUTES_MAY_NEVER_FINISH;
    }
    if (status == CHUTES_OK && !chutes_Pricer_init(&search->pricer, table)) {
        status = CHUTES_OUT_OF_MEMORY;
    }
    for (int square = 0; status == CHUTES_OK && square < table->last; square++) {
        search->sketch.isTaken[square] |= table->mayGetStuck[square];
    }
    MoveTable_free(table);
    Board_free(board);
    return status;
}

/* Only traps are covered so far, so this is the board as it was given, if that has a length at all.
 */
static ChutesStatus findDefaultLength(Designer *designer) {
    Board *board = NULL;
    ChutesStatus status = chutes_Sketch_makeBoard(&designer->search.sketch, &board);
    if (status == CHUTES_OK) {
        Length length;
        status = chutes_Length_measure(&length, &designer->options, board, &designer->search.work);
        designer->options.turns = length.turns;
    }
    Board_free(board);
    return status;
}

/* One search that adds so many jumps, which leaves its best in `nearest`. */
static ChutesStatus attempt(Designer *designer, const MoveTable *base, int ladders, int chutes) {
    const DesignOptions *options = &designer->options;
    Search *search = &designer->search;
    chutes_Sketch_init(&search->sketch, base, options->details,
                       options->seed + (uint64_t)search->work);
    search->pinned = search->sketch.kept;
    if ((long long)ladders + chutes > (base->last - 1 - base->rules.start - search->pinned) / 2) {
        return CHUTES_TOO_MANY_JUMPS;
    }
    chutes_Sketch_addPieces(&search->sketch, ladders, chutes);
    ChutesStatus status =
        chutes_Search_coverTraps(search, base) ? startPricer(designer) : CHUTES_MAY_NEVER_FINISH;
    if (status == CHUTES_OK && options->turns == 0) {
        status = findDefaultLength(designer);
    }
    designer->nearest = (Design){.wantedTurns = options->turns};
    setAim(designer, options->turns / options->numberOfPlayers);
    search->urgency = FIRST_URGENCY;
    designer->isEarly = false;
    if (status == CHUTES_OK) {
        status = search->pinned == search->sketch.count ? check(designer) : runRounds(designer);
    }
    chutes_Pricer_clear(&search->pricer);
    search->pricer = (Pricer){0};
    return status;
}

/* How many of a kind to add. A count that is left to the designer grows or shrinks by a quarter for
 * each step of `tilt`. A board that has enough already gets a few more, since only those can move.
 */
static int countNewJumps(int asked, const Board *board, bool ladders, int tilt) {
    const int kept = ladders ? Board_countLadders(board) : Board_countChutes(board);
    const int usual =
        (Board_getLastSquare(board) + SQUARES_FOR_EACH_JUMP / 2) / SQUARES_FOR_EACH_JUMP;
    const int step = tilt * larger(usual, 4) / 4;
    const int fewest = kept > 0 ? larger(1 + step, 0) : smaller(usual, 1);
    return asked != 0 ? larger(asked, 0) - kept : larger(usual + step - kept, fewest);
}

/* The pricer takes it that no token rests where a jump starts. */
static bool hasStopOnJump(const MoveTable *table) {
    bool found = false;
    for (int square = 0; square < table->last; square++) {
        found |= table->rests[table->rests[square]] != table->rests[square];
    }
    return found;
}

static bool hasJumps(const Board *board) {
    return Board_countLadders(board) + Board_countChutes(board) > 0;
}

/* Whether the board has jumps of its own, and needs no more. If so, it is the design. */
static bool isRightAlready(Design *design, Designer *designer, const MoveTable *base) {
    const DesignOptions *options = &designer->options;
    if (options->turns == 0 || options->ladders != 0 || options->chutes != 0 ||
        !hasJumps(base->board)) {
        return false;
    }
    if (attempt(designer, base, 0, 0) == CHUTES_OK && designer->nearest.isWithin) {
        *design = designer->nearest;
        return true;
    }
    Board_free(designer->nearest.board);
    designer->nearest.board = NULL;
    return false;
}

/* A tilt above 0 asks for a longer game: more chutes and fewer ladders. */
static ChutesStatus attemptWithTilt(Designer *designer, const MoveTable *base, int tilt) {
    const DesignOptions *options = &designer->options;
    const int ladders = countNewJumps(options->ladders, base->board, true, -tilt);
    int chutes = countNewJumps(options->chutes, base->board, false, tilt);
    const int traps = MoveTable_countTraps(base);
    const bool canCoverTraps = options->chutes == 0 && traps * SQUARES_FOR_EACH_TRAP < base->last;
    if (canCoverTraps) {
        chutes = larger(chutes, traps);
    }
    return attempt(designer, base, ladders, chutes);
}

/* Takes the attempt's board if it is better than the design's, and frees the other. */
static void keepBetter(Design *design, Design *attempted) {
    const bool isNearer = !design->isWithin && getMiss(attempted) < getMiss(design);
    if (attempted->isWithin || isNearer) {
        Board_free(design->board);
        *design = *attempted;
    } else {
        Board_free(attempted->board);
    }
    attempted->board = NULL;
}

/* Tries again while the length is missed, or is met only at the cost of the board's looks. */
static ChutesStatus designOn(Design *design, Designer *designer, const MoveTable *base) {
    const DesignOptions *options = &designer->options;
    const Search *search = &designer->search;
    designer->isEstimated = base->hasPenalty || options->numberOfPlayers > 1 || hasStopOnJump(base);
    /* Where most jumps are kept, it pays to try more counts, and each more briefly. */
    const bool mayGrow = hasJumps(base->board) && (options->ladders == 0 || options->chutes == 0);
    const int attempts = mayGrow ? 3 * MOST_ATTEMPTS : MOST_ATTEMPTS;
    for (int i = 0, tilt = 0; i < attempts && search->work < MOST_WORK; i++) {
        designer->mostWork = mayGrow ? search->work + MOST_WORK / CHEAP_PART : MOST_WORK;
        const ChutesStatus status = attemptWithTilt(designer, base, tilt);
        if (status != CHUTES_OK) {
            Board_free(designer->nearest.board);
            const bool isFatal = status == CHUTES_OUT_OF_MEMORY || status == CHUTES_STOPPED;
            return isFatal || design->board == NULL ? status : CHUTES_OK;
        }
        keepBetter(design, &designer->nearest);
        const bool isStrained = search->urgency >= STRAINED;
        const bool isCheap = search->work <= MOST_WORK / CHEAP_PART;
        if (design->isWithin && (mayGrow || !isStrained || !isCheap)) {
            break;
        }
        if (isStrained || mayGrow) {
            tilt += designer->isTooShort ? 1 : -1;
        }
    }
    return CHUTES_OK;
}

ChutesStatus chutes_Designer_run(Design *design, const DesignOptions *options) {
    *design = (Design){0};
    Designer *designer = calloc(1, sizeof *designer);
    if (designer == NULL) {
        return CHUTES_OUT_OF_MEMORY;
    }
    designer->options = *options;
    MoveTable *base = NULL;
    ChutesStatus status = MoveTable_new(&base, options->board, options->rules);
    if (status == CHUTES_OK && !isRightAlready(design, designer, base)) {
        status = designOn(design, designer, base);
    }
    free(designer);
    MoveTable_free(base);
    return status;
}
