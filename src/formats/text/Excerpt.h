/* Some bytes of a longer text, with no NUL after them. */
#ifndef CHUTES_EXCERPT_H
#define CHUTES_EXCERPT_H

#include <stdbool.h>

#define DIGITS "0123456789"

typedef struct Excerpt {
    const char *start;
    int length;
} Excerpt;

Excerpt chutes_Excerpt_between(const char *start, const char *end);

/* From there to the end of the line, without the line break. */
Excerpt chutes_Excerpt_ofLine(const char *start);

const char *chutes_Excerpt_getEnd(Excerpt text);

/* The start of the line after it, or the text's NUL. */
const char *chutes_Excerpt_getNextLine(Excerpt text);

/* Without any of these bytes at either end. */
Excerpt chutes_Excerpt_strip(Excerpt text, const char *bytes);

/* Without the white space round it. */
Excerpt chutes_Excerpt_trim(Excerpt text);

/* The first of its bytes that is one of these, or NULL. */
const char *chutes_Excerpt_find(Excerpt text, const char *bytes);

/* These take lower-case words, and match them in any letter case. */
bool chutes_Excerpt_startsWith(Excerpt text, const char *word);
bool chutes_Excerpt_holds(Excerpt text, const char *word);
bool chutes_Excerpt_isOneOf(Excerpt text, const char *wordList);

#endif
