/* A badge tells a player's token from the others. It has a label and a colour, neither of which
 * suggests someone else. */
#ifndef CHUTES_BADGES_H
#define CHUTES_BADGES_H

#include "Screen.h"
#include "cli/play/Match.h"

typedef struct Badge {
    char label[16];
    Ink ink;
} Badge;

/* Stores a badge for each seat, and returns the width of the widest label. */
int Badges_choose(Badge *badges, const Seat *seats, int count);

/* Fills the area, with the label in its middle. */
void Badge_put(const Badge *badge, Area area);

#endif
