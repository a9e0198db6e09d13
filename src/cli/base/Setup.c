#include "Setup.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "Numeral.h"
#include "Prose.h"
#include "Style.h"
#include "chutes/BoardFile.h"
#include "chutes/GameOptions.h"
#include "chutes/JumpChain.h"
#include "chutes/RulesText.h"

/* ---- Reading ---- */

/* Each option replaces its own rule, and --rules, which comes first, replaces them all. */
static Exit applyRuleOptions(Rules *rules, const Arguments *arguments) {
    for (Option option = OPTION_RULES; option < OPTION_COUNT; option++) {
        const char *name = Options_get(option).name;
        const char *value = arguments->values[option];
        if (value != NULL && RulesText_set(rules, name, value) != CHUTES_OK) {
            return Messages_failUsage("--%s takes %s, not '%s'", name, RulesText_getHint(name),
                                      value);
        }
    }
    return EXIT_DONE;
}

/* The reader's messages are caught on their way, because the table hides standard error. */
static ChutesStatus readAndTell(Setup *setup, FILE *in, const char *name, int size) {
    char *said = NULL;
    size_t length = 0;
    FILE *messages = open_memstream(&said, &length);
    if (messages == NULL) {
        return CHUTES_OUT_OF_MEMORY;
    }
    const BoardFileOptions options = {.size = size, .messages = messages, .name = name};
    const ChutesStatus status =
        BoardFile_read(&setup->board, &setup->rules, &setup->details, in, &options);
    fclose(messages);
    fputs(said != NULL ? said : "", stderr);
    free(said);
    setup->fileHasNotes = length > 0;
    return status;
}

static Exit readBoardFile(Setup *setup, const char *path, int size) {
    const bool isStdin = strcmp(path, "-") == 0;
    FILE *in = isStdin ? stdin : fopen(path, "rb");
    if (in == NULL) {
        return Messages_fail("cannot open the board '%s': %s (the built-in boards are classic, "
                             "classic-48, junior and empty)",
                             path, strerror(errno));
    }
    Prose name = {0};
    Prose_addEscaped(&name, isStdin ? "<stdin>" : path);
    const ChutesStatus status = readAndTell(setup, in, Prose_get(&name), size);
    Prose_clear(&name);
    if (isStdin) {
        clearerr(stdin); /* a board typed at the terminal ends with Ctrl-D; the game reads on */
    } else {
        fclose(in);
    }
    const bool explained = status == CHUTES_BAD_BOARD_FILE || status == CHUTES_READ_FAILED;
    return explained ? EXIT_FAILED : Messages_check(status);
}

static Exit loadBoard(Setup *setup, const char *name, int size) {
    const ChutesStatus status = BoardFile_readBuiltIn(&setup->board, name, size);
    if (status == CHUTES_BAD_OPTION) {
        return Messages_failUsage("--size %d contradicts the size of the %s board; for a "
                                  "board with no jumps, give --board empty",
                                  size, name);
    }
    return status == CHUTES_UNKNOWN_BOARD ? readBoardFile(setup, name, size)
                                          : Messages_check(status);
}

Exit Setup_load(Setup *setup, const Arguments *arguments, const char *defaultBoard) {
    *setup = (Setup){0};
    int size = 0;
    /* Bad options are refused before any input is read. */
    if (applyRuleOptions(&(Rules){0}, arguments) != EXIT_DONE ||
        !Arguments_getInt(arguments, OPTION_SIZE, CHUTES_MIN_SQUARES, CHUTES_MAX_SQUARES, &size)) {
        return EXIT_USAGE;
    }
    const char *name = arguments->values[OPTION_BOARD];
    const Exit outcome = loadBoard(setup, name != NULL ? name : defaultBoard, size);
    if (outcome != EXIT_DONE) {
        return outcome;
    }
    setup->fileHasRules = Setup_hasHouseRules(setup) && !Arguments_has(arguments, OPTION_RULES);
    applyRuleOptions(&setup->rules, arguments);
    return Setup_complete(setup);
}

/* ---- Checking ---- */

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
                      "all of them. To drop just one, remove its line");
    }
}

Exit Setup_complete(Setup *setup) {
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

Exit Setup_checkPlayers(const Setup *setup, int players) {
    if (setup->rules.bump && players > CHUTES_MAX_BUMP_PLAYERS) {
        noteRulesOfFile(setup);
        return Messages_failUsage(
            "--bump allows %d players at most, not %d; seat fewer, or drop --bump",
            CHUTES_MAX_BUMP_PLAYERS, players);
    }
    return EXIT_DONE;
}

/* ---- Describing ---- */

bool Setup_hasHouseRules(const Setup *setup) {
    return strcmp(RulesText_summarize(&setup->rules).text, RulesText_summarize(NULL).text) != 0;
}

BoardLayout Setup_layOut(const Setup *setup, int room) {
    const int columns = setup->details.columns;
    return BoardLayout_make(setup->board, columns <= room ? columns : 0, MOST_COLUMNS);
}

const char *Setup_nameSquare(const Setup *setup, int square) {
    if (setup->rules.missTurn[square] || setup->rules.rollAgain[square]) {
        return setup->rules.missTurn[square] ? "miss" : "again";
    }
    return setup->details.words[square][0] != '\0' ? "words" : "";
}

const char *Setup_findWords(const Setup *setup, const Move *move) {
    return Move_hasLanded(move) ? setup->details.words[move->to] : "";
}

Description Setup_describeBoard(const Setup *setup) {
    const int last = setup->rules.lastSquare;
    const int ladders = Board_countLadders(setup->board);
    const int chutes = Board_countChutes(setup->board);
    Description description;
    snprintf(description.text, sizeof description.text, "%d squares, %d ladder%s, %d chute%s", last,
             ladders, Numeral_plural(ladders), chutes, Numeral_plural(chutes));
    return description;
}

void Setup_printRules(const Setup *setup) {
    Prose rules = {0};
    Prose_add(&rules, "Rules: %s", RulesText_summarize(&setup->rules).text);
    Prose_print(&rules);
}

void Setup_print(const Setup *setup) {
    printf("Board: %s\n", Setup_describeBoard(setup).text);
    Setup_printRules(setup);
}
