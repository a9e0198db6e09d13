/* A spreadsheet's header row, and what it means for the rows below it. */
#ifndef CHUTES_BOARD_COLUMNS_H
#define CHUTES_BOARD_COLUMNS_H

#include <stdbool.h>
#include <stdint.h>

/* All zeros until there is a header. */
typedef struct BoardColumns {
    int ends;           /* how many "from" and "to" columns; they alternate */
    bool reversed;      /* "to" stands before "from" */
    uint32_t delimiter; /* between cells: a comma, a semicolon or a tab */
    uint64_t ignored;   /* a bit for each column that is about something else, such as "Notes" */
} BoardColumns;

/* False if the line is no header, and then `columns` means nothing. */
bool BoardColumns_read(BoardColumns *columns, const uint32_t *line);

/* Overwrites a row's ignored cells with spaces. */
void BoardColumns_blankIgnored(const BoardColumns *columns, uint32_t *line);

#endif
