/* Tells the lines that are about the pairs (headers, titles, headings, counts) from the rest. */
#include "Reader.h"

#include <stddef.h>

/* ---- A spreadsheet's header, and what it means for the rows below ---- */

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
    Columns columns;
    bool hasSharedCell; /* one cell names both ends, as in "from to" */
} Header;

/* False unless "from" and "to" columns alternate. */
static bool addEnd(Columns *columns, TokenType side) {
    columns->reversed |= columns->ends == 0 && side == TOKEN_TO;
    return (side == TOKEN_TO) == (columns->ends++ % 2 != columns->reversed);
}

/* Reads the name of one column. False if it makes the line a title, as in "Welcome to our game,
 * from Bob" or "To the top from the bottom". */
static bool readName(Header *header, int index, const uint32_t *cell, const uint32_t *end) {
    int tokens[TOKEN_UNKNOWN_WORD + 1] = {0};
    bool named = false;
    bool namesKind = false;
    Lexer lexer = chutes_Lexer_make(cell);
    for (Token token = chutes_Lexer_next(&lexer); token.start < end;
         token = chutes_Lexer_next(&lexer)) {
        if ((token.type == TOKEN_FROM || token.type == TOKEN_TO) &&
            !addEnd(&header->columns, token.type)) {
            return false;
        }
        tokens[token.type]++;
        named = true;
        namesKind |= chutes_Token_isWord(&token) && token.value != KIND_UNSAID;
    }
    const int ends = tokens[TOKEN_FROM] + tokens[TOKEN_TO];
    const bool hasUnknownWord = tokens[TOKEN_UNKNOWN_WORD] > 0;
    header->hasSharedCell |= ends > 1;
    if (ends == 0 && named && (hasUnknownWord || !namesKind) && tokens[TOKEN_SIZE] == 0) {
        header->columns.ignored |= (uint64_t)1 << index;
    }
    return ends == 0 || (!hasUnknownWord && (ends == 1 || tokens[TOKEN_PROSE] == 0));
}

/* False if the line is no header, and then `columns` means nothing. */
static bool readHeader(Columns *columns, const uint32_t *line) {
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

void chutes_Columns_blankIgnored(const Columns *columns, uint32_t *line) {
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

/* ---- Titles and headings ---- */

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
} LineSummary;

static bool canJoinPair(const Token *token) {
    return token->type == TOKEN_DELIMITER || token->type == TOKEN_COLON ||
           token->type == TOKEN_DASH || token->type == TOKEN_ARROW || token->type == TOKEN_TO;
}

static bool isSquare(const Token *token) {
    return token->type == TOKEN_NUMBER && token->value <= CHUTES_MAX_SQUARES;
}

/* Two or more squares side by side. A run with a larger number in it is a date, not a pair. */
static bool holdsPair(Lexer lexer) {
    int run = 0;
    bool allSquares = true;
    for (;;) {
        const Token token = chutes_Lexer_next(&lexer);
        if (token.type == TOKEN_NUMBER) {
            run++;
            allSquares &= isSquare(&token);
        } else if (!canJoinPair(&token)) {
            if ((run >= 2 && allSquares) || chutes_Token_endsLine(&token)) {
                return run >= 2 && allSquares;
            }
            run = 0;
            allSquares = true;
        }
    }
}

/* `previous` is the last token that could not join a pair. */
static void countToken(LineSummary *summary, const Token *token, const Token *previous) {
    summary->tokens[token->type]++;
    summary->squares += isSquare(token);
    summary->sizeHasNumber |= previous->type == TOKEN_SIZE &&
                              (token->type == TOKEN_NUMBER || token->type == TOKEN_BAD_NUMBER);
    summary->namesEndFirst |=
        token->type == TOKEN_FROM && summary->tokens[TOKEN_TO] >= summary->tokens[TOKEN_FROM];
    if (token->type == TOKEN_NUMBER) {
        summary->lastNumber = token->value;
    } else if (token->type == TOKEN_KIND) {
        summary->kind |= (JumpKind)token->value;
        summary->plural = token->plural;
    }
}

static LineSummary summarize(Lexer lexer) {
    Token token = chutes_Lexer_next(&lexer);
    while (token.type == TOKEN_DELIMITER) { /* empty cells */
        token = chutes_Lexer_next(&lexer);
    }
    LineSummary summary = {.first = token.type, .namesEndFirst = token.type == TOKEN_TO};
    Token previous = {.type = TOKEN_NEWLINE};
    for (; !chutes_Token_endsLine(&token); token = chutes_Lexer_next(&lexer)) {
        countToken(&summary, &token, &previous);
        previous = canJoinPair(&token) ? previous : token;
    }
    summary.leavesBracketOpen = summary.tokens[TOKEN_OPEN] > summary.tokens[TOKEN_CLOSE];
    return summary;
}

static bool holdsDigit(const LineSummary *summary) {
    return summary->tokens[TOKEN_NUMBER] + summary->tokens[TOKEN_BAD_NUMBER] > 0;
}

/* A word outside the vocabulary, or a symbol outside the grammar: "Ann" and "!" in "Ann wins!". */
static bool holdsUnknownText(const LineSummary *summary) {
    return summary->tokens[TOKEN_UNKNOWN_WORD] + summary->tokens[TOKEN_SYMBOL] > 0;
}

/* "size 10x10", or "Board size: 30". */
static bool looksLikeSize(const LineSummary *summary) {
    return (summary->first == TOKEN_SIZE && holdsDigit(summary)) ||
           (summary->sizeHasNumber && !holdsUnknownText(summary));
}

/* "my_board = {", or "ladders [". */
static bool looksLikeStartOfList(const LineSummary *summary) {
    return summary->leavesBracketOpen &&
           (summary->tokens[TOKEN_COLON] > 0 || !holdsUnknownText(summary));
}

/* "ladder 4 / 14", "ladder 4" or "Ladders", but not "The Snake Board". */
static bool looksLikeJumpOrHeading(const LineSummary *summary) {
    if (summary->kind != KIND_LADDER && summary->kind != KIND_CHUTE) {
        return false;
    }
    if (holdsUnknownText(summary)) {
        return summary->squares >= 2 && summary->tokens[TOKEN_UNKNOWN_WORD] <= 1;
    }
    return holdsDigit(summary) || summary->tokens[TOKEN_PROSE] == 0;
}

/* A title starts with a word. Badly typed data is no title, since skipping it would hide the slip.
 */
static bool isTitle(Lexer lexer, const LineSummary *summary) {
    return summary->first >= TOKEN_KIND && !holdsPair(lexer) && !looksLikeSize(summary) &&
           !looksLikeStartOfList(summary) && !looksLikeJumpOrHeading(summary);
}

static bool isHeading(const LineSummary *summary) {
    const int *tokens = summary->tokens;
    const int others = tokens[TOKEN_BAD_NUMBER] + tokens[TOKEN_SIZE] + tokens[TOKEN_FROM] +
                       tokens[TOKEN_TO] + tokens[TOKEN_ARROW];
    if (holdsUnknownText(summary) || others > 0 || tokens[TOKEN_NUMBER] > 1 ||
        tokens[TOKEN_OPEN] != tokens[TOKEN_CLOSE]) {
        return false;
    }
    if (summary->kind != KIND_UNSAID) {
        /* "Ladders 4" and "1 ladder" count; "ladder 4" is half a pair. */
        return tokens[TOKEN_NUMBER] == 0 || summary->plural ||
               (summary->first == TOKEN_NUMBER && summary->lastNumber == 1);
    }
    return tokens[TOKEN_OPEN] + tokens[TOKEN_COLON] + tokens[TOKEN_DASH] == 0;
}

static const char *doubtAboutTitle(const LineSummary *summary) {
    if (holdsDigit(summary)) {
        return "this line holds a digit but no pair, so it is skipped as a title";
    }
    return summary->namesEndFirst ? "this line is skipped as a title, so pairs are read as from, "
                                    "to; for the other order, head the columns 'to,from'"
                                  : NULL;
}

Line chutes_Line_classify(Lexer lexer, bool afterPair, bool afterHeader) {
    const LineSummary summary = summarize(lexer);
    Line line = {.type = LINE_DATA,
                 .kind = summary.kind,
                 .count = -1,
                 .isUnreadable =
                     summary.first == TOKEN_UNKNOWN_WORD && summary.tokens[TOKEN_OPEN] == 0};
    /* Under a header, "n/a,38" is a broken row. */
    const bool mayBeTitle = !afterPair && !(afterHeader && holdsDigit(&summary));
    if (!holdsDigit(&summary) && !summary.leavesBracketOpen &&
        readHeader(&line.columns, lexer.at)) {
        line.type = LINE_HEADER;
        line.note =
            line.columns.ignored != 0 ? "only the from, to and type columns are read" : NULL;
    } else if (mayBeTitle && isTitle(lexer, &summary)) {
        line.type = LINE_TITLE;
        line.note = doubtAboutTitle(&summary);
    } else if (isHeading(&summary)) {
        line.type = LINE_HEADING;
        line.count = summary.tokens[TOKEN_NUMBER] == 1 ? summary.lastNumber : -1;
    }
    return line;
}
