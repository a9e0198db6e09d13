/* Exact figures for a board and its rules, with no sampling. docs/method.md says how. */
#ifndef CHUTES_ANALYSIS_H
#define CHUTES_ANALYSIS_H

#include <stdbool.h>

#include "chutes/MoveTable.h"
#include "chutes/course/ChutesStatus.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The distribution of game length is followed until less than CHUTES_NEGLIGIBLE of it remains,
 * and for CHUTES_MAX_TURNS at most. Chances that differ by less count as equal. */
#define CHUTES_NEGLIGIBLE 1e-12
#define CHUTES_MAX_TURNS 10000
#define CHUTES_MAX_GAME_TURNS 1000000 /* of all the players together */

/* The zero of each option is the whole answer. The options that skip something save work. */
typedef struct AnalysisOptions {
    int numberOfPlayers;  /* 0, with no squares, means 2 */
    const int *squares;   /* one for each player, the first to move first; NULL means the start */
    bool skipJumps;       /* leaves the list of jumps empty */
    bool skipRolls;       /* leaves game.meanRolls at 0 */
    bool skipSoloChances; /* leaves the solo distribution and its percentiles empty */

    /* Under bumping, the game is worked out only if that takes about this many terms at most. A
     * second is enough for a few thousand million. 0 means 1e12, which covers two players on 1,000
     * squares and three on 100. */
    double bumpingBudget;

    /* If not NULL, called often with a rough share of the work that is done, from 0 to 1.
     * Returning false gives CHUTES_STOPPED. */
    bool (*onProgress)(void *context, double share);
    void *context;
} AnalysisOptions;

/* One player alone, from the start. */
typedef struct SoloFigures {
    double meanTurns;
    double sdTurns;
    double meanRolls;
    int minRolls;
    int medianTurns; /* this and the next two are 0 if CHUTES_MAX_TURNS do not settle them */
    int p90Turns;
    int modeTurns;
    int turnCount;
    double *chances;  /* chances[t - 1], for t up to turnCount: of finishing in turn t */
    double remainder; /* the chance of needing more than turnCount turns */

    /* One game of minRolls rolls: the face of each die in order, and the square after each roll. */
    int *shortestFaces;
    int shortestFaceCount;
    int *shortestSquares;
} SoloFigures;

/* All the players, from their squares. */
typedef struct GameFigures {
    int numberOfPlayers;
    bool known; /* false past the budget, or if CHUTES_MAX_TURNS do not settle the figures below */
    double meanTurns;  /* everyone's, added up */
    double meanRolls;  /* likewise */
    double meanRounds; /* the winner's own turns */
    double *win;       /* win[seat - 1] */

    /* As for a solo game, in everyone's turns added up. */
    int medianTurns;
    int p90Turns;
    int modeTurns;
    int turnCount;
    double *chances;
    double remainder;

    /* Under `places`: everyone's turns until one player is left. 0 if those turns do not settle it,
     * and under bumping for three players or more. */
    double meanTurnsToEnd;
    bool isPastBudget; /* tokens meet, and there are too many ways to place them */
} GameFigures;

typedef struct JumpFigures {
    int from;
    int to;
    double uses;            /* in a solo game, on average */
    bool removalLeavesTrap; /* and so there is no mean without it */
    double
        meanTurnsWithout; /* of a solo game; NAN on a board too large to tell under three sixes */
} JumpFigures;

typedef struct SquareFigures {
    bool canRest;     /* a token from the start can roll from here */
    double visits;    /* rolls thrown from here in a solo game, on average */
    double turnsLeft; /* the solo mean for a turn that starts here; 0 unless canRest */
    double landings;  /* rolls that land here, before any jump, on average */
    int minRolls; /* the fewest that can finish, for a turn that starts here; 0 unless canRest */
} SquareFigures;

/* A result to read, which owns its arrays. A figure too large for a double is INFINITY. */
typedef struct Analysis {
    SoloFigures solo;
    GameFigures game;
    int jumpCount;
    JumpFigures *jumps; /* in rising order */
    int lastSquare;
    SquareFigures *squares; /* squares[0] to squares[lastSquare] */
} Analysis;

/* The options may be NULL. Besides bad options and memory, it fails with:
 *   CHUTES_INDEX_OUT_OF_BOUNDS  for a square that is not short of the last square
 *   CHUTES_MAY_NEVER_FINISH     for a board with traps, or a square that is not safe
 *   CHUTES_FIGURE_TOO_LARGE     for a solo mean past the range of a double */
ChutesStatus Analysis_new(Analysis **analysis, const MoveTable *table,
                          const AnalysisOptions *options);

/* Takes NULL. */
void Analysis_free(Analysis *analysis);

#ifdef __cplusplus
}
#endif

#endif
