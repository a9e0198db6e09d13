/* A table of cells: its header, and what that means for the rows below. */
#ifndef CHUTES_TABLE_H
#define CHUTES_TABLE_H

#include "Draft.h"
#include "Line.h"

#define MOST_CELLS 64

/* Start from zeros. */
typedef struct Table {
    char delimiter;        /* 0 until there is a header */
    uint64_t ignored;      /* a bit for each column that is about something else, such as "Notes" */
    uint64_t rowWithIndex; /* the cells of a full row, if the first column has no name */
    Senses labels[MOST_CELLS]; /* of columns that are not simply from, to, from, to */
    JumpKind kindAbove;        /* the first in a row such as "Ladders,,Snakes," */
    const Lexeme *listEnd;     /* of a list with a row for each square, or NULL */
    bool zeroIsPlain;          /* in that list */
} Table;

/* Whether two or more cells hold something. */
bool chutes_Table_hasCells(const Line *line);

/* Returns whether the line is a header, and if so takes its columns and its kind. */
bool chutes_Table_readHeader(Table *table, Draft *draft, const Line *line);

/* Drops the cells of ignored columns, and gives each number the label of its column. */
void chutes_Table_readRow(Table *table, Draft *draft, Line *line);

/* Returns whether the line is a square with no jump, in a list with a row for each square. */
bool chutes_Table_isPlainSquare(Table *table, Draft *draft, const Line *line);

#endif
