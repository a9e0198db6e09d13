#include "Text.h"

#include <string.h>

#define SHEET_ERRORS "#div/0! #n/a #ref! #value! #name? #num!"

static bool isDigit(char byte) {
    return byte >= '0' && byte <= '9';
}

/* What has gone before on the line. */
typedef struct Before {
    int numbers;
    bool hasNumberSign;
    char last; /* that is no space */
} Before;

/* It is one in "Ladder #2: 9 to 31" and "#3 to #12", but not in "4 14 ladder #1 was 5 15". */
static bool isNumberSign(const char *at, const Before *before) {
    const char *after = at + 1 + strspn(at + 1, DIGITS);
    if (after == at + 1) {
        return false;
    }
    if (before->last == '\0') {
        return *after == ':' || strncmp(after, " to #", strlen(" to #")) == 0;
    }
    return !isDigit(before->last) && (before->numbers < 2 || before->hasNumberSign);
}

static bool startsComment(const char *at, Before *before) {
    if (*at != '#') {
        return strncmp(at, "//", 2) == 0 && before->last != ':';
    }
    if (isNumberSign(at, before)) {
        before->hasNumberSign = true;
        return false;
    }
    const Excerpt word = {at, (int)strcspn(at, " \t,;\n")};
    return !chutes_Excerpt_isOneOf(word, SHEET_ERRORS " #define");
}

Excerpt chutes_Comments_strip(const char *line, char *room, const char **next) {
    char *out = room;
    Before before = {0};
    const char *at = line;
    while (*at != '\0' && *at != '\n' && !startsComment(at, &before)) {
        const char *close = strncmp(at, "/*", 2) == 0 ? strstr(at + 2, "*/") : NULL;
        if (close == NULL && strncmp(at, "/*", 2) == 0) {
            return (Excerpt){0};
        }
        if (close != NULL) {
            *out++ = ' ';
            at = close + 2;
            continue;
        }
        before.numbers += isDigit(at[0]) && !isDigit(at[1]);
        before.last = (char)(*at == ' ' || *at == '\t' ? before.last : *at);
        *out++ = *at++;
    }
    *next = chutes_Excerpt_getNextLine((Excerpt){at, 0});
    return chutes_Excerpt_between(room, out);
}
