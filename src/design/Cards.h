/* How often a game stops for a question. */
#ifndef CHUTES_CARDS_H
#define CHUTES_CARDS_H

#include "chutes/GameOptions.h"

/* Stores the share of turns that bring a card, over seeded games. `hasWords` is by square. The
 * options' source is not used. */
ChutesStatus chutes_Cards_findShare(double *share, GameOptions options, const bool *hasWords);

#endif
