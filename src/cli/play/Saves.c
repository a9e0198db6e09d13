#include "Saves.h"

#include <errno.h>
#include <stdlib.h>

#include "StateFolder.h"
#include "cli/base/System.h"

static bool isWaiting(const Match *match) {
    return (match->hasBegun || Match_getRolls(match) > 0) && !Match_isFinished(match);
}

static int writeOwn(Saves *saves, const Match *match, bool lasting) {
    if (isWaiting(match)) {
        return SaveFile_write(&saves->own, match, lasting);
    }
    SaveFile_remove(&saves->own);
    return 0;
}

static void setLink(Saves *saves, bool isWanted) {
    if (!isWanted) {
        StateFolder_unlink(saves->named.path);
    } else if (!saves->isLinked) {
        StateFolder_link(saves->named.path);
    }
    saves->isLinked = isWanted;
}

/* The link to the named file was the other game's, so it goes where that game went. */
static void followMovedGame(Saves *saves) {
    const bool wasLinked = StateFolder_unlink(saves->named.path);
    saves->isLinked = false;
    if (saves->named.movedUnfinished && (wasLinked || saves->isInteractive)) {
        StateFolder_link(saves->named.movedTo);
    }
}

static void dropOlderCopies(Saves *saves) {
    SaveFile_remove(&saves->own);
    if (saves->leftBehind != NULL) {
        StateFolder_unlink(saves->leftBehind);
        free(saves->leftBehind);
        saves->leftBehind = NULL;
    }
}

static int writeNamed(Saves *saves, const Match *match, bool lasting) {
    const int movesBefore = saves->named.gamesMoved;
    const int error = SaveFile_write(&saves->named, match, lasting);
    if (saves->named.gamesMoved > movesBefore) {
        followMovedGame(saves);
    }
    if (error == 0) {
        dropOlderCopies(saves);
        setLink(saves, (saves->isInteractive || saves->isResumed) && isWaiting(match));
        return 0;
    }
    const bool isSafeInOwnFile =
        writeOwn(saves, match, lasting) == 0 && SaveFile_isHeld(&saves->own);
    if (isSafeInOwnFile && SaveFile_isHeld(&saves->named)) {
        setLink(saves, false); /* since the named file holds an older copy */
    }
    return error;
}

void Saves_write(Saves *saves, const Match *match, bool lasting) {
    if (saves->named.path != NULL) {
        saves->error = writeNamed(saves, match, lasting);
    } else if (saves->isInteractive) {
        saves->error = writeOwn(saves, match, lasting);
    }
}

bool Saves_putAside(Saves *saves, const Match *match) {
    if (!Match_isFinished(match)) {
        return writeOwn(saves, match, false) == 0 || !SaveFile_isHeld(&saves->named) ||
               SaveFile_handOver(&saves->named, &saves->own) == 0;
    }
    /* A finished match stays in the named file, and moves aside as any other game there would. */
    Saves_write(saves, match, false);
    SaveFile_disown(&saves->named);
    return true;
}

void Saves_noteMovedGame(Saves *saves) {
    SaveFile *named = &saves->named;
    if (named->gamesMoved == 1) {
        Messages_note("the game that was in that file is kept as '%s'", named->movedTo);
    } else if (named->gamesMoved > 1) {
        Messages_note("the %d games that were in that file are kept beside it, the latest as '%s'",
                      named->gamesMoved, named->movedTo);
    }
    named->gamesMoved = 0;
}

/* For a match that is resumed from one file, and saved to another. */
static void leaveBehind(Saves *saves, const char *resumedFrom) {
    if (!SaveFile_isOpenElsewhere(resumedFrom)) {
        saves->leftBehind = realpath(resumedFrom, NULL);
    }
    if (saves->leftBehind != NULL && StateFolder_holds(saves->leftBehind)) {
        SaveFile_claim(&saves->own, saves->leftBehind, true, false);
        saves->source = saves->own.lock;
    }
}

Exit Saves_open(Saves *saves, const char *saveTo, const char *resumedFrom) {
    saves->isResumed = resumedFrom != NULL;
    const char *path = saveTo == NULL && saves->isInteractive ? resumedFrom : saveTo;
    if (path == NULL) {
        return EXIT_DONE;
    }
    const bool staysPut = saves->isResumed && System_isSameFile(path, resumedFrom);
    if (saves->isResumed && !staysPut) {
        leaveBehind(saves, resumedFrom);
    }
    SaveFile *file = saveTo == NULL && StateFolder_holds(path) ? &saves->own : &saves->named;
    const int error = SaveFile_claim(file, path, staysPut, !saves->isInteractive);
    saves->source = staysPut ? file->lock : saves->source;
    if (error == EROFS && saveTo == NULL) {
        Messages_note("'%s' is read-only, so the game goes on in a file of its own", path);
        StateFolder_unlink(file->path);
        SaveFile_release(file);
    } else if (error != 0) {
        return Messages_fail("cannot save to '%s': %s; give --save another file", path,
                             SaveFile_describeError(error));
    }
    return EXIT_DONE;
}

void Saves_release(Saves *saves) {
    SaveFile_release(&saves->named);
    SaveFile_release(&saves->own);
    free(saves->leftBehind);
}
