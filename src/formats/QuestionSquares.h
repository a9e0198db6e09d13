/* The squares that questions are dealt to, by --words and on the page. */
#ifndef CHUTES_QUESTION_SQUARES_H
#define CHUTES_QUESTION_SQUARES_H

#include "chutes/Rules.h"

/* Stores, in rising order, those short of the last where a token can come to rest, and that have no
 * jump's start or mark. Returns how many there are, or -1 if memory runs out. */
int chutes_QuestionSquares_find(const Board *board, const Rules *rules, int *squares);

#endif
