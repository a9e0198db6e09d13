/* The options that give a board a title, a shape and words. */
#ifndef CHUTES_DETAILS_H
#define CHUTES_DETAILS_H

#include "Arguments.h"
#include "Deck.h"

/* Applies --title and --columns, and with --words reads the deck. */
Exit Details_read(BoardDetails *details, QuestionList *deck, const Arguments *arguments);

#endif
