/* Which of a user's bytes are safe to show. */
#ifndef CHUTES_PRINTABLE_H
#define CHUTES_PRINTABLE_H

#include <errno.h>
#include <iconv.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

/* A control character, which a terminal might obey, or one of the two that XML forbids. */
static inline bool Printable_isControl(const char *text) {
    const unsigned char *at = (const unsigned char *)text;
    return at[0] < 0x20 || at[0] == 0x7F || (at[0] == 0xC2 && at[1] < 0xA0) ||
           (at[0] == 0xEF && at[1] == 0xBF && at[2] >= 0xBE);
}

/* How many bytes at the start of a string, up to `most`, are UTF-8 with no control character. */
static inline size_t Printable_measure(const char *text, size_t most) {
    size_t left = 0;
    while (left < most && !Printable_isControl(text + left)) {
        left++;
    }
    const char *at = text;
    iconv_t converter = iconv_open("UTF-16LE", "UTF-8");
    if (converter != (iconv_t)-1) { /* NOLINT(performance-no-int-to-ptr) */
        char unused[256];
        while (iconv(converter, (void *)&at, &left, &(char *){unused}, &(size_t){sizeof unused}) ==
                   (size_t)-1 &&
               errno == E2BIG) {
        }
        iconv_close(converter);
    }
    return (size_t)(at - text);
}

/* Copies as much of `length` bytes as fits, with \xFF for each that is not printable, and returns
 * what is left. */
static inline const char *Printable_escape(char *out, size_t room, const char *text,
                                           size_t length) {
    const char *end = text + length;
    size_t used = 0;
    while (text < end && used + sizeof "\\xFF" <= room) {
        const size_t fits =
            room - used - 1 < (size_t)(end - text) ? room - used - 1 : (size_t)(end - text);
        const size_t printable = Printable_measure(text, fits);
        if (printable > 0) {
            used += (size_t)snprintf(out + used, room - used, "%.*s", (int)printable, text);
            text += printable;
        } else {
            used += (size_t)snprintf(out + used, room - used, *text == '\t' ? "\\t" : "\\x%02X",
                                     (unsigned char)*text);
            text++;
        }
    }
    out[used] = '\0';
    return text;
}

#endif
