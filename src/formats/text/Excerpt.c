#include "Excerpt.h"

#include <string.h>

#include "WordList.h"

Excerpt chutes_Excerpt_between(const char *start, const char *end) {
    return (Excerpt){start, (int)(end - start)};
}

Excerpt chutes_Excerpt_ofLine(const char *start) {
    return (Excerpt){start, (int)strcspn(start, "\n")};
}

const char *chutes_Excerpt_getEnd(Excerpt text) {
    return text.start + text.length;
}

const char *chutes_Excerpt_getNextLine(Excerpt text) {
    const char *end = chutes_Excerpt_getEnd(text);
    end += strcspn(end, "\n");
    return *end == '\n' ? end + 1 : end;
}

Excerpt chutes_Excerpt_strip(Excerpt text, const char *bytes) {
    while (text.length > 0 && strchr(bytes, text.start[0]) != NULL) {
        text.start++;
        text.length--;
    }
    while (text.length > 0 && strchr(bytes, text.start[text.length - 1]) != NULL) {
        text.length--;
    }
    return text;
}

Excerpt chutes_Excerpt_trim(Excerpt text) {
    return chutes_Excerpt_strip(text, " \t\n");
}

const char *chutes_Excerpt_find(Excerpt text, const char *bytes) {
    for (int i = 0; i < text.length; i++) {
        if (strchr(bytes, text.start[i]) != NULL) {
            return text.start + i;
        }
    }
    return NULL;
}

bool chutes_Excerpt_startsWith(Excerpt text, const char *word) {
    const size_t length = strlen(word);
    return (size_t)text.length >= length && chutes_WordList_isTyped(text.start, length, word);
}

bool chutes_Excerpt_holds(Excerpt text, const char *word) {
    for (int i = 0; i < text.length; i++) {
        if (chutes_Excerpt_startsWith((Excerpt){text.start + i, text.length - i}, word)) {
            return true;
        }
    }
    return false;
}

bool chutes_Excerpt_isOneOf(Excerpt text, const char *wordList) {
    while (*wordList != '\0') {
        const size_t length = strcspn(wordList, " ");
        if (length == (size_t)text.length &&
            chutes_WordList_isTyped(text.start, length, chutes_WordList_get(wordList, 0).text)) {
            return true;
        }
        wordList += length + (wordList[length] == ' ');
    }
    return false;
}
