/* What a board shows besides its jumps: a title, the length of its rows, and words on its squares.
 * These change no move. NULL, or all zeros, means none of them. */
#ifndef CHUTES_BOARD_DETAILS_H
#define CHUTES_BOARD_DETAILS_H

#include <stdbool.h>

#include "chutes/Board.h"
#include "chutes/course/ChutesStatus.h"

#ifdef __cplusplus
extern "C" {
#endif

#define CHUTES_MAX_TEXT_BYTES 200
#define CHUTES_MIN_COLUMNS 2
#define CHUTES_MAX_COLUMNS 40

extern const ChutesException CHUTES_BAD_TEXT[1];

/* It takes 200 kB, which is too much for a small stack. An empty text is none. */
typedef struct BoardDetails {
    char title[CHUTES_MAX_TEXT_BYTES + 1];
    int columns;                                                   /* 0 for the usual shape */
    char words[CHUTES_MAX_SQUARES + 1][CHUTES_MAX_TEXT_BYTES + 1]; /* by square, from 1 */
} BoardDetails;

/* Stores `length` bytes, less the spaces round them, in a title or a square's words. Gives
 * CHUTES_BAD_TEXT, and changes nothing, unless they fit and are UTF-8 with no control character. */
ChutesStatus BoardDetails_setText(char *text, const char *bytes, int length);

bool BoardDetails_isEmpty(const BoardDetails *details);

#ifdef __cplusplus
}
#endif

#endif
