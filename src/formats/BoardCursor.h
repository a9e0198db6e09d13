/* The grammar's place in a file. It passes over words that change nothing and, inside brackets,
 * over line endings. */
#ifndef CHUTES_BOARD_CURSOR_H
#define CHUTES_BOARD_CURSOR_H

#include "BoardLexer.h"
#include "chutes/BoardFile.h"

typedef struct BoardCursor {
    const BoardFileOptions *file;
    BoardLexer lexer;
    Token token;
    bool afterFiller; /* a word was passed over just before the token */
    int depth;        /* of brackets */
} BoardCursor;

void BoardCursor_advance(BoardCursor *cursor);

/* Advances if the token is of that type, and says whether it was. */
bool BoardCursor_accept(BoardCursor *cursor, TokenType type);

/* The same, for what can stand between a key and its value: a colon, an arrow or a dash. */
bool BoardCursor_acceptLink(BoardCursor *cursor);

/* Reports that the token is not what was expected, and returns false. */
bool BoardCursor_failOnToken(BoardCursor *cursor, const char *expected);

#endif
