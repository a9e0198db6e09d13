/* A board file as a row of characters, whatever its encoding and its line endings. */
#ifndef CHUTES_BOARD_TEXT_H
#define CHUTES_BOARD_TEXT_H

#include <stdint.h>

#include "chutes/BoardFile.h"

/* Ends the row, so that looking one character ahead is always safe. NUL can be in a file. */
#define END_OF_TEXT UINT32_MAX

/* Stores the file's Unicode code points, which the caller frees, with '\n' for each line ending.
 * A byte that is not UTF-8 is taken as Latin-1. */
ChutesStatus BoardText_read(uint32_t **text, FILE *in, const BoardFileOptions *file);

#endif
