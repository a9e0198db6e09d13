/* What the player in turn may like to know before rolling. */
#ifndef CHUTES_HINTS_H
#define CHUTES_HINTS_H

#include "Match.h"
#include "cli/base/Prose.h"

/* Adds what follows their name, such as " needs exactly 3 to finish.", and returns whether there
 * was anything to say. */
bool Hints_addNeed(Prose *prose, const Match *match);

/* Adds a sentence such as " A 3 climbs to 84." for each jump within reach, for as long as the whole
 * text stays within `room` bytes. */
void Hints_addStakes(Prose *prose, const Match *match, size_t room);

#endif
