/* The board reader's errors and notes: "NAME:LINE: cause". */
#ifndef CHUTES_BOARD_MESSAGES_H
#define CHUTES_BOARD_MESSAGES_H

#include <stdbool.h>

#include "chutes/BoardFile.h"

#ifdef __GNUC__
#define LIKE_PRINTF __attribute__((format(printf, 3, 4)))
#else
#define LIKE_PRINTF
#endif

/* Always false, so that a reader can `return BoardMessages_fail(...)`. Line 0 is the whole file. */
bool BoardMessages_fail(const BoardFileOptions *file, int line, const char *format,
                        ...) LIKE_PRINTF;

void BoardMessages_note(const BoardFileOptions *file, int line, const char *text);

#endif
