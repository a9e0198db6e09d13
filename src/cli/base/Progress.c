#include "Progress.h"

#include <stdarg.h>

#include "System.h"
#include "house/Bounds.h"

/* In seconds. */
static const double QUIET_TIME = 0.5;
static const double INTERVAL = 0.08;

Progress Progress_make(void) {
    return (Progress){.visible = System_isTerminal(stderr),
                      .due = System_getSeconds() + QUIET_TIME};
}

void Progress_show(Progress *progress, const char *format, ...) {
    if (!progress->visible || System_getSeconds() < progress->due) {
        return;
    }
    progress->due = System_getSeconds() + INTERVAL;
    fputc('\r', stderr);
    va_list arguments;
    va_start(arguments, format);
    const int width = vfprintf(stderr, format, arguments);
    va_end(arguments);
    progress->width = larger(progress->width, width);
    fprintf(stderr, "%*s", progress->width - width + 1, "");
}

void Progress_erase(Progress *progress) {
    if (progress->width > 0) {
        fprintf(stderr, "\r%*s\r", progress->width + (int)sizeof " ^C^C", "");
    }
    progress->width = 0;
}

bool Progress_showAnalysis(void *progress, double share) {
    Progress_show(progress, "Working out the exact figures (%d%%)", (int)(100 * share));
    return true;
}
