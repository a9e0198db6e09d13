/* Stands in for the rest of this folder in a build without curses. */
#include "Table.h"

bool Table_play(Match *match, Exit *exit) {
    (void)match;
    *exit = EXIT_DONE;
    return false;
}
