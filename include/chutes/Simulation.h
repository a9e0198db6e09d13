/* Many games, played roll by roll on several threads. */
#ifndef CHUTES_SIMULATION_H
#define CHUTES_SIMULATION_H

#include <stdbool.h>
#include <stdint.h>

#include "chutes/MoveTable.h"
#include "chutes/course/ChutesStatus.h"

#ifdef __cplusplus
extern "C" {
#endif

#define CHUTES_MAX_GAMES 1000000000000
#define CHUTES_MAX_THREADS 256
#define CHUTES_MAX_MEAN_ROLLS 1000000

extern const char CHUTES_NO_THREAD[];

typedef struct SimulationOptions {
    long long games;     /* 0 means 1,000,000 */
    int numberOfPlayers; /* 0, with no tokens, means 2 */
    uint64_t seed;       /* decides the result, whatever the number of threads */
    int threads;         /* 0 means 1 */

    /* If not NULL, called on the caller's thread about ten times a second. Returning false ends
     * the run early, with the games that have finished. A
     * block of games that then takes another half second is left out whole. */
    bool (*onProgress)(void *context, long long gamesFinished);
    void *context;

    /* For a game that is under way */
    const Token *tokens;  /* by seat - 1; NULL means that everyone is on the start */
    const Move *lastMove; /* which tells whose turn it is, and any sixes thrown in it; or NULL */
} SimulationOptions;

typedef struct Estimate {
    double mean;
    double standardError; /* 0 with fewer than two games, where it is unknown */
} Estimate;

/* A result to read, which owns its array. */
typedef struct Simulation {
    long long games;
    int numberOfPlayers;
    long long *wins; /* wins[seat - 1] */
    Estimate turns;  /* in a game, everyone's added up */
    Estimate rolls;  /* likewise */
} Simulation;

/* Plays the games. The options may be NULL. Gives CHUTES_MAY_NEVER_FINISH for a board with traps,
 * and CHUTES_TOO_COSTLY if a solo game averages over CHUTES_MAX_MEAN_ROLLS rolls. It makes do with
 * fewer threads than were asked for, and gives CHUTES_NO_THREAD for none.
 *
 * Under bumping it plays boards with traps too, and gives CHUTES_ROLL_LIMIT if a game passes
 * CHUTES_ROLLS_PER_PLAYER rolls for each player. */
ChutesStatus Simulation_new(Simulation **simulation, const MoveTable *table,
                            const SimulationOptions *options);

/* Takes NULL. */
void Simulation_free(Simulation *simulation);

#ifdef __cplusplus
}
#endif

#endif
