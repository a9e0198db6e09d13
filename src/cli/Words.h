/* Standard input as words, apart by spaces, commas or lines. It never reads ahead of a person, and
 * a caught signal ends the input. */
#ifndef CHUTES_WORDS_H
#define CHUTES_WORDS_H

#include <stdbool.h>

/* Start from zeros. */
typedef struct Words {
    char text[24]; /* in lower case; a longer word ends in "..." */
    int line;      /* of that word */
    bool inLine;   /* that line has not ended yet */
    bool ended;
    int next;
    int length;
    char buffer[4096];
} Words;

/* Reads a word, or "" for a line with none. False at the end of the input. */
bool Words_next(Words *words);

/* Passes over separators, and returns whether the line has another word. */
bool Words_areLeft(Words *words);

void Words_skipLine(Words *words);

#endif
