/* Tells at once what moving a jump would do to the length of a solo game.
 *
 * It keeps how often a token from each square lands on each other, and how many turns it needs.
 * Changing where one square leads changes all of those by one product (the Sherman-Morrison
 * formula), so a few of them price the change. It subtracts, and it leaves out any penalty for
 * three sixes, so its figures are estimates. */
#ifndef CHUTES_PRICER_H
#define CHUTES_PRICER_H

#include "analysis/MoveTablePrivate.h"
#include "analysis/exact/MarkovSolver.h"

/* A square that led to `oldEnd` leads to `newEnd`. A plain square leads to itself. */
typedef struct Change {
    int square;
    int oldEnd;
    int newEnd;
    double gain; /* of landings on that square; 0 for no change */
} Change;

typedef struct Pricer {
    MarkovSolver solver; /* whose costs are the landings, and then the turns */
    int last;
    int start;
    double turnsPerRoll;
    int ends[ALL_SQUARES];
    Change lifted; /* a jump that prices take to be gone */
} Pricer;

/* False if memory runs out. Clear the pricer afterwards in any case. */
bool chutes_Pricer_init(Pricer *pricer, const MoveTable *table);
void chutes_Pricer_clear(Pricer *pricer);

/* Takes up the jump from a square, in place of any other; for a plain square, none. False if the
 * board would then have a trap. */
bool chutes_Pricer_lift(Pricer *pricer, int square);

/* The mean with a jump put down in place of the lifted one, or INFINITY for a trap. */
double chutes_Pricer_getMean(const Pricer *pricer, int from, int to);

/* No jump from that square gives a smaller mean: at best, a token that lands there has finished. */
double chutes_Pricer_getLeastMean(const Pricer *pricer, int from);

/* The standard deviation as a share of that mean. This one looks at every square. */
double chutes_Pricer_getSpread(const Pricer *pricer, int from, int to);

/* Makes that change for good. This one looks at every pair of squares. */
void chutes_Pricer_putDown(Pricer *pricer, int from, int to);

#endif
