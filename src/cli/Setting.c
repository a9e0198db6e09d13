#include "Setting.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "Digits.h"
#include "chutes/BoardFile.h"
#include "chutes/JumpChain.h"
#include "cli/output/Numeral.h"
#include "cli/output/Prose.h"

static bool readDice(Rules *rules, const char *value) {
    const char *text = value;
    uint64_t dice = 1;
    uint64_t sides = 0;
    bool valid = *text == 'd' || *text == 'D' || Digits_read(&text, &dice);
    if (valid && (*text == 'd' || *text == 'D')) {
        text++;
        valid = Digits_read(&text, &sides) && *text == '\0';
    }
    if (!valid || dice < 1 || dice > CHUTES_MAX_DICE || sides < 2 || sides > CHUTES_MAX_SIDES) {
        Messages_failUsage("--dice takes a value such as 2d6 or d15, not '%s': %s", value,
                           ChutesStatus_getMessage(CHUTES_BAD_DICE));
        return false;
    }
    rules->dice = (int)dice;
    rules->sides = (int)sides;
    return true;
}

static bool readRules(Rules *rules, const Arguments *arguments) {
    int snakes = 0;
    if (!Arguments_getChoice(arguments, OPTION_RULES, &snakes)) {
        return false;
    }
    *rules = Rules_withDefaults(snakes ? &SNAKES_RULES : NULL);
    int overshoot = (int)rules->overshoot;
    int again = (int)rules->again;
    const char *dice = arguments->values[OPTION_DICE];
    const bool valid = Arguments_getChoice(arguments, OPTION_OVERSHOOT, &overshoot) &&
                       Arguments_getChoice(arguments, OPTION_AGAIN, &again) &&
                       Arguments_getInt(arguments, OPTION_START, 0, 1, &rules->start) &&
                       (dice == NULL || readDice(rules, dice));
    rules->overshoot = (Overshoot)overshoot;
    rules->again = (RollAgain)again;
    rules->chain = Arguments_has(arguments, OPTION_CHAIN);
    return valid;
}

static Exit readBoardFile(GameBoard **board, const char *path, int size) {
    const bool isStdin = strcmp(path, "-") == 0;
    FILE *in = isStdin ? stdin : fopen(path, "rb");
    if (in == NULL) {
        return Messages_fail("cannot open the board '%s': %s (the built-in boards are classic, "
                             "classic-48 and empty)",
                             path, strerror(errno));
    }
    Prose name = {0};
    Prose_addEscaped(&name, isStdin ? "<stdin>" : path);
    const ChutesStatus status = BoardFile_read(
        board, in, &(BoardFileOptions){.size = size, .messages = stderr, .name = Prose_get(&name)});
    Prose_clear(&name);
    if (isStdin) {
        clearerr(stdin); /* a board typed at the terminal ends with Ctrl-D; the game reads on */
    } else {
        fclose(in);
    }
    const bool explained = status == CHUTES_BAD_BOARD_FILE || status == CHUTES_READ_FAILED;
    return explained ? EXIT_FAILED : Messages_check(status);
}

static Exit loadBoard(GameBoard **board, const char *name, int size) {
    const ChutesStatus status = BoardFile_readBuiltIn(board, name, size);
    if (status == CHUTES_BAD_OPTION) {
        return Messages_failUsage("--size %d contradicts the %s board, whose size is 100; for a "
                                  "board with no jumps, give --board empty",
                                  size, name);
    }
    return status == CHUTES_UNKNOWN_BOARD ? readBoardFile(board, name, size)
                                          : Messages_check(status);
}

Exit Setting_load(Setting *setting, const Arguments *arguments) {
    *setting = (Setting){0};
    int size = 0;
    if (!readRules(&setting->rules, arguments) ||
        !Arguments_getInt(arguments, OPTION_SIZE, CHUTES_MIN_SQUARES, CHUTES_MAX_SQUARES, &size)) {
        return EXIT_USAGE;
    }
    const char *name = arguments->values[OPTION_BOARD];
    const Exit outcome = loadBoard(&setting->board, name != NULL ? name : "classic", size);
    return outcome == EXIT_DONE ? Setting_complete(setting) : outcome;
}

static Exit failOnLoop(const GameBoard *board) {
    const int first = JumpChain_findLoop(board);
    Prose loop = {0};
    int square = first;
    do {
        Prose_add(&loop, "%d -> ", square);
        square = GameBoard_getDestination(board, square);
    } while (square != first);
    Messages_fail("with --chain, these jumps form a loop: %s%d; remove one, or drop --chain",
                  Prose_get(&loop), first);
    Prose_clear(&loop);
    return EXIT_FAILED;
}

Exit Setting_complete(Setting *setting) {
    const Rules *rules = &setting->rules;
    const ChutesStatus status = Rules_fitToBoard(&setting->rules, setting->board);
    switch (status) {
    case CHUTES_SIX_NEEDS_ONE_DIE:
        return Messages_failUsage("--again six, which --rules snakes includes, needs a single die; "
                                  "with %dd%d, give --again doubles or --again never",
                                  rules->dice, rules->sides);
    case CHUTES_DOUBLES_NEED_TWO_DICE:
        return Messages_failUsage("--again doubles needs two dice or more; give --dice 2d%d, or "
                                  "--again six",
                                  rules->sides);
    case CHUTES_DICE_TOO_LARGE:
        return Messages_failUsage("%dd%d can roll %d, but the board has %d squares; give smaller "
                                  "--dice or a larger board",
                                  rules->dice, rules->sides, rules->dice * rules->sides,
                                  GameBoard_getLastSquare(setting->board));
    case CHUTES_JUMP_LOOP:
        return failOnLoop(setting->board);
    default:
        return Messages_check(
            status == CHUTES_OK ? MoveTable_new(&setting->moves, setting->board, rules) : status);
    }
}

void Setting_clear(Setting *setting) {
    MoveTable_free(setting->moves);
    GameBoard_free(setting->board);
}

Description Setting_describe(const Setting *setting) {
    static const char *const FINISHES[] = {"exact finish", "overshoot wins", "overshoot bounces"};
    const Rules *rules = &setting->rules;
    int ladders = 0;
    int chutes = 0;
    for (int square = 1; square < rules->lastSquare; square++) {
        ladders += GameBoard_getDestination(setting->board, square) > square;
        chutes += GameBoard_getDestination(setting->board, square) < square;
    }
    char again[32] = "";
    if (rules->again == CHUTES_AGAIN_SIX) {
        snprintf(again, sizeof again, ", again on %d", rules->sides);
    }
    Description description;
    snprintf(description.board, sizeof description.board, "%d squares, %d ladder%s, %d chute%s",
             rules->lastSquare, ladders, Numeral_plural(ladders), chutes, Numeral_plural(chutes));
    snprintf(description.rules, sizeof description.rules, "%dd%d, %s%s%s%s", rules->dice,
             rules->sides, FINISHES[rules->overshoot],
             rules->again == CHUTES_AGAIN_DOUBLES ? ", again on doubles" : again,
             rules->start == 1 ? ", start on 1" : "", rules->chain ? ", chained jumps" : "");
    return description;
}

void Setting_print(const Setting *setting) {
    const Description description = Setting_describe(setting);
    printf("Board: %s\nRules: %s\n", description.board, description.rules);
}
