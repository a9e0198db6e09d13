#include "BoardMessages.h"

#include <stdarg.h>

bool BoardMessages_fail(const BoardFileOptions *file, int line, const char *format, ...) {
    if (file->messages == NULL) {
        return false;
    }
    char cause[400];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);

    const char *name = file->name != NULL ? file->name : "board";
    if (line > 0) {
        fprintf(file->messages, "%s:%d: %s\n", name, line, cause);
    } else {
        fprintf(file->messages, "%s: %s\n", name, cause);
    }
    return false;
}

void BoardMessages_note(const BoardFileOptions *file, int line, const char *text) {
    BoardMessages_fail(file, line, "note: %s", text);
}
