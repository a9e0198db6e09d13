/* What a board shows besides its jumps: a title, the length of its rows, and words on its squares,
 * which may have answers. These change no move. NULL, or all zeros, means none of them. */
#ifndef CHUTES_BOARD_DETAILS_H
#define CHUTES_BOARD_DETAILS_H

#include <stdbool.h>

#include "chutes/Board.h"
#include "chutes/course/ChutesStatus.h"

#ifdef __cplusplus
extern "C" {
#endif

#define CHUTES_MAX_TEXT_CHARACTERS 200
#define CHUTES_MIN_COLUMNS 2
#define CHUTES_MAX_COLUMNS 40

extern const char CHUTES_BAD_TEXT[];
extern const char CHUTES_TEXT_TOO_LONG[];

/* It owns its texts. A text that is NULL is none. */
typedef struct BoardDetails {
    char *title;
    int columns;                           /* 0 for the usual shape */
    char *words[CHUTES_MAX_SQUARES + 1];   /* by square, from 1 */
    char *answers[CHUTES_MAX_SQUARES + 1]; /* likewise, and only where there are words */
} BoardDetails;

/* Frees the texts, and leaves all zeros. */
void BoardDetails_clear(BoardDetails *details);

/* Replaces a title, words or an answer with `length` bytes, less the spaces round them. If they are
 * not UTF-8, hold a control character or are too many, it changes nothing. */
ChutesStatus BoardDetails_setText(char **text, const char *bytes, int length);

/* The length of those bytes as the limit counts it. */
int BoardDetails_countCharacters(const char *bytes, int length);

bool BoardDetails_isEmpty(const BoardDetails *details);

#ifdef __cplusplus
}
#endif

#endif
