/* Turns a file into text (Text.c), and cuts that into tokens. Spaces, quotes and comments give
 * none. */
#ifndef CHUTES_LEXER_H
#define CHUTES_LEXER_H

#include "Report.h"

/* Stores a string that starts and ends with '\n', which the caller frees. Every line ends in '\n',
 * and '\r' stands for a break inside a quoted cell. */
ChutesStatus chutes_Text_read(Report *report, FILE *in, char **text);

/* Takes such text, and blanks its block comments. Each token takes a byte at least, so
 * there must be room for one a byte, and one more. The first is a TOKEN_NEWLINE that stands before
 * line `line`, and the last is TOKEN_END. */
void chutes_Lexer_cut(char *text, int line, Lexeme *tokens);

#endif
