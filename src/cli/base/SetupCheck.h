/* Whether a board, its rules and the players go together, and what to change if they do not. */
#ifndef CHUTES_SETUP_CHECK_H
#define CHUTES_SETUP_CHECK_H

#include "Messages.h"
#include "Setup.h"

/* For a setup whose board and rules are in place: checks that they fit, and lists the moves. */
Exit SetupCheck_complete(Setup *setup);

/* Refuses more players than the rules allow. */
Exit SetupCheck_players(const Setup *setup, int players);

#endif
