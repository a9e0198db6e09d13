/* A line as a person writes it, where words round the numbers need not be known. */
#ifndef CHUTES_SENTENCE_H
#define CHUTES_SENTENCE_H

#include "Draft.h"
#include "Line.h"

/* Makes kinds of "up" and "down", except in "4 up 10", where a distance may follow. */
void chutes_Sentence_findKinds(Line *line, bool inTable);

/* Drops each number that only labels a jump, as in "Ladder 1: 4 to 14". `last` is the latest such
 * number in the file, or 0. */
void chutes_Sentence_dropLabels(Draft *draft, Line *line, int *last);

/* Returns whether all the line's numbers describe the size, as in "Board: 1 to 30" or "6 rows of
 * 5", and if so takes it. */
bool chutes_Sentence_readSize(Draft *draft, const Line *line);

typedef enum Verdict {
    NO_SENTENCE,
    ASIDE, /* its numbers are about something else */
    JUMPS  /* every two numbers are one, and the line is cut down to them and their kinds */
} Verdict;

Verdict chutes_Sentence_reduce(Draft *draft, Line *line);

#endif
