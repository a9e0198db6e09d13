/* A saved game is a set-up and the faces thrown. Playing them again gives everything else, so no
 * state is stored twice. docs/saved-games.md has the format. */
#ifndef CHUTES_SAVED_GAME_H
#define CHUTES_SAVED_GAME_H

#include <stdio.h>

#include "chutes/ChutesAndLaddersGame.h"

enum {
    LARGEST_SAVED_GAME = 64 << 20, /* in bytes */
    FACE_GIVEN = 0x80              /* added to a face that did not come from the seed */
};

typedef struct Seat {
    char name[CHUTES_MAX_NAME_BYTES + 1];
    bool isComputer;
} Seat;

/* A game but for its board and rules. Start from zeros; it owns its arrays. */
typedef struct Record {
    Seat *seats;
    int players;
    uint64_t seed;
    bool hasRealDice; /* people give their faces, and only computers draw from the seed */
    unsigned char *faces;
    size_t faceCount;
    size_t faceRoom;
} Record;

/* These two return false if memory runs out. The name must fit a seat. */
bool Record_addSeat(Record *record, const char *name, bool isComputer);
bool Record_addFace(Record *record, int face);
void Record_clear(Record *record);

/* A game that has not begun, with no cap on rolls. The caller frees it and its source in any case.
 */
ChutesStatus Record_startGame(const Record *record, const GameBoard *board, const Rules *rules,
                              ChutesAndLaddersGame **game, RollSource **source);

/* Plays the roll whose faces are recorded from `first` on. */
ChutesStatus Record_replayRoll(const Record *record, size_t first, int dice,
                               ChutesAndLaddersGame *game, RollSource *source, Move *move);

typedef struct SavedGame {
    GameBoard *board;
    Rules rules;
    Record record;
    int line; /* where reading stopped */
    char error[400];
} SavedGame;

/* On false, `line` and `error` say what was wrong. Free the board and clear the record in any case.
 */
bool SavedGame_read(SavedGame *saved, FILE *in);

/* Flushes the stream. On false, errno says why. */
bool SavedGame_write(FILE *out, const GameBoard *board, const Rules *rules, const Record *record);

#endif
