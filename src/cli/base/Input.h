/* The one reader of typed lines: at the prompts of a game, for the judge, and in a saved game.
 * A line ends with LF, CRLF or CR. It never reads ahead of a person, and a caught signal ends the
 * input. */
#ifndef CHUTES_INPUT_H
#define CHUTES_INPUT_H

#include <stdbool.h>
#include <stddef.h>

#include "formats/text/LikePrintf.h"

enum {
    LONGEST_LINE = 4096
};

/* All zeros stand for standard input. To read a text in memory, set the first two members. */
typedef struct Input {
    const char *next;
    const char *end;

    char text[LONGEST_LINE + 1]; /* what was read last */
    int line;                    /* where that stands */
    long bytes;                  /* read so far */
    bool inLine;                 /* that line has not ended yet */
    bool afterReturn;
    bool isStdin;
    bool ended;
    char error[400]; /* empty unless something has failed */
    char buffer[4096];
} Input;

/* Reads a line, or the rest of one. False at the end of the input, and on an error. */
bool Input_readLine(Input *input);

/* The same for a word, which ends at a space or a comma too. A line with none gives "". */
bool Input_readWord(Input *input);

/* Passes over spaces and commas, and returns whether the line has another word. */
bool Input_hasWord(Input *input);

void Input_skipLine(Input *input);

/* Takes the spaces off both ends of the text. */
void Input_trim(Input *input);

/* Keeps the first error. Always false, so that a step can `return Input_fail(...)`. */
bool Input_fail(Input *input, const char *format, ...) LIKE_PRINTF(2, 3);

#endif
