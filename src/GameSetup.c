#include "GameSetup.h"

#include <stdio.h>
#include <stdlib.h>

#include "chutes/ChutesAndLaddersGame.h"
#include "chutes/JumpChain.h"

static ChutesStatus setUpBoard(GameSetup *setup, const GameBoard *given) {
    ChutesStatus status = given != NULL ? GameBoard_copy(&setup->drawnBoard, given)
                                        : GameBoard_new(&setup->drawnBoard);
    if (status == CHUTES_OK) {
        status = Rules_fitToBoard(&setup->rules, setup->drawnBoard);
    }
    if (status == CHUTES_OK) {
        status = setup->rules.chain ? JumpChain_flatten(&setup->board, setup->drawnBoard)
                                    : GameBoard_copy(&setup->board, setup->drawnBoard);
    }
    return status;
}

static bool isTeamGame(const GameOptions *options) {
    return options->numberOfPlayers == 0 && options->names == NULL;
}

/* The name given to a seat, or NULL. */
static const char *findName(const GameOptions *options, int index) {
    static const char *const TEAM[] = {TEAM_NAMES};
    if (isTeamGame(options)) {
        return (size_t)index < sizeof TEAM / sizeof TEAM[0] ? TEAM[index] : NULL;
    }
    return options->names != NULL ? options->names[index] : NULL;
}

static ChutesStatus seatPlayer(GameSetup *setup, const GameOptions *options, int index) {
    char numbered[sizeof "Player -2147483648"];
    const char *name = findName(options, index);
    if (name == NULL) {
        snprintf(numbered, sizeof numbered, "Player %d", index + 1);
        name = numbered;
    }
    ChutesStatus status = GameOptions_checkName(name);
    if (status == CHUTES_OK) {
        status = Player_newNamed(&setup->players[index], name);
    }
    if (status == CHUTES_OK) {
        Player_setDie(setup->players[index], Die_makeCustom(setup->rules.sides, options->source));
    }
    return status;
}

static ChutesStatus setUpPlayers(GameSetup *setup, const GameOptions *options) {
    const int count = isTeamGame(options) ? MIN_NUMBER_OF_PLAYERS : options->numberOfPlayers;
    if (count < 1 || count > CHUTES_MAX_PLAYERS) {
        return CHUTES_BAD_PLAYER_COUNT;
    }
    if (options->source != NULL && !RollSource_fitsDie(options->source, setup->rules.sides)) {
        return CHUTES_BAD_FACE;
    }
    setup->players = calloc((size_t)count, sizeof(Player *));
    if (setup->players == NULL) {
        return CHUTES_OUT_OF_MEMORY;
    }
    setup->numberOfPlayers = count;
    ChutesStatus status = CHUTES_OK;
    for (int i = 0; i < count && status == CHUTES_OK; i++) {
        status = seatPlayer(setup, options, i);
    }
    return status;
}

ChutesStatus GameSetup_init(GameSetup *setup, const GameOptions *options) {
    const GameOptions given = options != NULL ? *options : (GameOptions){0};
    *setup = (GameSetup){.rules = given.rules, .maxRolls = given.maxRolls};
    if (given.maxRolls < 0) {
        return CHUTES_BAD_OPTION;
    }
    ChutesStatus status = setUpBoard(setup, given.board);
    if (status == CHUTES_OK) {
        status = setUpPlayers(setup, &given);
    }
    if (setup->maxRolls == 0) {
        setup->maxRolls = (long long)CHUTES_ROLLS_PER_PLAYER * setup->numberOfPlayers;
    }
    return status;
}

void GameSetup_clear(GameSetup *setup) {
    for (int i = 0; i < setup->numberOfPlayers; i++) {
        Player_free(setup->players[i]);
    }
    free(setup->players);
    GameBoard_free(setup->board);
    GameBoard_free(setup->drawnBoard);
}
