/* The chances are one array, with an axis of spots for each seat. For the token in turn, a way to
 * place all the others is a "line-up". A turn is played for 16 line-ups at once, side by side in
 * lanes, and only a bump leads from one line-up to another. That always has more tokens on the
 * start, so line-ups are played in order of that number, and what a bump sends on waits for its
 * own.
 */
#ifndef CHUTES_BUMPING_TURN_H
#define CHUTES_BUMPING_TURN_H

#include "Bumping.h"
#include "Spots.h"

enum {
    LANES = 16,
    NO_SPOT = 2 * MAX_CELLS
};

#define NEGLIGIBLE_ROLLS 1e-16 /* as a share, where extra rolls have no limit */

typedef struct Row {
    double lanes[LANES];
} Row;

typedef struct LineUp {
    int number; /* whose digits are the others' spots */
    int spots[CHUTES_MAX_BUMP_PLAYERS - 1];
    int hits[CHUTES_MAX_BUMP_PLAYERS - 1]; /* the spot on which the mover must land to bump each */
} LineUp;

struct Bumping {
    const MoveTable *table;
    Spots spots;
    BumpingStart start;
    int sixes; /* that the token in turn has thrown already */
    int others;
    int lineUps;
    int powers[CHUTES_MAX_BUMP_PLAYERS]; /* of the number of spots */
    double work;
    double expectedWork;

    double *chances;
    int *order;       /* the line-ups, by their tokens on the start */
    int *places;      /* of each line-up in that order */
    int firstOnStart; /* the first place with any there */
    double *arrivals; /* [place - firstOnStart][sixes][the mover's spot], after a bump */

    LineUp lanes[LANES];
    int cells[LANES]; /* where the mover's spot 0 is in the array */
    int laneCount;
    bool isTaken[NO_SPOT + 1];  /* in any lane */
    Row *rolling, *next, *ends; /* by the mover's spot */
    double totals[NO_SPOT];     /* by the spot of one of the others, after this turn */

    int turn;
    double running;   /* the chance that nobody has won */
    double meanTurns; /* so far */
    TurnChances latest[CHUTES_MAX_BUMP_PLAYERS];
    double *shares; /* [seat][spot], after each seat's latest turn */
    double drift;   /* how much those have changed in this round */
    bool isSteady;
};

/* The estimate of the work is rough, so a game that was begun may run over. */
static inline bool isSpent(const Bumping *bumping) {
    return bumping->work > 2 * bumping->start.budget;
}

/* Stores the others' spots, and returns how many are on the start. */
static inline int readLineUp(const Bumping *bumping, int number, int *spots) {
    int onStart = 0;
    for (int i = 0; i < bumping->others; i++, number /= bumping->spots.count) {
        spots[i] = number % bumping->spots.count;
        onStart += spots[i] == 0;
    }
    return onStart;
}

/* Plays the next turn in the array. The chances are of the whole game, and the rolls only the extra
 * ones, less the missed turns. */
TurnChances chutes_Bumping_playTurn(Bumping *bumping);

#endif
