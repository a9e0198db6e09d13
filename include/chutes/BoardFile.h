/* Boards from files and by name. docs/boards.md describes the format. */
#ifndef CHUTES_BOARD_FILE_H
#define CHUTES_BOARD_FILE_H

#include <stdio.h>

#include "chutes/Board.h"
#include "chutes/BoardDetails.h"
#include "chutes/Rules.h"
#include "chutes/course/ChutesStatus.h"

#ifdef __cplusplus
extern "C" {
#endif

#define CHUTES_MAX_FILE_BYTES 1048576

extern const char CHUTES_READ_FAILED[];
extern const char CHUTES_BAD_BOARD_FILE[];
extern const char CHUTES_UNKNOWN_BOARD[];
extern const char CHUTES_WORDS_NEED_PAGE[];

typedef struct BoardFileOptions {
    int size;         /* for a board that states none; 0 means 100. A stated size must agree */
    FILE *messages;   /* gets errors and notes as "NAME:LINE: cause"; NULL drops them */
    const char *name; /* of the file, for those messages; NULL means "board" */
} BoardFileOptions;

/* Reads a board, which the caller frees, and stores the file's details, which the caller clears,
 * and its rules, which are still to be fitted to the board. On failure there is nothing to free or
 * clear. The options may be NULL. CHUTES_BAD_BOARD_FILE and CHUTES_READ_FAILED come with a message
 * that gives the cause. */
ChutesStatus BoardFile_read(Board **board, Rules *rules, BoardDetails *details, FILE *in,
                            const BoardFileOptions *options);

/* Makes "classic", "classic-48", "junior" or "empty", which the caller frees; any other name gives
 * CHUTES_UNKNOWN_BOARD. `size` is as in the options, and only "empty" states none: a size that
 * contradicts one of the others gives CHUTES_BAD_OPTION. */
ChutesStatus BoardFile_readBuiltIn(Board **board, const char *name, int size);

/* Writes the canonical file: the size, each rule that is not the default, the details, and then
 * "FROM TO" for each jump in rising order. The rules and the details may be NULL. The writers
 * flush the stream, so that a full disk gives CHUTES_WRITE_FAILED. */
ChutesStatus BoardFile_write(FILE *out, const Board *board, const Rules *rules,
                             const BoardDetails *details);

/* Writes one HTML file that plays the game and prints it. Fails as Rules_fitToBoard does. */
ChutesStatus BoardFile_writeHtml(FILE *out, const Board *board, const Rules *rules,
                                 const BoardDetails *details);

/* Writes a sheet for printing, as SVG, with no answers. Where that cannot set the words well, it
 * writes nothing and gives CHUTES_WORDS_NEED_PAGE. */
ChutesStatus BoardFile_writeSvg(FILE *out, const Board *board, const Rules *rules,
                                const BoardDetails *details);

#ifdef __cplusplus
}
#endif

#endif
