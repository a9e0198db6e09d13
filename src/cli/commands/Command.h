/* The program's commands, each in a file of its own. */
#ifndef CHUTES_COMMAND_H
#define CHUTES_COMMAND_H

#include "cli/base/Arguments.h"
#include "cli/play/Match.h"

typedef struct Command {
    const char *name;
    const char *summary;
    const char *help; /* the usage and what it does; the options come from their table */
    const char *examples;
    unsigned groups; /* of options that it takes, besides FOR_ALL */
    bool takesNames;
    Exit (*run)(const Arguments *arguments);
} Command;

extern const Command PLAY_COMMAND;
extern const Command RESUME_COMMAND;
extern const Command JUDGE_COMMAND;
extern const Command BOARD_COMMAND;
extern const Command ANALYZE_COMMAND;
extern const Command SIMULATE_COMMAND;
extern const Command DESIGN_COMMAND;

/* Goes on with a saved game, under the options for dice, output and saving. */
Exit PlayCommand_resume(const char *path, const Arguments *arguments);

#endif
