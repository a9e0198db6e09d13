/* A list of words as one string, with a space between them: "stay win bounce". */
#ifndef CHUTES_WORD_LIST_H
#define CHUTES_WORD_LIST_H

#include <stdbool.h>
#include <stddef.h>

typedef struct ListedWord {
    char text[24];
} ListedWord;

/* The word in that place, from 0; empty past the last. The list may be NULL. */
ListedWord chutes_WordList_get(const char *list, int place);

/* The word's place in the list, or -1. */
int chutes_WordList_find(const char *list, const char *word);

/* Whether `length` bytes are that lower-case word, in any letter case. Unlike strncasecmp, it does
 * not depend on the locale: in Turkish, "I" is not the capital of "i". */
bool chutes_WordList_isTyped(const char *typed, size_t length, const char *word);

#endif
