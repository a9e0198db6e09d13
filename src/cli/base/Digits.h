#ifndef CHUTES_DIGITS_H
#define CHUTES_DIGITS_H

#include <errno.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

/* Reads a run of digits and moves past it. False if there is none, or if it overflows.
 * strtoull alone would also take spaces and a minus sign. */
static inline bool Digits_read(const char **text, uint64_t *number) {
    if (**text < '0' || **text > '9') {
        return false;
    }
    char *end = NULL;
    errno = 0;
    *number = strtoull(*text, &end, 10);
    *text = end;
    return errno == 0;
}

#endif
