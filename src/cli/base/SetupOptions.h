/* The options that choose a board and its rules. */
#ifndef CHUTES_SETUP_OPTIONS_H
#define CHUTES_SETUP_OPTIONS_H

#include "Arguments.h"
#include "Setup.h"

/* Reads the board, and the rules from its file and the options. Clear the setup afterwards in any
 * case. */
Exit SetupOptions_load(Setup *setup, const Arguments *arguments, const char *defaultBoard);

#endif
