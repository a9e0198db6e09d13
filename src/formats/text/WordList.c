#include "WordList.h"

#include <stdio.h>
#include <string.h>

ListedWord chutes_WordList_get(const char *list, int place) {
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

int chutes_WordList_find(const char *list, const char *word) {
    for (int place = 0; list != NULL && *list != '\0'; place++) {
        const size_t length = strcspn(list, " ");
        if (strncmp(list, word, length) == 0 && word[length] == '\0') {
            return place;
        }
        list += length + (list[length] == ' ');
    }
    return -1;
}

bool chutes_WordList_isTyped(const char *typed, size_t length, const char *word) {
    for (size_t i = 0; i < length; i++) {
        const bool isCapital = typed[i] >= 'A' && typed[i] <= 'Z';
        if (word[i] == '\0' || word[i] != (isCapital ? typed[i] - 'A' + 'a' : typed[i])) {
            return false;
        }
    }
    return word[length] == '\0';
}
