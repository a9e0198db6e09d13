/* A command's arguments. A function that returns false has reported a usage error. */
#ifndef CHUTES_ARGUMENTS_H
#define CHUTES_ARGUMENTS_H

#include <stdbool.h>
#include <stdint.h>

#include "Messages.h"

typedef enum Option {
    /* The board and the rules, for BOARD_OPTIONS */
    OPTION_BOARD,
    OPTION_SIZE,
    OPTION_RULES,
    OPTION_OVERSHOOT,
    OPTION_AGAIN,
    OPTION_DICE,
    OPTION_START,
    OPTION_CHAIN,
    /* The rest */
    OPTION_PLAYERS,
    OPTION_SEED,
    OPTION_ROLLS,
    OPTION_MAX_ROLLS,
    OPTION_AUTO,
    OPTION_JSON,
    OPTION_FORMAT,
    OPTION_AT,
    OPTION_CSV,
    OPTION_MATRIX,
    OPTION_GAMES,
    OPTION_THREADS,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT
} Option;

/* Sets of options are bit masks. */
#define WITH(option) (1U << (option))
#define BOARD_OPTIONS (WITH(OPTION_CHAIN + 1) - 1)

typedef struct Arguments {
    const char *values[OPTION_COUNT]; /* the last one given; NULL if absent, "" for a flag */
    const char **names;               /* whatever is not an option */
    int nameCount;
} Arguments;

/* argv[0] is the command. Clear the arguments afterwards, even on failure. */
Exit Arguments_parse(Arguments *arguments, int argc, char **argv, unsigned allowed);
void Arguments_clear(Arguments *arguments);

bool Arguments_has(const Arguments *arguments, Option option);

/* False if more than one option of the set was given. */
bool Arguments_checkExclusive(const Arguments *arguments, unsigned options);

/* These leave the result as it is if the option is absent, so it can hold the default. */
bool Arguments_getNumber(const Arguments *arguments, Option option, uint64_t low, uint64_t high,
                         uint64_t *number);
bool Arguments_getInt(const Arguments *arguments, Option option, int low, int high, int *number);

/* Stores the place of the option's value in `choices`, which ends with NULL. */
bool Arguments_getChoice(const Arguments *arguments, Option option, const char *const *choices,
                         int *choice);

/* Numbers between commas. The caller frees the list, even on failure. */
Exit Arguments_getList(const Arguments *arguments, Option option, int low, int high, int **list,
                       int *count);

#endif
