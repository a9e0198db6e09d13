#include "BoardLine.h"

#include <stddef.h>

#include "chutes/GameBoard.h"

/* What a line holds, in any order. */
typedef struct Census {
    int tokens[TOKEN_UNKNOWN_WORD + 1]; /* how many of each type */
    int squares;                        /* numbers small enough to be squares */
    int lastNumber;
    JumpKind kind;
    bool plural;
    TokenType first;
    bool sizeHasNumber;
    bool namesEndFirst;
    bool leavesBracketOpen;
} Census;

static bool canJoinPair(const Token *token) {
    return token->type == TOKEN_DELIMITER || token->type == TOKEN_COLON ||
           token->type == TOKEN_DASH || token->type == TOKEN_ARROW || token->type == TOKEN_TO;
}

static bool isSquare(const Token *token) {
    return token->type == TOKEN_NUMBER && token->value <= CHUTES_MAX_SQUARES;
}

/* Two or more squares side by side. A run with a larger number in it is a date, not a pair. */
static bool holdsPair(BoardLexer lexer) {
    int run = 0;
    bool allSquares = true;
    for (;;) {
        const Token token = BoardLexer_next(&lexer);
        if (token.type == TOKEN_NUMBER) {
            run++;
            allSquares &= isSquare(&token);
        } else if (!canJoinPair(&token)) {
            if ((run >= 2 && allSquares) || Token_endsLine(&token)) {
                return run >= 2 && allSquares;
            }
            run = 0;
            allSquares = true;
        }
    }
}

/* `previous` is the last token that could not join a pair. */
static void countToken(Census *census, const Token *token, const Token *previous) {
    census->tokens[token->type]++;
    census->squares += isSquare(token);
    census->sizeHasNumber |= previous->type == TOKEN_SIZE &&
                             (token->type == TOKEN_NUMBER || token->type == TOKEN_BAD_NUMBER);
    census->namesEndFirst |=
        token->type == TOKEN_FROM && census->tokens[TOKEN_TO] >= census->tokens[TOKEN_FROM];
    if (token->type == TOKEN_NUMBER) {
        census->lastNumber = token->value;
    } else if (token->type == TOKEN_KIND) {
        census->kind |= (JumpKind)token->value;
        census->plural = token->plural;
    }
}

static Census takeCensus(BoardLexer lexer) {
    Token token = BoardLexer_next(&lexer);
    while (token.type == TOKEN_DELIMITER) { /* empty cells */
        token = BoardLexer_next(&lexer);
    }
    Census census = {.first = token.type, .namesEndFirst = token.type == TOKEN_TO};
    Token previous = {.type = TOKEN_NEWLINE};
    for (; !Token_endsLine(&token); token = BoardLexer_next(&lexer)) {
        countToken(&census, &token, &previous);
        previous = canJoinPair(&token) ? previous : token;
    }
    census.leavesBracketOpen = census.tokens[TOKEN_OPEN] > census.tokens[TOKEN_CLOSE];
    return census;
}

static bool holdsDigit(const Census *census) {
    return census->tokens[TOKEN_NUMBER] + census->tokens[TOKEN_BAD_NUMBER] > 0;
}

static bool holdsStrangers(const Census *census) {
    return census->tokens[TOKEN_UNKNOWN_WORD] + census->tokens[TOKEN_SYMBOL] > 0;
}

/* However badly typed, a line that means to give a size, a jump or a list must not be skipped. */
static bool meansData(const Census *census) {
    const int *tokens = census->tokens;
    const bool namesOneKind = census->kind == KIND_LADDER || census->kind == KIND_CHUTE;
    if ((census->first == TOKEN_SIZE && holdsDigit(census)) ||
        (census->leavesBracketOpen && tokens[TOKEN_COLON] > 0)) {
        return true;
    }
    if (holdsStrangers(census)) {
        return namesOneKind && census->squares >= 2 && tokens[TOKEN_UNKNOWN_WORD] <= 1;
    }
    return census->sizeHasNumber || census->leavesBracketOpen ||
           (namesOneKind && (holdsDigit(census) || tokens[TOKEN_PROSE] == 0));
}

static bool isTitle(BoardLexer lexer, const Census *census) {
    return census->first >= TOKEN_KIND && !holdsPair(lexer) && !meansData(census);
}

static bool isLabel(const Census *census) {
    const int *tokens = census->tokens;
    const int others = tokens[TOKEN_BAD_NUMBER] + tokens[TOKEN_SIZE] + tokens[TOKEN_FROM] +
                       tokens[TOKEN_TO] + tokens[TOKEN_ARROW];
    if (holdsStrangers(census) || others > 0 || tokens[TOKEN_NUMBER] > 1 ||
        tokens[TOKEN_OPEN] != tokens[TOKEN_CLOSE]) {
        return false;
    }
    if (census->kind != KIND_UNSAID) {
        /* "Ladders 4" and "1 ladder" count; "ladder 4" is half a pair. */
        return tokens[TOKEN_NUMBER] == 0 || census->plural ||
               (census->first == TOKEN_NUMBER && census->lastNumber == 1);
    }
    return tokens[TOKEN_OPEN] + tokens[TOKEN_COLON] + tokens[TOKEN_DASH] == 0;
}

static const char *doubtAboutTitle(const Census *census) {
    if (holdsDigit(census)) {
        return "this line holds a digit but no pair, so it is skipped as a title";
    }
    return census->namesEndFirst ? "this line is skipped as a title, so pairs are read as from, "
                                   "to; for the other order, head the columns 'to,from'"
                                 : NULL;
}

BoardLine BoardLine_classify(BoardLexer lexer, bool afterPair, bool afterHeader) {
    const Census census = takeCensus(lexer);
    BoardLine line = {.type = LINE_DATA, .kind = census.kind, .count = -1};
    /* Under a header, "n/a,38" is a broken row. */
    const bool mayBeTitle = !afterPair && !(afterHeader && holdsDigit(&census));
    if (!holdsDigit(&census) && !census.leavesBracketOpen &&
        BoardColumns_read(&line.columns, lexer.at)) {
        line.type = LINE_HEADER;
        line.note =
            line.columns.ignored != 0 ? "only the from, to and type columns are read" : NULL;
    } else if (mayBeTitle && isTitle(lexer, &census)) {
        line.type = LINE_TITLE;
        line.note = doubtAboutTitle(&census);
    } else if (isLabel(&census)) {
        line.type = LINE_LABEL;
        line.count = census.tokens[TOKEN_NUMBER] == 1 ? census.lastNumber : -1;
    }
    return line;
}
