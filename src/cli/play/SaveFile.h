/* The file that holds a game. It is replaced in one step, and locked, so that neither a kill nor a
 * second table can spoil it. Functions that return an int give 0 or an errno: EEXIST for a file
 * that is no saved game, EROFS for one that is read-only, and EBUSY for one that is open elsewhere.
 */
#ifndef CHUTES_SAVE_FILE_H
#define CHUTES_SAVE_FILE_H

#include <stdio.h>
#include <sys/stat.h>

#include "Match.h"

/* Start from zeros, which stand for a file in the state folder that is yet to be made. */
typedef struct SaveFile {
    char *path;
    FILE *lock;
    struct stat ours; /* the file as it was when it last held our own game */

    /* Of other games that were found in the file, until the player is told */
    int gamesMoved;
    char *movedTo;        /* where the latest went */
    bool movedUnfinished; /* likewise */
} SaveFile;

/* Returns the game, or says "FILE:LINE: cause" and returns NULL. Clear the setup in any case. A
 * game that will replace its file must be read through `held`, the file's lock. Any other takes
 * NULL. */
Match *SaveFile_read(const char *path, FILE *held, Setup *setup);

bool SaveFile_isOpenElsewhere(const char *path);

/* Whether the file exists, and is locked for us. */
bool SaveFile_isHeld(const SaveFile *file);

/* Takes a path for saving to. `isOurs` says that the game is about to be resumed from it.
 * `isPatient` waits a few seconds for a file that is busy. */
int SaveFile_claim(SaveFile *file, const char *path, bool isOurs, bool isPatient);

/* Any other game that is in the file moves aside first, to FILE.1, FILE.2 or the next free name.
 * A lasting save waits for the disk, and so outlives a power cut. */
int SaveFile_write(SaveFile *file, const Match *match, bool lasting);

/* From here on, what the file holds counts as another game. */
void SaveFile_disown(SaveFile *file);

/* Moves our own game aside in that way, and hands it to `moved`. */
int SaveFile_handOver(SaveFile *file, SaveFile *moved);

const char *SaveFile_describeError(int error);

void SaveFile_remove(SaveFile *file);
void SaveFile_release(SaveFile *file);

#endif
