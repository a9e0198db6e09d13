/* The full-screen table. */
#ifndef CHUTES_TABLE_H
#define CHUTES_TABLE_H

#include "../Match.h"

/* Plays at the table until the players leave, and stores the exit status. Returns false, having
 * done nothing, if the terminal is too small or too plain, or the build has no curses. */
bool Table_play(Match *match, Exit *exit);

#endif
