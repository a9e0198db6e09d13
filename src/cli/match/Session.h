/* A sitting: the match in hand, those that came before it, and the files that keep them. */
#ifndef CHUTES_SESSION_H
#define CHUTES_SESSION_H

#include "SaveFile.h"
#include "cli/output/Prose.h"

typedef struct Bout {
    Match match;
    SaveFile file;        /* in the state folder */
    int firstMember;      /* who has seat 1; members are the first match's seats, from 0 */
    struct Bout *earlier; /* the one that was left for this, or NULL */
} Bout;

typedef struct Session {
    Bout *bout;
    bool interactive; /* it is saved after every roll, and a failure to save does not stop it */
    bool resumed;
    SaveFile named; /* from --save or `resume`; if it has a path, the match in hand goes there */
    int saveError;  /* the errno of the last save, or 0 */
} Session;

/* Start from zeros. Returns the first match, to be filled in and opened, or NULL for want of
 * memory. Clear the session afterwards in any case. */
Match *Session_begin(Session *session);
void Session_clear(Session *session);

static inline Match *Session_getMatch(const Session *session) {
    return &session->bout->match;
}

/* Saves the match in hand, if the session is one that saves. */
void Session_save(Session *session, bool lasting);

/* Takes back a person's roll or, if there is none, goes back to the match that was left. */
bool Session_undo(Session *session);

/* Leaves the match for a new one with a fresh seed. A rematch passes the first roll on. */
bool Session_startAnother(Session *session, bool rematch);

int Session_getMember(const Session *session, int seat);
int Session_countWins(const Session *session, int seat);

/* Adds the arguments that replay the match, such as "--seed 7 Bo Ana". False if none can. */
bool Session_addReplay(const Session *session, Prose *prose);
void Session_noteReplay(const Session *session);

/* Saves for the last time and says how to go on. Returns the exit status of the whole sitting. */
Exit Session_leave(Session *session);

#endif
