/* What `play` and `resume` share, once the board, the rules and the players are known. */
#ifndef CHUTES_SITTING_H
#define CHUTES_SITTING_H

#include "cli/match/Session.h"

/* Reads the options for dice, output and saving, and plays. It takes over the record. `resumedFrom`
 * is the file that the record came from, or NULL. */
Exit Sitting_play(const Setting *setting, Record *record, const char *resumedFrom,
                  const Arguments *arguments);

#endif
