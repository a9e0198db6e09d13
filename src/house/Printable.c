#include "Printable.h"

#include <errno.h>
#include <iconv.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#include "Bounds.h"

enum {
    INVISIBLE_BYTES = 3
};

size_t chutes_Printable_measureControl(const char *text) {
    /* NOLINTBEGIN(misc-misleading-bidirectional): these are the overrides to keep out */
    static const char *const RANGES[][2] = {{"\x01", "\x1F"},
                                            {"\x7F", "\x7F"},
                                            {"\xC2\x80", "\xC2\x9F"},
                                            {"\xE2\x80\xAA", "\xE2\x80\xAE"}, /* U+202A to U+202E */
                                            {"\xE2\x81\xA6", "\xE2\x81\xA9"}, /* U+2066 to U+2069 */
                                            {"\xEF\xBF\xBE", "\xEF\xBF\xBF"}};
    /* NOLINTEND(misc-misleading-bidirectional) */
    for (size_t i = 0; i < sizeof RANGES / sizeof RANGES[0]; i++) {
        const size_t length = strlen(RANGES[i][0]);
        if (strncmp(text, RANGES[i][0], length) >= 0 && strncmp(text, RANGES[i][1], length) <= 0) {
            return length;
        }
    }
    return 0;
}

size_t chutes_Printable_measure(const char *text, size_t most) {
    size_t left = 0;
    while (left < most && text[left] != '\0' && chutes_Printable_measureControl(text + left) == 0) {
        left++;
    }
    /* A conversion stops at the first byte that is not UTF-8. Its output is thrown away. */
    const char *at = text;
    iconv_t converter = iconv_open("UTF-16LE", "UTF-8");
    if (converter == (iconv_t)-1) { /* NOLINT(performance-no-int-to-ptr) */
        return 0;
    }
    for (bool hasMore = true; hasMore;) {
        char unused[256];
        char *out = unused;
        size_t room = sizeof unused;
        hasMore = iconv(converter, (void *)&at, &left, &out, &room) == (size_t)-1 && errno == E2BIG;
    }
    iconv_close(converter);
    return (size_t)(at - text);
}

const char *chutes_Printable_escape(char *out, size_t room, const char *text, size_t length) {
    const char *end = text + length;
    size_t used = 0;
    while (text < end && used + sizeof "\\xFF" <= room) {
        const int fits = smaller((int)(room - used - 1), (int)(end - text));
        const size_t printable = chutes_Printable_measure(text, (size_t)fits);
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

void chutes_Printable_dropInvisible(char *text) {
    char *out = text;
    while (*text != '\0') {
        if (chutes_Printable_measureControl(text) == INVISIBLE_BYTES) {
            text += INVISIBLE_BYTES;
        } else {
            *out++ = *text++;
        }
    }
    *out = '\0';
}
