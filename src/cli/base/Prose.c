#include "Prose.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/Utf8.h"

enum {
    LINE_WIDTH = 79
};

void Prose_addList(Prose *prose, const char *format, va_list arguments) {
    va_list measured;
    va_copy(measured, arguments);
    const int added = vsnprintf(NULL, 0, format, measured);
    va_end(measured);
    char *text = added >= 0 ? realloc(prose->text, prose->length + (size_t)added + 1) : NULL;
    if (text == NULL) {
        prose->outOfMemory = true;
        return;
    }
    vsnprintf(text + prose->length, (size_t)added + 1, format, arguments);
    prose->text = text;
    prose->length += (size_t)added;
}

void Prose_add(Prose *prose, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    Prose_addList(prose, format, arguments);
    va_end(arguments);
}

void Prose_addEscaped(Prose *prose, const char *text) {
    const unsigned char *at = (const unsigned char *)text;
    for (const unsigned char *end = at + strlen(text); at < end;) {
        uint32_t code = 0;
        const int length = Utf8_decode(at, end, &code);
        if (code < 0x20 || (code >= 0x7F && code <= 0x9F)) {
            Prose_add(prose, "\\x%02X", (unsigned)code);
        } else {
            Prose_add(prose, "%.*s", length, (const char *)at);
        }
        at += length;
    }
}

void Prose_addShellWord(Prose *prose, const char *text) {
    const char *quote = strpbrk(text, " \t\n!\"#$&'()*;<>?[\\]^`{|}~") != NULL ? "'" : "";
    Prose_add(prose, "%s", quote);
    for (; *text != '\0'; text++) {
        Prose_add(prose, *text == '\'' ? "'\\%c'" : "%c", *text);
    }
    Prose_add(prose, "%s", quote);
}

const char *Prose_get(const Prose *prose) {
    return prose->outOfMemory ? "out of memory" : prose->text != NULL ? prose->text : "";
}

void Prose_print(Prose *prose) {
    int column = 0;
    for (const char *word = Prose_get(prose); *word != '\0'; word += strspn(word, " ")) {
        const int length = (int)strcspn(word, " ");
        if (column > 0) {
            const int wraps = column + 1 + length > LINE_WIDTH;
            putchar(wraps ? '\n' : ' ');
            column = wraps ? 0 : column + 1;
        }
        printf("%.*s", length, word);
        column += length;
        word += length;
    }
    putchar('\n');
    Prose_clear(prose);
}

void Prose_clear(Prose *prose) {
    free(prose->text);
    *prose = (Prose){0};
}
