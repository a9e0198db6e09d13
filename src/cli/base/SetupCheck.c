#include "SetupCheck.h"

#include "Prose.h"
#include "chutes/GameOptions.h"
#include "chutes/JumpChain.h"

static Exit failOnLoop(const Board *board) {
    const int first = JumpChain_findLoop(board);
    Prose loop = {0};
    int square = first;
    do {
        Prose_add(&loop, "%d -> ", square);
        square = Board_getDestination(board, square);
    } while (square != first);
    Messages_fail("with --chain, these jumps form a loop: %s%d; remove one, or drop --chain",
                  Prose_get(&loop), first);
    Prose_clear(&loop);
    return EXIT_FAILED;
}

/* Says why the rules do not go together, and what to change. */
static Exit failOnRules(const Rules *rules, int squares, ChutesStatus status) {
    const int dice = rules->dice;
    const int sides = rules->sides;
    if (status == CHUTES_SIX_NEEDS_ONE_DIE) {
        return Messages_failUsage("--again six, which --rules snakes includes, needs a single die; "
                                  "with %dd%d, give --again doubles or --again never",
                                  dice, sides);
    }
    if (status == CHUTES_DOUBLES_NEED_TWO_DICE) {
        return Messages_failUsage(
            "--again doubles needs two dice or more; give --dice 2d%d, or --again six", sides);
    }
    if (status == CHUTES_DICE_TOO_LARGE) {
        return Messages_failUsage("%dd%d can roll %d, but the board has %d squares; give smaller "
                                  "--dice or a larger board",
                                  dice, sides, dice * sides, squares);
    }
    if (status == CHUTES_WEIGHTS_NEED_SIDES) {
        return Messages_failUsage(
            "--weights has %d faces, but --dice says %d; give --dice %dd%d, or %d weights",
            rules->weightCount, sides, dice, rules->weightCount, sides);
    }
    if (status == CHUTES_BAD_ENTER_SUM) {
        return Messages_failUsage("%dd%d adds up to %d to %d; give --enter sums in that range",
                                  dice, sides, dice, dice * sides);
    }
    if (status == CHUTES_ENTER_NEEDS_START_0) {
        return Messages_failUsage(
            "--enter is for tokens that start off the board; give --start 0, or drop --enter");
    }
    if (status == CHUTES_MARK_WITH_PENALTY) {
        return Messages_failUsage(
            "--roll-again does not go with a penalty for three sixes; give --three-sixes play");
    }
    if (status == CHUTES_PENALTY_NEEDS_AGAIN) {
        return Messages_failUsage(
            "--three-sixes needs extra rolls; give --again %s, or --three-sixes play",
            dice == 1 ? "six" : "doubles");
    }
    return Messages_check(status);
}

static void noteRulesOfFile(const Setup *setup) {
    if (setup->fileHasRules) {
        Messages_note("the board file states rules too; an option replaces its line, and --rules "
                      "all but the marked squares. To drop just one, remove its line");
    }
}

Exit SetupCheck_complete(Setup *setup) {
    const ChutesStatus status = Rules_fitToBoard(&setup->rules, setup->board);
    if (status == CHUTES_OK) {
        return Messages_check(MoveTable_new(&setup->moves, setup->board, &setup->rules));
    }
    noteRulesOfFile(setup);
    for (int square = 0; status == CHUTES_BAD_MARK && square <= CHUTES_MAX_SQUARES; square++) {
        const char *fault = Rules_checkMark(&setup->rules, setup->board, square);
        if (fault != NULL) {
            return Messages_failUsage("--%s cannot have square %d: %s",
                                      setup->rules.missTurn[square] ? "miss-turn" : "roll-again",
                                      square, fault);
        }
    }
    const Rules full = Rules_withDefaults(&setup->rules);
    return status == CHUTES_JUMP_LOOP
               ? failOnLoop(setup->board)
               : failOnRules(&full, Board_getLastSquare(setup->board), status);
}

Exit SetupCheck_players(const Setup *setup, int players) {
    if (setup->rules.bump && players > CHUTES_MAX_BUMP_PLAYERS) {
        noteRulesOfFile(setup);
        return Messages_failUsage(
            "--bump allows %d players at most, not %d; seat fewer, or drop --bump",
            CHUTES_MAX_BUMP_PLAYERS, players);
    }
    return EXIT_DONE;
}
