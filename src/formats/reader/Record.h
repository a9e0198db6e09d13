/* A record is a line of pairs, or a literal over any number of lines. It is made in place from its
 * tokens: words are gathered into names and brackets into lists, and a declaration is cut down to
 * its name. */
#ifndef CHUTES_RECORD_H
#define CHUTES_RECORD_H

#include "Report.h"

/* A name and what joins it to its value: `size:`, `const int snakes[][2] =`, `jump[5] =`. */
typedef struct Key {
    Lexeme name;
    const Lexeme *index; /* the 5, or NULL */
    char link;           /* ':', '=' or 0 */
    Lexeme *value;       /* what comes next */
} Key;

/* Returns whether a line or a statement starts with a name. */
bool chutes_Key_find(Lexeme *first, Key *key);

/* Reads from `*at` to the line's end `until`, and on until every bracket is closed, and moves `*at`
 * past that. Returns the record as a list, or NULL. */
const Lexeme *chutes_Record_make(Report *report, Lexeme **at, const Lexeme *until);

#endif
