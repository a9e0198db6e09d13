#include "SaveFile.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "SavedGame.h"
#include "StateFolder.h"
#include "cli/base/System.h"

Game *SaveFile_read(const char *path, Setup *setup) {
    *setup = (Setup){0};
    FILE *in = fopen(path, "rb");
    if (in == NULL) {
        Messages_fail("cannot open the saved game '%s': %s", path, strerror(errno));
        return NULL;
    }
    Input input;
    Game *game = SavedGame_read(in, setup, &input);
    fclose(in);
    if (game == NULL) {
        Messages_failAt(path, input.line, input.error);
    }
    return game;
}

const char *SaveFile_describeError(int error) {
    if (error == EEXIST) {
        return "the file holds something other than a saved game, so it is left as it is";
    }
    return error == EBUSY ? "the file is being played at another table" : strerror(error);
}

/* ---- Whose the file is ---- */

/* A file system that has no locks counts as free. */
static bool tryLock(FILE *file, int kind) {
    return flock(fileno(file), kind | LOCK_NB) == 0 || errno != EWOULDBLOCK;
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

/* Locks whatever is at the path now, and finds whether it is a game that must not be replaced. */
static int inspect(SaveFile *file, bool *mustKeep) {
    struct stat now;
    *mustKeep = false;
    if (stat(file->path, &now) != 0 ||
        (file->lock != NULL && now.st_ino == file->ours.st_ino &&
         now.st_size == file->ours.st_size && now.st_mtime == file->ours.st_mtime)) {
        return 0;
    }
    unlock(file);
    if (!S_ISREG(now.st_mode)) {
        return EEXIST;
    }
    /* On NFS, an exclusive lock needs a file that is open for writing. */
    const bool isWritable = access(file->path, W_OK) == 0;
    file->lock = fopen(file->path, isWritable ? "r+b" : "rb");
    if (file->lock == NULL) {
        return errno;
    }
    int error = tryLock(file->lock, LOCK_EX) ? 0 : EBUSY;
    if (error == 0 && now.st_size > 0) {
        Setup setup;
        Game *game = SavedGame_read(file->lock, &setup, &(Input){0});
        error = game == NULL ? EEXIST : 0;
        *mustKeep = game != NULL && Game_getRolls(game) > 0 &&
                    (file->keepsFinished || !Game_isFinished(game));
        Game_free(game);
        Setup_clear(&setup);
    }
    if (error != 0) {
        unlock(file);
    }
    return error;
}

int SaveFile_claim(SaveFile *file, const char *path, bool holdsOurGame) {
    struct stat status;
    if (lstat(path, &status) == 0 && stat(path, &status) != 0) {
        FILE *target = fopen(path, "a"); /* of a link that leads nowhere yet */
        if (target == NULL) {
            return errno;
        }
        fclose(target);
    }
    file->path =
        access(path, F_OK) == 0 ? realpath(path, NULL) : strdup(path); /* a link stays one */
    if (file->path == NULL) {
        return errno;
    }
    bool mustKeep = false;
    const int error = inspect(file, &mustKeep);
    if (file->lock != NULL && holdsOurGame) {
        fstat(fileno(file->lock), &file->ours);
    }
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
    if (name.outOfMemory || rename(file->path, name.text) != 0) {
        const int error = errno;
        Prose_clear(&name);
        return error;
    }
    free(*movedTo);
    *movedTo = name.text;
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

/* The draft is locked before it takes the file's place, so the file is never free in between. */
static int writeDraft(SaveFile *file, const char *draft, const Game *game, bool lasting) {
    unlink(draft); /* one may be left from a kill */
    FILE *out = fopen(draft, "wx");
    if (out == NULL) {
        return errno;
    }
    struct stat old;
    if (stat(file->path, &old) == 0) {
        fchmod(fileno(out), old.st_mode & 0777);
    }
    tryLock(out, LOCK_EX);
    const bool written =
        SavedGame_write(out, game) && (!lasting || fsync(fileno(out)) == 0 || errno == EINVAL);
    bool mustKeep = false;
    int error = written ? inspect(file, &mustKeep) : errno;
    if (error == 0 && mustKeep) {
        error = moveAside(file, &file->movedTo);
    }
    if (error == 0 && rename(draft, file->path) != 0) {
        error = errno;
    }
    if (error != 0) {
        fclose(out);
        unlink(draft);
        return error;
    }
    unlock(file);
    file->lock = out;
    fstat(fileno(out), &file->ours);
    return 0;
}

int SaveFile_write(SaveFile *file, const Game *game, bool lasting) {
    if (!game->keepsFaces) {
        return ENOMEM;
    }
    int error = file->path == NULL ? StateFolder_nameGame(&file->path) : 0;
    if (file->path == NULL) {
        return error;
    }
    const char *name = System_getBaseName(file->path);
    Prose draft = {0};
    Prose_add(&draft, "%.*s.%s.saving", (int)(name - file->path), file->path, name);
    error = draft.outOfMemory ? ENOMEM : writeDraft(file, draft.text, game, lasting);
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
