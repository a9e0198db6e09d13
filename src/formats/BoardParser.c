#include "BoardParser.h"

#include "BoardLine.h"
#include "BoardMessages.h"

enum {
    DEEPEST_BRACKETS = 32
};

/* The marks that can stand both inside a pair and between two pairs. */
enum {
    GAP_SPACE = 1,
    GAP_COMMA = 2,
    GAP_SEMICOLON = 4
};

/* A line, or what a pair of brackets holds. */
typedef struct Record {
    Token opener;
    JumpKind kind;   /* from a word in this record or around it */
    int waitingLine; /* of a kind that no pair has followed yet, or 0 */
    int pairs;
    int groups;
    int zeroEnds;         /* pairs such as "16,0" */
    bool isObject;        /* {"from": 1, "to": 38} */
    unsigned gapsInside;  /* pairs */
    unsigned gapsBetween; /* pairs */
    unsigned gapSincePair;
} Record;

typedef struct Pair {
    Token numbers[2];
    TokenType labels[2]; /* TOKEN_FROM, TOKEN_TO, or TOKEN_END for none */
    TokenType joiner;    /* a colon, a dash or an arrow, or TOKEN_END for none */
    unsigned gap;        /* 0 if a joiner or a label holds the pair together */
    bool keyed;
} Pair;

typedef struct Parser {
    BoardDraft *draft;
    uint32_t *text;
    BoardLexer lexer;
    Token token;
    bool afterFiller;
    Record records[DEEPEST_BRACKETS + 1];
    int depth;
    JumpKind heading;
    BoardColumns columns;
    DraftJump lastJump;
    bool lastJumpNeedsKind; /* it has none, and a word that comes now would be beside it */
} Parser;

#define FAIL(parser, line, ...) BoardMessages_fail((parser)->draft->file, line, __VA_ARGS__)

static void advance(Parser *parser) {
    parser->afterFiller = false;
    do {
        parser->token = BoardLexer_next(&parser->lexer);
        parser->afterFiller |= parser->token.type == TOKEN_FILLER;
    } while (parser->token.type == TOKEN_FILLER ||
             (parser->token.type == TOKEN_NEWLINE && parser->depth > 0));
}

static bool accept(Parser *parser, TokenType type) {
    const bool matches = parser->token.type == type;
    if (matches) {
        advance(parser);
    }
    return matches;
}

static Record *currentRecord(Parser *parser) {
    return &parser->records[parser->depth];
}

static unsigned gapOf(const Token *delimiter) {
    return delimiter->value == ',' ? GAP_COMMA : GAP_SEMICOLON;
}

static bool failOnToken(Parser *parser, const char *expected) {
    const Token *token = &parser->token;
    const Quote quote = Token_quote(token);
    if (token->type == TOKEN_BAD_NUMBER) {
        return FAIL(parser, token->line, "'%s' %s", quote.text, token->problem);
    }
    if (token->type == TOKEN_UNKNOWN_WORD) {
        return FAIL(parser, token->line,
                    "unknown word '%s'; a jump may have 'ladder', 'chute' or 'snake' beside it, "
                    "and '#' starts a comment",
                    quote.text);
    }
    if (Token_endsLine(token)) {
        return FAIL(parser, token->line, "expected %s before the end of the line", expected);
    }
    return FAIL(parser, token->line, "expected %s, not '%s'%s", expected, quote.text,
                *token->start == 0 ? "; if this is UTF-16, it needs a byte-order mark" : "");
}

static bool parseSize(Parser *parser) {
    advance(parser);
    if (!accept(parser, TOKEN_COLON)) {
        accept(parser, TOKEN_DELIMITER);
    }
    const Token number = parser->token;
    if (!accept(parser, TOKEN_NUMBER)) {
        return failOnToken(parser, "a number after 'size'");
    }
    return BoardDraft_setSize(parser->draft, number.value, number.line);
}

/* ---- Kinds ---- */

static bool checkDirection(Parser *parser, DraftJump jump, JumpKind kind) {
    if (kind == KIND_LADDER && jump.to < jump.from) {
        return FAIL(parser, jump.line, "%d to %d goes down, so it is not a ladder", jump.from,
                    jump.to);
    }
    if (kind == KIND_CHUTE && jump.to > jump.from) {
        return FAIL(parser, jump.line, "%d to %d goes up, so it is not a chute or a snake",
                    jump.from, jump.to);
    }
    return true;
}

/* A heading has the last word only on a pair that gets none of its own. */
static bool settleLastJump(Parser *parser) {
    const bool needed = parser->lastJumpNeedsKind;
    parser->lastJumpNeedsKind = false;
    return !needed || checkDirection(parser, parser->lastJump, parser->heading);
}

static bool parseKind(Parser *parser) {
    Record *record = currentRecord(parser);
    const int line = parser->token.line;
    JumpKind kind = KIND_UNSAID;
    for (; parser->token.type == TOKEN_KIND; advance(parser)) {
        kind |= (JumpKind)parser->token.value;
    }
    const TokenType next = parser->token.type;
    const bool leadsList = next == TOKEN_COLON || next == TOKEN_OPEN;
    const bool nothingFollows = next == TOKEN_CLOSE || Token_endsLine(&parser->token);
    const bool followsPair = record->pairs > 0 ? parser->lastJumpNeedsKind || nothingFollows
                                               : parser->lastJumpNeedsKind && nothingFollows;
    if (followsPair && !leadsList) {
        parser->lastJumpNeedsKind = false;
        return checkDirection(parser, parser->lastJump, kind);
    }
    record->kind = kind;
    record->waitingLine = line;
    accept(parser, TOKEN_COLON);
    return true;
}

/* ---- Pairs ---- */

static bool parseSquare(Parser *parser, Pair *pair, int index) {
    if (parser->token.type == TOKEN_FROM || parser->token.type == TOKEN_TO) {
        pair->labels[index] = parser->token.type;
        advance(parser);
        pair->keyed |= accept(parser, TOKEN_COLON);
    }
    pair->numbers[index] = parser->token;
    if (accept(parser, TOKEN_NUMBER)) {
        return true;
    }
    if (index == 1 && (Token_endsLine(&parser->token) || parser->token.type == TOKEN_CLOSE ||
                       parser->token.type == TOKEN_DELIMITER)) {
        return FAIL(parser, pair->numbers[0].line,
                    "%d has no partner; a jump is two numbers, FROM and TO",
                    pair->numbers[0].value);
    }
    return failOnToken(parser, "the number of a square");
}

static void parseJoiner(Parser *parser, Pair *pair) {
    const TokenType type = parser->token.type;
    if (type == TOKEN_COLON || type == TOKEN_DASH || type == TOKEN_ARROW) {
        pair->joiner = type;
        advance(parser);
    } else if (type == TOKEN_DELIMITER) {
        pair->gap = gapOf(&parser->token);
        advance(parser);
    } else {
        pair->gap = GAP_SPACE;
    }
}

/* Decides which number is the start, from the pair's labels or else from the header. */
static bool orientPair(Parser *parser, const Pair *pair, DraftJump *jump) {
    const TokenType first = pair->labels[0];
    const TokenType second = pair->labels[1];
    const bool pointsOn = second == TOKEN_TO || pair->joiner == TOKEN_ARROW;
    const bool reversed = first == TOKEN_END ? parser->columns.reversed : first == TOKEN_TO;
    *jump = (DraftJump){.from = pair->numbers[reversed].value,
                        .to = pair->numbers[!reversed].value,
                        .line = pair->numbers[0].line};
    if ((first == TOKEN_TO) != (second == TOKEN_FROM) ||
        (first == TOKEN_FROM && !pointsOn && pair->joiner != TOKEN_DASH)) {
        return FAIL(parser, jump->line,
                    "a jump needs one 'from' and one 'to', each with one square");
    }
    if (reversed && pointsOn) {
        return FAIL(parser, jump->line, "this pair reads from, to, but its labels say to, from");
    }
    return true;
}

/* Numbers with only gaps between them are paired off in order, unless the gaps suggest otherwise:
 * "1,4,14;2,9,31" is two triples, and [[1,4,9,21], [38,14,31,42]] is two columns. */
static bool checkGrouping(Parser *parser, const Pair *pair, int line) {
    Record *record = currentRecord(parser);
    if (record->pairs > 0) {
        record->gapsBetween |= record->gapSincePair != 0 ? record->gapSincePair : GAP_SPACE;
    }
    record->gapSincePair = 0;
    record->gapsInside |= pair->gap;
    record->pairs++;
    record->zeroEnds += pair->gap == GAP_COMMA && pair->numbers[1].value == 0;
    record->isObject |= pair->keyed && parser->depth > 0;

    const bool mixedGaps = (record->gapsInside & (record->gapsInside - 1)) != 0;
    const bool inListOfLists = parser->depth > 1 && record[-1].opener.value != '{';
    if ((mixedGaps && (record->gapsInside & record->gapsBetween) != 0) ||
        (inListOfLists && record->pairs > 1 && pair->gap != 0)) {
        return FAIL(parser, line,
                    "it is not clear how these numbers pair up; write one jump a line");
    }
    return true;
}

static bool parsePair(Parser *parser) {
    Pair pair = {.labels = {TOKEN_END, TOKEN_END}, .joiner = TOKEN_END};
    if (!settleLastJump(parser) || !parseSquare(parser, &pair, 0)) {
        return false;
    }
    parseJoiner(parser, &pair);
    if (!parseSquare(parser, &pair, 1)) {
        return false;
    }
    pair.gap = pair.labels[1] == TOKEN_END ? pair.gap : 0;

    Record *record = currentRecord(parser);
    DraftJump *jump = &parser->lastJump;
    record->waitingLine = 0;
    parser->lastJumpNeedsKind = record->kind == KIND_UNSAID || record->kind == KIND_EITHER;
    return orientPair(parser, &pair, jump) && checkGrouping(parser, &pair, jump->line) &&
           checkDirection(parser, *jump, record->kind) && BoardDraft_addJump(parser->draft, *jump);
}

/* ---- Records ---- */

static bool checkRecord(Parser *parser, int line) {
    const Record *record = currentRecord(parser);
    if (record->waitingLine != 0) {
        return FAIL(parser, record->waitingLine, "a word for a chute or a ladder has no pair");
    }
    /* {"start": 1, "end": 100, "ladders": ...} describes the board, not a jump. */
    if (record->isObject && record->pairs + record->groups > 1) {
        return FAIL(parser, record->opener.line,
                    "an object with 'from' and 'to' keys may hold only that jump");
    }
    if (record->pairs == 2 && record->zeroEnds == 2 && record->gapsBetween != GAP_COMMA) {
        return FAIL(parser, line,
                    "',0' could be a decimal comma or a chute to 0; drop the decimals, or write "
                    "one jump a line");
    }
    return true;
}

static bool openBracket(Parser *parser) {
    if (parser->depth == DEEPEST_BRACKETS) {
        return FAIL(parser, parser->token.line, "brackets nest more than %d deep",
                    DEEPEST_BRACKETS);
    }
    Record *outer = currentRecord(parser);
    outer->groups++;
    outer->waitingLine = 0;
    parser->records[++parser->depth] = (Record){.opener = parser->token, .kind = outer->kind};
    advance(parser);
    return true;
}

static bool closeBracket(Parser *parser) {
    const int opener = parser->depth > 0 ? currentRecord(parser)->opener.value : 0;
    const int closer = parser->token.value;
    if (opener != (closer == ')' ? '(' : closer == ']' ? '[' : '{')) {
        return FAIL(parser, parser->token.line, "'%c' closes no bracket", closer);
    }
    if (!checkRecord(parser, parser->token.line)) {
        return false;
    }
    parser->depth--;
    advance(parser);
    return true;
}

static bool parseItem(Parser *parser) {
    switch (parser->token.type) {
    case TOKEN_DELIMITER:
        currentRecord(parser)->gapSincePair |= gapOf(&parser->token);
        advance(parser);
        return true;
    case TOKEN_SIZE:
        return settleLastJump(parser) && parseSize(parser);
    case TOKEN_KIND:
        return parseKind(parser);
    case TOKEN_NUMBER:
    case TOKEN_FROM:
    case TOKEN_TO:
        return parsePair(parser);
    case TOKEN_OPEN:
        return openBracket(parser);
    case TOKEN_CLOSE:
        return closeBracket(parser);
    default:
        /* The colon of "type: ladder" or "board = {" belongs to a word that was passed over. */
        return (parser->afterFiller && accept(parser, TOKEN_COLON)) ||
               failOnToken(parser, "a pair of squares");
    }
}

static bool parseRecord(Parser *parser) {
    const int line = parser->lexer.line;
    parser->records[0] = (Record){.kind = KIND_UNSAID};
    for (advance(parser); !Token_endsLine(&parser->token);) {
        if (!parseItem(parser)) {
            return false;
        }
    }
    if (parser->depth > 0) {
        const Token *opener = &currentRecord(parser)->opener;
        return FAIL(parser, opener->line, "'%c' is never closed", opener->value);
    }
    if (parser->records[0].kind != KIND_UNSAID) { /* a list with its own word ends a heading's */
        parser->heading = KIND_UNSAID;
    }
    return settleLastJump(parser) && checkRecord(parser, line);
}

static BoardLine classifyLine(Parser *parser) {
    const bool afterPair = parser->draft->pairCount > 0;
    const bool afterHeader = parser->columns.ends > 0;
    const BoardLine line = BoardLine_classify(parser->lexer, afterPair, afterHeader);
    if (line.type == LINE_HEADER || parser->columns.ignored == 0) {
        return line;
    }
    BoardColumns_blankIgnored(&parser->columns, parser->text + (parser->lexer.at - parser->text));
    return BoardLine_classify(parser->lexer, afterPair, afterHeader);
}

static bool parseLine(Parser *parser) {
    const int number = parser->lexer.line;
    const BoardLine line = classifyLine(parser);
    if (line.type == LINE_DATA) {
        return parseRecord(parser);
    }
    do {
        advance(parser);
    } while (!Token_endsLine(&parser->token));

    if (line.note != NULL) {
        BoardMessages_note(parser->draft->file, number, line.note);
    }
    if (line.type == LINE_HEADER) {
        parser->columns = line.columns;
    }
    if (line.type != LINE_TITLE && line.kind != KIND_UNSAID) {
        parser->heading = line.kind;
    }
    return line.count < 0 || BoardDraft_addCount(parser->draft, line.count, number);
}

bool BoardParser_parse(BoardDraft *draft, uint32_t *text) {
    Parser parser = {.draft = draft, .text = text, .lexer = BoardLexer_make(text)};
    do {
        if (!parseLine(&parser)) {
            return false;
        }
    } while (parser.token.type != TOKEN_END);
    return true;
}
