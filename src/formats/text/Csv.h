/* Cuts a row of a spreadsheet into its cells, as RFC 4180 has them. */
#ifndef CHUTES_CSV_H
#define CHUTES_CSV_H

#include "Excerpt.h"

enum {
    MOST_CELLS = 64
};

typedef struct CsvRow {
    Excerpt cells[MOST_CELLS]; /* without their quotes, and the spaces round them */
    int count;                 /* any further cells are part of the last */
    const char *end;           /* the '\n' or the NUL after the row */
} CsvRow;

/* The first of these characters that the line has outside quotes, or 0. */
char chutes_Csv_findDelimiter(const char *line, const char *delimiters);

/* The cells are written to `buffer`, which needs room for the row. A line break in a cell becomes a
 * space. A quote that is never closed is an ordinary character. */
void chutes_Csv_cutRow(CsvRow *row, const char *text, char delimiter, char *buffer);

#endif
