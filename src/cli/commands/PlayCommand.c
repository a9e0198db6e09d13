#include <limits.h>
#include <string.h>

#include "Command.h"
#include "chutes/course/ChutesAndLaddersGame.h"
#include "cli/base/SetupCheck.h"
#include "cli/base/SetupOptions.h"
#include "cli/base/System.h"
#include "cli/base/TrapReport.h"
#include "cli/plain/Plain.h"
#include "cli/play/Farewell.h"
#include "cli/tui/Tui.h"

/* ---- The players ---- */

static Exit checkNames(const Arguments *arguments) {
    if (Arguments_has(arguments, OPTION_PLAYERS)) {
        return Messages_failUsage("give names or --players, not both");
    }
    if (arguments->nameCount > CHUTES_MAX_PLAYERS) {
        return Messages_failUsage("%d names: %s", arguments->nameCount,
                                  ChutesStatus_getMessage(CHUTES_TOO_MANY_PLAYERS));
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

static void noteSlipsInTeam(void) {
    static const char *const TEAM[] = {TEAM_NAMES};
    for (int i = 0; i < (int)(sizeof TEAM / sizeof TEAM[0]); i++) {
        if (TEAM[i][0] == '\0') {
            Messages_note("name %d in TEAM_NAMES is empty", i + 1);
        } else if (strchr(TEAM[i], ',') != NULL) {
            Messages_note("\"%s\" is one player; give each name its own quotes", TEAM[i]);
        } else if (i >= MIN_NUMBER_OF_PLAYERS) {
            Messages_note("%s does not play; raise MIN_NUMBER_OF_PLAYERS", TEAM[i]);
        }
    }
}

/* The library names the seats: with no count and no names, as the coursework's constructor does. */
static Exit seatPeople(Match *match, int count, const char *const *names) {
    HouseGame *named = NULL;
    ChutesStatus status =
        HouseGame_new(&named, &(GameOptions){.numberOfPlayers = count, .names = names});
    for (int seat = 1; status == CHUTES_OK && seat <= HouseGame_getNumberOfPlayers(named); seat++) {
        if (!Match_addSeat(match, HouseGame_getName(named, seat), false)) {
            status = CHUTES_OUT_OF_MEMORY;
        }
    }
    HouseGame_free(named);
    return Messages_check(status);
}

static Exit seatComputers(Match *match, int count) {
    if (match->players + count > CHUTES_MAX_PLAYERS) {
        return Messages_failUsage("--computer makes %d players: %s", match->players + count,
                                  ChutesStatus_getMessage(CHUTES_TOO_MANY_PLAYERS));
    }
    for (int number = 1; number <= count; number++) {
        char name[32];
        snprintf(name, sizeof name, number == 1 ? "Computer" : "Computer %d", number);
        if (!Match_addSeat(match, name, true)) {
            return Messages_check(CHUTES_OUT_OF_MEMORY);
        }
    }
    return EXIT_DONE;
}

static Exit readPlayers(Match *match, const Arguments *arguments) {
    int players = 0;
    int computers = 0;
    if (!Arguments_getInt(arguments, OPTION_PLAYERS, 1, CHUTES_MAX_PLAYERS, &players) ||
        !Arguments_getInt(arguments, OPTION_COMPUTER, 0, CHUTES_MAX_PLAYERS - 1, &computers)) {
        return EXIT_USAGE;
    }
    const bool hasNames = arguments->nameCount > 0;
    if (hasNames && checkNames(arguments) != EXIT_DONE) {
        return EXIT_USAGE;
    }
    if (!hasNames && players == 0) {
        noteSlipsInTeam();
    }
    const Exit outcome = hasNames ? seatPeople(match, arguments->nameCount, arguments->names)
                                  : seatPeople(match, players, NULL);
    return outcome == EXIT_DONE ? seatComputers(match, computers) : outcome;
}

/* ---- The dice ---- */

static Exit checkDice(const Arguments *arguments) {
    const bool readsFaces = Arguments_isStdin(arguments, OPTION_ROLLS);
    if (Arguments_has(arguments, OPTION_SEED) && Arguments_has(arguments, OPTION_ROLLS) &&
        !(readsFaces && Arguments_has(arguments, OPTION_COMPUTER))) {
        return Messages_failUsage("give --seed or --rolls, not both");
    }
    if ((readsFaces || Arguments_has(arguments, OPTION_PLAIN)) &&
        Arguments_isStdin(arguments, OPTION_BOARD) && !System_isTerminal(stdin)) {
        return Messages_failUsage(
            "the board and the game cannot both come from standard input; give --board a file");
    }
    return EXIT_DONE;
}

static Exit readScript(Match *match, const Arguments *arguments) {
    const Rules *rules = &match->setup->rules;
    match->scriptFrom = Match_getRolls(match);
    const Exit outcome = Arguments_getList(arguments, OPTION_ROLLS, 1, rules->sides, &match->script,
                                           &match->scriptLength);
    for (int i = 0; outcome == EXIT_DONE && i < match->scriptLength; i++) {
        if (Rules_getWeight(rules, match->script[i]) == 0) {
            return Messages_failUsage(
                "--rolls: item %d is a %d, whose weight is 0; change it, or --weights", i + 1,
                match->script[i]);
        }
    }
    if (outcome == EXIT_DONE && match->scriptLength % rules->dice != 0) {
        return Messages_failUsage(
            "--rolls ends in the middle of a roll: each takes %d faces, and the list has %d",
            rules->dice, match->scriptLength);
    }
    return outcome;
}

static Exit readDice(Match *match, const Arguments *arguments) {
    uint64_t maxRolls = 0;
    if (!Arguments_getNumber(arguments, OPTION_MAX_ROLLS, 1, LLONG_MAX, &maxRolls)) {
        return EXIT_USAGE;
    }
    match->maxRolls = (long long)maxRolls;
    if (!Arguments_has(arguments, OPTION_ROLLS)) {
        return EXIT_DONE;
    }
    match->hasRealDice = true;
    return Arguments_isStdin(arguments, OPTION_ROLLS) ? EXIT_DONE : readScript(match, arguments);
}

/* ---- Playing ---- */

static bool isInteractive(const Arguments *arguments) {
    const bool atTerminal = System_isTerminal(stdin) && System_isTerminal(stdout);
    return (atTerminal || Arguments_has(arguments, OPTION_PLAIN)) &&
           !Arguments_has(arguments, OPTION_JSON) && !Arguments_has(arguments, OPTION_AUTO);
}

static Exit playAtTableOrByLine(Series *series, const Arguments *arguments) {
    Exit outcome = EXIT_DONE;
    if (series->isInteractive && !Arguments_has(arguments, OPTION_PLAIN) &&
        Tui_play(series, &outcome)) {
        return outcome;
    }
    TrapReport_note(series->match->setup); /* the table has a warning of its own */
    if (!Arguments_has(arguments, OPTION_SEED) && !series->saves.isResumed) {
        Farewell_noteReplay(series);
    }
    return Plain_play(series, CHUTES_WORDING_CHUTES, Arguments_has(arguments, OPTION_JSON));
}

static Exit openSaves(Series *series, const char *resumedFrom, const Arguments *arguments) {
    const char *saveTo = arguments->values[OPTION_SAVE];
    series->isInteractive = series->saves.isInteractive = isInteractive(arguments);
    return saveTo != NULL && saveTo[0] == '\0' ? Messages_failUsage("--save needs a file name")
                                               : Saves_open(&series->saves, saveTo, resumedFrom);
}

static Exit play(Series *series, const Arguments *arguments) {
    const Exit outcome = readDice(series->match, arguments);
    if (outcome != EXIT_DONE) {
        return outcome;
    }
    if (!MoveTable_isWinnable(series->match->setup->moves)) {
        return TrapReport_fail(series->match->setup, "");
    }
    Series_begin(series);
    return playAtTableOrByLine(series, arguments);
}

/* The file is locked before it is read, so that no other program can save to it in between. */
Exit PlayCommand_resume(const char *path, const Arguments *arguments) {
    Series series = {0};
    Setup setup = {0};
    Exit outcome = openSaves(&series, path, arguments);
    if (outcome == EXIT_DONE) {
        series.match = SaveFile_read(path, series.saves.source, &setup);
        outcome = series.match != NULL ? play(&series, arguments) : EXIT_FAILED;
    }
    Series_clear(&series);
    Setup_clear(&setup);
    return outcome;
}

static Exit run(const Arguments *arguments) {
    uint64_t seed = System_makeSeed();
    if (checkDice(arguments) != EXIT_DONE ||
        !Arguments_getNumber(arguments, OPTION_SEED, 0, UINT64_MAX, &seed)) {
        return EXIT_USAGE;
    }
    Setup setup = {0};
    Match *match = Match_new(&setup, seed);
    if (match == NULL) {
        return Messages_check(CHUTES_OUT_OF_MEMORY);
    }
    Exit outcome = readPlayers(match, arguments);
    if (outcome == EXIT_DONE) {
        outcome = SetupOptions_load(&setup, arguments, "classic");
    }
    if (outcome == EXIT_DONE) {
        outcome = SetupCheck_players(&setup, match->players);
    }
    if (outcome == EXIT_DONE) {
        outcome = Messages_check(Match_start(match));
    }
    Series series = {.match = match};
    if (outcome == EXIT_DONE) {
        outcome = openSaves(&series, NULL, arguments);
    }
    if (outcome == EXIT_DONE) {
        outcome = play(&series, arguments);
    }
    Series_clear(&series);
    Setup_clear(&setup);
    return outcome;
}

const Command PLAY_COMMAND = {
    .name = "play",
    .summary = "play a game, on a full-screen board or line by line",
    .help = "Usage: chutes play [OPTION...] [NAME...]\n\n"
            "Plays one game; with no names, for the team in course/ChutesAndLaddersGame.h.\n"
            "At a terminal, Space rolls, ? lists the keys, and every roll is saved.\n"
            "Anywhere else the game plays to its end and prints each move.\n",
    .examples = "  chutes play Red Blue Green\n"
                "  chutes play Ana --computer 1\n"
                "  chutes play Ana Bo --rolls - --again six --enter 6 --bump\n"
                "  chutes play --players 4 --seed 7 --auto\n",
    .groups = FOR_PLAY | FOR_BOARDS,
    .takesNames = true,
    .run = run,
};
