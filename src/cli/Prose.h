/* Text that is built up piece by piece, and numbers as people and programs read them. */
#ifndef CHUTES_PROSE_H
#define CHUTES_PROSE_H

#include <stdbool.h>

#include "Messages.h"

/* Start from zeros. It has room to name every square; more than that is cut off. */
typedef struct Prose {
    char text[8000];
    size_t length;
} Prose;

void Prose_add(Prose *prose, const char *format, ...) LIKE_PRINTF(2);

/* Prints ASCII text as a paragraph that fits 80 columns. */
void Prose_print(const Prose *prose);

/* "s" unless the count is 1. */
const char *Prose_plural(long long count);

/* Short enough to return by value: `Prose_exact(x).text` lasts to the end of its statement. */
typedef struct Numeral {
    char text[40];
} Numeral;

Numeral Prose_exact(double value); /* the fewest digits that read back as the same double */
Numeral Prose_exactOrNull(double value, bool known); /* for JSON */
Numeral Prose_rounded(double value);                 /* 39.23, or 2.047e+20 */
Numeral Prose_percent(double chance, int decimals);  /* never 0% or 100% by rounding */
Numeral Prose_grouped(long long count);              /* 1,000,000 */

#endif
