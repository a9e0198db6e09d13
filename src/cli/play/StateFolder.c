#include "StateFolder.h"

#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/base/System.h"

static const char GAME_NAMES[] = "game-*.txt";

void StateFolder_addPath(Prose *prose) {
    const char *state = getenv("XDG_STATE_HOME");
    const char *home = getenv("HOME");
    if (state != NULL && state[0] == '/') {
        Prose_add(prose, "%s/chutes", state);
    } else if (home != NULL && home[0] != '\0') {
        Prose_add(prose, "%s/.local/state/chutes", home);
    }
}

/* Makes the folders that lead to a file. Returns 0, or else the errno. */
static int makeFolders(char *path) {
    for (char *slash = strchr(path + 1, '/'); slash != NULL; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        const bool exists = access(path, F_OK) == 0 || mkdir(path, 0700) == 0;
        *slash = '/';
        if (!exists && errno != EEXIST) {
            return errno;
        }
    }
    return 0;
}

int StateFolder_nameGame(char **path) {
    Prose name = {0};
    StateFolder_addPath(&name);
    if (name.length == 0) {
        return ENOENT;
    }
    char date[32];
    const time_t now = time(NULL);
    strftime(date, sizeof date, "%Y%m%d-%H%M%S", localtime(&now));
    Prose_add(&name, "/game-%s-%08" PRIx64 ".txt", date, System_makeSeed());
    *path = Prose_take(&name);
    const int error = *path != NULL ? makeFolders(*path) : ENOMEM;
    if (error != 0) {
        free(*path);
        *path = NULL;
    }
    return error;
}

bool StateFolder_holds(const char *path) {
    char *real = realpath(path, NULL);
    const char *name = real != NULL ? System_getBaseName(real) : "";
    Prose twin = {0};
    StateFolder_addPath(&twin);
    Prose_add(&twin, "/%s", name);
    const bool holds =
        fnmatch(GAME_NAMES, name, 0) == 0 && System_isSameFile(Prose_get(&twin), path);
    Prose_clear(&twin);
    free(real);
    return holds;
}

static int isGameName(const struct dirent *entry) {
    return fnmatch(GAME_NAMES, entry->d_name, 0) == 0;
}

/* Links are found by where they lead, so their names need only differ. */
bool StateFolder_unlink(const char *path) {
    Prose folder = {0};
    StateFolder_addPath(&folder);
    struct dirent **entries = NULL;
    const int count = scandir(Prose_get(&folder), &entries, isGameName, NULL);
    char *target = realpath(path, NULL);
    bool found = false;
    for (int i = 0; i < count; i++) {
        Prose link = {0};
        Prose_add(&link, "%s/%s", Prose_get(&folder), entries[i]->d_name);
        char leadsTo[PATH_MAX] = "";
        if (target != NULL && readlink(Prose_get(&link), leadsTo, sizeof leadsTo - 1) > 0 &&
            strcmp(leadsTo, target) == 0) {
            found |= unlink(Prose_get(&link)) == 0;
        }
        Prose_clear(&link);
        free(entries[i]);
    }
    free(target);
    free((void *)entries);
    Prose_clear(&folder);
    return found;
}

bool StateFolder_link(const char *path) {
    StateFolder_unlink(path);
    char *target = realpath(path, NULL);
    char *link = NULL;
    const bool isMade =
        target != NULL && StateFolder_nameGame(&link) == 0 && symlink(target, link) == 0;
    free(link);
    free(target);
    return isMade;
}

static int compareLatestFirst(const void *first, const void *second) {
    const struct timespec a = ((const WaitingFile *)first)->savedAt;
    const struct timespec b = ((const WaitingFile *)second)->savedAt;
    if (a.tv_sec != b.tv_sec) {
        return a.tv_sec < b.tv_sec ? 1 : -1;
    }
    return (a.tv_nsec < b.tv_nsec) - (a.tv_nsec > b.tv_nsec);
}

WaitingFile *StateFolder_list(void) {
    Prose folder = {0};
    StateFolder_addPath(&folder);
    struct dirent **entries = NULL;
    const int count = scandir(Prose_get(&folder), &entries, isGameName, alphasort);
    WaitingFile *files = count > 0 ? calloc((size_t)count + 1, sizeof *files) : NULL;
    size_t found = 0;
    for (int i = 0; i < count; i++) {
        Prose path = {0};
        Prose_add(&path, "%s/%s", Prose_get(&folder), entries[i]->d_name);
        struct stat status;
        if (files != NULL && stat(Prose_get(&path), &status) == 0 && S_ISREG(status.st_mode)) {
            files[found] =
                (WaitingFile){realpath(Prose_get(&path), NULL), System_getChangeTime(&status)};
            found += files[found].path != NULL;
        }
        Prose_clear(&path);
        free(entries[i]);
    }
    if (files != NULL) {
        qsort(files, found, sizeof *files, compareLatestFirst);
    }
    free((void *)entries);
    Prose_clear(&folder);
    return files;
}
