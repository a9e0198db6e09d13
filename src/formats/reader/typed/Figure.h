/* A number or a range such as "2 to 4", with the words on each side of it. */
#ifndef CHUTES_FIGURE_H
#define CHUTES_FIGURE_H

#include "formats/reader/text/Clause.h"

typedef struct Figure {
    Clause clause;
    const Lexeme *first;
    const Lexeme *last;
    bool isRange;
    bool isPlain;         /* one whole number, with no sign */
    bool isInMove;        /* its clause speaks of moving */
    const Lexeme *before; /* past any colon or bracket */
    const Lexeme *after;  /* past any hyphen, as in "30-square" */
} Figure;

Figure chutes_Figure_find(Clause clause, const Lexeme *first);

/* Stores a fact, unless the clause has given another of its sort. Returns whether it did. */
bool chutes_Figure_store(int *fact, int number);

#endif
