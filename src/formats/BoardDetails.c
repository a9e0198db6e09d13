#include "chutes/BoardDetails.h"

#include "common/Printable.h"

const ChutesException CHUTES_BAD_TEXT[1] = {
    {"a text must be UTF-8, up to 200 bytes, with no control characters"}};

ChutesStatus BoardDetails_setText(char *text, const char *bytes, int length) {
    for (; length > 0 && *bytes == ' '; length--) {
        bytes++;
    }
    while (length > 0 && bytes[length - 1] == ' ') {
        length--;
    }
    if (length > CHUTES_MAX_TEXT_BYTES ||
        Printable_measure(bytes, (size_t)length) != (size_t)length) {
        return CHUTES_BAD_TEXT;
    }
    snprintf(text, CHUTES_MAX_TEXT_BYTES + 1, "%.*s", length, bytes);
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
