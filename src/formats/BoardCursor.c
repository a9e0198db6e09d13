#include "BoardCursor.h"

#include "BoardMessages.h"

void BoardCursor_advance(BoardCursor *cursor) {
    cursor->afterFiller = false;
    for (;;) {
        cursor->token = BoardLexer_next(&cursor->lexer);
        const TokenType type = cursor->token.type;
        if (type == TOKEN_FILLER || type == TOKEN_PROSE) {
            cursor->afterFiller = true;
        } else if (type != TOKEN_NEWLINE || cursor->depth == 0) {
            return;
        }
    }
}

bool BoardCursor_accept(BoardCursor *cursor, TokenType type) {
    const bool matches = cursor->token.type == type;
    if (matches) {
        BoardCursor_advance(cursor);
    }
    return matches;
}

bool BoardCursor_acceptLink(BoardCursor *cursor) {
    return BoardCursor_accept(cursor, TOKEN_COLON) || BoardCursor_accept(cursor, TOKEN_ARROW) ||
           BoardCursor_accept(cursor, TOKEN_DASH);
}

bool BoardCursor_failOnToken(BoardCursor *cursor, const char *expected) {
    const Token *token = &cursor->token;
    const Quote quote = Token_quote(token);
    if (token->type == TOKEN_BAD_NUMBER) {
        return BoardMessages_fail(cursor->file, token->line, "'%s' %s", quote.text, token->problem);
    }
    if (token->type == TOKEN_UNKNOWN_WORD) {
        return BoardMessages_fail(
            cursor->file, token->line,
            "unknown word '%s'; a jump may have 'ladder', 'chute' or 'snake' beside it, "
            "and '#' starts a comment",
            quote.text);
    }
    if (Token_endsLine(token)) {
        return BoardMessages_fail(cursor->file, token->line,
                                  "expected %s before the end of the line", expected);
    }
    return BoardMessages_fail(
        cursor->file, token->line, "expected %s, not '%s'%s", expected, quote.text,
        *token->start == 0 ? "; if this is UTF-16, it needs a byte-order mark" : "");
}
