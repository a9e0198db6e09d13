#include <stdlib.h>

#include "Command.h"
#include "cli/play/SaveFile.h"
#include "cli/play/StateFolder.h"

enum {
    LISTED_PLAYERS = 8
};

static Exit resume(const char *path, const Arguments *arguments) {
    Setup setup;
    Game *game = SaveFile_read(path, &setup);
    const Exit outcome = game != NULL ? PlayCommand_play(game, path, arguments) : EXIT_FAILED;
    Setup_clear(&setup);
    return outcome;
}

static void printEntry(const Game *game, const WaitingFile *file) {
    char when[32];
    strftime(when, sizeof when, "%Y-%m-%d %H:%M", localtime(&file->savedAt.tv_sec));
    printf("%s ", when);
    for (int seat = 1; seat <= game->players && seat <= LISTED_PLAYERS; seat++) {
        printf("%s %s at %d", seat > 1 ? "," : "", Game_getName(game, seat),
               Game_getSquare(game, seat));
    }
    if (game->players > LISTED_PLAYERS) {
        printf(", and %d more", game->players - LISTED_PLAYERS);
    }
    Prose path = {0};
    Prose_addEscaped(&path, file->path);
    printf("%s\n    %s\n", SaveFile_isOpenElsewhere(file->path) ? " (open elsewhere)" : "",
           Prose_get(&path));
    Prose_clear(&path);
}

static bool holdsUnfinishedGame(const WaitingFile *file, bool lists) {
    Setup setup;
    Game *game = SaveFile_read(file->path, &setup);
    const bool isUnfinished = game != NULL && !Game_isFinished(game);
    if (isUnfinished && lists) {
        printEntry(game, file);
    }
    Game_free(game);
    Setup_clear(&setup);
    return isUnfinished;
}

/* Lists the games of the state folder, or resumes the latest that is free. */
static Exit lookThrough(const WaitingFile *files, const Arguments *arguments) {
    const bool lists = Arguments_has(arguments, OPTION_LIST);
    bool found = false;
    for (const WaitingFile *file = files; file != NULL && file->path != NULL; file++) {
        if (holdsUnfinishedGame(file, lists)) {
            found = true;
            if (!lists && !SaveFile_isOpenElsewhere(file->path)) {
                return resume(file->path, arguments);
            }
        }
    }
    if (!found) {
        Prose folder = StateFolder_getPath();
        Messages_fail(
            "no unfinished game is waiting in '%s'; name a file, or start one with 'chutes play'",
            Prose_get(&folder));
        Prose_clear(&folder);
    } else if (!lists) {
        Messages_fail(
            "every unfinished game is open at another table; 'chutes resume --list' shows them");
    }
    return lists ? EXIT_DONE : EXIT_FAILED;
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
        return resume(arguments->names[0], arguments);
    }
    WaitingFile *files = StateFolder_list();
    const Exit outcome = lookThrough(files, arguments);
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
