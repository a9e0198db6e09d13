/* Stands in for the rest of this folder in a build without curses. */
#include "Tui.h"

bool Tui_play(Session *session, Exit *outcome) {
    (void)session;
    *outcome = EXIT_DONE;
    return false;
}
