#include "TextFile.h"

#include <errno.h>
#include <iconv.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

static bool startsWith(const TextFile *file, const char *bytes) {
    return strncmp(file->text, bytes, strlen(bytes)) == 0;
}

static int readBytes(TextFile *file, FILE *in, size_t limit) {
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
        text[file->length] = '\0';
    } while (!feof(in) && !ferror(in) && file->length <= limit);
    return ferror(in) ? errno : 0;
}

static int convertUtf16(TextFile *file) {
    size_t room = 4 * file->length; /* which is more than any system's iconv asks for */
    char *text = calloc(room + 1, 1);
    iconv_t converter = text != NULL ? iconv_open("UTF-8", "UTF-16") : NULL;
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

static void tidy(TextFile *file) {
    char *out = file->text;
    for (const char *in = file->text + (startsWith(file, "\uFEFF") ? 3 : 0); *in != '\0'; in++) {
        if (*in != '\r') {
            *out++ = *in;
        } else if (in[1] != '\n') {
            *out++ = '\n';
        }
    }
    *out = '\0';
    file->length = (size_t)(out - file->text);
}

int chutes_TextFile_read(TextFile *file, FILE *in, size_t limit) {
    *file = (TextFile){0};
    int error = readBytes(file, in, limit);
    if (error != 0) {
        return error;
    }
    const bool isTooLong = file->length > limit;
    const bool isUtf16 = startsWith(file, "\xFF\xFE") || startsWith(file, "\xFE\xFF");
    if (isUtf16 && isTooLong) {
        return EFBIG;
    }
    error = isUtf16 ? convertUtf16(file) : 0;
    if (error != 0) {
        return error;
    }
    /* Every other kind of document or picture has a NUL in it. */
    if (strlen(file->text) < file->length || startsWith(file, "%PDF") ||
        startsWith(file, "{\\rtf")) {
        return EILSEQ;
    }
    tidy(file);
    return isTooLong ? EFBIG : 0;
}

const char *chutes_TextFile_describeError(int error) {
    return error == EILSEQ ? "this is not text; save it as CSV or plain text, in UTF-8"
                           : strerror(error);
}
