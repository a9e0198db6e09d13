/* The chances of absorption: that a token finishes, and that it ends in a trap. */
#ifndef CHUTES_FATES_H
#define CHUTES_FATES_H

#include "analysis/MoveTablePrivate.h"

/* Where a token on some square ends up. Both are kept, as 1 less the other would lose digits. */
typedef struct Fate {
    double finishes;
    double sticks;
} Fate;

/* Stores the fate of each square short of the last. */
ChutesStatus chutes_Fates_find(const MoveTable *table, Fate *fates);

#endif
