/* A board file's bytes, with one spelling for each separator. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "Lexer.h"
#include "formats/TextFile.h"

/* A row stands for `count` characters, whose last bytes count up. None gets longer. */
/* clang-format off */
static const struct {
    const char *bytes;
    int count;
    const char *plain;
} SPELLINGS[] = {
    {"\r\n", 1, "\n"}, {"\r", 1, "\n"},
    {"\u00A0", 1, " "}, {"\u2000", 12, " "}, {"\u202F", 1, " "}, {"\u3000", 1, " "},
    {"\uFEFF", 1, " "}, {"\u2018", 8, "`"}, {"\u2022", 1, "*"}, {"\u00D7", 1, "x"},
    {"\u2010", 6, "-"}, {"\u2212", 1, "-"}, {"\u2026", 1, "..."},
    {"\u2192", 1, "->"}, {"\u21D2", 1, "->"}, {"\u27F6", 1, "->"},
    {"\u27A1\uFE0F", 1, "->"}, {"\u27A1", 1, "->"}, {"\u2794", 1, "->"},
    {"\u0660", 10, "0"}, {"\u06F0", 10, "0"}, {"\u0966", 10, "0"}, {"\uFF10", 10, "0"},
    {"\xA0", 1, " "}, {"\x96", 2, "-"}, /* in Windows-1252 */
};
/* clang-format on */

/* Writes the plain spelling of what is at `in`, and returns how many bytes that was. */
static size_t respell(char **out, const char *in) {
    const bool followsAscii = (unsigned char)(*out)[-1] < 0x80;
    const bool isPlain = (unsigned char)*in < 0x80 && *in != '\r';
    for (size_t i = 0; !isPlain && i < sizeof SPELLINGS / sizeof SPELLINGS[0]; i++) {
        const char *bytes = SPELLINGS[i].bytes;
        const size_t last = strlen(bytes) - 1;
        const int place = strncmp(in, bytes, last) == 0 ? in[last] - bytes[last] : -1;
        if (place >= 0 && place < SPELLINGS[i].count && (last > 0 || *in == '\r' || followsAscii)) {
            *out += sprintf(*out, "%s", SPELLINGS[i].plain);
            if ((*out)[-1] == '0') {
                (*out)[-1] = (char)('0' + place);
            }
            return last + 1;
        }
    }
    *(*out)++ = *in;
    return 1;
}

/* The closing quote of a cell that opens here, on any line; or NULL. Inside, "" is a quote. */
static char *findClosingQuote(char *cell) {
    char *quote = strchr("\n,;\t|", cell[-1]) != NULL ? strchr(cell + 1, '"') : NULL;
    while (quote != NULL && quote[1] == '"') {
        quote = strchr(quote + 2, '"');
    }
    return quote != NULL && strchr("\n,;\t|", quote[1]) != NULL ? quote : NULL;
}

/* Makes one line of each row whose quoted cells hold line breaks, as RFC 4180 allows. */
static void joinRows(char *text) {
    for (char *at = text; at != NULL; at = strpbrk(at + 1, "#\"\n")) {
        if (*at == '\n') {
            at += chutes_measureKeyword(at + 1) > 0 ? strcspn(at + 1, "\n") : 0;
            continue;
        }
        const char *quote = *at == '"' ? findClosingQuote(at) : NULL;
        if (quote == NULL) {
            at += strcspn(at + 1, *at == '#' ? "\n" : "\"\n");
            at += at[1] == '"';
        }
        for (; quote != NULL && at < quote; at++) {
            if (*at == '\n') {
                *at = '\r';
            }
        }
    }
}

static void copyPlainly(Report *report, char *out, TextFile file) {
    *out++ = '\n';
    for (char *in = file.text + (strncmp(file.text, "\uFEFF", 3) == 0 ? 3 : 0);
         in < file.text + file.length;) {
        if (out[-1] == '\n' && chutes_measureKeyword(in) > 0) {
            const int length = (int)strcspn(in, "\r\n");
            out += sprintf(out, "%.*s", length, in);
            in += length;
            continue;
        }
        if (*in == '\0') {
            *in = '\x7F';
            report->seemsToBe = "UTF-16 without its byte-order mark";
            report->seemsOnLine = 1;
        }
        in += respell(&out, in);
    }
    memcpy(out, "\n", sizeof "\n");
}

ChutesStatus chutes_Text_read(Report *report, FILE *in, char **text) {
    TextFile file;
    const int error = chutes_TextFile_read(&file, in, CHUTES_MAX_FILE_BYTES);
    *text = error == 0 ? malloc(file.length + sizeof "\n\n") : NULL;
    ChutesStatus status = CHUTES_BAD_BOARD_FILE;
    if (*text != NULL) {
        copyPlainly(report, *text, file);
        joinRows(*text);
        status = CHUTES_OK;
    } else if (error == EFBIG) {
        chutes_fail(report, 0, "the file is over 1 MiB, the limit for a board");
    } else if (error == EILSEQ) {
        chutes_fail(report, 1, "this is UTF-16, but a character in it is broken or cut short");
    } else if (error == 0 || error == ENOMEM) {
        status = CHUTES_OUT_OF_MEMORY;
    } else {
        chutes_fail(report, 0, "cannot read: %s", strerror(error));
        status = CHUTES_READ_FAILED;
    }
    free(file.text);
    return status;
}
