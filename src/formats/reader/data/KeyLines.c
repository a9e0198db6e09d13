#include "Data.h"

#include <string.h>

typedef struct KeyLine {
    int indent; /* of the key */
    int bullets;
    Excerpt key; /* with a NULL start if the line has no colon */
    Excerpt value;
    const char *next;
} KeyLine;

static KeyLine cutLine(const char *start) {
    const Excerpt text = chutes_Excerpt_ofLine(start);
    KeyLine line = {.next = chutes_Excerpt_getNextLine(text)};
    const char *at = start + strspn(start, " \t");
    for (; at[0] == '-' && at[1] == ' '; at += 1 + strspn(at + 1, " ")) {
        line.bullets++;
    }
    line.indent = (int)(at - start);
    line.value = chutes_Excerpt_between(at, chutes_Excerpt_getEnd(text));
    const char *colon = chutes_Excerpt_find(line.value, ":" DIGITS);
    if (colon != NULL && *colon == ':') {
        line.key = chutes_Excerpt_trim(chutes_Excerpt_between(at, colon));
        line.value = chutes_Excerpt_between(colon + 1, chutes_Excerpt_getEnd(text));
    }
    if (chutes_Excerpt_isOneOf(line.key, "title")) {
        /* A spreadsheet saves the delimiters round its cell, as in "Title:,Our game,,". */
        line.value = chutes_Excerpt_strip(line.value, ",;");
    }
    line.value = chutes_Literal_unquote(chutes_Excerpt_trim(line.value));
    return line;
}

/* A list of lists: "- - 4" above "- 14". */
static const char *readNestedList(Draft *draft, const KeyLine *first) {
    const KeyLine second = cutLine(first->next);
    const Jump jump = {chutes_Entry_findNumber(draft, first->value),
                       chutes_Entry_findNumber(draft, second.value)};
    if (second.bullets != 1 || second.indent != first->indent || second.key.start != NULL ||
        jump.from < 0 || jump.to < 0) {
        return NULL;
    }
    chutes_Draft_addJump(draft, jump, 0);
    return second.next;
}

/* Such as the players, under "players:". */
static const char *skipBlock(Draft *draft, const KeyLine *first) {
    const char *end = first->next;
    for (KeyLine line = cutLine(end); line.indent > first->indent && line.key.start != NULL;
         line = cutLine(end)) {
        end = line.next;
    }
    if (end == first->next) {
        return NULL;
    }
    chutes_Report_noteLeftOut(&draft->report, chutes_Excerpt_between(first->key.start, end));
    return end;
}

static const char *readEntry(Draft *draft, KeyLine line, const char *end) {
    Entry entry = {.kind = draft->section.heading & KINDS};
    const KeyLine first = line;
    int lines = 0;
    for (;
         line.key.start != NULL && line.indent == first.indent && (lines == 0 || line.bullets == 0);
         line = cutLine(end), lines++) {
        const Field field = chutes_Field_find(draft, line.key);
        const bool belongs = field.role > ROLE_RULE ? field.role < ROLE_MISS_TURN &&
                                                          !chutes_Entry_has(&entry, field.role)
                                                    : first.bullets > 0;
        const bool isEnd = field.role >= ROLE_SQUARE && field.role <= ROLE_BOTTOM;
        if (!belongs || line.value.length == 0 ||
            (isEnd && chutes_Entry_findNumber(draft, line.value) < 0)) {
            break;
        }
        chutes_Entry_add(draft, &entry, field, line.value);
        end = line.next;
    }
    /* "Start: 1" above "Finish: 30" is about the board. */
    const bool isAlone =
        first.bullets == 0 && entry.kind == 0 && !chutes_Entry_has(&entry, ROLE_TYPE);
    const bool isAim = isAlone && chutes_Excerpt_isOneOf(entry.values[ROLE_FROM], "0 1");
    if (!chutes_Entry_isComplete(&entry) || isAim) {
        return NULL;
    }
    chutes_Entry_read(draft, &entry);
    return end;
}

const char *chutes_KeyLines_read(Draft *draft, const char *line) {
    const KeyLine first = cutLine(line);
    if (first.key.start == NULL) {
        return first.bullets == 2 ? readNestedList(draft, &first) : NULL;
    }
    if (first.bullets == 0 && chutes_Excerpt_isOneOf(first.key, "title")) {
        chutes_TypedLine_readTitle(draft, first.value);
        return first.next;
    }
    if (draft->lastQuestion != 0 && first.value.length > 0 &&
        chutes_Excerpt_isOneOf(first.key, "answer a")) {
        chutes_Draft_setText(draft, ANSWER, draft->lastQuestion, first.value);
        return first.next;
    }
    if (first.value.length == 0) {
        return chutes_Draft_cut(draft, first.key).has == ABOUT ? skipBlock(draft, &first) : NULL;
    }
    return readEntry(draft, first, line);
}
