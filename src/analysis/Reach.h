/* Which squares lead to which. These answers are yes or no, so rounding cannot touch them. */
#ifndef CHUTES_REACH_H
#define CHUTES_REACH_H

#include "Moves.h"

/* Fills in the table's landers, fewestRolls, canFinish and mayGetStuck. */
ChutesStatus Reach_survey(MoveTable *table);

/* Stores, for each square, the fewest rolls that lead there from any of `starts`. */
void Reach_countRolls(const MoveTable *table, const int *rests, const int *starts, int startCount,
                      int *rolls);

/* Whether the board would have a trap if tokens came to rest as `rests` says. */
bool Reach_hasTrap(const MoveTable *table, const int *rests);

#endif
