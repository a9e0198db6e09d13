#include "Lists.h"

#include <string.h>

const Sign chutes_SIGNS[] = {
    {"Question = Answer", {"="}},
    {"Question - Answer", {" - ", " – ", " — "}},
    {"Question: Answer", {": ", "："}},
    {"Question -> Answer", {"->", "→"}},
    {"Question (Answer)", {NULL}},
    {"Question? Answer", {"? ", "？", "؟ "}},
    {NULL, {NULL}},
};

bool chutes_Signs_asks(Excerpt text) {
    for (int length = 1; length <= (int)strlen("？") && length <= text.length; length++) {
        if (chutes_Excerpt_isOneOf((Excerpt){text.start + text.length - length, length},
                                   "? ？ ؟ =")) {
            return true;
        }
    }
    return false;
}

/* The opening bracket that matches the closing one at the line's end, or NULL. */
static const char *findLastBracket(Excerpt line) {
    int depth = 0;
    for (int i = line.length - 1; i > 0; i--) {
        depth += (strchr(")]", line.start[i]) != NULL) - (strchr("([", line.start[i]) != NULL);
        if (depth <= 0) {
            return i < line.length - 1 ? line.start + i : NULL;
        }
    }
    return NULL;
}

bool chutes_Signs_split(const Sign *sign, Card *card) {
    const Excerpt line = card->question;
    const bool isBrackets = sign->spellings[0] == NULL;
    Excerpt found = {isBrackets ? findLastBracket(line) : NULL, 1};
    int count = found.start != NULL;
    for (const char *const *spelling = sign->spellings; *spelling != NULL; spelling++) {
        for (int i = 0; i < line.length; i++) {
            if (chutes_Excerpt_startsWith((Excerpt){line.start + i, line.length - i}, *spelling)) {
                found = (Excerpt){line.start + i, (int)strlen(*spelling)};
                count++;
            }
        }
    }
    if (count != 1) {
        return false;
    }
    const char *after = chutes_Excerpt_getEnd(found);
    const bool keepsSign = strchr(sign->heading, '?') != NULL;
    card->question =
        chutes_Excerpt_trim(chutes_Excerpt_between(line.start, keepsSign ? after : found.start));
    card->answer = chutes_Excerpt_trim(
        chutes_Excerpt_between(after, chutes_Excerpt_getEnd(line) - isBrackets));
    return card->question.length > 0 && card->answer.length > 0;
}
