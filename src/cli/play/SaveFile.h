/* The file that holds a game. It is replaced in one step, and locked, so that neither a kill nor a
 * second table can spoil it. Functions that return an int give 0 or an errno: EEXIST for a file
 * that is no saved game, and EBUSY for one that is open elsewhere. */
#ifndef CHUTES_SAVE_FILE_H
#define CHUTES_SAVE_FILE_H

#include <stdio.h>
#include <sys/stat.h>

#include "Game.h"

/* Start from zeros, which stand for a file in the state folder that is yet to be made. */
typedef struct SaveFile {
    char *path;
    FILE *lock;
    struct stat ours;   /* the file as it was when it last held our own game */
    bool keepsFinished; /* another game that is found there is moved aside even if it is over */
    char *movedTo;      /* where the last such game went, until the player is told */
} SaveFile;

/* Returns the game, or says "FILE:LINE: cause" and returns NULL. Clear the setup in any case. */
Game *SaveFile_read(const char *path, Setup *setup);

bool SaveFile_isOpenElsewhere(const char *path);

/* Takes a path for saving to. `holdsOurGame` says that the game was resumed from it. */
int SaveFile_claim(SaveFile *file, const char *path, bool holdsOurGame);

/* Any other game that is in the file moves aside first, to FILE.1, FILE.2 or the next free name.
 * A lasting save waits for the disk, and so outlives a power cut. */
int SaveFile_write(SaveFile *file, const Game *game, bool lasting);

/* Moves our own game aside in that way, and hands it to `moved`. */
int SaveFile_handOver(SaveFile *file, SaveFile *moved);

const char *SaveFile_describeError(int error);

void SaveFile_remove(SaveFile *file);
void SaveFile_release(SaveFile *file);

#endif
