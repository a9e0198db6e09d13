/* What the marker's checks share. A check is a function that returns if the student's code is
 * right, and otherwise ends the program with what was expected and what came. marking/plan.py says
 * which points each check stands for.
 *
 * Each name here has a prefix, so that it cannot clash with a student's own helper. */
#ifndef CHUTES_MARKING_CHECKS_H
#define CHUTES_MARKING_CHECKS_H

#include <stdbool.h>
#include <stdio.h>

#include "chutes/course/ChutesAndLaddersGame.h"

/* ---- Runner.c ---- */

/* Defines a check, and makes it known by its name before main() starts. A program thus has the
 * checks of just those classes that it was linked with. */
#define CHECK(name)                                                                                \
    static void name(void);                                                                        \
    __attribute__((constructor)) static void add_##name(void) {                                    \
        Check_add(#name, name);                                                                    \
    }                                                                                              \
    static void name(void)

void Check_add(const char *name, void (*run)(void));

/* Says what the check is about to call, for the message of a crash or an endless loop. The call
 * gets a fresh allowance of time. */
__attribute__((format(printf, 1, 2))) void Check_calling(const char *format, ...);

/* Fails the check with that message, unless `isRight`. */
__attribute__((format(printf, 2, 3))) void Check_expect(bool isRight, const char *format, ...);

/* Fails the check unless the function that it is calling returned CHUTES_OK. */
void Check_expectOk(ChutesStatus status);

/* Whether an earlier check failed. A later check can then get round the same fault. */
bool Check_hasFailed(const char *check);

/* Where a square leads on the assignment's board. */
int Check_leadsTo(int square);

/* The file that takes what the student's code prints to stdout. */
#define STDOUT_FILE "stdout.txt"

/* ---- Team.c ---- */

extern const int Team_size; /* 0 if the team cannot be read */
extern const int Team_nameCount;
extern const char *const Team_names[];

/* ---- Spies.c ---- */

extern int (*Spies_faceForRand)(void); /* if set, rand() gives what makes a die show this face */
extern long Spies_callsOfArrayQueue;

void Spies_forgetRand(void);

/* Fails the check if rand() or srand() was called since Spies_forgetRand. */
void Spies_expectNoRand(void);

/* ---- Memory.c ---- */

/* New memory holds junk, to show up a member that was never set. Once a constructor has lost its
 * points, zeros keep the same fault from costing more. */
extern bool Memory_fillsWithZeros;

void Memory_watch(void);

/* Runs a scenario, and fails the check if a block of memory that it allocated is left over. */
void Memory_expectNoLeak(void (*scenario)(void), const char *culprit);

/* These two share the blame between a function and the destructor. A block that the object no
 * longer points to was lost by the function. A block that the object still points to is the
 * destructor's to free. A scenario calls them to leave either kind out of its leak check. */
void Memory_overlookLost(const void *object);
void Memory_overlookOwned(const void *object);

/* ---- Script.c ---- */

#define MOST_PLAYERS 100
#define LONGEST_NAME 200

/* A game that the checks have played with chosen faces. Seats count from 0. */
typedef struct Script {
    int players;
    char names[MOST_PLAYERS][LONGEST_NAME];
    int winner;
    bool hasWon;
    FILE *out;
    long lastTurnBegins; /* where in `out` the winning turn's text begins */
} Script;

extern Script Script_last;

/* Fills new memory with zeros, if the constructor has lost points already. */
void Script_forgiveConstructor(void);

/* A game of about that many players, from whichever constructor works. */
ChutesAndLaddersGame *Script_newGame(int players);

int Script_countWaiting(ChutesAndLaddersGame *game);

/* Ends a leak check so that the destructor's faults do not count in it. */
void Script_finishGame(ChutesAndLaddersGame *game);

/* Plays from square 0, so that the player in that seat, or else in the last, wins. That player
 * takes the chute or ladder on square `jump`, or none if that is 0. Nobody else takes any. */
void Script_playToAWin(ChutesAndLaddersGame *game, int seat, int jump);

/* Plays a long game from square 99, and fails the check unless each player rolls in turn. */
void Script_playInTurn(ChutesAndLaddersGame *game, int winningSeat);

/* Plays with the faces that the seed gives, and returns how many were rolled. */
int Script_playBySeed(ChutesAndLaddersGame *game, unsigned seed);

#endif
