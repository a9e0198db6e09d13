/* Which squares lead to which. These answers are yes or no, so rounding cannot touch them. */
#ifndef CHUTES_REACHABILITY_H
#define CHUTES_REACHABILITY_H

#include "MoveTablePrivate.h"

/* Fills in the table's fewestRolls, canFinish and mayGetStuck. */
void chutes_Reachability_survey(MoveTable *table);

/* Stores, for each state, the fewest rolls that lead there from any of the squares `starts`. */
void chutes_Reachability_countRolls(const MoveTable *table, const int *starts, int startCount,
                                    int *rolls);

/* Stores, for each state, the fewest rolls from there to the last square; MAX_STATES if none do. */
void chutes_Reachability_countRollsLeft(const MoveTable *table, int *rolls);

/* A cancelled turn is given as staying put. */
int chutes_Reachability_getNextState(const MoveTable *table, int state, int outcome);

/* Whether the board would have a trap if tokens came to rest as `rests` says. */
bool chutes_Reachability_hasTrap(const MoveTable *table, const int *rests);

#endif
