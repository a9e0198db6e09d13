#include "Messages.h"

#include <stdio.h>

#include "Prose.h"

static const char *command;

void Messages_setCommand(const char *name) {
    command = name;
}

LIKE_PRINTF(2, 0) static void say(const char *label, const char *format, va_list arguments) {
    Prose text = {0};
    Prose escaped = {0};
    Prose_addList(&text, format, arguments);
    Prose_addEscaped(&escaped, Prose_get(&text));
    fflush(stdout); /* keeps the order when both streams go to one place */
    fprintf(stderr, "chutes: %s%s\n", label, Prose_get(&escaped));
    Prose_clear(&text);
    Prose_clear(&escaped);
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

Exit Messages_failAt(const char *file, int line, const char *cause) {
    Prose text = {0};
    Prose_addEscaped(&text, file);
    Prose_add(&text, ":%d: ", line);
    Prose_addEscaped(&text, cause);
    fflush(stdout);
    fprintf(stderr, "%s\n", Prose_get(&text));
    Prose_clear(&text);
    return EXIT_FAILED;
}

Exit Messages_check(ChutesStatus status) {
    return status == CHUTES_OK ? EXIT_DONE : Messages_fail("%s", ChutesStatus_getMessage(status));
}
