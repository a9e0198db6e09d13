#include "Match.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char MATCH_WRONG_FACE[] = "the seed gives another face";

/* ---- Setting out ---- */

Match *Match_new(const Setup *setup, uint64_t seed) {
    Match *match = calloc(1, sizeof *match);
    if (match != NULL) {
        match->setup = setup;
        match->seed = seed;
    }
    return match;
}

void Match_free(Match *match) {
    if (match != NULL) {
        HouseGame_free(match->game);
        RollSource_free(match->source);
        free(match->seats);
        free(match->faces);
        free(match->script);
        free(match);
    }
}

bool Match_addSeat(Match *match, const char *name, bool isComputer) {
    const size_t players = (size_t)match->players;
    if (players == match->seatRoom) {
        Seat *seats = realloc(match->seats, (2 * players + 1) * sizeof *seats);
        if (seats == NULL) {
            return false;
        }
        match->seats = seats;
        match->seatRoom = 2 * players + 1;
    }
    Seat *seat = &match->seats[match->players++];
    *seat = (Seat){.isComputer = isComputer};
    snprintf(seat->name, sizeof seat->name, "%s", name);
    return true;
}

ChutesStatus Match_start(Match *match) {
    const char *names[CHUTES_MAX_PLAYERS];
    for (int i = 0; i < match->players; i++) {
        names[i] = match->seats[i].name;
    }
    GameOptions options = {.board = match->setup->board,
                           .rules = match->setup->rules,
                           .numberOfPlayers = match->players,
                           .names = names,
                           .maxRolls = LLONG_MAX};
    HouseGame *game = NULL;
    ChutesStatus status = RollSource_newSeeded(&options.source, match->seed);
    if (status == CHUTES_OK) {
        status = HouseGame_new(&game, &options);
    }
    if (status != CHUTES_OK) {
        RollSource_free(options.source);
        return status;
    }
    HouseGame_free(match->game);
    RollSource_free(match->source);
    match->game = game;
    match->source = options.source;
    match->fault = CHUTES_OK;
    match->faceCount = 0;
    match->outOfPlay = 0;
    match->rollsToUndoTo = -1;
    for (int i = 0; i < match->players; i++) {
        match->seats[i].ladders = match->seats[i].chutes = 0;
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

static bool keepFace(Match *match, int face) {
    if (match->faceCount == match->faceRoom) {
        unsigned char *faces = realloc(match->faces, 2 * match->faceRoom + 256);
        if (faces == NULL) {
            return false;
        }
        match->faces = faces;
        match->faceRoom = 2 * match->faceRoom + 256;
    }
    match->faces[match->faceCount++] = (unsigned char)face;
    return true;
}

static uint64_t findWhoWaits(const Match *match) {
    uint64_t waiting = 0;
    for (int i = 0; i < match->players && i < REMEMBERED_SEATS; i++) {
        if (HouseGame_missesNextTurn(match->game, i + 1)) {
            waiting |= (uint64_t)1 << i;
        }
    }
    return waiting;
}

static Move play(Match *match, const Roll *given) {
    const MoveTable *table = match->setup->moves;
    const long long earlier = Match_getRolls(match);
    if (given != NULL) {
        RollSource_give(match->source, given);
    }
    match->waiting[earlier % REMEMBERED_MOVES] = findWhoWaits(match);
    Move move = {0};
    match->fault = HouseGame_playRoll(match->game, &move);
    if (match->fault != CHUTES_OK) {
        return (Move){0};
    }
    const bool isCaught = !move.rollsAgain && MoveTable_isTrap(table, move.to) &&
                          !MoveTable_isTrap(table, move.turnFrom);
    match->outOfPlay += isCaught || move.place != 0;
    match->moves[earlier % REMEMBERED_MOVES] = move;
    const Seat *seat = &match->seats[move.seat - 1];
    const bool isByPerson = !seat->isComputer || earlier + 1 < seat->handedOver;
    if (isByPerson) {
        match->rollsToUndoTo = earlier;
        match->hasBegun = true;
    }
    countJumps(&match->seats[move.seat - 1], match->setup->board, &move);
    for (int i = 0; i < move.roll.count && match->keepsFaces; i++) {
        match->keepsFaces = keepFace(match, move.roll.faces[i] + (given != NULL ? FACE_GIVEN : 0));
    }
    return move;
}

ChutesStatus Match_replayRoll(Match *match, const unsigned char *faces) {
    if (HouseGame_isOver(match->game)) {
        return CHUTES_GAME_OVER;
    }
    Roll kept = {.count = match->setup->rules.dice};
    for (int i = 0; i < kept.count; i++) {
        kept.faces[i] = faces[i] & ~FACE_GIVEN;
    }
    const Move move = play(match, (faces[0] & FACE_GIVEN) != 0 ? &kept : NULL);
    if (match->fault != CHUTES_OK) {
        return match->fault;
    }
    if (memcmp(move.roll.faces, kept.faces, sizeof kept.faces) != 0) {
        return MATCH_WRONG_FACE;
    }
    return match->keepsFaces ? CHUTES_OK : CHUTES_OUT_OF_MEMORY;
}

static long long countScriptedFaces(const Match *match) {
    return (Match_getRolls(match) - match->scriptFrom) * match->setup->rules.dice;
}

Move Match_roll(Match *match, const Roll *given) {
    Roll scripted = {.count = match->setup->rules.dice};
    if (match->script != NULL) {
        memcpy(scripted.faces, match->script + countScriptedFaces(match),
               (size_t)scripted.count * sizeof(int));
        given = &scripted;
    }
    return play(match, given);
}

bool Match_handToComputer(Match *match) {
    if (Match_getState(match) != MATCH_ON || Match_isComputersTurn(match)) {
        return false;
    }
    Seat *seat = &match->seats[Match_getSeatInTurn(match) - 1];
    seat->isComputer = true;
    seat->handedOver = Match_getRolls(match) + 1;
    return true;
}

/* Plays the game again from its start, but for the last faces. */
bool Match_undo(Match *match) {
    long long rolls = match->rollsToUndoTo;
    Seat *handed = NULL;
    for (Seat *seat = match->seats; seat < match->seats + match->players; seat++) {
        if (seat->handedOver - 1 > rolls) {
            rolls = seat->handedOver - 1;
            handed = seat;
        }
    }
    if (rolls < 0 || !match->keepsFaces || Match_start(match) != CHUTES_OK) {
        return false;
    }
    if (handed != NULL) {
        handed->isComputer = false;
        handed->handedOver = 0;
    }
    while (Match_getRolls(match) < rolls) {
        Match_replayRoll(match, match->faces + match->faceCount);
    }
    if (rolls < match->scriptFrom) {
        match->scriptFrom = rolls;
    }
    return true;
}

/* ---- How it stands ---- */

MatchState Match_getState(const Match *match) {
    if (HouseGame_isOver(match->game)) {
        return MATCH_WON;
    }
    if (match->fault != CHUTES_OK) {
        return MATCH_BROKEN;
    }
    if (match->outOfPlay == match->players && !Setup_bumps(match->setup, match->players)) {
        return MATCH_ALL_TRAPPED;
    }
    const long long usualCap = (long long)CHUTES_ROLLS_PER_PLAYER * match->players;
    if (Match_getRolls(match) >= (match->maxRolls != 0 ? match->maxRolls : usualCap)) {
        return MATCH_ROLL_LIMIT;
    }
    return match->script != NULL && countScriptedFaces(match) == match->scriptLength
               ? MATCH_SCRIPT_SPENT
               : MATCH_ON;
}

bool Match_isFinished(const Match *match) {
    return Match_getState(match) == MATCH_WON || Match_getState(match) == MATCH_ALL_TRAPPED;
}

bool Match_isComputersTurn(const Match *match) {
    return match->seats[Match_getSeatInTurn(match) - 1].isComputer;
}

bool Match_needsFaces(const Match *match) {
    return match->hasRealDice && match->script == NULL && !Match_isComputersTurn(match);
}

bool Match_foresee(const Match *match, int index, Move *move) {
    const Move last = Match_getMove(match, 0);
    return Match_getState(match) == MATCH_ON &&
           MoveTable_foresee(match->setup->moves,
                             Match_getSquare(match, Match_getSeatInTurn(match)), &last, index,
                             move);
}

long long Match_getRolls(const Match *match) {
    return HouseGame_getRolls(match->game);
}

int Match_getSeatInTurn(const Match *match) {
    return HouseGame_getSeatInTurn(match->game);
}

const char *Match_getName(const Match *match, int seat) {
    return match->seats[seat - 1].name;
}

Move Match_getMove(const Match *match, int ago) {
    const long long index = Match_getRolls(match) - 1 - ago;
    return index >= 0 && ago < REMEMBERED_MOVES ? match->moves[index % REMEMBERED_MOVES]
                                                : (Move){0};
}

int Match_getSquare(const Match *match, int seat) {
    return HouseGame_getSquare(match->game, seat);
}

int Match_getSeatInPlace(const Match *match, int place) {
    return HouseGame_getSeatInPlace(match->game, place);
}

void Match_listTokens(const Match *match, Token *tokens) {
    for (int seat = 1; seat <= match->players; seat++) {
        tokens[seat - 1] =
            (Token){Match_getSquare(match, seat), HouseGame_missesNextTurn(match->game, seat)};
    }
}

void Match_takeBack(const Match *match, int ago, Token *tokens) {
    const Move move = Match_getMove(match, ago);
    const uint64_t waiting = match->waiting[(Match_getRolls(match) - 1 - ago) % REMEMBERED_MOVES];
    tokens[move.seat - 1].square = move.from;
    if (move.bumpedSeat != 0) {
        tokens[move.bumpedSeat - 1].square = move.to;
    }
    for (int i = 0; i < match->players; i++) {
        tokens[i].missesTurn = i < REMEMBERED_SEATS && (waiting >> i & 1) != 0;
    }
}

Move Match_findWordedMove(const Match *match, int skipped) {
    enum {
        LONG_TURN = 4
    }; /* rolls */
    Move found = {0};
    for (int ago = 0; Match_getMove(match, ago).seat != 0 && ago < match->players * LONG_TURN;
         ago++) {
        const Move move = Match_getMove(match, ago);
        const bool hasWords = Setup_findWords(match->setup, &move)[0] != '\0';
        const bool isPerson = !match->seats[move.seat - 1].isComputer;
        if (hasWords && ago >= skipped && (ago == 0 || isPerson)) {
            found = move;
        }
        if (isPerson) {
            break;
        }
    }
    return found;
}

const char *Match_findAnswer(const Match *match) {
    const Move move = Match_findWordedMove(match, 0);
    return move.seat != 0 ? match->setup->details.answers[move.to] : NULL;
}
