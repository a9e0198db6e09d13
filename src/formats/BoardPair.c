#include "BoardPair.h"

#include "BoardMessages.h"

/* A pair as it is written. */
typedef struct Parts {
    Token numbers[2];
    TokenType labels[2]; /* TOKEN_FROM, TOKEN_TO, or TOKEN_END for none */
    TokenType joiner;    /* a colon, a dash or an arrow, or TOKEN_END for none */
    unsigned gap;
    bool keyed;
} Parts;

static bool parseSquare(BoardCursor *cursor, Parts *parts, int index) {
    if (cursor->token.type == TOKEN_FROM || cursor->token.type == TOKEN_TO) {
        parts->labels[index] = cursor->token.type;
        BoardCursor_advance(cursor);
        parts->keyed |= BoardCursor_accept(cursor, TOKEN_COLON);
    }
    parts->numbers[index] = cursor->token;
    if (BoardCursor_accept(cursor, TOKEN_NUMBER)) {
        return true;
    }
    if (index == 1 && (Token_endsLine(&cursor->token) || cursor->token.type == TOKEN_CLOSE ||
                       cursor->token.type == TOKEN_DELIMITER)) {
        return BoardMessages_fail(cursor->file, parts->numbers[0].line,
                                  "%d has no partner; a jump is two numbers, FROM and TO",
                                  parts->numbers[0].value);
    }
    return BoardCursor_failOnToken(cursor, "the number of a square");
}

static void parseJoiner(BoardCursor *cursor, Parts *parts) {
    const TokenType type = cursor->token.type;
    if (BoardCursor_acceptLink(cursor)) {
        parts->joiner = type;
    } else if (type == TOKEN_DELIMITER) {
        parts->gap = BoardPair_getGap(&cursor->token);
        BoardCursor_advance(cursor);
    } else {
        parts->gap = GAP_SPACE;
    }
}

/* Decides which number is the start, from the pair's labels or else from the header. */
static bool orientPair(BoardCursor *cursor, const Parts *parts, bool underReversedHeader,
                       DraftJump *jump) {
    const TokenType first = parts->labels[0];
    const TokenType second = parts->labels[1];
    const bool pointsOn = second == TOKEN_TO || parts->joiner == TOKEN_ARROW;
    const bool reversed = first == TOKEN_END ? underReversedHeader : first == TOKEN_TO;
    *jump = (DraftJump){.from = parts->numbers[reversed].value,
                        .to = parts->numbers[!reversed].value,
                        .line = parts->numbers[0].line};
    if ((first == TOKEN_TO) != (second == TOKEN_FROM) ||
        (first == TOKEN_FROM && !pointsOn && parts->joiner != TOKEN_DASH)) {
        return BoardMessages_fail(cursor->file, jump->line,
                                  "a jump needs one 'from' and one 'to', each with one square");
    }
    if (reversed && pointsOn) {
        return BoardMessages_fail(cursor->file, jump->line,
                                  "this pair reads from, to, but its labels say to, from");
    }
    return true;
}

bool BoardPair_parse(BoardPair *pair, BoardCursor *cursor, bool reversed) {
    Parts parts = {.labels = {TOKEN_END, TOKEN_END}, .joiner = TOKEN_END};
    *pair = (BoardPair){.kind = KIND_UNSAID};
    if (!parseSquare(cursor, &parts, 0)) {
        return false;
    }
    parseJoiner(cursor, &parts);
    if (cursor->token.type == TOKEN_KIND) {
        pair->kind = (JumpKind)cursor->token.value;
        BoardCursor_advance(cursor);
        parseJoiner(cursor, &parts);
    }
    if (!parseSquare(cursor, &parts, 1)) {
        return false;
    }
    pair->gap = parts.labels[1] == TOKEN_END ? parts.gap : 0;
    pair->keyed = parts.keyed;
    pair->endsInZero = pair->gap == GAP_COMMA && parts.numbers[1].value == 0;
    return orientPair(cursor, &parts, reversed, &pair->jump);
}
