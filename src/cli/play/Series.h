/* The matches that are played one after another in one run, such as rematches. Every change to one
 * goes through here, and so is saved. */
#ifndef CHUTES_SERIES_H
#define CHUTES_SERIES_H

#include "Saves.h"

/* A match that was left for a newer one. */
typedef struct EarlierMatch {
    Match *match;
    SaveFile file; /* if it is unfinished */
    int firstMember;
    struct EarlierMatch *earlier;
} EarlierMatch;

/* Start from zeros and a match, and clear it afterwards in any case. */
typedef struct Series {
    Match *match;
    int firstMember; /* who has seat 1; members are the first match's seats, from 0 */
    EarlierMatch *earlier;
    Saves saves;
    bool isInteractive; /* it is saved as it goes, and a failure to save does not stop it */
    bool hurries;       /* it plays to its end at once, and so is saved only there */
} Series;

/* For a series that has its match, and whose saves are open. */
void Series_begin(Series *series);
void Series_clear(Series *series);

/* As Match_roll, and saves. Every way of playing rolls through this. */
Move Series_roll(Series *series, const Roll *given);

/* As Match_handToComputer, and saves. */
bool Series_handToComputer(Series *series);

/* Takes back a person's roll or, if there is none, goes back to the match that was left. */
bool Series_undo(Series *series);

/* Leaves the match for a new one with a fresh seed. A rematch passes the first roll on. */
bool Series_startAnother(Series *series, bool isRematch);

int Series_getMember(const Series *series, int seat);
int Series_countWins(const Series *series, int seat);

#endif
