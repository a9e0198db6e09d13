/* How the chances went in a game that has been won. It is worked out backwards from the win, a
 * little at a time, so that the screen never waits for it. */
#ifndef CHUTES_RECAP_H
#define CHUTES_RECAP_H

#include "Forecast.h"
#include "Match.h"

enum {
    RANKED_SEATS = 12
};

typedef struct Swing {
    Move move;
    double before; /* the mover's chance */
    double after;
} Swing;

typedef struct Recap {
    int standings[RANKED_SEATS]; /* seats: by place, and then by square */
    int ranked;
    int length; /* of the chart, in moments between rolls */
    int known;  /* how many of them, from the last */
    float chances[RANKED_SEATS][REMEMBERED_MOVES];
    Certainty certainty; /* the least of any moment's */
    Swing swing;

    int ago; /* the number of moves taken back */
    Token *tokens;
    double *latest; /* the chances before they were */
    double *answer;
    bool asked;
} Recap;

/* NULL if memory runs out. */
Recap *Recap_new(const Match *match);
void Recap_free(Recap *recap);

/* Works for a few milliseconds, and returns whether there is more to do. */
bool Recap_advance(Recap *recap, const Match *match, Forecast *forecast);

#endif
