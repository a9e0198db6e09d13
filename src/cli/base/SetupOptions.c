#include "SetupOptions.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "Prose.h"
#include "SetupCheck.h"
#include "chutes/BoardFile.h"
#include "chutes/RulesText.h"

/* Each option replaces its own rule, and --rules, which comes first, replaces all but the marked
 * squares. */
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

Exit SetupOptions_load(Setup *setup, const Arguments *arguments, const char *defaultBoard) {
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
    setup->fileHasRules =
        !Rules_areDefault(&setup->rules) && !Arguments_has(arguments, OPTION_RULES);
    applyRuleOptions(&setup->rules, arguments);
    return SetupCheck_complete(setup);
}
