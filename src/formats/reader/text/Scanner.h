/* Finds the next word, number or mark in a text, whatever stands round it. */
#ifndef CHUTES_SCANNER_H
#define CHUTES_SCANNER_H

#include "Clause.h"

enum {
    TOO_LARGE = 1000000 /* stands for any larger number */
};

/* Its meaning is 0 if it only keeps others apart, as a space or a quotation mark does. */
Lexeme chutes_Scanner_next(Excerpt text, const char *at);

#endif
