#include <errno.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

#include "Command.h"
#include "Setting.h"

static const Command *const COMMANDS[] = {&PLAY_COMMAND,    &JUDGE_COMMAND,    &BOARD_COMMAND,
                                          &ANALYZE_COMMAND, &SIMULATE_COMMAND, NULL};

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
    puts("\nOptions:\n"
         "  -h, --help   show this help, or a command's\n"
         "  --version    show the version\n\n"
         "Examples:\n"
         "  chutes play Red Blue Green\n"
         "  chutes analyze --rules snakes\n"
         "  chutes play --help");
    return EXIT_DONE;
}

static Exit printHelp(const Command *command) {
    printf("%s%s\nExamples:\n%s", command->help,
           (command->options & BOARD_OPTIONS) != 0 ? SETTING_HELP : "", command->examples);
    return EXIT_DONE;
}

static Exit runParsed(const Command *command, const Arguments *arguments) {
    if (Arguments_has(arguments, OPTION_HELP)) {
        return printHelp(command);
    }
    if (Arguments_has(arguments, OPTION_VERSION)) {
        return printVersion();
    }
    if (arguments->nameCount > 0 && !command->takesNames) {
        return Messages_failUsage("unexpected argument '%.100s'; %s", arguments->names[0],
                                  (command->options & BOARD_OPTIONS) != 0
                                      ? "a board goes after --board"
                                      : "the input comes from standard input");
    }
    return command->run(arguments);
}

static Exit runCommand(const Command *command, int argc, char **argv) {
    Messages_setCommand(command->name);
    Arguments arguments;
    Exit exit = Arguments_parse(&arguments, argc, argv,
                                command->options | WITH(OPTION_HELP) | WITH(OPTION_VERSION));
    if (exit == EXIT_DONE) {
        exit = runParsed(command, &arguments);
    }
    Arguments_clear(&arguments);
    return exit;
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
    const bool help = asksForHelp(argv[1]);
    const char *name = argv[help ? 2 : 1];
    for (const Command *const *command = COMMANDS; *command != NULL; command++) {
        if (strcmp(name, (*command)->name) == 0) {
            return help ? printHelp(*command) : runCommand(*command, argc - 1, argv + 1);
        }
    }
    return Messages_failUsage(
        "'%.100s' is not a command; start with play, judge, board, analyze or "
        "simulate",
        name);
}

int main(int argc, char **argv) {
    setlocale(LC_CTYPE, "");  /* and no more, so that numbers keep their decimal point */
    signal(SIGPIPE, SIG_DFL); /* a closed pipe ends quietly, even if the parent ignores it */
    const Exit exit = dispatch(argc, argv);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        return (int)Messages_fail("cannot write the output: %s", strerror(errno));
    }
    return (int)exit;
}
