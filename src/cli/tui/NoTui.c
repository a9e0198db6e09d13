/* Stands in for the rest of this folder in a build without curses. */
#include "Tui.h"

bool Tui_play(Series *series, Exit *outcome) {
    (void)series;
    *outcome = EXIT_DONE;
    return false;
}
