/* The chances of absorption: that a token finishes, and that it ends in a trap. */
#ifndef CHUTES_TRAP_CHANCES_H
#define CHUTES_TRAP_CHANCES_H

#include "analysis/MoveTablePrivate.h"

/* Where a token on some square ends up. Both are kept, as 1 less the other would lose digits. */
typedef struct TrapChance {
    double finishes;
    double sticks;
} TrapChance;

/* Stores them for each square short of the last. */
ChutesStatus chutes_TrapChances_find(const MoveTable *table, TrapChance *trapChances);

#endif
