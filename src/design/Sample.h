/* The length of a game from seeded games, where it cannot be worked out. */
#ifndef CHUTES_SAMPLE_H
#define CHUTES_SAMPLE_H

#include "Length.h"

/* Plays only as many as it takes to tell whether the length is as ordered. Adds its work to `work`.
 */
ChutesStatus chutes_Sample_measure(Length *length, const DesignOptions *options,
                                   const MoveTable *table, long long *work);

#endif
