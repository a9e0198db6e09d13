#ifndef CHUTES_TITLES_H
#define CHUTES_TITLES_H

#include "Reader.h"

/* The tokens of a line, counted without regard to their order. */
typedef struct LineSummary {
    int tokens[TOKEN_UNKNOWN_WORD + 1]; /* how many of each type */
    int squares;                        /* numbers small enough to be squares */
    int lastNumber;
    JumpKind kind;
    bool plural;
    TokenType first;
    bool sizeHasNumber;
    bool namesEndFirst;
    bool leavesBracketOpen;
    bool holdsDigit;
    Lexer end; /* at the start of the next line */
} LineSummary;

/* Of the line that the lexer is about to read. */
LineSummary chutes_Titles_summarize(Lexer lexer);
bool chutes_Titles_holdsPair(Lexer lexer);

/* A title starts with a word. Badly typed data is no title, since skipping it would hide the typo.
 */
bool chutes_Titles_isTitle(Lexer lexer, const LineSummary *summary);

/* A kind, a count or both: "Ladders:", "9", "Ladders (9)". An empty line is one too. */
bool chutes_Titles_isHeading(const LineSummary *summary);

#endif
