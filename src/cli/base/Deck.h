/* Deals the questions of a --words file onto a board. */
#ifndef CHUTES_DECK_H
#define CHUTES_DECK_H

#include "Messages.h"
#include "Setup.h"
#include "formats/reader/QuestionList.h"

/* Reads the file, and says what it took. A question that the board has already is left out of the
 * deck, and only brings its answer up to date. */
Exit Deck_read(QuestionList *deck, const char *path, BoardDetails *details);

/* Stores a square for each question, in order and evenly over those that are free. Returns how many
 * are free, or -1 if memory runs out. With too few it stores nothing of use. */
int Deck_plan(const QuestionList *deck, const Board *board, const Setup *setup, int *squares);

/* Hands the texts over to the setup. */
Exit Deck_deal(QuestionList *deck, Setup *setup);

#endif
