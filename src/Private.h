/* What the five classes ask of the rules and the options, beyond the public headers.
 * The prefix keeps these names from clashing with those of a program that links the library. */
#ifndef CHUTES_PRIVATE_H
#define CHUTES_PRIVATE_H

#include "chutes/GameOptions.h"

/* Checks the number of players, their names and the cap on rolls. */
ChutesStatus chutes_GameOptions_check(const GameOptions *options);

/* Takes the square that a roll from `from` would reach, and returns the one that house rules put
 * in its place, such as 97 for 103 after a bounce. The assignment's rules change nothing. */
long long chutes_Rules_adjustTarget(const Rules *rules, int from, long long target);

#endif
