/* Turns a text into a clause. It drops the words that say nothing, and makes one lexeme of a phrase
 * such as "miss your next turn". */
#ifndef CHUTES_LEXER_H
#define CHUTES_LEXER_H

#include "Clause.h"

enum {
    BLANKS = 2 /* on each side of the lexemes */
};

/* `room` holds a lexeme for each byte, and the blanks. The clause lasts until the room is used
 * again. */
Clause chutes_Lexer_cut(Lexeme *room, Excerpt text);

#endif
