/* Turns a board file into a row of characters, whatever its encoding and its line endings. */
#include "Reader.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "common/Utf8.h"

typedef struct Bytes {
    const unsigned char *at;
    const unsigned char *end;
} Bytes;

typedef uint32_t Decoder(Bytes *bytes);

static uint32_t decodeUtf8(Bytes *bytes) {
    uint32_t code = 0;
    bytes->at += Utf8_decode(bytes->at, bytes->end, &code);
    return code;
}

/* Surrogates stay unpaired: no character beyond them means anything in a board. */
static uint32_t decodeUtf16Little(Bytes *bytes) {
    bytes->at += 2;
    return (uint32_t)bytes->at[-1] << 8 | bytes->at[-2];
}

static uint32_t decodeUtf16Big(Bytes *bytes) {
    bytes->at += 2;
    return (uint32_t)bytes->at[-2] << 8 | bytes->at[-1];
}

static Decoder *chooseDecoder(const unsigned char *bytes, size_t length) {
    if (length >= 2 && bytes[0] == 0xFF && bytes[1] == 0xFE) {
        return decodeUtf16Little;
    }
    if (length >= 2 && bytes[0] == 0xFE && bytes[1] == 0xFF) {
        return decodeUtf16Big;
    }
    return decodeUtf8;
}

void chutes_Reader_erase(Reader *reader, const uint32_t *start, const uint32_t *end) {
    for (uint32_t *at = reader->text + (start - reader->text); at < end; at++) {
        if (!(*at == '\n' || *at == BREAK_IN_CELL)) {
            *at = ' ';
        }
    }
}

/* The lexer finds them, since it passes over strings and other comments. One that never ends is
 * none. */
static void eraseBlockComments(Reader *reader) {
    Lexer lexer = {.at = reader->text};
    for (Token token = chutes_Lexer_next(&lexer); token.type != TOKEN_END;
         token = chutes_Lexer_next(&lexer)) {
        if (token.end[-1] == '/' && token.end[0] == '*') {
            const uint32_t *end = token.end + 1;
            while (*end != END_OF_TEXT && !(end[0] == '*' && end[1] == '/')) {
                end++;
            }
            if (*end == END_OF_TEXT) {
                return;
            }
            chutes_Reader_erase(reader, token.end - 1, end + 2);
        }
    }
}

static ChutesStatus decode(Reader *reader, const unsigned char *start, size_t length) {
    Decoder *decoder = chooseDecoder(start, length);
    const bool cutShort = decoder != decodeUtf8 && length % 2 != 0;
    uint32_t *out = malloc((length + 1) * sizeof *out);
    if (out == NULL) {
        return CHUTES_OUT_OF_MEMORY;
    }
    size_t count = 0;
    int line = 1;
    uint32_t previous = 0;
    for (Bytes bytes = {start, start + length - cutShort}; bytes.at < bytes.end;) {
        const uint32_t code = decoder(&bytes);
        if (code != '\n' || previous != '\r') {
            out[count] = code == '\r' ? '\n' : code;
            line += out[count++] == '\n';
        }
        previous = code;
    }
    if (cutShort) {
        free(out);
        chutes_Reader_fail(reader, line, "the file ends in the middle of a UTF-16 character");
        return CHUTES_BAD_BOARD_FILE;
    }
    out[count] = END_OF_TEXT;
    reader->text = out;
    reader->length = count;
    eraseBlockComments(reader);
    return CHUTES_OK;
}

ChutesStatus chutes_Reader_decode(Reader *reader, FILE *in) {
    unsigned char *bytes = malloc(CHUTES_MAX_FILE_BYTES + 1);
    if (bytes == NULL) {
        return CHUTES_OUT_OF_MEMORY;
    }
    const size_t length = fread(bytes, 1, CHUTES_MAX_FILE_BYTES + 1, in);
    ChutesStatus status = CHUTES_OK;
    if (ferror(in)) {
        chutes_Reader_fail(reader, 0, "cannot read: %s", strerror(errno));
        status = CHUTES_READ_FAILED;
    } else if (length > CHUTES_MAX_FILE_BYTES) {
        chutes_Reader_fail(reader, 0, "the file is over 1 MiB, the limit for a board");
        status = CHUTES_BAD_BOARD_FILE;
    } else {
        status = decode(reader, bytes, length);
    }
    free(bytes);
    return status;
}
