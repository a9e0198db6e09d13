#ifndef CHUTES_UTF8_H
#define CHUTES_UTF8_H

#include <stddef.h>
#include <stdint.h>

/* Stores the character at `at` and returns its length in bytes. A byte that starts no character of
 * UTF-8 before `end` stands for itself, with a length of 1. */
static inline int Utf8_decode(const unsigned char *at, const unsigned char *end, uint32_t *code) {
    static const uint32_t SMALLEST[] = {0, 0x80, 0x800, 0x10000};
    const int more = (*at >= 0xC0) + (*at >= 0xE0) + (*at >= 0xF0);
    *code = *at;
    if (more == 0 || *at > 0xF4 || end - at <= more) {
        return 1;
    }
    uint32_t whole = *at & (0x3FU >> more);
    for (int i = 1; i <= more; i++) {
        if ((at[i] & 0xC0) != 0x80) {
            return 1;
        }
        whole = whole << 6 | (at[i] & 0x3FU);
    }
    if (whole < SMALLEST[more]) { /* an overlong form could pass for a digit or a line ending */
        return 1;
    }
    *code = whole;
    return 1 + more;
}

#endif
