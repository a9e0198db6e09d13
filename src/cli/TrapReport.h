/* Messages about boards on which a game might never end. */
#ifndef CHUTES_TRAP_REPORT_H
#define CHUTES_TRAP_REPORT_H

#include "Prose.h"
#include "Setting.h"

/* Names the traps, and any overshoot rule that would cure them. The setting must have some. */
Prose TrapReport_describe(const Setting *setting);

/* For commands that need every game to end: EXIT_DONE if there is no trap, or else an error that
 * also gives the chance of ending in one. */
Exit TrapReport_refuse(const Setting *setting);

#endif
