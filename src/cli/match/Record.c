#include "SavedGame.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

bool Record_addSeat(Record *record, const char *name, bool isComputer) {
    const size_t players = (size_t)record->players;
    if ((players & (players - 1)) == 0) { /* the array doubles at each power of two */
        Seat *seats = realloc(record->seats, (2 * players + 1) * sizeof *seats);
        if (seats == NULL) {
            return false;
        }
        record->seats = seats;
    }
    Seat *seat = &record->seats[record->players++];
    snprintf(seat->name, sizeof seat->name, "%s", name);
    seat->isComputer = isComputer;
    return true;
}

bool Record_addFace(Record *record, int face) {
    if (record->faceCount == record->faceRoom) {
        unsigned char *faces = realloc(record->faces, 2 * record->faceRoom + 256);
        if (faces == NULL) {
            return false;
        }
        record->faces = faces;
        record->faceRoom = 2 * record->faceRoom + 256;
    }
    record->faces[record->faceCount++] = (unsigned char)face;
    return true;
}

void Record_clear(Record *record) {
    free(record->seats);
    free(record->faces);
    *record = (Record){0};
}

ChutesStatus Record_startGame(const Record *record, const GameBoard *board, const Rules *rules,
                              ChutesAndLaddersGame **game, RollSource **source) {
    *game = NULL;
    ChutesStatus status = RollSource_newSeeded(source, record->seed);
    const char **names = calloc((size_t)record->players + 1, sizeof *names);
    for (int i = 0; names != NULL && i < record->players; i++) {
        names[i] = record->seats[i].name;
    }
    if (status == CHUTES_OK) {
        const GameOptions options = {.board = board,
                                     .rules = *rules,
                                     .numberOfPlayers = record->players,
                                     .names = names,
                                     .source = *source,
                                     .maxRolls = LLONG_MAX};
        status = names != NULL ? ChutesAndLaddersGame_newWithOptions(game, &options)
                               : CHUTES_OUT_OF_MEMORY;
    }
    free((void *)names);
    return status;
}

ChutesStatus Record_replayRoll(const Record *record, size_t first, int dice,
                               ChutesAndLaddersGame *game, RollSource *source, Move *move) {
    const unsigned char *faces = record->faces + first;
    Roll recorded = {.count = dice};
    for (int i = 0; i < dice; i++) {
        recorded.faces[i] = faces[i] & ~FACE_GIVEN;
    }
    if ((faces[0] & FACE_GIVEN) != 0) {
        RollSource_give(source, &recorded);
    }
    const ChutesStatus status = ChutesAndLaddersGame_playRoll(game, move);
    if (status == CHUTES_OK &&
        memcmp(move->roll.faces, recorded.faces, sizeof recorded.faces) != 0) {
        return CHUTES_BAD_FACE;
    }
    return status;
}
