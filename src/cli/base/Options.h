/* The one table of options, which drives parsing, help and completion. */
#ifndef CHUTES_OPTIONS_H
#define CHUTES_OPTIONS_H

#include <stddef.h>

#include "formats/RuleTable.h"

typedef enum Option {
    OPTION_BOARD,
    OPTION_SIZE,
    OPTION_PLAYERS,
    OPTION_SEED,
    OPTION_ROLLS,
    OPTION_MAX_ROLLS,
    OPTION_AUTO,
    OPTION_PLAIN,
    OPTION_COMPUTER,
    OPTION_SAVE,
    OPTION_LIST,
    OPTION_JSON,
    OPTION_FORMAT,
    OPTION_AT,
    OPTION_REACH,
    OPTION_CSV,
    OPTION_MATRIX,
    OPTION_GAME_CSV,
    OPTION_SVG,
    OPTION_GAMES,
    OPTION_THREADS,
    OPTION_TURNS,
    OPTION_WITHIN,
    OPTION_MINUTES,
    OPTION_PACE,
    OPTION_LADDERS,
    OPTION_CHUTES,
    OPTION_TITLE,
    OPTION_COLUMNS,
    OPTION_WORDS,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_RULES, /* and after it the other rules, by RuleId */
    OPTION_COUNT = OPTION_RULES + RULE_COUNT
} Option;

/* Who takes an option. A command belongs to its own group, to FOR_ALL and perhaps to FOR_BOARDS. */
enum {
    FOR_ALL = 1 << 0,
    FOR_BOARDS = 1 << 1, /* the commands that work on a board and its rules */
    FOR_PLAY = 1 << 2,
    FOR_JUDGE = 1 << 3,
    FOR_BOARD = 1 << 4,
    FOR_ANALYZE = 1 << 5,
    FOR_SIMULATE = 1 << 6,
    FOR_RESUME = 1 << 7,
    FOR_DESIGN = 1 << 8,
    FOR_RULES = FOR_BOARDS | FOR_DESIGN
};

/* An option has a row for each meaning that it has in some command. */
typedef struct OptionRow {
    unsigned groups;
    Option option;
    const char *name;
    const char *value;   /* what help calls its value; NULL for a flag */
    const char *choices; /* values between spaces, where "<file>" stands for a path; or NULL */
    const char *help;
} OptionRow;

/* The row of those groups with the first `length` bytes of `name` for its name; or all zeros. */
OptionRow Options_find(unsigned groups, const char *name, size_t length);

/* The first row of an option. */
OptionRow Options_get(Option option);

/* Each of these prints a line for each option of those groups. */
void Options_printHelp(unsigned groups);
void Options_printNames(unsigned groups);

#endif
