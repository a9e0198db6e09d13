/* A spreadsheet: a row that names the columns, and the rows under it. A cell is only text. */
#ifndef CHUTES_SHEET_H
#define CHUTES_SHEET_H

#include "Entry.h"
#include "formats/text/Csv.h"

typedef struct Column {
    Field field;
    int group; /* Columns side by side may hold several jumps. Those of one jump are a group. */
} Column;

typedef struct Sheet {
    char delimiter; /* 0 while there are no columns */
    Column columns[MOST_CELLS];
    int count;
    int groups;
    int squares;    /* how many rows have named one */
    int lastSquare; /* the highest of those */
    int previousSquare;
    bool isJustBegun; /* no row has been read under these names */
    bool hasPlainRow;
    bool zeroIsPlain;
} Sheet;

/* Each returns the line after the row that starts there; or NULL if that row names no columns, or
 * does not fit those in force. */
const char *chutes_Sheet_readHeader(Sheet *sheet, Draft *draft, const char *line);
const char *chutes_Sheet_readRow(Sheet *sheet, Draft *draft, const char *line);

#endif
