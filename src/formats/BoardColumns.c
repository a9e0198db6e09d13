#include "BoardColumns.h"

#include <stddef.h>

#include "BoardLexer.h"
#include "BoardText.h"

enum {
    MOST_COLUMNS = 64,
    ANY_DELIMITER = 0
};

/* A cell runs to a delimiter or a comment outside quotes, or to the end of the line. */
static ptrdiff_t measureCell(const uint32_t *cell, uint32_t delimiter) {
    bool quoted = false;
    const uint32_t *at = cell;
    for (; *at != '\n' && *at != END_OF_TEXT; at++) {
        const bool delimits =
            delimiter == ANY_DELIMITER ? *at == ',' || *at == ';' || *at == '\t' : *at == delimiter;
        quoted ^= *at == '"';
        if (!quoted && (delimits || *at == '#')) {
            break;
        }
    }
    return at - cell;
}

/* A header as it is read. */
typedef struct Header {
    BoardColumns columns;
    bool hasSharedCell; /* one cell names both ends, as in "from to" */
} Header;

/* False unless "from" and "to" columns alternate. */
static bool addEnd(BoardColumns *columns, TokenType side) {
    columns->reversed |= columns->ends == 0 && side == TOKEN_TO;
    return (side == TOKEN_TO) == (columns->ends++ % 2 != columns->reversed);
}

/* Reads the name of one column. False if it makes the line a title, as in "Welcome to our game,
 * from Bob" or "To the top from the bottom". */
static bool readName(Header *header, int index, const uint32_t *cell, const uint32_t *end) {
    int tokens[TOKEN_UNKNOWN_WORD + 1] = {0};
    bool named = false;
    bool namesKind = false;
    BoardLexer lexer = BoardLexer_make(cell);
    for (Token token = BoardLexer_next(&lexer); token.start < end;
         token = BoardLexer_next(&lexer)) {
        if ((token.type == TOKEN_FROM || token.type == TOKEN_TO) &&
            !addEnd(&header->columns, token.type)) {
            return false;
        }
        tokens[token.type]++;
        named = true;
        namesKind |= Token_isWord(&token) && token.value != KIND_UNSAID;
    }
    const int ends = tokens[TOKEN_FROM] + tokens[TOKEN_TO];
    const bool hasStranger = tokens[TOKEN_UNKNOWN_WORD] > 0;
    header->hasSharedCell |= ends > 1;
    if (ends == 0 && named && (hasStranger || !namesKind) && tokens[TOKEN_SIZE] == 0) {
        header->columns.ignored |= (uint64_t)1 << index;
    }
    return ends == 0 || (!hasStranger && (ends == 1 || tokens[TOKEN_PROSE] == 0));
}

bool BoardColumns_read(BoardColumns *columns, const uint32_t *line) {
    const uint32_t first = line[measureCell(line, ANY_DELIMITER)];
    Header header = {.columns.delimiter = first == ';' || first == '\t' ? first : ','};
    for (int index = 0; index < MOST_COLUMNS; index++) {
        const uint32_t *end = line + measureCell(line, header.columns.delimiter);
        if (!readName(&header, index, line, end)) {
            return false;
        }
        if (*end != header.columns.delimiter) {
            break;
        }
        line = end + 1;
    }
    *columns = header.columns;
    return columns->ends > 0 && columns->ends % 2 == 0 &&
           !(header.hasSharedCell && columns->ignored != 0);
}

void BoardColumns_blankIgnored(const BoardColumns *columns, uint32_t *line) {
    for (int index = 0; index < MOST_COLUMNS && columns->ignored >> index != 0; index++) {
        uint32_t *end = line + measureCell(line, columns->delimiter);
        const bool isLast = *end != columns->delimiter;
        /* A line with no delimiter is not a row of the table, so all of it is read. */
        const bool ignored = (columns->ignored >> index & 1) != 0 && !(index == 0 && isLast);
        for (; ignored && line < end; line++) {
            *line = ' ';
        }
        if (isLast) {
            break;
        }
        line = end + 1;
    }
}
