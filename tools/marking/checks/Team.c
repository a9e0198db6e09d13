/* The team, as the student's header has it. Only this file of the checks is compiled for each
 * hand-in. If that fails, it is compiled with NO_TEAM. */
#ifdef NO_TEAM
#define MIN_NUMBER_OF_PLAYERS 0
#define TEAM_NAMES ""
#else
#include "chutes/course/ChutesAndLaddersGame.h"
#endif

const int Team_size = MIN_NUMBER_OF_PLAYERS;
const char *const Team_names[] = {TEAM_NAMES};
const int Team_nameCount = (int)(sizeof Team_names / sizeof Team_names[0]);
