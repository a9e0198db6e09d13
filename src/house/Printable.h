/* Which of a user's bytes are safe to show. */
#ifndef CHUTES_PRINTABLE_H
#define CHUTES_PRINTABLE_H

#include <stddef.h>

/* The length of the control character that the text starts with, or 0. Besides those that a
 * terminal might obey, these are the overrides such as U+202E, which turn the text after them
 * round, and the two characters that XML forbids. */
size_t chutes_Printable_measureControl(const char *text);

/* How many bytes at the start of a string, up to `most`, are UTF-8 with no control character. */
size_t chutes_Printable_measure(const char *text, size_t most);

/* Copies as much of `length` bytes as fits, with \xFF for each that is not printable, and returns
 * what is left. */
const char *chutes_Printable_escape(char *out, size_t room, const char *text, size_t length);

/* Takes out the overrides, and the two characters that XML forbids. They are invisible, so they
 * come along with pasted text, and files of earlier releases may hold them. */
void chutes_Printable_dropInvisible(char *text);

#endif
