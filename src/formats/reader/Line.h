/* One line of tokens, and whether it is a title, a heading or data. */
#ifndef CHUTES_LINE_H
#define CHUTES_LINE_H

#include "Lexeme.h"

typedef struct Line {
    Lexeme *start;
    Lexeme *first;  /* after the bullets */
    Lexeme *lead;   /* after empty cells as well */
    Lexeme *end;    /* one of LINE_ENDS */
    unsigned types; /* of all its tokens */
    Senses senses;
    int numbers;
    int squares; /* numbers that are small enough */
    int delimiters;
    int looseWords;
    int unclosed;   /* brackets; negative if more are closed than opened */
    bool isCode;    /* it has a mark that no sentence has, such as '=' or '{' */
    bool holdsPair; /* two or more squares side by side */
} Line;

Line chutes_Line_at(Lexeme *start);

/* The next line that is not empty. Past the last, its `first` is TOKEN_END. */
Line chutes_Line_next(const Line *line);

/* Closes up the tokens that were marked as TOKEN_DROPPED. */
void chutes_Line_closeUp(Line *line);

/* It starts with a word. Badly typed data is no title, since skipping it would hide the typo. */
bool chutes_Line_isTitle(const Line *line);

/* A kind, a count or both: "Ladders:", "9", "Ladders (9)". */
bool chutes_Line_isHeading(const Line *line);

/* "Ann" and "!" in "Ann wins!". */
static inline bool Line_hasLooseText(const Line *line) {
    return line->senses & IS_LOOSE || line->types & TOKEN_SYMBOL;
}

static inline bool Line_isEmpty(const Line *line) {
    return line->lead == line->end;
}

#endif
