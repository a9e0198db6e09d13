/* A table of cells, as RFC 4180 has it: its header, and what that means for the rows below. */
#include "Reader.h"

#include <stddef.h>

enum {
    ANY_DELIMITER = 0
};

static bool delimits(uint32_t code, uint32_t delimiter) {
    return delimiter == ANY_DELIMITER ? code == ',' || code == ';' || code == '\t' || code == '|'
                                      : code == delimiter;
}

/* A cell runs to a delimiter or a comment outside quotes, or to the end of the line. */
static const uint32_t *findCellEnd(const uint32_t *at, uint32_t delimiter) {
    for (bool quoted = false; !endsLine(*at); at++) {
        quoted ^= *at == '"';
        if (!quoted && (delimits(*at, delimiter) || *at == '#')) {
            break;
        }
    }
    return at;
}

/* The closing quote of a cell that starts with one, on any line; or NULL. Inside, "" is a quote. */
static uint32_t *findClosingQuote(uint32_t *cell) {
    uint32_t *at = cell + 1;
    while (*cell == '"' && *at != END_OF_TEXT && (*at != '"' || at[1] == '"')) {
        at += *at == '"' ? 2 : 1;
    }
    return *cell == '"' && *at == '"' && (endsLine(at[1]) || delimits(at[1], ANY_DELIMITER)) ? at
                                                                                             : NULL;
}

void chutes_Table_joinRow(Reader *reader) {
    uint32_t *at = reader->text + (reader->lexer.at - reader->text);
    for (at += *at == 0xFEFF; !endsLine(*at) && *at != '#'; at += delimits(*at, ANY_DELIMITER)) {
        const uint32_t *quote = findClosingQuote(at);
        for (uint32_t *inside = at; quote != NULL && inside < quote; inside++) {
            if (*inside == '\n') {
                *inside = BREAK_IN_CELL;
            }
        }
        at += findCellEnd(at, ANY_DELIMITER) - at;
    }
}

/* ---- The header ---- */

typedef struct Header {
    Columns columns;
    JumpKind kind;
    int ends;           /* "from" and "to" columns, which must alternate */
    int labels;         /* columns such as "head" */
    uint64_t bare;      /* a bit for each of those that names no kind */
    bool hasSharedCell; /* one cell names both ends, as in "from to" */
    int cells;          /* up to the last that has a name */
    bool startsUnnamed;
} Header;

static bool addEnd(Header *header, TokenType side) {
    header->columns.reversed |= header->ends == 0 && side == TOKEN_TO;
    return (side == TOKEN_TO) == (header->ends++ % 2 != header->columns.reversed);
}

/* Reads the name of one column. False if it makes the line a title, as in "Welcome to our game,
 * from Bob" or "To the top from the bottom". */
static bool readColumn(Header *header, int index, const uint32_t *cell, const uint32_t *end) {
    int tokens[TOKEN_UNKNOWN_WORD + 1] = {0};
    int eitherEnds = 0;
    bool named = false;
    bool namesKind = false;
    Lexer lexer = {.at = cell};
    for (Token token = chutes_Lexer_next(&lexer); token.start < end;
         token = chutes_Lexer_next(&lexer)) {
        if ((token.type == TOKEN_FROM || token.type == TOKEN_TO) && !addEnd(header, token.type)) {
            return false;
        }
        tokens[token.type]++;
        named = true;
        eitherEnds += token.sense == SENSE_EITHER_END;
        namesKind |= Token_isWord(&token) && token.value != KIND_UNSAID;
        header->kind |= token.type == TOKEN_KIND ? (JumpKind)token.value : KIND_UNSAID;
    }
    const int ends = tokens[TOKEN_FROM] + tokens[TOKEN_TO];
    const bool hasUnknownWord = tokens[TOKEN_UNKNOWN_WORD] > 0;
    const uint64_t bit = (uint64_t)1 << index;
    header->hasSharedCell |= ends > 1;
    if (named) {
        header->cells = index + 1;
    }
    header->startsUnnamed |= index == 0 && !named;
    if (ends == 0 && eitherEnds == 1 && !hasUnknownWord) {
        header->columns.labels[index] = chutes_Values_readName((Lexer){.at = cell});
        header->labels++;
        header->bare |= namesKind ? 0 : bit;
    } else if (ends == 0 && named && (hasUnknownWord || !namesKind) && tokens[TOKEN_SIZE] == 0) {
        header->columns.ignored |= bit;
    }
    return ends == 0 || (!hasUnknownWord && (ends == 1 || tokens[TOKEN_PROSE] == 0));
}

static bool readColumns(Header *header, const uint32_t *line) {
    const uint32_t first = *findCellEnd(line, ANY_DELIMITER);
    const uint32_t delimiter = header->columns.delimiter =
        delimits(first, ANY_DELIMITER) ? first : ',';
    for (int index = 0; index < MOST_COLUMNS; index++) {
        const uint32_t *end = findCellEnd(line, delimiter);
        if (!readColumn(header, index, line, end)) {
            return false;
        }
        if (*end != delimiter) {
            break;
        }
        line = end + 1;
    }
    const int ends = header->ends > 0 ? header->ends : header->labels;
    return ends > 0 && ends % 2 == 0 && !(header->hasSharedCell && header->columns.ignored != 0);
}

bool chutes_Table_readHeader(Reader *reader) {
    const uint32_t *line = reader->lexer.at + (*reader->lexer.at == 0xFEFF);
    Header header = {0};
    if (!readColumns(&header, line + (line[0] == '#' && delimits(line[1], ANY_DELIMITER)))) {
        return false;
    }
    header.columns.hasLabels = header.ends == 0;
    header.columns.ignored |= header.ends > 0 ? header.bare : 0;
    header.columns.cellsWithIndex =
        header.startsUnnamed && !header.hasSharedCell ? header.cells : 0;
    reader->columns = header.columns;
    if (header.kind != KIND_UNSAID) {
        reader->heading = header.kind;
    }
    if (header.columns.ignored != 0) {
        chutes_Reader_note(reader, reader->lexer.line,
                           "only the from, to and type columns are read");
    }
    return true;
}

/* ---- Rows ---- */

/* Whether the row fills its first cell, and as many as the header, as "0,5,22" does under
 * ",from,to". */
static bool startsWithIndex(const Columns *columns, const uint32_t *at) {
    int cells = 0;
    for (int index = 0; index < columns->cellsWithIndex; index++) {
        const uint32_t *end = findCellEnd(at, columns->delimiter);
        if (chutes_Lexer_next(&(Lexer){.at = at}).start < end) {
            cells = index + 1;
        }
        if (cells == 0 || *end != columns->delimiter) {
            break;
        }
        at = end + 1;
    }
    return cells > 0 && cells == columns->cellsWithIndex;
}

void chutes_Table_eraseIgnored(Reader *reader) {
    const Columns *columns = &reader->columns;
    const uint32_t *at = reader->lexer.at;
    const bool hasIndex =
        startsWithIndex(columns, at) && chutes_Lexer_next(&(Lexer){.at = at}).type == TOKEN_NUMBER;
    const uint64_t ignored = columns->ignored | hasIndex;
    if (hasIndex) {
        chutes_Reader_note(reader, reader->lexer.line,
                           "the first column has no name, so it is skipped as an index");
    }
    for (int index = 0; index < MOST_COLUMNS && ignored >> index != 0; index++) {
        const uint32_t *end = findCellEnd(at, columns->delimiter);
        const bool isLast = *end != columns->delimiter;
        /* A line with no delimiter is not a row of the table, so all of it is read. */
        if ((ignored >> index & 1) != 0 && !(index == 0 && isLast)) {
            chutes_Reader_erase(reader, at, end + (!isLast && !columns->hasLabels));
        }
        if (isLast) {
            break;
        }
        at = end + 1;
    }
}

static bool labelCells(Reader *reader) {
    const Columns *columns = &reader->columns;
    const uint32_t *end = findCellEnd(reader->lexer.at, columns->delimiter);
    int index = 0;
    int labelled = -1;
    int numbers = 0;
    chutes_Values_begin(reader);
    for (Token token = chutes_Lexer_next(&reader->lexer); !Token_endsLine(&token);
         token = chutes_Lexer_next(&reader->lexer)) {
        for (; token.start > end && *end == columns->delimiter; index++) {
            end = findCellEnd(end + 1, columns->delimiter);
        }
        if (token.type == TOKEN_COLON) {
            return false;
        }
        if (token.type == TOKEN_NUMBER) {
            if (index == labelled || index >= MOST_COLUMNS ||
                columns->labels[index].side == SIDE_UNSAID) {
                return false;
            }
            Token label = token;
            label.type = TOKEN_UNKNOWN_WORD;
            chutes_Values_add(reader, &label, columns->labels[labelled = index]);
            numbers++;
        }
        chutes_Values_add(reader, &token, (Name){0});
    }
    return numbers >= 2;
}

bool chutes_Table_readRow(Reader *reader) {
    const Lexer start = reader->lexer;
    const bool fits = labelCells(reader);
    if (!fits) {
        reader->lexer = start;
    }
    return fits;
}
