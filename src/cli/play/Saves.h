/* Decides which file a match is saved in. It goes to the named file, if there is one and that can
 * be written. Otherwise a match that people play has a file of its own in the state folder, for as
 * long as it is unfinished. A bare `resume` must find exactly one copy of it, the latest. */
#ifndef CHUTES_SAVES_H
#define CHUTES_SAVES_H

#include "SaveFile.h"
#include "cli/base/Messages.h"

/* Start from zeros, and release it afterwards in any case. */
typedef struct Saves {
    SaveFile named; /* from --save or `resume`; it has no path if there is none */
    SaveFile own;   /* in the state folder */
    FILE *source;   /* until the first save, the lock on the file that the match is resumed from */
    bool isInteractive;
    bool isResumed;
    bool isLinked;    /* a link in the state folder is known to lead to the named file */
    char *leftBehind; /* the file that the match was resumed from, until it has moved to another */
    int error;        /* the errno of the last save, or 0 */
} Saves;

/* Takes the files: `saveTo` from --save, and the one that the match is about to be read from.
 * Either may be NULL.
 */
Exit Saves_open(Saves *saves, const char *saveTo, const char *resumedFrom);
void Saves_release(Saves *saves);

/* A lasting save waits for the disk. */
void Saves_write(Saves *saves, const Match *match, bool lasting);

/* Makes the named file free for another match, without losing this one. False if that cannot be
 * done. An unfinished match is then in `own`, which the caller takes. */
bool Saves_putAside(Saves *saves, const Match *match);

/* Says where any other game went that was found in the named file. */
void Saves_noteMovedGame(Saves *saves);

#endif
