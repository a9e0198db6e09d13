/* The full-screen table. */
#ifndef CHUTES_TUI_H
#define CHUTES_TUI_H

#include "cli/play/Series.h"

/* Plays at the table until the players leave, and stores the exit status. Returns false, having
 * done nothing, if the terminal is too small or too plain, or the build has no curses. */
bool Tui_play(Series *series, Exit *outcome);

#endif
