#include "Data.h"

#include <stdlib.h>
#include <string.h>

#define OPENERS "([{"
#define CLOSERS ")]}"

/* Steps over a string, a comment or any other one byte. A string ends with its line at the latest.
 */
static const char *step(const char *at) {
    if (*at == '"' || *at == '\'') {
        const char quote = *at++;
        while (*at != quote && *at != '\n' && *at != '\0') {
            at += at[0] == '\\' && at[1] != '\0' ? 2 : 1;
        }
        return *at == quote ? at + 1 : at;
    }
    if (*at == '#' || strncmp(at, "//", 2) == 0) {
        return at + strcspn(at, "\n");
    }
    if (strncmp(at, "/*", 2) == 0) {
        const char *end = strstr(at + 2, "*/");
        return end != NULL ? end + 2 : at + strlen(at);
    }
    return at + 1;
}

const char *chutes_Literal_findEnd(Report *report, const char *open) {
    char expected[DEEPEST_NESTING];
    int depth = 0;
    for (const char *at = open; *at != '\0'; at = step(at)) {
        const bool opens = strchr(OPENERS, *at) != NULL;
        if (opens && depth == DEEPEST_NESTING) {
            chutes_Report_refuse(report, "brackets nest more than %d deep", DEEPEST_NESTING);
            return NULL;
        }
        if (opens) {
            expected[depth++] = CLOSERS[strcspn(OPENERS, (char[]){*at, '\0'})];
        } else if (strchr(CLOSERS, *at) != NULL && (depth == 0 || *at != expected[--depth])) {
            chutes_Report_refuse(chutes_Report_at(report, at), "this '%c' was not opened", *at);
            return NULL;
        }
        if (depth == 0) {
            return at + 1;
        }
    }
    chutes_Report_refuse(report, "this '%c' is never closed", *open);
    return NULL;
}

static bool isBlank(const char *at) {
    return strchr(" \t\n#", *at) != NULL || strncmp(at, "//", 2) == 0 || strncmp(at, "/*", 2) == 0;
}

Excerpt chutes_Literal_unquote(Excerpt text) {
    const bool isQuoted = text.length >= 2 && strchr("\"'", *text.start) != NULL &&
                          text.start[text.length - 1] == *text.start;
    return isQuoted ? (Excerpt){text.start + 1, text.length - 2} : text;
}

/* One side of an item, less its blanks and comments. */
typedef struct Side {
    Excerpt text;
    const char *open; /* its last bracket that is in no other, or NULL */
} Side;

/* Goes as far as a comma, or as a key's colon or "=". */
static Side takeSide(const char **at, const char *end, const char *stops) {
    Side side = {{*at, 0}, NULL};
    for (int depth = 0; *at < end && (depth > 0 || strchr(stops, **at) == NULL);) {
        const char *next = step(*at);
        if (strchr(OPENERS, **at) != NULL && depth++ == 0) {
            side.open = *at;
        }
        depth -= strchr(CLOSERS, **at) != NULL;
        if (!isBlank(*at)) {
            side.text = chutes_Excerpt_between(side.text.length == 0 ? *at : side.text.start, next);
        }
        *at = next;
    }
    return side;
}

bool chutes_Literal_takeItem(Excerpt *items, Item *item) {
    const char *at = items->start;
    const char *end = chutes_Excerpt_getEnd(*items);
    Side side = {0};
    *item = (Item){0};
    for (; at < end && side.text.length == 0; at += at < end && *at == ',') {
        side = takeSide(&at, end, ",:=");
        item->place = side.text.start;
        if (at < end && *at != ',') {
            item->key = chutes_Literal_unquote(side.text);
            at += strncmp(at, "=>", 2) == 0 ? 2 : 1;
            side = takeSide(&at, end, ",");
        }
    }
    *items = chutes_Excerpt_between(at, end);
    if (side.text.length == 0) {
        return false;
    }
    const char *last = chutes_Excerpt_getEnd(side.text) - 1;
    item->isList = side.open != NULL && strchr(CLOSERS, *last) != NULL;
    item->value = item->isList ? chutes_Excerpt_between(side.open + 1, last)
                               : chutes_Literal_unquote(side.text);
    item->isString = !item->isList && item->value.length != side.text.length;
    return true;
}

static long takeHex(const char **at, const char *end) {
    char digits[sizeof "FFFF"] = "";
    for (int i = 0; i < 4 && *at < end; i++) {
        digits[i] = *(*at)++;
    }
    return strtol(digits, NULL, 16);
}

/* The first byte says how many more follow, and each of those holds six bits. */
static char *writeUtf8(char *out, long code) {
    static const int FIRST_BYTE_MARKS[] = {0x00, 0xC0, 0xE0, 0xF0};
    const int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    *out++ = (char)(FIRST_BYTE_MARKS[more] | (code >> (6 * more)));
    for (int i = more - 1; i >= 0; i--) {
        *out++ = (char)(0x80 | ((code >> (6 * i)) & 0x3F));
    }
    return out;
}

Excerpt chutes_Literal_unescape(Excerpt string, char *room) {
    char *out = room;
    const char *end = chutes_Excerpt_getEnd(string);
    for (const char *at = string.start; at < end;) {
        const char byte = *at++;
        if (byte != '\\' || at == end) {
            *out++ = byte;
        } else if (*at++ != 'u') {
            *out++ = (char)(strchr("nrtbf", at[-1]) != NULL ? ' ' : at[-1]);
        } else {
            long code = takeHex(&at, end);
            if (code >> 10 == 0xD800 >> 10 && end - at > 2) { /* the first half of a pair */
                at += 2;
                code = 0x10000 + ((code & 0x3FF) << 10) + (takeHex(&at, end) & 0x3FF);
            }
            out = writeUtf8(out, code > 0 ? code : ' ');
        }
    }
    return chutes_Excerpt_between(room, out);
}
