/* The program's commands, each in a file of its own. */
#ifndef CHUTES_COMMAND_H
#define CHUTES_COMMAND_H

#include "Arguments.h"

typedef struct Command {
    const char *name;
    const char *summary;
    const char *help; /* usage and options; the board's options are added if it takes them */
    const char *examples;
    unsigned options;
    bool takesNames;
    Exit (*run)(const Arguments *arguments);
} Command;

extern const Command PLAY_COMMAND;
extern const Command JUDGE_COMMAND;
extern const Command BOARD_COMMAND;
extern const Command ANALYZE_COMMAND;
extern const Command SIMULATE_COMMAND;

#endif
