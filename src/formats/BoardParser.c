#include "BoardParser.h"

#include "BoardLine.h"
#include "BoardMessages.h"
#include "BoardPair.h"

enum {
    DEEPEST_BRACKETS = 32
};

/* A line, or what a pair of brackets holds. */
typedef struct Record {
    Token opener;
    JumpKind kind;   /* from a word in this record or around it */
    int waitingLine; /* of a kind that no pair has followed yet, or 0 */
    bool isList;     /* "ladders:" */
    int pairs;
    int groups;
    int zeroEnds;         /* pairs such as "16,0" */
    bool isObject;        /* {"from": 1, "to": 38} */
    unsigned gapsInside;  /* pairs */
    unsigned gapsBetween; /* pairs */
    unsigned gapSincePair;
} Record;

typedef struct Parser {
    BoardDraft *draft;
    uint32_t *text;
    BoardCursor cursor;
    Record records[DEEPEST_BRACKETS + 1];
    JumpKind heading;
    BoardColumns columns;
    DraftJump lastJump;
    bool lastJumpNeedsKind; /* it has none, and a word that comes now would be beside it */
} Parser;

#define FAIL(parser, line, ...) BoardMessages_fail((parser)->draft->file, line, __VA_ARGS__)

static Record *currentRecord(Parser *parser) {
    return &parser->records[parser->cursor.depth];
}

static bool failOnTitle(Parser *parser) {
    return FAIL(parser, parser->cursor.token.line,
                "this could be a title or a jump; start a title with '#', or drop the words");
}

static bool parseSize(Parser *parser) {
    BoardCursor_advance(&parser->cursor);
    if (!BoardCursor_acceptLink(&parser->cursor)) {
        BoardCursor_accept(&parser->cursor, TOKEN_DELIMITER);
    }
    const Token number = parser->cursor.token;
    if (!BoardCursor_accept(&parser->cursor, TOKEN_NUMBER)) {
        return BoardCursor_failOnToken(&parser->cursor, "a number after 'size'");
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
    const Token word = parser->cursor.token;
    JumpKind kind = KIND_UNSAID;
    for (; parser->cursor.token.type == TOKEN_KIND; BoardCursor_advance(&parser->cursor)) {
        kind |= (JumpKind)parser->cursor.token.value;
    }
    const TokenType next = parser->cursor.token.type;
    if (kind != (JumpKind)word.value && next == TOKEN_NUMBER) { /* "Snakes and Ladders 1-100" */
        return failOnTitle(parser);
    }
    const bool leadsList =
        next == TOKEN_COLON || next == TOKEN_ARROW || (next == TOKEN_OPEN && word.plural);
    const bool nothingFollows = next == TOKEN_CLOSE || Token_endsLine(&parser->cursor.token);
    const bool followsPair = record->pairs + record->groups > 0 && parser->draft->pairCount > 0
                                 ? parser->lastJumpNeedsKind || nothingFollows
                                 : parser->lastJumpNeedsKind && nothingFollows;
    if (followsPair && !leadsList) {
        parser->lastJumpNeedsKind = false;
        return checkDirection(parser, parser->lastJump, kind);
    }
    record->kind = kind;
    record->waitingLine = word.line;
    record->isList = BoardCursor_acceptLink(&parser->cursor) && word.plural;
    return true;
}

/* ---- Pairs ---- */

/* Numbers with only gaps between them are paired off in order, unless the gaps suggest otherwise:
 * "1,4,14;2,9,31" is two triples, and [[1,4,9,21], [38,14,31,42]] is two columns. */
static bool checkGrouping(Parser *parser, const BoardPair *pair) {
    Record *record = currentRecord(parser);
    if (record->pairs > 0) {
        record->gapsBetween |= record->gapSincePair != 0 ? record->gapSincePair : GAP_SPACE;
    }
    record->gapSincePair = 0;
    record->gapsInside |= pair->gap;
    record->pairs++;
    record->zeroEnds += pair->endsInZero;
    record->isObject |= pair->keyed && parser->cursor.depth > 0;

    const bool mixedGaps = (record->gapsInside & (record->gapsInside - 1)) != 0;
    const bool inListOfLists = parser->cursor.depth > 1 && record[-1].opener.value != '{';
    if ((mixedGaps && (record->gapsInside & record->gapsBetween) != 0) ||
        (inListOfLists && record->pairs > 1 && pair->gap != 0)) {
        return FAIL(parser, pair->jump.line,
                    "it is not clear how these numbers pair up; write one jump a line");
    }
    return true;
}

static bool parsePair(Parser *parser) {
    BoardPair pair;
    if (!settleLastJump(parser) ||
        !BoardPair_parse(&pair, &parser->cursor, parser->columns.reversed)) {
        return false;
    }
    Record *record = currentRecord(parser);
    const JumpKind kind = pair.kind != KIND_UNSAID ? pair.kind : record->kind;
    record->waitingLine = 0;
    parser->lastJump = pair.jump;
    parser->lastJumpNeedsKind = kind == KIND_UNSAID || kind == KIND_EITHER;
    return checkGrouping(parser, &pair) && checkDirection(parser, pair.jump, kind) &&
           BoardDraft_addJump(parser->draft, pair.jump);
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
    if (parser->cursor.depth == DEEPEST_BRACKETS) {
        return FAIL(parser, parser->cursor.token.line, "brackets nest more than %d deep",
                    DEEPEST_BRACKETS);
    }
    Record *outer = currentRecord(parser);
    outer->groups++;
    outer->waitingLine = 0;
    parser->records[++parser->cursor.depth] =
        (Record){.opener = parser->cursor.token, .kind = outer->kind};
    BoardCursor_advance(&parser->cursor);
    return true;
}

static bool closeBracket(Parser *parser) {
    const int opener = parser->cursor.depth > 0 ? currentRecord(parser)->opener.value : 0;
    const int closer = parser->cursor.token.value;
    if (opener != (closer == ')' ? '(' : closer == ']' ? '[' : '{')) {
        return FAIL(parser, parser->cursor.token.line, "'%c' closes no bracket", closer);
    }
    Record *record = currentRecord(parser);
    if (record->waitingLine != 0 && record->pairs + record->groups == 0) { /* "(ladder) 4 14" */
        record[-1].kind = record->kind;
        record[-1].waitingLine = record->waitingLine;
    } else if (!checkRecord(parser, parser->cursor.token.line)) {
        return false;
    }
    parser->cursor.depth--;
    BoardCursor_advance(&parser->cursor);
    return true;
}

/* The colon of "type: ladder" has lost its word, and that of "4 14: ladder" leads to one. */
static bool skipLink(Parser *parser) {
    BoardLexer ahead = parser->cursor.lexer;
    if (BoardLexer_next(&ahead).type == TOKEN_KIND) {
        return BoardCursor_acceptLink(&parser->cursor);
    }
    return parser->cursor.afterFiller && BoardCursor_accept(&parser->cursor, TOKEN_COLON);
}

static bool parseItem(Parser *parser) {
    switch (parser->cursor.token.type) {
    case TOKEN_DELIMITER:
        currentRecord(parser)->gapSincePair |= BoardPair_getGap(&parser->cursor.token);
        BoardCursor_advance(&parser->cursor);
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
        return skipLink(parser) || BoardCursor_failOnToken(&parser->cursor, "a pair of squares");
    }
}

/* Passes over the start of "my_board = {", which comes with a list that is pasted from code. */
static void skipVariable(Parser *parser) {
    BoardLexer ahead = parser->cursor.lexer;
    bool isUnknown = false;
    Token token = BoardLexer_next(&ahead);
    for (; Token_isWord(&token); token = BoardLexer_next(&ahead)) {
        isUnknown |= token.type == TOKEN_UNKNOWN_WORD;
    }
    const BoardLexer afterSign = ahead;
    if (isUnknown && token.type == TOKEN_COLON && token.value == '=' &&
        BoardLexer_next(&ahead).type == TOKEN_OPEN) {
        BoardMessages_note(parser->draft->file, token.line,
                           "the list with this name is read as jumps");
        parser->cursor.lexer = afterSign;
    }
}

/* A line with a word of its own ends another kind's heading. A list that breaks off after a comma
 * heads the lines below. */
static void updateHeading(Parser *parser, const Record *line) {
    if (line->isList && line->gapSincePair != 0) {
        parser->heading = line->kind;
    } else if (line->kind != KIND_UNSAID && line->kind != parser->heading) {
        parser->heading = KIND_UNSAID;
    }
}

static bool parseRecord(Parser *parser) {
    const int line = parser->cursor.lexer.line;
    parser->records[0] = (Record){.kind = KIND_UNSAID};
    skipVariable(parser);
    BoardCursor_advance(&parser->cursor);
    if (parser->cursor.afterFiller && parser->cursor.token.type == TOKEN_NUMBER &&
        parser->draft->pairCount == 0) {
        return failOnTitle(parser); /* "Squares 1 to 100" */
    }
    while (!Token_endsLine(&parser->cursor.token)) {
        if (!parseItem(parser)) {
            return false;
        }
    }
    if (parser->cursor.depth > 0) {
        const Token *opener = &currentRecord(parser)->opener;
        return FAIL(parser, opener->line, "'%c' is never closed", opener->value);
    }
    updateHeading(parser, &parser->records[0]);
    return settleLastJump(parser) && checkRecord(parser, line);
}

static BoardLine classifyLine(Parser *parser) {
    const bool afterPair = parser->draft->pairCount > 0;
    const bool afterHeader = parser->columns.ends > 0;
    const BoardLine line = BoardLine_classify(parser->cursor.lexer, afterPair, afterHeader);
    if (line.type == LINE_HEADER || parser->columns.ignored == 0) {
        return line;
    }
    BoardColumns_blankIgnored(&parser->columns,
                              parser->text + (parser->cursor.lexer.at - parser->text));
    return BoardLine_classify(parser->cursor.lexer, afterPair, afterHeader);
}

static bool parseLine(Parser *parser) {
    const int number = parser->cursor.lexer.line;
    const BoardLine line = classifyLine(parser);
    if (line.type == LINE_DATA) {
        return parseRecord(parser);
    }
    do {
        BoardCursor_advance(&parser->cursor);
    } while (!Token_endsLine(&parser->cursor.token));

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
    Parser parser = {.draft = draft,
                     .text = text,
                     .cursor = {.file = draft->file, .lexer = BoardLexer_make(text)}};
    do {
        if (!parseLine(&parser)) {
            return false;
        }
    } while (parser.cursor.token.type != TOKEN_END);
    return true;
}
