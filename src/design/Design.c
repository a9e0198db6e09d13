/* Searches for a board, and then mends its faults. A search that avoided them from the start would
 * change the board that each seed gives. */
#include "chutes/Design.h"

#include <math.h>
#include <stdlib.h>

#include "Designer.h"
#include "Length.h"
#include "Sketch.h"
#include "house/Bounds.h"

const ChutesException CHUTES_TOO_MANY_JUMPS[1] = {{"the jumps do not fit on the board"}};

static const double DEFAULT_WITHIN = 0.05;

enum {
    MOST_MENDS = 6,
    MENDING_PART = 20 /* of the work of a search */
};

static int askFor(int count) {
    return count > 0 ? count : CHUTES_NO_JUMPS;
}

/* Makes a copy of the board without its new jumps that are of one square or that no token can take;
 * or NULL if there are none. */
static ChutesStatus dropFaults(Board **sound, const Board *board, const DesignOptions *options) {
    MoveTable *table = NULL;
    const ChutesStatus status = MoveTable_new(&table, board, options->rules);
    *sound = NULL;
    if (status != CHUTES_OK) {
        return status;
    }
    bool canLand[ALL_SQUARES];
    bool isFaulty = false;
    chutes_Sketch_findLandings(table, canLand);
    for (int from = 1; from < table->last; from++) {
        const int to = Board_getDestination(board, from);
        if (to != Board_getDestination(options->board, from) &&
            (abs(to - from) == 1 || !canLand[from])) {
            Board_removeJump(table->board, from);
            isFaulty = true;
        }
    }
    const ChutesStatus copied = isFaulty ? Board_copy(sound, table->board) : CHUTES_OK;
    MoveTable_free(table);
    return copied;
}

/* Puts new jumps in place of the faulty ones. Where that misses a length that was met, it searches
 * once more from the beginning. */
static ChutesStatus mend(Design *design, const DesignOptions *options) {
    DesignOptions again = *options;
    again.turns = design->wantedTurns;
    again.ladders = askFor(Board_countLadders(design->board));
    again.chutes = askFor(Board_countChutes(design->board));
    const bool wasWithin = design->isWithin;
    Board *sound = NULL;
    ChutesStatus status = dropFaults(&sound, design->board, options);
    for (int i = 0; status == CHUTES_OK && sound != NULL && i < MOST_MENDS; i++, again.seed++) {
        Design mended = {0};
        again.board = sound;
        status = chutes_Designer_run(&mended, &again, true, MOST_WORK / MENDING_PART);
        if (wasWithin && !mended.isWithin && status != CHUTES_OUT_OF_MEMORY &&
            status != CHUTES_STOPPED) {
            DesignOptions afresh = *options;
            afresh.seed = again.seed;
            Board_free(mended.board);
            status = chutes_Designer_run(&mended, &afresh, true, MOST_WORK);
        }
        Board_free(sound);
        sound = NULL;
        if (status == CHUTES_OK && mended.isWithin >= wasWithin) {
            Board_free(design->board);
            *design = mended;
            status = dropFaults(&sound, design->board, options);
        } else {
            Board_free(mended.board);
            design->hasFaults = true;
        }
    }
    design->hasFaults |= sound != NULL;
    Board_free(sound);
    return status == CHUTES_OUT_OF_MEMORY || status == CHUTES_STOPPED ? status : CHUTES_OK;
}

static ChutesStatus checkOptions(const DesignOptions *options) {
    if (!(options->turns >= 0 && isfinite(options->turns) && options->within >= 0) ||
        smaller(options->ladders, options->chutes) < CHUTES_NO_JUMPS) {
        return CHUTES_BAD_OPTION;
    }
    if (options->board != NULL &&
        ((options->ladders != 0 &&
          larger(options->ladders, 0) < Board_countLadders(options->board)) ||
         (options->chutes != 0 &&
          larger(options->chutes, 0) < Board_countChutes(options->board)))) {
        return CHUTES_BAD_OPTION;
    }
    return options->numberOfPlayers < 0 ? CHUTES_BAD_PLAYER_COUNT : CHUTES_OK;
}

ChutesStatus Design_search(Design *design, const DesignOptions *options) {
    DesignOptions full = options != NULL ? *options : (DesignOptions){0};
    Rules rules = Rules_withDefaults(full.rules);
    Board *empty = NULL;
    *design = (Design){0};
    ChutesStatus status = checkOptions(&full);
    if (status == CHUTES_OK && full.board == NULL) {
        status = Board_newEmpty(&empty, full.size != 0 ? full.size : CHUTES_CLASSIC_SQUARES);
        full.board = empty;
    }
    if (status != CHUTES_OK) {
        return status;
    }
    full.rules = &rules;
    full.size = Board_getLastSquare(full.board);
    full.within = full.within != 0 ? full.within : DEFAULT_WITHIN;
    full.numberOfPlayers = larger(full.numberOfPlayers, 1);
    status = chutes_Designer_run(design, &full, false, MOST_WORK);
    if (status == CHUTES_OK) {
        status = mend(design, &full);
    }
    if (status != CHUTES_OK) {
        Board_free(design->board);
        *design = (Design){0};
    } else if (full.turns != 0 &&
               Board_countLadders(full.board) + Board_countChutes(full.board) == 0 &&
               full.ladders == 0 && full.chutes == 0 &&
               Board_countChutes(design->board) > 2 * Board_countLadders(design->board)) {
        design->balancedSize = chutes_Length_findBalancedSize(full, design->wantedTurns);
    }
    Board_free(empty);
    return status;
}
