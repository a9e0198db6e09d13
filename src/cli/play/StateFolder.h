/* The folder where unfinished games wait: those with no file of their own, and links to the rest.
 */
#ifndef CHUTES_STATE_FOLDER_H
#define CHUTES_STATE_FOLDER_H

#include <time.h>

#include "cli/base/Prose.h"

/* Adds nothing if there is no home. */
void StateFolder_addPath(Prose *prose);

/* Stores a fresh path in the folder, which the caller frees. Returns 0, or else the errno. */
int StateFolder_nameGame(char **path);

/* Whether the path leads to a file that got its name that way. */
bool StateFolder_holds(const char *path);

/* These add and remove the link to a game that is kept elsewhere, and return whether they did. With
 * no link, the game still resumes by its name. */
bool StateFolder_link(const char *path);
bool StateFolder_unlink(const char *path);

typedef struct WaitingFile {
    char *path; /* of the file itself, not of a link */
    struct timespec savedAt;
} WaitingFile;

/* The latest first, ending with a NULL path; or NULL if there is none. The caller frees the list
 * and each path. */
WaitingFile *StateFolder_list(void);

#endif
