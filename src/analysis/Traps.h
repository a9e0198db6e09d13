#ifndef CHUTES_TRAPS_H
#define CHUTES_TRAPS_H

#include "Moves.h"

/* Where a token on some square ends up. Both are kept, as 1 less the other would lose digits. */
typedef struct Fate {
    double finishes;
    double sticks;
} Fate;

/* Stores the fate of each square short of the last. */
ChutesStatus Traps_findFates(const MoveTable *table, Fate *fates);

#endif
