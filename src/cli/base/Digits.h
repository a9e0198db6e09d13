#ifndef CHUTES_DIGITS_H
#define CHUTES_DIGITS_H

#include <stdbool.h>
#include <stdint.h>

/* Reads a run of digits and moves past it. False if there is none, or if it overflows.
 * strtoull alone would also take spaces and a minus sign. */
bool Digits_read(const char **text, uint64_t *number);

#endif
