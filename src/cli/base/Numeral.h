/* Numbers as people and programs read them. */
#ifndef CHUTES_NUMERAL_H
#define CHUTES_NUMERAL_H

#include <stdbool.h>

/* Short enough to return by value: `Numeral_exact(x).text` lasts to the end of its statement. */
typedef struct Numeral {
    char text[40];
} Numeral;

/* The fewest digits that read back as the same double; "null" if it is not finite. */
Numeral Numeral_exact(double value);
Numeral Numeral_exactOrNull(double value, bool known);  /* for JSON */
Numeral Numeral_rounded(double value);                  /* 39.23, or 2.047e+20 */
Numeral Numeral_percent(double chance, int decimals);   /* never 0% or 100% by rounding */
Numeral Numeral_chance(double chance, bool isEstimate); /* 50.8%, or ~51% */
Numeral Numeral_grouped(long long count);               /* 1,000,000 */

/* "s" unless the count is 1. */
const char *Numeral_plural(long long count);

#endif
