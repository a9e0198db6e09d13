#include "Prose.h"

#include <stdlib.h>
#include <string.h>

#include "house/Printable.h"

enum {
    LINE_WIDTH = 79
};

void Prose_addList(Prose *prose, const char *format, va_list arguments) {
    if (prose->stream == NULL) {
        prose->stream = open_memstream(&prose->text, &prose->length);
    }
    prose->outOfMemory |= prose->stream == NULL || vfprintf(prose->stream, format, arguments) < 0 ||
                          fflush(prose->stream) != 0;
}

void Prose_add(Prose *prose, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    Prose_addList(prose, format, arguments);
    va_end(arguments);
}

void Prose_addEscaped(Prose *prose, const char *text) {
    for (const char *end = text + strlen(text); text < end;) {
        char piece[256];
        text = chutes_Printable_escape(piece, sizeof piece, text, (size_t)(end - text));
        Prose_add(prose, "%s", piece);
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
    if (prose->outOfMemory) {
        return "out of memory";
    }
    return prose->text != NULL ? prose->text : "";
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

char *Prose_take(Prose *prose) {
    char *text = prose->outOfMemory ? NULL : strdup(Prose_get(prose));
    Prose_clear(prose);
    return text;
}

void Prose_clear(Prose *prose) {
    if (prose->stream != NULL) {
        fclose(prose->stream);
    }
    free(prose->text);
    *prose = (Prose){0};
}
