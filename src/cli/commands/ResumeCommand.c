#include <stdlib.h>

#include "Command.h"
#include "Sitting.h"

static Exit resume(const char *path, const Arguments *arguments) {
    SavedGame saved;
    Exit outcome = SaveFile_read(path, &saved);
    Setting setting = {.board = saved.board, .rules = saved.rules};
    if (outcome == EXIT_DONE) {
        outcome = Setting_complete(&setting);
    }
    if (outcome == EXIT_DONE) {
        outcome = Sitting_play(&setting, &saved.record, path, arguments);
    }
    Record_clear(&saved.record);
    Setting_clear(&setting);
    return outcome;
}

static Exit run(const Arguments *arguments) {
    if (arguments->nameCount > 1) {
        return Messages_failUsage("unexpected argument '%s'; give one saved game",
                                  arguments->names[1]);
    }
    if (arguments->nameCount == 1) {
        return resume(arguments->names[0], arguments);
    }
    char *latest = NULL;
    const Exit outcome =
        SaveFile_findLatest(&latest) == EXIT_DONE ? resume(latest, arguments) : EXIT_FAILED;
    free(latest);
    return outcome;
}

const Command RESUME_COMMAND = {
    .name = "resume",
    .summary = "go on with a saved game",
    .help = "Usage: chutes resume [OPTION...] [FILE]\n\n"
            "Goes on with a saved game; with no file, the latest that was left unfinished.\n",
    .examples = "  chutes resume\n"
                "  chutes resume friday.game --auto --save friday.game\n",
    .groups = FOR_RESUME,
    .takesNames = true,
    .run = run,
};
