/* Tells titles and headings from data, by what a line holds. */
#include "Titles.h"

static bool canJoinPair(const Token *token) {
    return token->type == TOKEN_DELIMITER || token->type == TOKEN_COLON ||
           token->type == TOKEN_DASH || token->type == TOKEN_ARROW || token->type == TOKEN_TO;
}

static bool isSquare(const Token *token) {
    return token->type == TOKEN_NUMBER && token->value <= CHUTES_MAX_SQUARES;
}

/* Two or more squares side by side. A run with a larger number in it is a date, not a pair. */
bool chutes_Titles_holdsPair(Lexer lexer) {
    int run = 0;
    bool allSquares = true;
    for (;;) {
        const Token token = chutes_Lexer_next(&lexer);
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
static void countToken(LineSummary *summary, const Token *token, const Token *previous) {
    summary->tokens[token->type]++;
    summary->squares += isSquare(token);
    summary->holdsDigit |= token->holdsDigit;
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

LineSummary chutes_Titles_summarize(Lexer lexer) {
    Token token = chutes_Lexer_next(&lexer);
    while (token.type == TOKEN_DELIMITER) { /* empty cells */
        token = chutes_Lexer_next(&lexer);
    }
    LineSummary summary = {.first = token.type, .namesEndFirst = token.type == TOKEN_TO};
    Token previous = {.type = TOKEN_NEWLINE};
    for (; !Token_endsLine(&token); token = chutes_Lexer_next(&lexer)) {
        countToken(&summary, &token, &previous);
        if (!canJoinPair(&token)) {
            previous = token;
        }
    }
    summary.leavesBracketOpen = summary.tokens[TOKEN_OPEN] > summary.tokens[TOKEN_CLOSE];
    summary.end = lexer;
    return summary;
}

/* A word outside the vocabulary, or a symbol outside the grammar: "Ann" and "!" in "Ann wins!". */
static bool holdsUnknownText(const LineSummary *summary) {
    return summary->tokens[TOKEN_UNKNOWN_WORD] + summary->tokens[TOKEN_SYMBOL] > 0;
}

/* "size 10x10", or "Board size: 30". */
static bool looksLikeSize(const LineSummary *summary) {
    return (summary->first == TOKEN_SIZE && summary->holdsDigit) ||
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
    return summary->holdsDigit || summary->tokens[TOKEN_PROSE] == 0;
}

/* A title starts with a word. Badly typed data is no title, since skipping it would hide the typo.
 */
bool chutes_Titles_isTitle(Lexer lexer, const LineSummary *summary) {
    return summary->first >= TOKEN_KIND && !chutes_Titles_holdsPair(lexer) &&
           !looksLikeSize(summary) && !looksLikeStartOfList(summary) &&
           !looksLikeJumpOrHeading(summary);
}

bool chutes_Titles_isHeading(const LineSummary *summary) {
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
