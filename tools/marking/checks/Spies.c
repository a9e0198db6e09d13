/* Counts what the student's code calls. The linker takes these in place of the C library's own. */
#include <stdlib.h>

#include "Checks.h"

int (*Spies_faceForRand)(void);
long Spies_callsOfArrayQueue;
static int callsOfRand;
static int callsOfSrand;

/* A die shows rand() % 6 + 1. With no script, it shows each face in turn. */
int rand(void) {
    callsOfRand++;
    return Spies_faceForRand != NULL ? Spies_faceForRand() - 1 : callsOfRand;
}

void srand(unsigned seed) {
    (void)seed;
    callsOfSrand++;
}

void Spies_forgetRand(void) {
    callsOfRand = 0;
    callsOfSrand = 0;
}

void Spies_expectNoRand(void) {
    Check_expect(callsOfSrand == 0,
                 "srand() is called, so no seed can replay a game; leave that to main");
    Check_expect(callsOfRand == 0,
                 "rand() is called, but only rolling a player's own die may do that");
}

/* ArrayQueue.c is compiled with -finstrument-functions, which makes each of its functions call
 * these two. */
/* NOLINTBEGIN(bugprone-reserved-identifier) */
void __cyg_profile_func_enter(void *function, void *caller) {
    (void)function;
    (void)caller;
    Spies_callsOfArrayQueue++;
}

void __cyg_profile_func_exit(void *function, void *caller) {
    (void)function;
    (void)caller;
}
/* NOLINTEND(bugprone-reserved-identifier) */
