/* What players are told when they leave: how to replay a match, and how to go on with it. */
#ifndef CHUTES_FAREWELL_H
#define CHUTES_FAREWELL_H

#include "Series.h"
#include "cli/base/Prose.h"

/* Adds the arguments that replay the match, such as "--seed 7 Bo Ana". False if none can. */
bool Farewell_addReplay(const Series *series, Prose *prose);
void Farewell_noteReplay(const Series *series);

/* Saves for the last time and says how to go on. Returns the exit status. */
Exit Farewell_leave(Series *series);

#endif
