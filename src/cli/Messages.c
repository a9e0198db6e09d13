#include "Messages.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>

enum {
    LONGEST_MESSAGE = 8192
};

static const char *command;

void Messages_setCommand(const char *name) {
    command = name;
}

void Messages_escape(char *out, size_t size, const char *text) {
    const char *end = out + size - sizeof "\\xFF";
    for (const unsigned char *at = (const unsigned char *)text; *at != 0 && out < end; at++) {
        const bool isC1 = at[0] == 0xC2 && at[1] >= 0x80 && at[1] <= 0x9F;
        at += isC1;
        if (isC1 || *at < 0x20 || *at == 0x7F) {
            out += snprintf(out, sizeof "\\xFF", "\\x%02X", *at);
        } else {
            *out++ = (char)*at;
        }
    }
    *out = '\0';
}

#ifdef __GNUC__
__attribute__((format(printf, 2, 0)))
#endif
static void
say(const char *label, const char *format, va_list arguments) {
    char text[LONGEST_MESSAGE];
    char escaped[LONGEST_MESSAGE];
    vsnprintf(text, sizeof text, format, arguments);
    Messages_escape(escaped, sizeof escaped, text);
    fflush(stdout); /* keeps the order when both streams go to one place */
    fprintf(stderr, "chutes: %s%s\n", label, escaped);
}

void Messages_note(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    say("note: ", format, arguments);
    va_end(arguments);
}

Exit Messages_fail(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    say("", format, arguments);
    va_end(arguments);
    return EXIT_FAILED;
}

Exit Messages_failUsage(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    say("", format, arguments);
    va_end(arguments);
    fprintf(stderr, "Try 'chutes %s%s--help'.\n", command != NULL ? command : "",
            command != NULL ? " " : "");
    return EXIT_USAGE;
}

Exit Messages_check(ChutesStatus status) {
    return status == CHUTES_OK ? EXIT_DONE : Messages_fail("%s", ChutesStatus_getMessage(status));
}
