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

/* Reads the name of one column. False if no header could have it. */
static bool readName(BoardColumns *columns, int index, const uint32_t *cell, const uint32_t *end) {
    TokenType side = TOKEN_END;
    bool named = false;
    bool namesKind = false;
    bool hasStranger = false;
    BoardLexer lexer = BoardLexer_make(cell);
    for (Token token = BoardLexer_next(&lexer); token.start < end;
         token = BoardLexer_next(&lexer)) {
        if ((token.type == TOKEN_FROM || token.type == TOKEN_TO) && token.type != side) {
            side = token.type; /* "from start" is one end */
            columns->reversed |= columns->ends == 0 && side == TOKEN_TO;
            if ((side == TOKEN_TO) != (columns->ends++ % 2 != columns->reversed)) {
                return false;
            }
        }
        named = true;
        namesKind |= Token_isWord(&token) && token.value != KIND_UNSAID;
        hasStranger |= token.type == TOKEN_UNKNOWN_WORD;
    }
    if (side != TOKEN_END) {
        return !hasStranger; /* "Welcome to our game, from Bob" is a title */
    }
    columns->ignored |= (uint64_t)(named && (hasStranger || !namesKind)) << index;
    return true;
}

bool BoardColumns_read(BoardColumns *columns, const uint32_t *line) {
    const uint32_t first = line[measureCell(line, ANY_DELIMITER)];
    *columns = (BoardColumns){.delimiter = first == ';' || first == '\t' ? first : ','};
    for (int index = 0; index < MOST_COLUMNS; index++) {
        const uint32_t *end = line + measureCell(line, columns->delimiter);
        if (!readName(columns, index, line, end)) {
            return false;
        }
        if (*end != columns->delimiter) {
            break;
        }
        line = end + 1;
    }
    return columns->ends > 0 && columns->ends % 2 == 0;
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
