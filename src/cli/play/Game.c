#include "Game.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* ---- Setting out ---- */

Game *Game_new(const Setup *setup, uint64_t seed) {
    Game *game = calloc(1, sizeof *game);
    if (game != NULL) {
        game->setup = setup;
        game->seed = seed;
    }
    return game;
}

void Game_free(Game *game) {
    if (game != NULL) {
        HouseGame_free(game->engine);
        RollSource_free(game->source);
        free(game->seats);
        free(game->faces);
        free(game->script);
        free(game);
    }
}

bool Game_addSeat(Game *game, const char *name, bool isComputer) {
    const size_t players = (size_t)game->players;
    if ((players & (players - 1)) == 0) { /* the array doubles at each power of two */
        Seat *seats = realloc(game->seats, (2 * players + 1) * sizeof *seats);
        if (seats == NULL) {
            return false;
        }
        game->seats = seats;
    }
    Seat *seat = &game->seats[game->players++];
    *seat = (Seat){.isComputer = isComputer};
    snprintf(seat->name, sizeof seat->name, "%s", name);
    return true;
}

ChutesStatus Game_start(Game *game) {
    const char *names[CHUTES_MAX_PLAYERS];
    for (int i = 0; i < game->players; i++) {
        names[i] = game->seats[i].name;
    }
    GameOptions options = {.board = game->setup->board,
                           .rules = game->setup->rules,
                           .numberOfPlayers = game->players,
                           .names = names,
                           .maxRolls = LLONG_MAX};
    HouseGame *engine = NULL;
    ChutesStatus status = RollSource_newSeeded(&options.source, game->seed);
    if (status == CHUTES_OK) {
        status = HouseGame_new(&engine, &options);
    }
    if (status != CHUTES_OK) {
        RollSource_free(options.source);
        return status;
    }
    HouseGame_free(game->engine);
    RollSource_free(game->source);
    game->engine = engine;
    game->source = options.source;
    game->fault = CHUTES_OK;
    game->faceCount = 0;
    game->outOfPlay = 0;
    game->rollsToUndoTo = -1;
    for (int i = 0; i < game->players; i++) {
        game->seats[i].ladders = game->seats[i].chutes = 0;
    }
    return CHUTES_OK;
}

/* ---- Rolling ---- */

static void countJumps(Seat *seat, const Board *board, const Move *move) {
    for (Jump jump = {0}; Move_getNextJump(move, board, &jump);) {
        seat->ladders += jump.to > jump.from;
        seat->chutes += jump.to < jump.from;
    }
}

static bool keepFace(Game *game, int face) {
    if (game->faceCount == game->faceRoom) {
        unsigned char *faces = realloc(game->faces, 2 * game->faceRoom + 256);
        if (faces == NULL) {
            return false;
        }
        game->faces = faces;
        game->faceRoom = 2 * game->faceRoom + 256;
    }
    game->faces[game->faceCount++] = (unsigned char)face;
    return true;
}

static Move play(Game *game, const Roll *given) {
    const MoveTable *table = game->setup->moves;
    const long long earlier = Game_getRolls(game);
    if (given != NULL) {
        RollSource_give(game->source, given);
    }
    uint64_t *waiting = &game->waiting[earlier % REMEMBERED_MOVES];
    *waiting = 0;
    for (int i = 0; i < game->players && i < REMEMBERED_SEATS; i++) {
        *waiting |= (uint64_t)HouseGame_missesNextTurn(game->engine, i + 1) << i;
    }
    Move move = {0};
    game->fault = HouseGame_playRoll(game->engine, &move);
    if (game->fault != CHUTES_OK) {
        return (Move){0};
    }
    const bool isCaught = !move.rollsAgain && MoveTable_isTrap(table, move.to) &&
                          !MoveTable_isTrap(table, move.turnFrom);
    game->outOfPlay += isCaught || move.place != 0;
    game->moves[earlier % REMEMBERED_MOVES] = move;
    const Seat *seat = &game->seats[move.seat - 1];
    if (!seat->isComputer || seat->handedOver > earlier + 1) {
        game->rollsToUndoTo = earlier;
        game->hasBegun = true;
    }
    countJumps(&game->seats[move.seat - 1], game->setup->board, &move);
    for (int i = 0; i < move.roll.count && game->keepsFaces; i++) {
        game->keepsFaces = keepFace(game, move.roll.faces[i] + (given != NULL ? FACE_GIVEN : 0));
    }
    return move;
}

ChutesStatus Game_replayRoll(Game *game, const unsigned char *faces) {
    if (HouseGame_isOver(game->engine)) {
        return CHUTES_GAME_OVER;
    }
    Roll kept = {.count = game->setup->rules.dice};
    for (int i = 0; i < kept.count; i++) {
        kept.faces[i] = faces[i] & ~FACE_GIVEN;
    }
    const Move move = play(game, (faces[0] & FACE_GIVEN) != 0 ? &kept : NULL);
    if (game->fault != CHUTES_OK) {
        return game->fault;
    }
    if (memcmp(move.roll.faces, kept.faces, sizeof kept.faces) != 0) {
        return CHUTES_BAD_FACE;
    }
    return game->keepsFaces ? CHUTES_OK : CHUTES_OUT_OF_MEMORY;
}

static long long countScriptedFaces(const Game *game) {
    return (Game_getRolls(game) - game->scriptFrom) * game->setup->rules.dice;
}

Move Game_roll(Game *game, const Roll *given) {
    Roll scripted = {.count = game->setup->rules.dice};
    if (game->script != NULL) {
        memcpy(scripted.faces, game->script + countScriptedFaces(game),
               (size_t)scripted.count * sizeof(int));
        given = &scripted;
    }
    return play(game, given);
}

bool Game_handToComputer(Game *game) {
    if (Game_getState(game) != GAME_ON || Game_isComputersTurn(game)) {
        return false;
    }
    Seat *seat = &game->seats[Game_getSeatInTurn(game) - 1];
    seat->isComputer = true;
    seat->handedOver = Game_getRolls(game) + 1;
    return true;
}

/* Plays the game again from its start, but for the last faces. */
bool Game_undo(Game *game) {
    long long rolls = game->rollsToUndoTo;
    Seat *handed = NULL;
    for (Seat *seat = game->seats; seat < game->seats + game->players; seat++) {
        if (seat->handedOver - 1 > rolls) {
            rolls = seat->handedOver - 1;
            handed = seat;
        }
    }
    if (rolls < 0 || !game->keepsFaces || Game_start(game) != CHUTES_OK) {
        return false;
    }
    if (handed != NULL) {
        handed->isComputer = false;
        handed->handedOver = 0;
    }
    while (Game_getRolls(game) < rolls) {
        Game_replayRoll(game, game->faces + game->faceCount);
    }
    if (rolls < game->scriptFrom) {
        game->scriptFrom = rolls;
    }
    return true;
}

/* ---- How it stands ---- */

GameState Game_getState(const Game *game) {
    if (HouseGame_isOver(game->engine)) {
        return GAME_WON;
    }
    if (game->fault != CHUTES_OK) {
        return GAME_BROKEN;
    }
    if (game->outOfPlay == game->players && !Setup_bumps(game->setup, game->players)) {
        return GAME_ALL_TRAPPED;
    }
    const long long usualCap = (long long)CHUTES_ROLLS_PER_PLAYER * game->players;
    if (Game_getRolls(game) >= (game->maxRolls != 0 ? game->maxRolls : usualCap)) {
        return GAME_ROLL_LIMIT;
    }
    return game->script != NULL && countScriptedFaces(game) == game->scriptLength
               ? GAME_SCRIPT_SPENT
               : GAME_ON;
}

bool Game_isFinished(const Game *game) {
    return Game_getState(game) == GAME_WON || Game_getState(game) == GAME_ALL_TRAPPED;
}

bool Game_isComputersTurn(const Game *game) {
    return game->seats[Game_getSeatInTurn(game) - 1].isComputer;
}

bool Game_needsFaces(const Game *game) {
    return game->hasRealDice && game->script == NULL && !Game_isComputersTurn(game);
}

bool Game_foresee(const Game *game, int index, Move *move) {
    const Move last = Game_getMove(game, 0);
    return Game_getState(game) == GAME_ON &&
           MoveTable_foresee(game->setup->moves, Game_getSquare(game, Game_getSeatInTurn(game)),
                             &last, index, move);
}

long long Game_getRolls(const Game *game) {
    return HouseGame_getRolls(game->engine);
}

int Game_getSeatInTurn(const Game *game) {
    return HouseGame_getSeatInTurn(game->engine);
}

const char *Game_getName(const Game *game, int seat) {
    return game->seats[seat - 1].name;
}

Move Game_getMove(const Game *game, int ago) {
    const long long index = Game_getRolls(game) - 1 - ago;
    return index >= 0 && ago < REMEMBERED_MOVES ? game->moves[index % REMEMBERED_MOVES] : (Move){0};
}

int Game_getSquare(const Game *game, int seat) {
    return HouseGame_getSquare(game->engine, seat);
}

int Game_getSeatInPlace(const Game *game, int place) {
    return HouseGame_getSeatInPlace(game->engine, place);
}

void Game_listTokens(const Game *game, Token *tokens) {
    for (int seat = 1; seat <= game->players; seat++) {
        tokens[seat - 1] =
            (Token){Game_getSquare(game, seat), HouseGame_missesNextTurn(game->engine, seat)};
    }
}

void Game_takeBack(const Game *game, int ago, Token *tokens) {
    const Move move = Game_getMove(game, ago);
    const uint64_t waiting = game->waiting[(Game_getRolls(game) - 1 - ago) % REMEMBERED_MOVES];
    tokens[move.seat - 1].square = move.from;
    if (move.bumpedSeat != 0) {
        tokens[move.bumpedSeat - 1].square = move.to;
    }
    for (int i = 0; i < game->players; i++) {
        tokens[i].missesTurn = i < REMEMBERED_SEATS && (waiting >> i & 1) != 0;
    }
}
