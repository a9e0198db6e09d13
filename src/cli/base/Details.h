/* The options that give a board a title, a shape and words. */
#ifndef CHUTES_DETAILS_H
#define CHUTES_DETAILS_H

#include "Arguments.h"
#include "Setup.h"

/* The texts of a --words file, before they have squares. */
typedef struct Deck {
    char texts[CHUTES_MAX_SQUARES][CHUTES_MAX_TEXT_BYTES + 1];
    int count; /* which may be more than were kept */
} Deck;

/* Applies --title and --columns. With --words, it reads the deck and clears the board's words. */
Exit Details_read(BoardDetails *details, Deck *deck, const Arguments *arguments);

/* Spreads the texts in order over the squares where no jump starts and that have no mark. */
Exit Details_deal(Setup *setup, const Deck *deck);

#endif
