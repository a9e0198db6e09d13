/* Tells the lines that are about the pairs (titles, headers, headings, counts) from the rest. */
#ifndef CHUTES_BOARD_LINE_H
#define CHUTES_BOARD_LINE_H

#include "BoardColumns.h"
#include "BoardLexer.h"

typedef enum LineType {
    LINE_DATA,   /* for the grammar to read */
    LINE_TITLE,  /* "Our board" */
    LINE_HEADER, /* "Type,From,To" */
    LINE_LABEL   /* a heading, a count or both: "Ladders:", "9", "Ladders (9)" */
} LineType;

typedef struct BoardLine {
    LineType type;
    JumpKind kind;        /* of a header or a label */
    BoardColumns columns; /* of a header */
    int count;            /* of a label; -1 if it has none */
    const char *note;     /* about what is passed over, if that might surprise; or NULL */
} BoardLine;

/* Looks at the line that the lexer is about to read. */
BoardLine BoardLine_classify(BoardLexer lexer, bool afterPair, bool afterHeader);

#endif
