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

    {FOR_JUDGE, OPTION_SEED, "seed", "N", NULL,
     "roll with this seed in place of the judge's 1337"},

    {FOR_BOARD, OPTION_FORMAT, "format", "FORMAT", "grid text full svg",
     "grid; text, a file; full, with the rules; svg, for printing"},

    {FOR_SIMULATE, OPTION_GAMES, "games", "N", NULL,
     "1 to 1000000000000 games (1000000)"},
    {FOR_ANALYZE | FOR_SIMULATE, OPTION_PLAYERS, "players", "K", NULL,
     "1 to 10000 players (2)"},
    {FOR_ANALYZE | FOR_SIMULATE, OPTION_AT, "at", "LIST", NULL,
     "the players' squares, the first of them to move"},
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
     "the same seed gives the same output, on any threads"},
    {FOR_SIMULATE, OPTION_THREADS, "threads", "T", NULL,
     "1 to 256 threads (one for each core)"},
    {FOR_SIMULATE, OPTION_JSON, "json", NULL, NULL,
     "print the result as one object"},

    {FOR_DESIGN, OPTION_SIZE, "size", "N", NULL,
     "4 to 1000 squares (100)"},
    {FOR_DESIGN, OPTION_TURNS, "turns", "T", NULL,
     "the mean length for a player alone (as with no jumps)"},
    {FOR_DESIGN, OPTION_WITHIN, "within", "E", NULL,
     "how many turns that may be off (0.05)"},
    {FOR_DESIGN, OPTION_MINUTES, "minutes", "M", NULL,
     "in place of --turns: the mean length of a game, within 2%"},
    {FOR_DESIGN, OPTION_PLAYERS, "players", "K", NULL,
     "how many play in those minutes (2)"},
    {FOR_DESIGN, OPTION_PACE, "pace", "S", NULL,
     "seconds for each turn (10)"},
    {FOR_DESIGN, OPTION_LADDERS, "ladders", "N", NULL,
     "how many ladders (one for every 11 squares)"},
    {FOR_DESIGN, OPTION_CHUTES, "chutes", "N", NULL,
     "how many chutes (likewise)"},
    {FOR_DESIGN, OPTION_SEED, "seed", "N", NULL,
     "the same seed gives the same board"},

    {FOR_BOARDS, OPTION_BOARD, "board", "BOARD", "classic classic-48 empty <file>",
     "classic, classic-48, empty, a file, or - for standard input"},
    {FOR_BOARDS, OPTION_SIZE, "size", "N", NULL,
     "4 to 1000 squares, for a board that states no size"},
    {FOR_RULES, OPTION_RULES, "rules", "SET", "chutes snakes",
     "chutes, or snakes (--overshoot win --again six)"},
    {FOR_RULES, OPTION_OVERSHOOT, "overshoot", "RULE", "stay win bounce",
     "a roll past the last square: stay, win or bounce"},
    {FOR_RULES, OPTION_AGAIN, "again", "RULE", "never six doubles",
     "another roll in the same turn: never, six or doubles"},
    {FOR_RULES, OPTION_DICE, "dice", "NdS", "1d6 2d6 3d6",
     "1d6, or any 1 to 3 dice of 2 to 100 sides"},
    {FOR_RULES, OPTION_START, "start", "SQUARE", "0 1",
     "0 or 1"},
    {FOR_RULES, OPTION_CHAIN, "chain", NULL, NULL,
     "follow a jump that ends where another starts"},
    {FOR_RULES, OPTION_ENTER, "enter", "LIST", "6 1,6",
     "only these sums move a token off square 0, such as 6 or 1,6"},
    {FOR_RULES, OPTION_THREE_SIXES, "three-sixes", "RULE", "play end cancel restart",
     "a third six in one turn: play, end, cancel or restart"},
    {FOR_RULES, OPTION_WEIGHTS, "weights", "LIST", NULL,
     "load the die: a weight for each face, such as 1,1,1,1,1,3"},
    {FOR_RULES, OPTION_BUMP, "bump", NULL, NULL,
     "landing on another token sends that one to the start"},
    {FOR_RULES, OPTION_PLACES, "places", NULL, NULL,
     "after a win, play on until one player is left"},

    {FOR_ALL, OPTION_HELP, "help", NULL, NULL,
     "show this help, or a command's; also -h"},
    {FOR_ALL, OPTION_VERSION, "version", NULL, NULL,
     "show the version"},
};
/* clang-format on */

static const OptionRow *const END = ROWS + sizeof ROWS / sizeof ROWS[0];

enum {
    HELP_COLUMN = 21
};

const OptionRow *Options_find(unsigned groups, const char *name, size_t length) {
    for (const OptionRow *row = ROWS; row < END; row++) {
        if ((row->groups & groups) != 0 && strncmp(row->name, name, length) == 0 &&
            row->name[length] == '\0') {
            return row;
        }
    }
    return NULL;
}

const OptionRow *Options_get(Option option) {
    const OptionRow *row = ROWS;
    while (row->option != option) {
        row++;
    }
    return row;
}

void Options_printHelp(unsigned groups) {
    for (const OptionRow *row = ROWS; row < END; row++) {
        if ((row->groups & groups) != 0) {
            const int used = printf("  --%s %s", row->name, row->value != NULL ? row->value : "");
            printf("%*s%s\n", HELP_COLUMN - used, "", row->help);
        }
    }
}

void Options_printNames(unsigned groups) {
    for (const OptionRow *row = ROWS; row < END; row++) {
        if ((row->groups & groups) != 0) {
            printf("--%s\n", row->name);
        }
    }
}
