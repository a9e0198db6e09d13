#include "Options.h"

#include <stdio.h>
#include <string.h>

/* In the order of the help. */
/* clang-format off */
static const OptionRow ROWS[] = {
    {FOR_PLAY, OPTION_PLAYERS, "players", "N", NULL,
     "1 to 10000 players, named Player 1 and so on"},
    {FOR_PLAY, OPTION_COMPUTER, "computer", "N", NULL,
     "add N players who roll by themselves"},
    {FOR_PLAY, OPTION_SEED, "seed", "N", NULL,
     "replay the game with this seed"},
    {FOR_PLAY | FOR_RESUME, OPTION_ROLLS, "rolls", "LIST", NULL,
     "use these faces, such as 3,6,1; or -, to type real dice"},
    {FOR_PLAY | FOR_RESUME, OPTION_AUTO, "auto", NULL, NULL,
     "play to the end, even at a terminal"},
    {FOR_PLAY | FOR_RESUME, OPTION_PLAIN, "plain", NULL, NULL,
     "play line by line, which suits screen readers"},
    {FOR_PLAY | FOR_RESUME, OPTION_JSON, "json", NULL, NULL,
     "print an object for each roll, then the result"},
    {FOR_PLAY | FOR_RESUME, OPTION_MAX_ROLLS, "max-rolls", "N", NULL,
     "give up after N rolls (500000 for each player)"},
    {FOR_PLAY | FOR_RESUME, OPTION_SAVE, "save", "FILE", "<file>",
     "keep the game in this file, for 'chutes resume'"},
    {FOR_RESUME, OPTION_LIST, "list", NULL, NULL,
     "show the unfinished games, and play none"},

    {FOR_JUDGE, OPTION_SEED, "seed", "N", NULL,
     "roll with this seed in place of the judge's 1337"},

    {FOR_BOARD, OPTION_FORMAT, "format", "FORMAT", "grid text full svg html",
     "one of the five formats above (grid)"},

    {FOR_SIMULATE, OPTION_GAMES, "games", "N", NULL,
     "1 to 1000000000000 games (1000000)"},
    {FOR_ANALYZE | FOR_SIMULATE, OPTION_PLAYERS, "players", "K", NULL,
     "1 to 10000 players (2)"},
    {FOR_ANALYZE | FOR_SIMULATE, OPTION_AT, "at", "LIST", NULL,
     "start with the players on these squares, in turn order"},
    {FOR_ANALYZE, OPTION_REACH, "reach", "LIST", NULL,
     "the chance of ever landing on one of these squares"},
    {FOR_ANALYZE, OPTION_PACE, "pace", "S", NULL,
     "give lengths in minutes too, at S seconds a turn"},
    {FOR_ANALYZE, OPTION_JSON, "json", NULL, NULL,
     "print every figure as one object"},
    {FOR_ANALYZE, OPTION_CSV, "csv", NULL, NULL,
     "print the chance that a solo game ends in each turn"},
    {FOR_ANALYZE, OPTION_GAME_CSV, "game-csv", NULL, NULL,
     "the same for a whole game, in all players' turns"},
    {FOR_ANALYZE, OPTION_SVG, "svg", NULL, NULL,
     "draw the figures, their distribution and the heat map"},
    {FOR_ANALYZE, OPTION_MATRIX, "matrix", NULL, NULL,
     "print the transition matrix for one roll, as CSV"},
    {FOR_SIMULATE, OPTION_SEED, "seed", "N", NULL,
     "the same seed gives the same output, whatever --threads"},
    {FOR_SIMULATE, OPTION_THREADS, "threads", "T", NULL,
     "1 to 256 threads (one for each core)"},
    {FOR_SIMULATE, OPTION_JSON, "json", NULL, NULL,
     "print the result as one object"},

    {FOR_DESIGN, OPTION_BOARD, "board", "BOARD", "classic classic-48 junior empty <file>",
     "keep all that this board has, and add jumps to it"},
    {FOR_DESIGN, OPTION_SIZE, "size", "N", NULL,
     "4 to 1000 squares (100)"},
    {FOR_DESIGN, OPTION_TURNS, "turns", "T", NULL,
     "the mean length for a player alone (as with no jumps)"},
    {FOR_DESIGN, OPTION_WITHIN, "within", "E", NULL,
     "by how many turns the length may miss --turns (0.05)"},
    {FOR_DESIGN, OPTION_MINUTES, "minutes", "M", NULL,
     "in place of --turns: the mean length of a game, within 2%"},
    {FOR_DESIGN, OPTION_PLAYERS, "players", "K", NULL,
     "the number of players that --minutes is for (2)"},
    {FOR_DESIGN, OPTION_PACE, "pace", "S", NULL,
     "seconds for each turn (10)"},
    {FOR_DESIGN, OPTION_LADDERS, "ladders", "N", NULL,
     "how many ladders (one for every 11 squares)"},
    {FOR_DESIGN, OPTION_CHUTES, "chutes", "N", NULL,
     "how many chutes (one for every 11 squares)"},
    {FOR_DESIGN, OPTION_SEED, "seed", "N", NULL,
     "the same seed gives the same board"},

    {FOR_BOARD | FOR_DESIGN, OPTION_TITLE, "title", "TEXT", NULL,
     "heads the table and the printed page"},
    {FOR_BOARD | FOR_DESIGN, OPTION_COLUMNS, "columns", "N", NULL,
     "2 to 40 squares in a row"},
    {FOR_BOARD | FOR_DESIGN, OPTION_WORDS, "words", "FILE", "<file>",
     "deal a list of questions over the free squares"},

    {FOR_BOARDS, OPTION_BOARD, "board", "BOARD", "classic classic-48 junior empty <file>",
     "classic, classic-48, junior, empty, a file, or - (stdin)"},
    {FOR_BOARDS, OPTION_SIZE, "size", "N", NULL,
     "4 to 1000 squares, for a board that states no size"},

    {FOR_ALL, OPTION_HELP, "help", NULL, NULL,
     "show this help, or a command's; also -h"},
    {FOR_ALL, OPTION_VERSION, "version", NULL, NULL,
     "show the version"},
};
/* clang-format on */

enum {
    OWN_ROWS = sizeof ROWS / sizeof ROWS[0],
    ALL_ROWS = OWN_ROWS + RULE_COUNT,
    HELP_COLUMN = 21
};

/* The rules follow the other options. */
static OptionRow getRow(int index) {
    if (index < OWN_ROWS) {
        return ROWS[index];
    }
    const RuleRow *rule = &chutes_RULE_TABLE[index - OWN_ROWS];
    return (OptionRow){FOR_RULES,     (Option)(OPTION_RULES + index - OWN_ROWS),
                       rule->name,    rule->value,
                       rule->choices, rule->help};
}

OptionRow Options_find(unsigned groups, const char *name, size_t length) {
    for (int i = 0; i < ALL_ROWS; i++) {
        const OptionRow row = getRow(i);
        if ((row.groups & groups) != 0 && strncmp(row.name, name, length) == 0 &&
            row.name[length] == '\0') {
            return row;
        }
    }
    return (OptionRow){0};
}

OptionRow Options_get(Option option) {
    int index = 0;
    while (getRow(index).option != option) {
        index++;
    }
    return getRow(index);
}

void Options_printHelp(unsigned groups) {
    for (int i = 0; i < ALL_ROWS; i++) {
        const OptionRow row = getRow(i);
        if ((row.groups & groups) != 0) {
            const int used = printf("  --%s %s", row.name, row.value != NULL ? row.value : "");
            printf("%*s%s\n", HELP_COLUMN - used, "", row.help);
        }
    }
}

void Options_printNames(unsigned groups) {
    for (int i = 0; i < ALL_ROWS; i++) {
        if ((getRow(i).groups & groups) != 0) {
            printf("--%s\n", getRow(i).name);
        }
    }
}
