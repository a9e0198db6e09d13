/* Two numbers and the words round them, and whether those make them a jump. */
#ifndef CHUTES_PAIR_H
#define CHUTES_PAIR_H

#include "formats/reader/draft/Draft.h"

typedef struct Pair {
    Clause before;
    const Lexeme *first;
    Clause between;
    const Lexeme *second; /* the clause's end if there is none */
    Clause after;         /* up to the next number */
} Pair;

/* Of the first two numbers from `start` on, less any that is only a label. */
Pair chutes_Pair_find(Clause clause, const Lexeme *start, int pairsSoFar);

/* How two numbers are kept apart if that is only by a space, a comma or the like; otherwise 0. */
char chutes_Pair_findWeakJoint(Clause between);

/* Adds it as a jump, or refuses it if it is not plainly one. */
void chutes_Pair_read(Draft *draft, Clause clause, const Pair *pair, Meanings kind);

#endif
