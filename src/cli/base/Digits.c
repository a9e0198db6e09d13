#include "Digits.h"

#include <errno.h>
#include <stdlib.h>

bool Digits_read(const char **text, uint64_t *number) {
    if (**text < '0' || **text > '9') {
        return false;
    }
    char *end = NULL;
    errno = 0;
    *number = strtoull(*text, &end, 10);
    *text = end;
    return errno == 0;
}
