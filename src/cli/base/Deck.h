/* The questions of a --words file and their answers, before they have squares. */
#ifndef CHUTES_DECK_H
#define CHUTES_DECK_H

#include "Messages.h"
#include "Setup.h"

typedef struct Deck {
    char *questions[CHUTES_MAX_SQUARES];
    char *answers[CHUTES_MAX_SQUARES]; /* NULL where there is none */
    int count;
} Deck;

/* The deck must start as all zeros, and be cleared in any case. */
Exit Deck_read(Deck *deck, const char *path);

/* Those where a token can come to rest, and that have no jump's start, mark or words. */
int Deck_countFreeSquares(const Setup *setup);

/* Hands the texts over to the setup, in order and evenly over its free squares. */
Exit Deck_deal(Deck *deck, Setup *setup);

void Deck_clear(Deck *deck);

#endif
