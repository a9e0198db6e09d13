/* A list of words as one string, with a space between them: "stay win bounce". */
#ifndef CHUTES_WORD_LIST_H
#define CHUTES_WORD_LIST_H

#include <stdio.h>
#include <string.h>

typedef struct ListedWord {
    char text[24];
} ListedWord;

/* The word in that place, from 0; empty past the last. The list may be NULL. */
static inline ListedWord WordList_get(const char *list, int place) {
    ListedWord word = {""};
    for (; list != NULL && *list != '\0'; place--) {
        const size_t length = strcspn(list, " ");
        if (place == 0) {
            snprintf(word.text, sizeof word.text, "%.*s", (int)length, list);
        }
        list += length + (list[length] == ' ');
    }
    return word;
}

/* The word's place in the list, or -1. */
static inline int WordList_find(const char *list, const char *word) {
    for (int place = 0; list != NULL && *list != '\0'; place++) {
        const size_t length = strcspn(list, " ");
        if (strncmp(list, word, length) == 0 && word[length] == '\0') {
            return place;
        }
        list += length + (list[length] == ' ');
    }
    return -1;
}

#endif
