#include "SaveFile.h"

#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "cli/System.h"
#include "cli/output/Prose.h"

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

static const char AUTOMATIC_NAMES[] = "game-*.txt";

/* ---- The state folder ---- */

/* Empty if there is no home. */
static Prose findStateFolder(void) {
    const char *state = getenv("XDG_STATE_HOME");
    const char *home = getenv("HOME");
    Prose folder = {0};
    if (state != NULL && state[0] == '/') {
        Prose_add(&folder, "%s/chutes", state);
    } else if (home != NULL && home[0] != '\0') {
        Prose_add(&folder, "%s/.local/state/chutes", home);
    }
    return folder;
}

static int makeFolders(char *path) {
    for (char *slash = strchr(path + 1, '/'); slash != NULL; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        const int error = access(path, F_OK) == 0 || mkdir(path, 0700) == 0 ? 0 : errno;
        *slash = '/';
        if (error != 0 && error != EEXIST) {
            return error;
        }
    }
    return 0;
}

static int nameAutomatically(SaveFile *file) {
    Prose path = findStateFolder();
    const bool hasHome = path.length > 0;
    char date[32];
    const time_t now = time(NULL);
    strftime(date, sizeof date, "%Y%m%d-%H%M%S", localtime(&now));
    Prose_add(&path, "/game-%s-%08" PRIx64 ".txt", date, System_makeSeed());
    const int error = path.outOfMemory ? ENOMEM : hasHome ? makeFolders(path.text) : ENOENT;
    if (error == 0) {
        file->path = path.text;
    } else {
        Prose_clear(&path);
    }
    return error;
}

static const char *baseName(const char *path) {
    return strrchr(path, '/') != NULL ? strrchr(path, '/') + 1 : path;
}

bool SaveFile_isAutomatic(const SaveFile *file) {
    Prose twin = findStateFolder();
    Prose_add(&twin, "/%s", baseName(file->path));
    struct stat a;
    struct stat b;
    const bool same = stat(Prose_get(&twin), &a) == 0 && stat(file->path, &b) == 0 &&
                      a.st_dev == b.st_dev && a.st_ino == b.st_ino;
    Prose_clear(&twin);
    return same && fnmatch(AUTOMATIC_NAMES, baseName(file->path), 0) == 0;
}

/* A file system that has no locks counts as free. */
static bool tryLock(FILE *file) {
    return flock(fileno(file), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

static bool isFreeAndLater(const char *path, struct timespec *latest) {
    struct stat status;
    FILE *file = stat(path, &status) == 0 && S_ISREG(status.st_mode) ? fopen(path, "rb") : NULL;
    if (file == NULL) {
        return false;
    }
    const struct timespec saved = status.st_mtim;
    const bool isLater = saved.tv_sec != latest->tv_sec ? saved.tv_sec > latest->tv_sec
                                                        : saved.tv_nsec >= latest->tv_nsec;
    const bool chosen = isLater && tryLock(file);
    *latest = chosen ? saved : *latest;
    fclose(file);
    return chosen;
}

Exit SaveFile_findLatest(char **path) {
    *path = NULL;
    Prose folder = findStateFolder();
    DIR *entries = opendir(Prose_get(&folder));
    struct timespec latest = {0};
    for (const struct dirent *entry; entries != NULL && (entry = readdir(entries)) != NULL;) {
        Prose candidate = {0};
        Prose_add(&candidate, "%s/%s", Prose_get(&folder), entry->d_name);
        const bool chosen = fnmatch(AUTOMATIC_NAMES, entry->d_name, 0) == 0 &&
                            isFreeAndLater(Prose_get(&candidate), &latest);
        free(chosen ? *path : candidate.text);
        *path = chosen ? candidate.text : *path;
    }
    if (entries != NULL) {
        closedir(entries);
    }
    if (*path == NULL) {
        Messages_fail(
            "no unfinished game is waiting in '%s'; name a file, or start one with 'chutes play'",
            Prose_get(&folder));
    }
    Prose_clear(&folder);
    return *path != NULL ? EXIT_DONE : EXIT_FAILED;
}

bool SaveFile_point(const SaveFile *file, bool isWaiting) {
    char *target = realpath(file->path, NULL);
    uint32_t hash = 0;
    for (const char *at = target; at != NULL && *at != '\0'; at++) {
        hash = hash * 31 + (unsigned char)*at;
    }
    Prose link = findStateFolder();
    const bool hasHome = link.length > 0;
    Prose_add(&link, "/game-named-%08" PRIx32 ".txt", hash);
    bool done = target != NULL && hasHome && !link.outOfMemory;
    if (done) {
        unlink(link.text);
        done = !isWaiting || (makeFolders(link.text) == 0 && symlink(target, link.text) == 0);
    }
    Prose_clear(&link);
    free(target);
    return done;
}

/* ---- Reading ---- */

Exit SaveFile_read(const char *path, SavedGame *saved) {
    *saved = (SavedGame){0};
    FILE *in = fopen(path, "rb");
    if (in == NULL) {
        return Messages_fail("cannot open the saved game '%s': %s", path, strerror(errno));
    }
    struct stat status;
    const bool isTooLarge = fstat(fileno(in), &status) == 0 && status.st_size > LARGEST_SAVED_GAME;
    const bool valid = !isTooLarge && SavedGame_read(saved, in);
    fclose(in);
    if (isTooLarge) {
        return Messages_failAt(path, 1, "the file is over 64 MiB, the limit for a saved game");
    }
    return valid ? EXIT_DONE : Messages_failAt(path, saved->line, saved->error);
}

static bool holdsGame(FILE *file, bool *hasRolls) {
    SavedGame saved;
    const bool valid = SavedGame_read(&saved, file);
    *hasRolls = saved.record.faceCount > 0;
    GameBoard_free(saved.board);
    Record_clear(&saved.record);
    return valid;
}

Exit SaveFile_claim(SaveFile *file, const char *path) {
    struct stat status;
    const bool exists = stat(path, &status) == 0;
    file->path = exists ? realpath(path, NULL) : strdup(path); /* a link stays a link */
    file->lock = exists && S_ISREG(status.st_mode) ? fopen(path, "rb") : NULL;
    if (exists &&
        (file->lock == NULL || (status.st_size > 0 && !holdsGame(file->lock, &file->heldRolls)))) {
        return Messages_fail("'%s' holds something other than a saved game, so it is left as it "
                             "is; give --save another file",
                             path);
    }
    if (exists && !tryLock(file->lock)) {
        return Messages_fail(
            "'%s' is being played at another table; leave that one, or give --save another file",
            path);
    }
    return Messages_check(file->path != NULL ? CHUTES_OK : CHUTES_OUT_OF_MEMORY);
}

Exit SaveFile_setAside(const SaveFile *file) {
    if (!file->heldRolls) {
        return EXIT_DONE;
    }
    Exit outcome = EXIT_DONE;
    for (int number = 1, error = EEXIST; error == EEXIST; number++) {
        Prose copy = {0};
        Prose_add(&copy, "%s.%d", file->path, number);
        error = copy.outOfMemory ? ENOMEM : access(copy.text, F_OK) == 0 ? EEXIST : 0;
        error = error == 0 && rename(file->path, copy.text) != 0 ? errno : error;
        if (error == 0) {
            Messages_note("the game that was in that file is kept as '%s'", copy.text);
        } else if (error != EEXIST) {
            outcome =
                Messages_fail("cannot set aside the game in '%s': %s; give --save another file",
                              file->path, strerror(error));
        }
        Prose_clear(&copy);
    }
    return outcome;
}

/* ---- Writing ---- */

/* The draft is locked before it takes the file's place, so the file is never free in between. */
static int writeDraft(SaveFile *file, const char *draft, const Match *match, bool lasting) {
    unlink(draft); /* one may be left from a kill */
    FILE *out = fopen(draft, "wx");
    if (out == NULL) {
        return errno;
    }
    struct stat old;
    if (stat(file->path, &old) == 0) {
        fchmod(fileno(out), old.st_mode & 0777);
    }
    tryLock(out);
    if (!SavedGame_write(out, match->setting->board, &match->setting->rules, &match->record) ||
        (lasting && fsync(fileno(out)) != 0 && errno != EINVAL) || rename(draft, file->path) != 0) {
        const int error = errno;
        fclose(out);
        unlink(draft);
        return error;
    }
    if (file->lock != NULL) {
        fclose(file->lock);
    }
    file->lock = out;
    return 0;
}

int SaveFile_write(SaveFile *file, const Match *match, bool lasting) {
    int error = !match->keepsFaces ? ENOMEM : file->path == NULL ? nameAutomatically(file) : 0;
    if (error != 0 || file->path == NULL) {
        return error;
    }
    const char *name = baseName(file->path);
    Prose draft = {0};
    Prose_add(&draft, "%.*s.%s.saving", (int)(name - file->path), file->path, name);
    error = draft.outOfMemory ? ENOMEM : writeDraft(file, draft.text, match, lasting);
    Prose_clear(&draft);
    return error;
}

void SaveFile_remove(SaveFile *file) {
    if (file->path != NULL) {
        unlink(file->path);
    }
    SaveFile_release(file);
}

void SaveFile_release(SaveFile *file) {
    if (file->lock != NULL) {
        fclose(file->lock);
    }
    free(file->path);
    *file = (SaveFile){0};
}
