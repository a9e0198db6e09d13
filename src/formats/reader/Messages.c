#include "Reader.h"

#include <stdarg.h>
#include <string.h>

enum {
    LONGEST_QUOTE = 24,
    LONGEST_NOTE = 400
};

bool chutes_Reader_fail(Reader *reader, int line, const char *format, ...) {
    const BoardFileOptions *file = &reader->file;
    if (file->messages != NULL) {
        fprintf(file->messages,
                line > 0 ? "%s:%d: " : "%s: ", file->name != NULL ? file->name : "board", line);
        va_list arguments;
        va_start(arguments, format);
        vfprintf(file->messages, format, arguments);
        va_end(arguments);
        fputc('\n', file->messages);
    }
    return false;
}

void chutes_Reader_note(Reader *reader, int line, const char *format, ...) {
    char text[LONGEST_NOTE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    uint32_t topic = 0;
    for (const char *at = text; *at != '\0'; at++) {
        topic = 31 * topic + (unsigned char)*at;
    }
    for (int i = 0; i < reader->notes && i < MOST_NOTES; i++) {
        if (reader->notedTopics[i] == topic) {
            return;
        }
    }
    if (reader->notes < MOST_NOTES) {
        reader->notedTopics[reader->notes] = topic;
    }
    if (reader->notes <= MOST_NOTES) {
        chutes_Reader_fail(
            reader, line, "note: %s",
            reader->notes++ < MOST_NOTES
                ? text
                : "more is skipped from here on; 'chutes board' shows what was read");
    }
}

static char *appendPrintable(char *out, uint32_t code) {
    if (code >= 0x20 && code < 0x7F) {
        *out++ = (char)code;
    } else if (code < 0xA0) {
        out += snprintf(out, sizeof "\\xFF", "\\x%02X", (unsigned)code);
    } else if (code < 0x800) {
        *out++ = (char)(0xC0 | code >> 6);
        *out++ = (char)(0x80 | (code & 0x3F));
    } else if (code < 0xD800 || (code >= 0xE000 && code <= 0xFFFF)) {
        *out++ = (char)(0xE0 | code >> 12);
        *out++ = (char)(0x80 | (code >> 6 & 0x3F));
        *out++ = (char)(0x80 | (code & 0x3F));
    } else {
        *out++ = '?';
    }
    return out;
}

Quote chutes_Value_quote(const Value *value) {
    Quote quote = {{0}};
    char *out = quote.text;
    for (int i = 0; i < value->extent && i < LONGEST_QUOTE; i++) {
        out = appendPrintable(out, value->start[i]);
    }
    if (value->extent > LONGEST_QUOTE) {
        memcpy(out, "...", sizeof "...");
    }
    return quote;
}

/* ---- Files that are not read ---- */

static const struct {
    const char *signs[12]; /* in lower case; a leading ^ means at the start of a line */
    const char *what;
} UNREAD[] = {
    {{"^<"}, "XML"},
    {{"insert into ", "create table "}, "SQL"},
    {{"^if ", "^if(", "^def ", "^case ", "^switch", "^function ", "^for (", "^while ", ".put(",
      ".add(", ".append(", ".set("},
     "program logic"},
};

static bool matches(const uint32_t *at, const char *sign, bool startsLine) {
    if (*sign == '^' && !startsLine) {
        return false;
    }
    for (sign += *sign == '^'; *sign != '\0'; sign++, at++) {
        if (*at != (uint32_t)*sign &&
            !(*sign >= 'a' && *sign <= 'z' && *at == (uint32_t)*sign - 'a' + 'A')) {
            return false;
        }
    }
    return true;
}

static const char *findSign(const uint32_t *at, bool startsLine) {
    for (size_t i = 0; i < sizeof UNREAD / sizeof UNREAD[0]; i++) {
        for (size_t j = 0;
             j < sizeof UNREAD[i].signs / sizeof(char *) && UNREAD[i].signs[j] != NULL; j++) {
            if (matches(at, UNREAD[i].signs[j], startsLine)) {
                return UNREAD[i].what;
            }
        }
    }
    return NULL;
}

bool chutes_Reader_explain(Reader *reader) {
    Lexer lexer = {.at = reader->text, .line = 1};
    bool startsLine = true;
    for (Token token = chutes_Lexer_next(&lexer); token.type != TOKEN_END;
         token = chutes_Lexer_next(&lexer)) {
        const char *what = findSign(token.start, startsLine);
        if (what != NULL) {
            chutes_Reader_fail(reader, token.line,
                               "this seems to be %s, which is not read; write just the jumps, one "
                               "a line, such as '5 22'",
                               what);
            return true;
        }
        startsLine = token.type == TOKEN_NEWLINE;
    }
    return false;
}

bool chutes_Reader_failOn(Reader *reader, const Value *value, const char *expected) {
    const Quote quote = chutes_Value_quote(value);
    if (chutes_Reader_explain(reader)) {
        return false;
    }
    if (value->type == TOKEN_BAD_NUMBER) {
        return chutes_Reader_fail(reader, value->line, "'%s' %s", quote.text,
                                  chutes_Lexer_next(&(Lexer){.at = value->start}).problem);
    }
    if (value->name.isUnknown) {
        return chutes_Reader_fail(
            reader, value->line,
            "unknown word '%s'; a jump may have 'ladder', 'chute' or 'snake' beside it, "
            "and '#' starts a comment",
            quote.text);
    }
    return chutes_Reader_fail(reader, value->line, "expected %s, not '%s'; %s", expected,
                              quote.text,
                              *value->start == 0 ? "if this is UTF-16, it needs a byte-order mark"
                                                 : "a jump is written as in '5 22'");
}
