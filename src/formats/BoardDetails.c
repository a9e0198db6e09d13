#include "chutes/BoardDetails.h"

#include <stdio.h>
#include <string.h>

#include "house/Printable.h"

const ChutesException CHUTES_BAD_TEXT[1] = {
    {"a text must be UTF-8, up to 200 bytes, with no control characters"}};

ChutesStatus BoardDetails_setText(char *text, const char *bytes, int length) {
    for (; length > 0 && *bytes == ' '; length--) {
        bytes++;
    }
    while (length > 0 && bytes[length - 1] == ' ') {
        length--;
    }
    char copy[CHUTES_MAX_TEXT_BYTES + 1];
    if (snprintf(copy, sizeof copy, "%.*s", length, bytes) != length ||
        length > CHUTES_MAX_TEXT_BYTES) {
        return CHUTES_BAD_TEXT;
    }
    chutes_Printable_dropInvisible(copy);
    if (chutes_Printable_measure(copy, sizeof copy) != strlen(copy)) {
        return CHUTES_BAD_TEXT;
    }
    memcpy(text, copy, strlen(copy) + 1);
    return CHUTES_OK;
}

bool BoardDetails_isEmpty(const BoardDetails *details) {
    for (int square = 1; details != NULL && square <= CHUTES_MAX_SQUARES; square++) {
        if (details->words[square][0] != '\0') {
            return false;
        }
    }
    return details == NULL || (details->title[0] == '\0' && details->columns == 0);
}
