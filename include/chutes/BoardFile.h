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

extern const ChutesException CHUTES_READ_FAILED[1];
extern const ChutesException CHUTES_BAD_BOARD_FILE[1];
extern const ChutesException CHUTES_UNKNOWN_BOARD[1];

/* Start from zeros and set members by name, because later releases may add more. */
typedef struct BoardFileOptions {
    int size;         /* for a board that states none; 0 means 100. A stated size must agree */
    FILE *messages;   /* gets errors and notes as "NAME:LINE: cause"; NULL drops them */
    const char *name; /* of the file, for those messages; NULL means "board" */
    Rules *rules; /* gets the rules that the file states, unchecked; NULL leaves them out, with a
                     note */
    BoardDetails *details; /* likewise */
} BoardFileOptions;

/* Reads a board, which the caller frees. The options may be NULL. CHUTES_BAD_BOARD_FILE and
 * CHUTES_READ_FAILED come with a message that gives the cause. */
ChutesStatus BoardFile_read(Board **board, FILE *in, const BoardFileOptions *options);

/* Makes "classic", "classic-48", "junior" or "empty", which the caller frees; any other name gives
 * CHUTES_UNKNOWN_BOARD. `size` is as in the options, and only "empty" states none: a size that
 * contradicts one of the others gives CHUTES_BAD_OPTION. */
ChutesStatus BoardFile_readBuiltIn(Board **board, const char *name, int size);

/* Writes the canonical file: "size N", then "FROM TO" for each jump in rising order.
 * All the writers flush the stream, so that a full disk gives CHUTES_WRITE_FAILED. */
ChutesStatus BoardFile_write(FILE *out, const Board *board);

/* The same, with a line after the size for each rule that is not the default. */
ChutesStatus BoardFile_writeWithRules(FILE *out, const Board *board, const Rules *rules);

/* The same, with the board's details too. */
ChutesStatus BoardFile_writeWithDetails(FILE *out, const Board *board, const Rules *rules,
                                        const BoardDetails *details);

/* Writes a page for printing, as SVG, with the assignment's rules or the given ones. */
ChutesStatus BoardFile_writeSvg(FILE *out, const Board *board);
ChutesStatus BoardFile_writeSvgWithRules(FILE *out, const Board *board, const Rules *rules);
ChutesStatus BoardFile_writeSvgWithDetails(FILE *out, const Board *board, const Rules *rules,
                                           const BoardDetails *details);

#ifdef __cplusplus
}
#endif

#endif
