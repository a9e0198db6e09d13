#include <errno.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

#include "cli/commands/Command.h"

static const Command *const COMMANDS[] = {
    &PLAY_COMMAND,    &RESUME_COMMAND,   &JUDGE_COMMAND,  &BOARD_COMMAND,
    &ANALYZE_COMMAND, &SIMULATE_COMMAND, &DESIGN_COMMAND, NULL};

static Exit printVersion(void) {
    puts("chutes " CHUTES_VERSION);
    return EXIT_DONE;
}

static Exit printOverview(void) {
    puts("Usage: chutes COMMAND [OPTION...]\n\n"
         "Play and study Chutes and Ladders, on any board and under house rules.\n\n"
         "Commands:");
    for (const Command *const *command = COMMANDS; *command != NULL; command++) {
        printf("  %-10s %s\n", (*command)->name, (*command)->summary);
    }
    puts("\nOptions:");
    Options_printHelp(FOR_ALL);
    puts("\nExamples:\n"
         "  chutes play Red Blue Green\n"
         "  chutes analyze --rules snakes\n"
         "  chutes play --help");
    return EXIT_DONE;
}

static Exit printHelp(const Command *command) {
    printf("%s\nOptions:\n", command->help);
    Options_printHelp(command->groups & ~(unsigned)FOR_BOARDS);
    if ((command->groups & FOR_BOARDS) != 0) {
        puts("\nBoard and rules (the first value is the default):");
        Options_printHelp(FOR_BOARDS);
    }
    printf("\nExamples:\n%s", command->examples);
    return EXIT_DONE;
}

/* NULL if no command has that name. */
static const Command *findCommand(const char *name) {
    const Command *const *command = COMMANDS;
    while (*command != NULL && strcmp(name, (*command)->name) != 0) {
        command++;
    }
    return *command;
}

/* For the completion script: what can follow "chutes", a command, or a command and an option. */
static Exit printCompletions(char *const *words) {
    const Command *command = words[0] != NULL ? findCommand(words[0]) : NULL;
    if (command == NULL) {
        for (const Command *const *each = COMMANDS; *each != NULL; each++) {
            puts((*each)->name);
        }
        Options_printNames(FOR_ALL);
        return EXIT_DONE;
    }
    const char *name = words[1] != NULL && strncmp(words[1], "--", 2) == 0 ? words[1] + 2 : "";
    const OptionRow row = Options_find(command->groups, name, strlen(name));
    if (row.name == NULL || row.value == NULL) {
        Options_printNames(command->groups | FOR_ALL);
        puts(command == &RESUME_COMMAND ? "<file>" : "");
    } else if (row.choices != NULL) {
        puts(row.choices);
    }
    return EXIT_DONE;
}

static const char *adviseOnStrayArgument(const Command *command) {
    if (command == &DESIGN_COMMAND) {
        return "give a length with --minutes or --turns, and a file with '>'";
    }
    return command == &JUDGE_COMMAND ? "the input comes from standard input"
                                     : "a board goes after --board";
}

static Exit runParsed(const Command *command, const Arguments *arguments) {
    if (Arguments_has(arguments, OPTION_HELP)) {
        return printHelp(command);
    }
    if (Arguments_has(arguments, OPTION_VERSION)) {
        return printVersion();
    }
    if (arguments->nameCount > 0 && !command->takesNames) {
        return Messages_failUsage("unexpected argument '%s'; %s", arguments->names[0],
                                  adviseOnStrayArgument(command));
    }
    return Arguments_checkConflicts(arguments) ? command->run(arguments) : EXIT_USAGE;
}

static Exit runCommand(const Command *command, int argc, char **argv) {
    Messages_setCommand(command->name);
    Arguments arguments;
    Exit outcome = Arguments_parse(&arguments, argc, argv, command->groups | FOR_ALL);
    if (outcome == EXIT_DONE) {
        outcome = runParsed(command, &arguments);
    }
    Arguments_clear(&arguments);
    return outcome;
}

static bool asksForHelp(const char *word) {
    return strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0 || strcmp(word, "help") == 0;
}

static Exit dispatch(int argc, char **argv) {
    if (argc < 2 || (argc == 2 && asksForHelp(argv[1]))) {
        return printOverview();
    }
    if (strcmp(argv[1], "--version") == 0) {
        return printVersion();
    }
    if (strcmp(argv[1], "--complete") == 0) {
        return printCompletions(argv + 2);
    }
    const bool help = asksForHelp(argv[1]);
    const char *name = argv[help ? 2 : 1];
    const Command *command = findCommand(name);
    if (command == NULL) {
        return Messages_failUsage("'%s' is not a command; start with one, as in 'chutes play'",
                                  name);
    }
    return help ? printHelp(command) : runCommand(command, argc - 1, argv + 1);
}

int main(int argc, char **argv) {
    setlocale(LC_CTYPE, "");  /* and no more, so that numbers keep their decimal point */
    signal(SIGPIPE, SIG_DFL); /* a closed pipe ends quietly, even if the parent ignores it */
    signal(SIGXFSZ, SIG_IGN); /* a limit on file size is a failed write like any other */
    const Exit outcome = dispatch(argc, argv);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        return (int)Messages_fail("cannot write the output: %s", strerror(errno));
    }
    return (int)outcome;
}
