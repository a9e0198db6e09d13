#include <string.h>

#include "Command.h"
#include "Sitting.h"
#include "cli/System.h"

static const char *const TEAM[] = {TEAM_NAMES};
static const int NAMES_IN_TEAM = (int)(sizeof TEAM / sizeof TEAM[0]);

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

/* A seat past the last name is "Player N". */
static Exit seatPeople(Record *record, int count, const char *const *names, int named) {
    ChutesStatus status = CHUTES_OK;
    for (int i = 0; i < count && status == CHUTES_OK; i++) {
        char numbered[32];
        snprintf(numbered, sizeof numbered, "Player %d", i + 1);
        const char *name = i < named ? names[i] : numbered;
        status = GameOptions_checkName(name);
        if (status == CHUTES_OK && !Record_addSeat(record, name, false)) {
            status = CHUTES_OUT_OF_MEMORY;
        }
    }
    return Messages_check(status);
}

static Exit seatTeam(Record *record) {
    for (int i = 0; i < NAMES_IN_TEAM; i++) {
        if (strchr(TEAM[i], ',') != NULL) {
            Messages_note("\"%s\" is one player; give each name in TEAM_NAMES its own quotes",
                          TEAM[i]);
        }
        if (i >= MIN_NUMBER_OF_PLAYERS) {
            Messages_note("%s does not play, because MIN_NUMBER_OF_PLAYERS is %d", TEAM[i],
                          MIN_NUMBER_OF_PLAYERS);
        }
    }
    return seatPeople(record, MIN_NUMBER_OF_PLAYERS, TEAM, NAMES_IN_TEAM);
}

static Exit seatComputers(Record *record, int count) {
    if (record->players + count > CHUTES_MAX_PLAYERS) {
        return Messages_failUsage("--computer makes %d players: %s", record->players + count,
                                  ChutesStatus_getMessage(CHUTES_BAD_PLAYER_COUNT));
    }
    for (int number = 1; number <= count; number++) {
        char name[32];
        snprintf(name, sizeof name, number == 1 ? "Computer" : "Computer %d", number);
        if (!Record_addSeat(record, name, true)) {
            return Messages_check(CHUTES_OUT_OF_MEMORY);
        }
    }
    return EXIT_DONE;
}

static Exit readPlayers(Record *record, const Arguments *arguments) {
    int players = 0;
    int computers = 0;
    if (!Arguments_getInt(arguments, OPTION_PLAYERS, 1, CHUTES_MAX_PLAYERS, &players) ||
        !Arguments_getInt(arguments, OPTION_COMPUTER, 0, CHUTES_MAX_PLAYERS - 1, &computers)) {
        return EXIT_USAGE;
    }
    Exit outcome = EXIT_DONE;
    if (arguments->nameCount > 0) {
        outcome =
            checkNames(arguments) == EXIT_DONE
                ? seatPeople(record, arguments->nameCount, arguments->names, arguments->nameCount)
                : EXIT_USAGE;
    } else {
        outcome = players != 0 ? seatPeople(record, players, NULL, 0) : seatTeam(record);
    }
    return outcome == EXIT_DONE ? seatComputers(record, computers) : outcome;
}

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

static Exit run(const Arguments *arguments) {
    Setting setting = {0};
    Record record = {.seed = System_makeSeed()};
    if (checkDice(arguments) != EXIT_DONE ||
        !Arguments_getNumber(arguments, OPTION_SEED, 0, UINT64_MAX, &record.seed)) {
        return EXIT_USAGE;
    }
    Exit outcome = readPlayers(&record, arguments);
    if (outcome == EXIT_DONE) {
        outcome = Setting_load(&setting, arguments, "classic");
    }
    if (outcome == EXIT_DONE) {
        outcome = Setting_checkPlayers(&setting, record.players);
    }
    if (outcome == EXIT_DONE) {
        outcome = Sitting_play(&setting, &record, NULL, arguments);
    }
    Record_clear(&record);
    Setting_clear(&setting);
    return outcome;
}

const Command PLAY_COMMAND = {
    .name = "play",
    .summary = "play a game, at a full-screen table or as a transcript",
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
