#include "TextFile.h"

#include <errno.h>
#include <iconv.h>
#include <stdlib.h>
#include <string.h>

/* On failure, the text is what came before the fault. */
static int convertUtf16(TextFile *file) {
    size_t room = 2 * file->length;
    char *text = calloc(room + 1, 1);
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    if (text == NULL || converter == (iconv_t)-1) { /* NOLINT(performance-no-int-to-ptr) */
        free(text);
        return ENOMEM;
    }
    char *from = file->text;
    char *to = text;
    const size_t result = iconv(converter, (void *)&from, &file->length, &to, &room);
    iconv_close(converter);
    free(file->text);
    *file = (TextFile){text, (size_t)(to - text)};
    return result == (size_t)-1 ? EILSEQ : 0;
}

int chutes_TextFile_read(TextFile *file, FILE *in, size_t limit) {
    *file = (TextFile){0};
    size_t room = 2048;
    do {
        room *= 2;
        const size_t wanted = room < limit ? room : limit + 1;
        char *text = realloc(file->text, wanted + 1);
        if (text == NULL) {
            return ENOMEM;
        }
        file->text = text;
        file->length += fread(text + file->length, 1, wanted - file->length, in);
    } while (!feof(in) && !ferror(in) && file->length <= limit);
    if (ferror(in) || file->length > limit) {
        file->length = 0;
        return ferror(in) ? errno : EFBIG;
    }
    file->text[file->length] = '\0';
    if (strncmp(file->text, "\xFF\xFE", 2) == 0 || strncmp(file->text, "\xFE\xFF", 2) == 0) {
        return convertUtf16(file);
    }
    return 0;
}
