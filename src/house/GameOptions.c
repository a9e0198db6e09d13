#include "chutes/GameOptions.h"

#include <string.h>

/* ASCII's controls, or U+0080 to U+009F in UTF-8. Terminals obey both kinds. */
static bool startsWithControl(const unsigned char *text) {
    return text[0] < 0x20 || text[0] == 0x7F ||
           (text[0] == 0xC2 && text[1] >= 0x80 && text[1] <= 0x9F);
}

ChutesStatus GameOptions_checkName(const char *name) {
    const size_t length = strlen(name);
    if (length == 0 || length > CHUTES_MAX_NAME_BYTES) {
        return CHUTES_BAD_NAME_LENGTH;
    }
    for (size_t i = 0; i < length; i++) {
        if (startsWithControl((const unsigned char *)name + i)) {
            return CHUTES_CONTROL_IN_NAME;
        }
    }
    return CHUTES_OK;
}
