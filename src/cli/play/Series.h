/* The games that are played one after another in one run: the game in hand, those that were left
 * for it, and the files that keep them. */
#ifndef CHUTES_SERIES_H
#define CHUTES_SERIES_H

#include "SaveFile.h"
#include "cli/base/Prose.h"

/* Start from zeros and a game, and clear it afterwards in any case. */
typedef struct Series {
    Game *game;
    SaveFile ownFile;       /* the game's own, in the state folder, if it needs one */
    int firstMember;        /* who has seat 1; members are the first game's seats, from 0 */
    struct Series *earlier; /* those three as they were before the last new game, or NULL */

    bool interactive; /* it is saved as it goes, and a failure to save does not stop it */
    bool hurries;     /* it plays to its end at once, and so is saved only there */
    bool resumed;
    SaveFile named;   /* from --save or `resume`; if it has a path, the game in hand goes there */
    char *leftBehind; /* the file that it was resumed from, if it is to move to another */
    int saveError;    /* the errno of the last save, or 0 */
} Series;

/* Takes the files for the game: `saveTo` from --save, and the one it came from. Either may be NULL.
 */
Exit Series_open(Series *series, const char *saveTo, const char *resumedFrom);
void Series_clear(Series *series);

/* As Game_roll, and saves. Every way of playing rolls through this. */
Move Series_roll(Series *series, const Roll *given);

/* As Game_handToComputer, and saves. */
bool Series_handToComputer(Series *series);

/* Takes back a person's roll or, if there is none, goes back to the game that was left. */
bool Series_undo(Series *series);

/* Leaves the game for a new one with a fresh seed. A rematch passes the first roll on. */
bool Series_startAnother(Series *series, bool rematch);

int Series_getMember(const Series *series, int seat);
int Series_countWins(const Series *series, int seat);

/* Adds the arguments that replay the game, such as "--seed 7 Bo Ana". False if none can. */
bool Series_addReplay(const Series *series, Prose *prose);
void Series_noteReplay(const Series *series);

/* Saves for the last time and says how to go on. Returns the exit status. */
Exit Series_leave(Series *series);

#endif
