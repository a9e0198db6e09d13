#include "chutes/Design.h"

#include <math.h>

#include "Designer.h"
#include "Length.h"
#include "house/Bounds.h"

const char CHUTES_TOO_MANY_JUMPS[] = "the jumps do not fit on the board";

/* For several players. Longer games take too long to measure, so a longer order aims at this. */
static const double MOST_TURNS_EACH = 5000;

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
    full.within = full.within != 0 ? full.within : CHUTES_USUAL_WITHIN;
    full.numberOfPlayers = larger(full.numberOfPlayers, 1);
    const double wanted = full.turns;
    if (full.numberOfPlayers > 1) {
        full.turns = fmin(wanted, MOST_TURNS_EACH * full.numberOfPlayers);
        full.within *= wanted > full.turns ? full.turns / wanted : 1;
    }
    status = chutes_Designer_run(design, &full);
    if (full.turns < wanted) {
        design->wantedTurns = wanted;
        design->isWithin = fabs(design->meanTurns - wanted) <= full.within * wanted / full.turns;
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
