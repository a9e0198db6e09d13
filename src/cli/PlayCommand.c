#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "Command.h"
#include "Narration.h"
#include "System.h"
#include "table/Table.h"

static Exit checkNames(const Arguments *arguments) {
    if (Arguments_has(arguments, OPTION_PLAYERS)) {
        return Messages_failUsage("give names or --players, not both");
    }
    if (arguments->nameCount > CHUTES_MAX_PLAYERS) {
        return Messages_failUsage("%d names: %s", arguments->nameCount,
                                  ChutesStatus_getMessage(CHUTES_BAD_PLAYER_COUNT));
    }
    for (int i = 0; i < arguments->nameCount; i++) {
        const ChutesStatus status = GameOptions_checkName(arguments->names[i]);
        if (status != CHUTES_OK) {
            return Messages_failUsage("name %d: %s", i + 1, ChutesStatus_getMessage(status));
        }
    }
    const char *first = arguments->names[0];
    if (arguments->nameCount == 1 && first[strspn(first, "0123456789")] == '\0') {
        Messages_note("one player named '%s' will play; --players sets the number of players",
                      first);
    }
    return EXIT_DONE;
}

static Exit readOptions(Match *match, const Arguments *arguments) {
    GameOptions *options = &match->options;
    uint64_t maxRolls = 0;
    if (!Arguments_checkExclusive(arguments, WITH(OPTION_SEED) | WITH(OPTION_ROLLS)) ||
        !Arguments_getNumber(arguments, OPTION_SEED, 0, UINT64_MAX, &match->seed) ||
        !Arguments_getNumber(arguments, OPTION_MAX_ROLLS, 1, LLONG_MAX, &maxRolls) ||
        !Arguments_getInt(arguments, OPTION_PLAYERS, 1, CHUTES_MAX_PLAYERS,
                          &options->numberOfPlayers)) {
        return EXIT_USAGE;
    }
    options->maxRolls = (long long)maxRolls;
    if (arguments->nameCount == 0) {
        return EXIT_DONE;
    }
    options->numberOfPlayers = arguments->nameCount;
    options->names = arguments->names;
    return checkNames(arguments);
}

/* The caller frees the faces in any case. */
static Exit readScript(Match *match, const Arguments *arguments, int **faces) {
    const Rules *rules = &match->setting->rules;
    const Exit exit =
        Arguments_getList(arguments, OPTION_ROLLS, 1, rules->sides, faces, &match->scriptLength);
    match->script = *faces;
    if (exit == EXIT_DONE && match->scriptLength % rules->dice != 0) {
        return Messages_failUsage("--rolls ends in the middle of a roll: each takes %d faces, and "
                                  "the list has %d",
                                  rules->dice, match->scriptLength);
    }
    return exit;
}

static Exit playMatch(Match *match, const Arguments *arguments) {
    const bool json = Arguments_has(arguments, OPTION_JSON);
    const bool interactive = System_isTerminal(stdin) && System_isTerminal(stdout) && !json &&
                             !Arguments_has(arguments, OPTION_AUTO);
    Exit exit = EXIT_DONE;
    if (interactive && Table_play(match, &exit)) {
        return exit;
    }
    if (!Arguments_has(arguments, OPTION_SEED)) {
        Match_noteSeed(match);
    }
    return Narration_play(match, (Narration){.json = json, .waitsForEnter = interactive});
}

static Exit run(const Arguments *arguments) {
    Setting setting = {0};
    Match match = {.setting = &setting, .seed = System_makeSeed()};
    int *faces = NULL;
    Exit exit = readOptions(&match, arguments);
    if (exit == EXIT_DONE) {
        exit = Setting_load(&setting, arguments);
    }
    if (exit == EXIT_DONE && Arguments_has(arguments, OPTION_ROLLS)) {
        exit = readScript(&match, arguments, &faces);
    }
    if (exit == EXIT_DONE) {
        exit = Match_open(&match);
    }
    if (exit == EXIT_DONE) {
        exit = playMatch(&match, arguments);
    }
    Match_clear(&match);
    free(faces);
    Setting_clear(&setting);
    return exit;
}

const Command PLAY_COMMAND = {
    .name = "play",
    .summary = "play a game, at a full-screen table or as a transcript",
    .help = "Usage: chutes play [OPTION...] [NAME...]\n\n"
            "Plays one game; with no names, for the team in ChutesAndLaddersGame.h.\n"
            "At a terminal, Space or Enter rolls, a plays on by itself, n starts a new game\n"
            "and q quits. Anywhere else the game plays to its end and prints each move.\n\n"
            "Options:\n"
            "  --players N        1 to 10000 players, named Player 1 and so on\n"
            "  --seed N           replay the game with this seed\n"
            "  --rolls LIST       use these faces, one for each die, such as 3,6,1\n"
            "  --auto             play to the end, even at a terminal\n"
            "  --json             print an object for each roll, then the result\n"
            "  --max-rolls N      give up after N rolls (500000 for each player)\n",
    .examples = "  chutes play Red Blue Green\n"
                "  chutes play --players 4 --seed 7 --auto\n"
                "  chutes play --dice 2d6 --again doubles --overshoot bounce Ana Bo\n",
    .options = BOARD_OPTIONS | WITH(OPTION_PLAYERS) | WITH(OPTION_SEED) | WITH(OPTION_ROLLS) |
               WITH(OPTION_AUTO) | WITH(OPTION_JSON) | WITH(OPTION_MAX_ROLLS),
    .takesNames = true,
    .run = run,
};
