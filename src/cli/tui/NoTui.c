/* Stands in for the rest of this folder in a build without curses. */
#include "Tui.h"

bool Tui_play(Match *match, Exit *outcome) {
    (void)match;
    *outcome = EXIT_DONE;
    return false;
}
