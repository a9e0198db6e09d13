#include "Csv.h"

#include <stdbool.h>
#include <string.h>

char chutes_Csv_findDelimiter(const char *line, const char *delimiters) {
    for (bool isQuoted = false; *line != '\0' && *line != '\n'; line++) {
        isQuoted ^= *line == '"';
        if (!isQuoted && strchr(delimiters, *line) != NULL) {
            return *line;
        }
    }
    return 0;
}

static bool endsCell(char character, char delimiter) {
    return character == delimiter || character == '\n' || character == '\0';
}

/* The closing quote of a cell that opens here, or NULL. Inside a cell, two quotes stand for one. */
static const char *findClosingQuote(const char *cell, char delimiter) {
    const char *quote = *cell == '"' ? strchr(cell + 1, '"') : NULL;
    while (quote != NULL && quote[1] == '"') {
        quote = strchr(quote + 2, '"');
    }
    if (quote == NULL || endsCell(quote[1], delimiter)) {
        return quote;
    }
    return endsCell(quote[1 + strspn(quote + 1, " ")], delimiter) ? quote : NULL;
}

/* Copies a cell, and returns where it ends. */
static const char *copyCell(const char *at, char delimiter, char **out) {
    at += strspn(at, " ");
    const char *closingQuote = findClosingQuote(at, delimiter);
    if (closingQuote == NULL) {
        for (; !endsCell(*at, delimiter); at++) {
            *(*out)++ = (char)(*at == '\t' ? ' ' : *at);
        }
        return at;
    }
    for (at++; at < closingQuote; at += *at == '"' ? 2 : 1) {
        *(*out)++ = (char)(*at == '\n' || *at == '\t' ? ' ' : *at);
    }
    for (at++; !endsCell(*at, delimiter); at++) {
    }
    return at;
}

void chutes_Csv_cutRow(CsvRow *row, const char *text, char delimiter, char *buffer) {
    row->count = 0;
    for (bool hasMore = true; hasMore; text++) {
        const char *start = buffer;
        const bool isLast = row->count == MOST_CELLS - 1;
        text = copyCell(text, (char)(isLast ? '\n' : delimiter), &buffer);
        /* The last cell holds the rest of the row, which may be only empty cells. */
        while (buffer > start && (buffer[-1] == ' ' || (isLast && buffer[-1] == delimiter))) {
            buffer--;
        }
        while (start < buffer && *start == ' ') {
            start++;
        }
        row->cells[row->count++] = (Excerpt){start, (int)(buffer - start)};
        *buffer++ = '\0';
        row->end = text;
        hasMore = *text == delimiter;
    }
}
