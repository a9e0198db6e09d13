#include <stdlib.h>

#include "Command.h"
#include "cli/play/SaveFile.h"
#include "cli/play/StateFolder.h"

enum {
    LISTED_PLAYERS = 8
};

static void printEntry(const Match *match, const WaitingFile *file) {
    char when[32];
    strftime(when, sizeof when, "%Y-%m-%d %H:%M", localtime(&file->savedAt.tv_sec));
    printf("%s ", when);
    for (int seat = 1; seat <= match->players && seat <= LISTED_PLAYERS; seat++) {
        printf("%s %s at %d", seat > 1 ? "," : "", Match_getName(match, seat),
               Match_getSquare(match, seat));
    }
    if (match->players > LISTED_PLAYERS) {
        printf(", and %d more", match->players - LISTED_PLAYERS);
    }
    Prose path = {0};
    Prose_addEscaped(&path, file->path);
    printf("%s\n    %s\n", SaveFile_isOpenElsewhere(file->path) ? " (open elsewhere)" : "",
           Prose_get(&path));
    Prose_clear(&path);
}

static void sayThatNoneWaits(void) {
    Prose folder = {0};
    StateFolder_addPath(&folder);
    Messages_fail(
        "no unfinished game is waiting in '%s'; name a file, or start one with 'chutes play'",
        Prose_get(&folder));
    Prose_clear(&folder);
}

static Exit list(const WaitingFile *files) {
    bool found = false;
    for (const WaitingFile *file = files; file != NULL && file->path != NULL; file++) {
        Setup setup;
        Match *match = SaveFile_read(file->path, NULL, &setup);
        if (match != NULL && !Match_isFinished(match)) {
            printEntry(match, file);
            found = true;
        }
        Match_free(match);
        Setup_clear(&setup);
    }
    if (!found) {
        sayThatNoneWaits();
    }
    return EXIT_DONE;
}

/* A damaged file may be the very game that is wanted, so no older one takes its place unasked. */
static Exit resumeLatest(const WaitingFile *files, const Arguments *arguments) {
    bool isAnyOpen = false;
    for (const WaitingFile *file = files; file != NULL && file->path != NULL; file++) {
        Setup setup;
        Match *match = SaveFile_read(file->path, NULL, &setup);
        const bool isDamaged = match == NULL;
        const bool isUnfinished = !isDamaged && !Match_isFinished(match);
        Match_free(match);
        Setup_clear(&setup);
        if (isDamaged) {
            return Messages_fail(
                "the latest game cannot be read; 'chutes resume --list' shows the others");
        }
        if (isUnfinished && !SaveFile_isOpenElsewhere(file->path)) {
            return PlayCommand_resume(file->path, arguments);
        }
        isAnyOpen |= isUnfinished;
    }
    if (isAnyOpen) {
        return Messages_fail(
            "every unfinished game is open at another table; 'chutes resume --list' shows them");
    }
    sayThatNoneWaits();
    return EXIT_FAILED;
}

static Exit run(const Arguments *arguments) {
    if (arguments->nameCount > 0 && Arguments_has(arguments, OPTION_LIST)) {
        return Messages_failUsage("give a file or --list, not both");
    }
    if (arguments->nameCount > 1) {
        return Messages_failUsage("unexpected argument '%s'; give one saved game",
                                  arguments->names[1]);
    }
    if (arguments->nameCount == 1) {
        return PlayCommand_resume(arguments->names[0], arguments);
    }
    WaitingFile *files = StateFolder_list();
    const Exit outcome =
        Arguments_has(arguments, OPTION_LIST) ? list(files) : resumeLatest(files, arguments);
    for (const WaitingFile *file = files; file != NULL && file->path != NULL; file++) {
        free(file->path);
    }
    free(files);
    return outcome;
}

const Command RESUME_COMMAND = {
    .name = "resume",
    .summary = "go on with a saved game",
    .help = "Usage: chutes resume [OPTION...] [FILE]\n\n"
            "Goes on with a saved game; with no file, the latest that was left unfinished.\n",
    .examples = "  chutes resume\n"
                "  chutes resume --list\n"
                "  chutes resume friday.game --auto --save friday.game\n",
    .groups = FOR_RESUME,
    .takesNames = true,
    .run = run,
};
