/* A command's arguments. A function that returns false has reported a usage error. */
#ifndef CHUTES_ARGUMENTS_H
#define CHUTES_ARGUMENTS_H

#include <stdbool.h>
#include <stdint.h>

#include "Messages.h"
#include "Options.h"

typedef struct Arguments {
    const char *values[OPTION_COUNT]; /* the last one given; NULL if absent, "" for a flag */
    const char **names;               /* whatever is not an option */
    int nameCount;
} Arguments;

/* argv[0] is the command. Clear the arguments afterwards, even on failure. */
Exit Arguments_parse(Arguments *arguments, int argc, char **argv, unsigned groups);
void Arguments_clear(Arguments *arguments);

bool Arguments_has(const Arguments *arguments, Option option);
bool Arguments_isStdin(const Arguments *arguments, Option option); /* its value is "-" */

/* False if two options were given that cannot go together. */
bool Arguments_checkConflicts(const Arguments *arguments);

/* These leave the result as it is if the option is absent, so it can hold the default. */
bool Arguments_getNumber(const Arguments *arguments, Option option, uint64_t low, uint64_t high,
                         uint64_t *number);
bool Arguments_getFraction(const Arguments *arguments, Option option, double *number);
bool Arguments_getInt(const Arguments *arguments, Option option, int low, int high, int *number);

/* Stores the place of the option's value among its choices in the table. */
bool Arguments_getChoice(const Arguments *arguments, Option option, int *choice);

/* Numbers between commas. The caller frees the list, even on failure. */
Exit Arguments_getList(const Arguments *arguments, Option option, int low, int high, int **list,
                       int *count);

#endif
