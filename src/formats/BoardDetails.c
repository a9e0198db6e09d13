#include "chutes/BoardDetails.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "house/Printable.h"

const char CHUTES_BAD_TEXT[] = "a text must be UTF-8, with no control characters";
const char CHUTES_TEXT_TOO_LONG[] = "a text may have 200 characters at most";

void BoardDetails_clear(BoardDetails *details) {
    free(details->title);
    for (int square = 0; square <= CHUTES_MAX_SQUARES; square++) {
        free(details->words[square]);
        free(details->answers[square]);
    }
    *details = (BoardDetails){0};
}

static void trim(const char **bytes, int *length) {
    for (; *length > 0 && **bytes == ' '; --*length) {
        ++*bytes;
    }
    while (*length > 0 && (*bytes)[*length - 1] == ' ') {
        --*length;
    }
}

int BoardDetails_countCharacters(const char *bytes, int length) {
    trim(&bytes, &length);
    int count = 0;
    for (int i = 0; i < length; i++) {
        const bool continuesCharacter = (bytes[i] & 0xC0) == 0x80;
        count += !continuesCharacter;
    }
    return count;
}

ChutesStatus BoardDetails_setText(char **text, const char *bytes, int length) {
    trim(&bytes, &length);
    if (BoardDetails_countCharacters(bytes, length) > CHUTES_MAX_TEXT_CHARACTERS) {
        return CHUTES_TEXT_TOO_LONG;
    }
    char *copy = calloc((size_t)length + 1, 1);
    if (copy == NULL) {
        return CHUTES_OUT_OF_MEMORY;
    }
    memcpy(copy, bytes, (size_t)length);
    const bool holdsNul = strlen(copy) < (size_t)length;
    chutes_Printable_dropInvisible(copy);
    if (holdsNul || chutes_Printable_measure(copy, (size_t)length) != strlen(copy)) {
        free(copy);
        return CHUTES_BAD_TEXT;
    }
    free(*text);
    *text = copy;
    if (copy[0] == '\0') {
        free(copy);
        *text = NULL;
    }
    return CHUTES_OK;
}

bool BoardDetails_isEmpty(const BoardDetails *details) {
    for (int square = 1; details != NULL && square <= CHUTES_MAX_SQUARES; square++) {
        if (details->words[square] != NULL) {
            return false;
        }
    }
    return details == NULL || (details->title == NULL && details->columns == 0);
}
