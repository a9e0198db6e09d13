/* Text of any length, built up piece by piece. */
#ifndef CHUTES_PROSE_H
#define CHUTES_PROSE_H

#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>

#include "formats/text/LikePrintf.h"

/* Start from zeros, and clear it afterwards. Its stream points into it, so never copy one. */
typedef struct Prose {
    FILE *stream;
    char *text;
    size_t length;
    bool outOfMemory;
} Prose;

void Prose_add(Prose *prose, const char *format, ...) LIKE_PRINTF(2, 3);
void Prose_addList(Prose *prose, const char *format, va_list arguments) LIKE_PRINTF(2, 0);

/* Adds a user's text, with \xFF in place of each byte that is not printable UTF-8. */
void Prose_addEscaped(Prose *prose, const char *text);

/* Adds text as one word for a shell, in quotes if it needs them. */
void Prose_addShellWord(Prose *prose, const char *text);

/* The text so far, or "out of memory" in place of one that is not whole. */
const char *Prose_get(const Prose *prose);

/* Prints ASCII text as a paragraph that fits 80 columns, and clears it. */
void Prose_print(Prose *prose);

/* Clears it, and returns its text for the caller to free; or NULL if memory ran out. */
char *Prose_take(Prose *prose);

void Prose_clear(Prose *prose);

#endif
