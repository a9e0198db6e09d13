/* What the library asks of the rules, the options and the dice, beyond the public headers.
 * The prefix keeps these names from clashing with those of a program that links the library. */
#ifndef CHUTES_PRIVATE_H
#define CHUTES_PRIVATE_H

#include "chutes/GameOptions.h"

/* Checks the number of players, their names and the cap on rolls. */
ChutesStatus chutes_GameOptions_check(const GameOptions *options);

/* Takes the square that a roll from `from` would reach, and returns the one that house rules put
 * in its place, such as 97 for 103 after a bounce. The assignment's rules change nothing. */
long long chutes_Rules_adjustTarget(const Rules *rules, int from, long long target);

/* Where the penalty for three sixes puts a token that stands on `from`. */
int chutes_Rules_getPenaltySquare(const Rules *rules, int from, int turnFrom);

/* Whether a token that comes to rest on this square bumps another there. */
bool chutes_Rules_bumpsOn(const Rules *rules, int square);

/* Puts the weights in lowest terms, and returns whether they are allowed. */
bool chutes_Rules_reduceWeights(Rules *rules);

/* Whether the rules' die can show every face that the source can give. */
bool chutes_RollSource_fitsRules(const RollSource *source, const Rules *rules);

/* A source that favours some faces. It borrows the weights and `fair`, where NULL means rand(). */
ChutesStatus chutes_RollSource_newLoaded(RollSource **source, RollSource *fair, const int *weights);

#endif
