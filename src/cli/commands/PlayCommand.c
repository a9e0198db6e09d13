#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "Command.h"
#include "cli/System.h"
#include "cli/output/Narration.h"
#include "cli/tui/Tui.h"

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

static void noteIdleMembers(void) {
    static const char *const TEAM[] = {TEAM_NAMES};
    for (size_t i = MIN_NUMBER_OF_PLAYERS; i < sizeof TEAM / sizeof TEAM[0]; i++) {
        Messages_note("%s does not play, because MIN_NUMBER_OF_PLAYERS is %d", TEAM[i],
                      MIN_NUMBER_OF_PLAYERS);
    }
}

static Exit readOptions(Match *match, const Arguments *arguments) {
    GameOptions *options = &match->options;
    uint64_t maxRolls = 0;
    if (!Arguments_getNumber(arguments, OPTION_SEED, 0, UINT64_MAX, &match->seed) ||
        !Arguments_getNumber(arguments, OPTION_MAX_ROLLS, 1, LLONG_MAX, &maxRolls) ||
        !Arguments_getInt(arguments, OPTION_PLAYERS, 1, CHUTES_MAX_PLAYERS,
                          &options->numberOfPlayers)) {
        return EXIT_USAGE;
    }
    options->maxRolls = (long long)maxRolls;
    if (arguments->nameCount == 0) {
        if (options->numberOfPlayers == 0) {
            noteIdleMembers();
        }
        return EXIT_DONE;
    }
    options->numberOfPlayers = arguments->nameCount;
    options->names = arguments->names;
    return checkNames(arguments);
}

/* The caller frees the faces in any case. */
static Exit readScript(Match *match, const Arguments *arguments, int **faces) {
    const Rules *rules = &match->setting->rules;
    const Exit outcome =
        Arguments_getList(arguments, OPTION_ROLLS, 1, rules->sides, faces, &match->scriptLength);
    match->script = *faces;
    for (int i = 0; outcome == EXIT_DONE && i < match->scriptLength; i++) {
        if (Rules_getWeight(rules, match->script[i]) == 0) {
            return Messages_failUsage(
                "--rolls: item %d is a %d, whose weight is 0; change it, or --weights", i + 1,
                match->script[i]);
        }
    }
    if (outcome == EXIT_DONE && match->scriptLength % rules->dice != 0) {
        return Messages_failUsage("--rolls ends in the middle of a roll: each takes %d faces, and "
                                  "the list has %d",
                                  rules->dice, match->scriptLength);
    }
    return outcome;
}

static Exit playMatch(Match *match, const Arguments *arguments) {
    const bool json = Arguments_has(arguments, OPTION_JSON);
    const bool interactive = System_isTerminal(stdin) && System_isTerminal(stdout) && !json &&
                             !Arguments_has(arguments, OPTION_AUTO);
    Exit outcome = EXIT_DONE;
    if (interactive && Tui_play(match, &outcome)) {
        return outcome;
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
    Exit outcome = readOptions(&match, arguments);
    if (outcome == EXIT_DONE) {
        outcome = Setting_load(&setting, arguments, "classic");
    }
    if (outcome == EXIT_DONE && Arguments_has(arguments, OPTION_ROLLS)) {
        outcome = readScript(&match, arguments, &faces);
    }
    if (outcome == EXIT_DONE) {
        outcome = Match_open(&match);
    }
    if (outcome == EXIT_DONE) {
        outcome = playMatch(&match, arguments);
    }
    Match_clear(&match);
    free(faces);
    Setting_clear(&setting);
    return outcome;
}

const Command PLAY_COMMAND = {
    .name = "play",
    .summary = "play a game, at a full-screen table or as a transcript",
    .help = "Usage: chutes play [OPTION...] [NAME...]\n\n"
            "Plays one game; with no names, for the team in ChutesAndLaddersGame.h.\n"
            "At a terminal, Space or Enter rolls, a plays on by itself, n starts a new game\n"
            "and q quits. Anywhere else the game plays to its end and prints each move.\n",
    .examples = "  chutes play Red Blue Green\n"
                "  chutes play --players 4 --seed 7 --auto\n"
                "  chutes play --dice 2d6 --again doubles --overshoot bounce Ana Bo\n",
    .groups = FOR_PLAY | FOR_BOARDS,
    .takesNames = true,
    .run = run,
};
