/* Messages about boards on which a game might never end. */
#ifndef CHUTES_TRAP_REPORT_H
#define CHUTES_TRAP_REPORT_H

#include "Messages.h"
#include "Prose.h"
#include "Setup.h"

/* As in "7, 20-25, 99". */
void TrapReport_addSquares(Prose *prose, const Setup *setup);

/* Names the traps, if there are any, and any overshoot rule that would cure them. */
void TrapReport_note(const Setup *setup);

/* The same as an error, after `opening`. The setup must have traps. */
Exit TrapReport_fail(const Setup *setup, const char *opening);

/* For playing: refuses a board that cannot be won, and notes any other traps. */
Exit TrapReport_warn(const Setup *setup);

/* For commands that need every game to end: EXIT_DONE if there is no trap, or else an error that
 * also gives the chance of ending in one. */
Exit TrapReport_refuse(const Setup *setup);

#endif
