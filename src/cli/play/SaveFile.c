#include "SaveFile.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <time.h>
#include <unistd.h>

#include "SavedGame.h"
#include "StateFolder.h"
#include "cli/base/Messages.h"
#include "cli/base/System.h"

/* Another program's save ends in a moment. A table is kept waiting only for a tenth of a second. */
enum {
    MOST_WAITS = 300,
    MOST_WAITS_AT_A_TABLE = 10,
    WAIT_NANOSECONDS = 10000000
};

Match *SaveFile_read(const char *path, FILE *held, Setup *setup) {
    *setup = (Setup){0};
    FILE *in = held != NULL ? held : fopen(path, "rb");
    if (in == NULL) {
        Messages_fail("cannot open the saved game '%s': %s", path, strerror(errno));
        return NULL;
    }
    Input input;
    Match *match = SavedGame_read(in, setup, &input);
    if (held == NULL) {
        fclose(in);
    }
    if (match == NULL) {
        Messages_failAt(path, input.line, input.error);
    }
    return match;
}

const char *SaveFile_describeError(int error) {
    if (error == EEXIST) {
        return "the file holds something other than a saved game, so it is left as it is";
    }
    if (error == EROFS) {
        return "the file is read-only";
    }
    return error == EBUSY ? "the file is being played at another table" : strerror(error);
}

/* ---- Whose the file is ---- */

/* A file system that has no locks counts as free. */
static bool tryLock(FILE *file, int kind) {
    return flock(fileno(file), kind | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

/* Whether the file is now locked for us, and was not replaced between its opening and its lock. */
static bool tryToHold(FILE *file, const char *path) {
    struct stat held;
    struct stat named;
    return tryLock(file, LOCK_EX) && fstat(fileno(file), &held) == 0 && stat(path, &named) == 0 &&
           held.st_ino == named.st_ino;
}

/* Pauses, and says to try again, if the error may pass. */
static bool waitsForTurn(int error, int *waits, bool isPatient) {
    if (error != EBUSY || ++*waits > (isPatient ? MOST_WAITS : MOST_WAITS_AT_A_TABLE)) {
        return false;
    }
    nanosleep(&(struct timespec){.tv_nsec = WAIT_NANOSECONDS}, NULL);
    return true;
}

bool SaveFile_isOpenElsewhere(const char *path) {
    FILE *file = fopen(path, "rb");
    const bool isOpen = file != NULL && !tryLock(file, LOCK_SH);
    if (file != NULL) {
        fclose(file);
    }
    return isOpen;
}

static void unlock(SaveFile *file) {
    if (file->lock != NULL) {
        fclose(file->lock);
    }
    file->lock = NULL;
}

bool SaveFile_isHeld(const SaveFile *file) {
    return file->lock != NULL;
}

void SaveFile_disown(SaveFile *file) {
    file->ours = (struct stat){0};
}

static bool holdsOurGame(const SaveFile *file, const struct stat *now) {
    const struct timespec then = System_getChangeTime(&file->ours);
    const struct timespec changed = System_getChangeTime(now);
    return SaveFile_isHeld(file) && now->st_ino == file->ours.st_ino &&
           now->st_size == file->ours.st_size && changed.tv_sec == then.tv_sec &&
           changed.tv_nsec == then.tv_nsec;
}

/* What a file holds that is not our own game. */
typedef enum Contents {
    NOTHING_TO_KEEP,
    UNFINISHED_GAME,
    FINISHED_GAME
} Contents;

static int readContents(FILE *in, Contents *contents) {
    Setup setup;
    Match *match = SavedGame_read(in, &setup, &(Input){0});
    if (match != NULL && Match_getRolls(match) > 0) {
        *contents = Match_isFinished(match) ? FINISHED_GAME : UNFINISHED_GAME;
    }
    const int error = match != NULL ? 0 : EEXIST;
    Match_free(match);
    Setup_clear(&setup);
    return error;
}

/* Locks whatever is at the path now, and finds whether it may be replaced. With no `contents`, the
 * caller is about to read it. */
static int inspect(SaveFile *file, Contents *contents) {
    struct stat now;
    if (stat(file->path, &now) != 0) {
        return 0;
    }
    /* A rename would replace a read-only file. For root, only the mode tells that it is one. */
    if ((now.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) == 0 ||
        (access(file->path, W_OK) != 0 && errno != ENOENT)) {
        return EROFS;
    }
    if (holdsOurGame(file, &now)) {
        return 0;
    }
    unlock(file);
    if (!S_ISREG(now.st_mode)) {
        return EEXIST;
    }
    /* On NFS, an exclusive lock needs a file that is open for writing. */
    file->lock = fopen(file->path, "r+b");
    if (file->lock == NULL) {
        return errno == ENOENT ? EBUSY : errno; /* Another save has just moved it aside. */
    }
    int error = tryToHold(file->lock, file->path) ? 0 : EBUSY;
    if (error == 0 && contents == NULL) {
        fstat(fileno(file->lock), &file->ours);
    } else if (error == 0 && now.st_size > 0) {
        error = readContents(file->lock, contents);
    }
    if (error != 0) {
        unlock(file);
    }
    return error;
}

int SaveFile_claim(SaveFile *file, const char *path, bool isOurs, bool isPatient) {
    struct stat status;
    if (lstat(path, &status) == 0 && S_ISLNK(status.st_mode) && stat(path, &status) != 0) {
        FILE *target = fopen(path, "a"); /* of a link that leads nowhere yet */
        if (target == NULL) {
            return errno;
        }
        fclose(target);
    }
    file->path = realpath(path, NULL); /* so that a link stays one */
    file->path = file->path != NULL ? file->path : strdup(path);
    int error = 0;
    int waits = 0;
    do {
        error = file->path == NULL ? ENOMEM : inspect(file, isOurs ? NULL : &(Contents){0});
    } while (waitsForTurn(error, &waits, isPatient));
    return error;
}

/* ---- Writing ---- */

static int moveAside(const SaveFile *file, char **movedTo) {
    Prose name = {0};
    struct stat taken;
    int number = 0;
    do {
        Prose_clear(&name);
        Prose_add(&name, "%s.%d", file->path, ++number);
    } while (!name.outOfMemory && lstat(name.text, &taken) == 0);
    char *path = Prose_take(&name);
    if (path == NULL || rename(file->path, path) != 0) {
        const int error = errno;
        free(path);
        return error;
    }
    free(*movedTo);
    *movedTo = path;
    return 0;
}

int SaveFile_handOver(SaveFile *file, SaveFile *moved) {
    SaveFile_release(moved);
    const int error = moveAside(file, &moved->path);
    if (error == 0) {
        moved->lock = file->lock;
        moved->ours = file->ours;
        file->lock = NULL;
    }
    return error;
}

/* Only whoever holds the draft may replace the file, so two programs that save at once take turns.
 * A draft that is there, and that nobody holds, was left by a kill. */
static FILE *takeDraft(const char *draft) {
    FILE *out = fopen(draft, "wx");
    if ((out == NULL && errno != EEXIST) || (out != NULL && tryToHold(out, draft))) {
        return out;
    }
    FILE *other = out != NULL ? out : fopen(draft, "r+");
    if (other != NULL ? tryToHold(other, draft) : errno != ENOENT) {
        unlink(draft);
    }
    if (other != NULL) {
        fclose(other);
    }
    errno = EBUSY;
    return NULL;
}

/* The draft keeps its lock as it takes the file's place, so the file is never free in between. */
static int writeDraft(SaveFile *file, const char *draft, const Match *match, bool lasting) {
    FILE *out = takeDraft(draft);
    if (out == NULL) {
        return errno;
    }
    struct stat old;
    if (stat(file->path, &old) == 0) {
        fchmod(fileno(out), old.st_mode & 0777);
    }
    Contents contents = NOTHING_TO_KEEP;
    int error = inspect(file, &contents);
    if (error == 0 &&
        (!SavedGame_write(out, match) || (lasting && fsync(fileno(out)) != 0 && errno != EINVAL))) {
        error = errno;
    }
    if (error == 0 && contents != NOTHING_TO_KEEP) {
        error = moveAside(file, &file->movedTo);
        file->gamesMoved += error == 0;
        file->movedUnfinished = contents == UNFINISHED_GAME;
    }
    if (error == 0 && rename(draft, file->path) != 0) {
        error = errno;
    }
    if (error != 0) {
        unlink(draft);
        fclose(out);
        return error;
    }
    unlock(file);
    file->lock = out;
    fstat(fileno(out), &file->ours);
    return 0;
}

/* The new name of a file is on the disk only once its folder is. Not every system can sync one. */
static void syncFolder(const char *folder) {
    const int descriptor = open(folder[0] != '\0' ? folder : ".", O_RDONLY);
    if (descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
}

int SaveFile_write(SaveFile *file, const Match *match, bool lasting) {
    if (!match->keepsFaces) {
        return ENOMEM;
    }
    int error = file->path == NULL ? StateFolder_nameGame(&file->path) : 0;
    if (file->path == NULL) {
        return error;
    }
    const char *name = System_getBaseName(file->path);
    Prose folder = {0};
    Prose draft = {0};
    Prose_add(&folder, "%.*s", (int)(name - file->path), file->path);
    /* The draft is named by a hash, since the file's own name may be as long as a name can be. */
    Prose_add(&draft, "%.*s.chutes-%08" PRIx32 ".saving", (int)(name - file->path), file->path,
              SavedGame_hash(name));
    int waits = 0;
    do {
        error = draft.outOfMemory ? ENOMEM : writeDraft(file, draft.text, match, lasting);
    } while (waitsForTurn(error, &waits, lasting));
    if (error == 0 && lasting) {
        syncFolder(Prose_get(&folder));
    }
    Prose_clear(&folder);
    Prose_clear(&draft);
    return error;
}

void SaveFile_remove(SaveFile *file) {
    if (file->lock != NULL) {
        unlink(file->path);
    }
    SaveFile_release(file);
}

void SaveFile_release(SaveFile *file) {
    unlock(file);
    free(file->path);
    free(file->movedTo);
    *file = (SaveFile){0};
}
