/* The chances are one array, with an axis of states for each seat. For the token in turn, a way to
 * place all the others is a "line-up". A turn is played for 16 line-ups at once, side by side in
 * lanes, and only a bump leads from one line-up to another. That always has more tokens on the
 * start, so line-ups are played in order of that number, and what a bump sends on waits for its
 * own.
 */
#ifndef CHUTES_BUMPING_TURN_H
#define CHUTES_BUMPING_TURN_H

#include "Bumping.h"
#include "TokenStates.h"

enum {
    LANES = 16,
    NO_STATE = 2 * ALL_SQUARES
};

#define NEGLIGIBLE_ROLLS 1e-16 /* as a share, where extra rolls have no limit */

/* A chance for each of the line-ups that are played together. */
typedef struct Lanewise {
    double lanes[LANES];
} Lanewise;

typedef struct LineUp {
    int number; /* whose digits are the others' states */
    int states[CHUTES_MAX_BUMP_PLAYERS - 1];
    int hits[CHUTES_MAX_BUMP_PLAYERS - 1]; /* the state on which the mover must land to bump each */
} LineUp;

struct Bumping {
    const MoveTable *table;
    TokenStates states;
    BumpingStart start;
    int sixes; /* that the token in turn has thrown already */
    int others;
    int lineUps;
    int powers[CHUTES_MAX_BUMP_PLAYERS]; /* of the number of states */
    double work;
    double expectedWork;

    double *chances;
    int *order;           /* the line-ups, by their tokens on the start */
    int *ranks;           /* of each line-up in that order */
    int firstRankOnStart; /* the first rank with any there */
    double *arrivals;     /* [rank - firstRankOnStart][sixes][the mover's state], after a bump */

    LineUp lanes[LANES];
    int offsets[LANES]; /* where the mover's state 0 is in the array */
    int laneCount;
    bool isTaken[NO_STATE + 1];      /* in any lane */
    Lanewise *rolling, *next, *ends; /* by the mover's state */

    int turn;
    double running;   /* the chance that nobody has won */
    double meanTurns; /* so far */
    TurnChances latest[CHUTES_MAX_BUMP_PLAYERS];
    double *lastRound; /* the chances as they were a round ago; NULL if there is no room for them */
    double runningLastRound;
    bool isSteady;
};

/* The estimate of the work is rough, so a game that was begun may run over. */
static inline bool isSpent(const Bumping *bumping) {
    return bumping->work > 2 * bumping->start.budget;
}

/* Stores the others' states, and returns how many are on the start. */
static inline int readLineUp(const Bumping *bumping, int number, int *states) {
    int onStart = 0;
    for (int i = 0; i < bumping->others; i++, number /= bumping->states.count) {
        states[i] = number % bumping->states.count;
        onStart += states[i] == 0;
    }
    return onStart;
}

/* Plays the next turn in the array. The chances are of the whole game, and the rolls only the extra
 * ones, less the missed turns. */
TurnChances chutes_Bumping_playTurn(Bumping *bumping);

#endif
