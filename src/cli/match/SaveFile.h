/* The file that holds a game. It is replaced in one step, and locked, so that neither a kill nor a
 * second table can spoil it. */
#ifndef CHUTES_SAVE_FILE_H
#define CHUTES_SAVE_FILE_H

#include "Match.h"

/* Start from zeros, which stand for a file in the state folder that is yet to be made. */
typedef struct SaveFile {
    char *path;
    FILE *lock;
    bool heldRolls; /* when it was claimed */
} SaveFile;

/* Reads a game, or says "FILE:LINE: cause". Clear `saved` in any case. */
Exit SaveFile_read(const char *path, SavedGame *saved);

/* Takes a path for saving to. Refuses a file that is in use, or that holds anything but a game. */
Exit SaveFile_claim(SaveFile *file, const char *path);

/* Adds or removes a link in the state folder, by which SaveFile_findLatest finds a named file.
 * If that fails, the game still resumes by its name. */
bool SaveFile_point(const SaveFile *file, bool isWaiting);

/* Moves a game that was found in a claimed file to FILE.1, FILE.2 or the next name that is free. */
Exit SaveFile_setAside(const SaveFile *file);

/* The latest game in the state folder that no table has open. The caller frees the path. */
Exit SaveFile_findLatest(char **path);

/* Whether the program named this file itself. */
bool SaveFile_isAutomatic(const SaveFile *file);

/* Returns 0, or else the errno. A lasting save waits for the disk, and so outlives a power cut. */
int SaveFile_write(SaveFile *file, const Match *match, bool lasting);

void SaveFile_remove(SaveFile *file);
void SaveFile_release(SaveFile *file);

#endif
