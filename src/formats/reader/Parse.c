/* The grammar of a board file:
 *
 *   file   = { title | header | heading | record }          a line each; see Lines.c
 *   record = { item | delimiter }
 *   item   = size | kind | pair | open record close       in brackets, lines do not matter
 *   size   = "size" [joiner] number
 *   pair   = [from] number [joiner] [kind [joiner]] [to] number
 *          | to number [joiner] from number
 *
 * A pair never crosses a bracket or, outside brackets, a line. A kind ("ladder") describes the
 * pair before it if that has none yet, and otherwise the pairs after it in its record. */
#include "Reader.h"

/* ---- The cursor ---- */

/* A place in the file. It passes over filler words and, inside brackets, over line endings. */
typedef struct Cursor {
    const BoardFileOptions *file;
    Lexer lexer;
    Token token;
    bool afterFiller; /* a word was passed over just before the token */
    int depth;        /* of brackets */
} Cursor;

static void advance(Cursor *cursor) {
    cursor->afterFiller = false;
    for (;;) {
        cursor->token = chutes_Lexer_next(&cursor->lexer);
        const TokenType type = cursor->token.type;
        if (type == TOKEN_FILLER || type == TOKEN_PROSE) {
            cursor->afterFiller = true;
        } else if (type != TOKEN_NEWLINE || cursor->depth == 0) {
            return;
        }
    }
}

static bool acceptToken(Cursor *cursor, TokenType type) {
    const bool matches = cursor->token.type == type;
    if (matches) {
        advance(cursor);
    }
    return matches;
}

static bool acceptLink(Cursor *cursor) {
    return acceptToken(cursor, TOKEN_COLON) || acceptToken(cursor, TOKEN_ARROW) ||
           acceptToken(cursor, TOKEN_DASH);
}

static bool failOnToken(Cursor *cursor, const char *expected) {
    const Token *token = &cursor->token;
    const Quote quote = chutes_Token_quote(token);
    if (token->type == TOKEN_BAD_NUMBER) {
        return chutes_Reader_fail(cursor->file, token->line, "'%s' %s", quote.text, token->problem);
    }
    if (token->type == TOKEN_UNKNOWN_WORD) {
        return chutes_Reader_fail(
            cursor->file, token->line,
            "unknown word '%s'; a jump may have 'ladder', 'chute' or 'snake' beside it, "
            "and '#' starts a comment",
            quote.text);
    }
    if (chutes_Token_endsLine(token)) {
        return chutes_Reader_fail(cursor->file, token->line,
                                  "expected %s before the end of the line", expected);
    }
    return chutes_Reader_fail(
        cursor->file, token->line, "expected %s, not '%s'%s", expected, quote.text,
        *token->start == 0 ? "; if this is UTF-16, it needs a byte-order mark" : "");
}

/* ---- One pair, with the words and marks inside it ---- */

/* The marks that can stand both inside a pair and between two pairs. */
enum {
    GAP_SPACE = 1,
    GAP_COMMA = 2,
    GAP_SEMICOLON = 4
};

typedef struct Pair {
    DraftJump jump;
    JumpKind kind;   /* of a word between the numbers */
    unsigned gap;    /* 0 if a joiner or a label holds the pair together */
    bool keyed;      /* "from": 4 */
    bool endsInZero; /* "16,0" */
} Pair;

static unsigned gapOf(const Token *delimiter) {
    return delimiter->value == ',' ? GAP_COMMA : GAP_SEMICOLON;
}

/* A pair as it is written. */
typedef struct Parts {
    Token numbers[2];
    TokenType labels[2]; /* TOKEN_FROM, TOKEN_TO, or TOKEN_END for none */
    TokenType joiner;    /* a colon, a dash or an arrow, or TOKEN_END for none */
    unsigned gap;
    bool keyed;
} Parts;

static bool parseSquare(Cursor *cursor, Parts *parts, int index) {
    if (cursor->token.type == TOKEN_FROM || cursor->token.type == TOKEN_TO) {
        parts->labels[index] = cursor->token.type;
        advance(cursor);
        parts->keyed |= acceptToken(cursor, TOKEN_COLON);
    }
    parts->numbers[index] = cursor->token;
    if (acceptToken(cursor, TOKEN_NUMBER)) {
        return true;
    }
    if (index == 1 && (chutes_Token_endsLine(&cursor->token) || cursor->token.type == TOKEN_CLOSE ||
                       cursor->token.type == TOKEN_DELIMITER)) {
        return chutes_Reader_fail(cursor->file, parts->numbers[0].line,
                                  "%d has no partner; a jump is two numbers, FROM and TO",
                                  parts->numbers[0].value);
    }
    return failOnToken(cursor, "the number of a square");
}

static void parseJoiner(Cursor *cursor, Parts *parts) {
    const TokenType type = cursor->token.type;
    if (acceptLink(cursor)) {
        parts->joiner = type;
    } else if (type == TOKEN_DELIMITER) {
        parts->gap = gapOf(&cursor->token);
        advance(cursor);
    } else {
        parts->gap = GAP_SPACE;
    }
}

/* Decides which number is the start, from the pair's labels or else from the header. */
static bool orientPair(Cursor *cursor, const Parts *parts, bool underReversedHeader,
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
        return chutes_Reader_fail(cursor->file, jump->line,
                                  "a jump needs one 'from' and one 'to', each with one square");
    }
    if (reversed && pointsOn) {
        return chutes_Reader_fail(cursor->file, jump->line,
                                  "this pair reads from, to, but its labels say to, from");
    }
    return true;
}

/* `reversed` is what the header says. */
static bool readPair(Pair *pair, Cursor *cursor, bool reversed) {
    Parts parts = {.labels = {TOKEN_END, TOKEN_END}, .joiner = TOKEN_END};
    *pair = (Pair){.kind = KIND_UNSAID};
    if (!parseSquare(cursor, &parts, 0)) {
        return false;
    }
    parseJoiner(cursor, &parts);
    if (cursor->token.type == TOKEN_KIND) {
        pair->kind = (JumpKind)cursor->token.value;
        advance(cursor);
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

/* ---- The parser ---- */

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
    Draft *draft;
    uint32_t *text;
    Cursor cursor;
    Record records[DEEPEST_BRACKETS + 1];
    JumpKind heading;
    Columns columns;
    DraftJump lastJump;
    bool lastJumpNeedsKind; /* it has none, and a word that comes now would be beside it */
} Parser;

#define FAIL(parser, line, ...) chutes_Reader_fail((parser)->draft->file, line, __VA_ARGS__)

static Record *currentRecord(Parser *parser) {
    return &parser->records[parser->cursor.depth];
}

static bool failOnTitle(Parser *parser) {
    return FAIL(parser, parser->cursor.token.line,
                "this could be a title or a jump; start a title with '#', or drop the words");
}

static bool parseSize(Parser *parser) {
    advance(&parser->cursor);
    if (!acceptLink(&parser->cursor)) {
        acceptToken(&parser->cursor, TOKEN_DELIMITER);
    }
    const Token number = parser->cursor.token;
    if (!acceptToken(&parser->cursor, TOKEN_NUMBER)) {
        return failOnToken(&parser->cursor, "a number after 'size'");
    }
    return chutes_Draft_setSize(parser->draft, number.value, number.line);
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

/* Checks the latest pair against the heading above it, once it is clear that the pair has no kind
 * of its own. Under "Ladders:", "16 6" is an error and "16 6 snake" is not. */
static bool settleLastJump(Parser *parser) {
    const bool needed = parser->lastJumpNeedsKind;
    parser->lastJumpNeedsKind = false;
    return !needed || checkDirection(parser, parser->lastJump, parser->heading);
}

/* "ladder:", "ladder =>" or "ladders [". */
static bool leadsList(const Token *word, TokenType next) {
    return next == TOKEN_COLON || next == TOKEN_ARROW || (next == TOKEN_OPEN && word->plural);
}

/* Whether the kind just read belongs to the pair before it, as in "4 14 ladder", and not to one
 * that follows, as the second word does in "ladder 4 14 snake 16 6". */
static bool describesLastPair(Parser *parser) {
    const Record *record = currentRecord(parser);
    const Token *next = &parser->cursor.token;
    const bool nothingFollows = next->type == TOKEN_CLOSE || chutes_Token_endsLine(next);
    const bool pairIsInRecord = record->pairs + record->groups > 0 && parser->draft->pairCount > 0;
    if (pairIsInRecord) {
        return parser->lastJumpNeedsKind || nothingFollows;
    }
    return parser->lastJumpNeedsKind &&
           nothingFollows; /* in brackets of its own: "4 14 (ladder)" */
}

static bool parseKind(Parser *parser) {
    Record *record = currentRecord(parser);
    const Token word = parser->cursor.token;
    JumpKind kind = KIND_UNSAID;
    for (; parser->cursor.token.type == TOKEN_KIND; advance(&parser->cursor)) {
        kind |= (JumpKind)parser->cursor.token.value;
    }
    const TokenType next = parser->cursor.token.type;
    if (kind != (JumpKind)word.value && next == TOKEN_NUMBER) { /* "Snakes and Ladders 1-100" */
        return failOnTitle(parser);
    }
    if (!leadsList(&word, next) && describesLastPair(parser)) {
        parser->lastJumpNeedsKind = false;
        return checkDirection(parser, parser->lastJump, kind);
    }
    record->kind = kind;
    record->waitingLine = word.line;
    record->isList = acceptLink(&parser->cursor) && word.plural;
    return true;
}

/* ---- Pairs in a record ---- */

/* Numbers with only gaps between them are paired off in order, unless the gaps suggest otherwise:
 * "1,4,14;2,9,31" is two triples, and [[1,4,9,21], [38,14,31,42]] is two columns. */
static bool checkGrouping(Parser *parser, const Pair *pair) {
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
    Pair pair;
    if (!settleLastJump(parser) || !readPair(&pair, &parser->cursor, parser->columns.reversed)) {
        return false;
    }
    Record *record = currentRecord(parser);
    const JumpKind kind = pair.kind != KIND_UNSAID ? pair.kind : record->kind;
    record->waitingLine = 0;
    parser->lastJump = pair.jump;
    parser->lastJumpNeedsKind = kind == KIND_UNSAID || kind == KIND_EITHER;
    return checkGrouping(parser, &pair) && checkDirection(parser, pair.jump, kind) &&
           chutes_Draft_addJump(parser->draft, pair.jump);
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
    advance(&parser->cursor);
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
    advance(&parser->cursor);
    return true;
}

/* Accepts a link that joins no pair: one before a kind, as in "4 14: ladder", or a colon after a
 * filler word that the cursor has skipped, as in "square: 4 14". */
static bool skipLink(Parser *parser) {
    Lexer ahead = parser->cursor.lexer;
    if (chutes_Lexer_next(&ahead).type == TOKEN_KIND) {
        return acceptLink(&parser->cursor);
    }
    return parser->cursor.afterFiller && acceptToken(&parser->cursor, TOKEN_COLON);
}

static bool parseItem(Parser *parser) {
    switch (parser->cursor.token.type) {
    case TOKEN_DELIMITER:
        currentRecord(parser)->gapSincePair |= gapOf(&parser->cursor.token);
        advance(&parser->cursor);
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
        return skipLink(parser) || failOnToken(&parser->cursor, "a pair of squares");
    }
}

/* Passes over the start of "my_board = {", which comes with a list that is pasted from code. */
static void skipVariable(Parser *parser) {
    Lexer ahead = parser->cursor.lexer;
    bool isUnknown = false;
    Token token = chutes_Lexer_next(&ahead);
    for (; chutes_Token_isWord(&token); token = chutes_Lexer_next(&ahead)) {
        isUnknown |= token.type == TOKEN_UNKNOWN_WORD;
    }
    const Lexer afterSign = ahead;
    if (isUnknown && token.type == TOKEN_COLON && token.value == '=' &&
        chutes_Lexer_next(&ahead).type == TOKEN_OPEN) {
        chutes_Reader_note(parser->draft->file, token.line,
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
    advance(&parser->cursor);
    if (parser->cursor.afterFiller && parser->cursor.token.type == TOKEN_NUMBER &&
        parser->draft->pairCount == 0) {
        return failOnTitle(parser); /* "Squares 1 to 100" */
    }
    while (!chutes_Token_endsLine(&parser->cursor.token)) {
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

static Line classifyLine(Parser *parser) {
    const bool afterPair = parser->draft->pairCount > 0;
    const bool afterHeader = parser->columns.ends > 0;
    const Line line = chutes_Line_classify(parser->cursor.lexer, afterPair, afterHeader);
    if (line.type == LINE_HEADER || parser->columns.ignored == 0) {
        return line;
    }
    chutes_Columns_blankIgnored(&parser->columns,
                                parser->text + (parser->cursor.lexer.at - parser->text));
    return chutes_Line_classify(parser->cursor.lexer, afterPair, afterHeader);
}

static void skipLine(Parser *parser) {
    do {
        advance(&parser->cursor);
    } while (!chutes_Token_endsLine(&parser->cursor.token));
}

/* Says what the rule takes, as a note on a title or as the error for a line that cannot be read. */
static bool reportSlip(Parser *parser, RuleId rule, bool skipped) {
    return FAIL(parser, parser->cursor.lexer.line,
                "%sthis looks like a mistyped rule%s; '%s' takes %s", skipped ? "note: " : "",
                skipped ? ", and is skipped" : "", chutes_RULE_NAMES[rule].name,
                chutes_RULE_NAMES[rule].hint);
}

static bool parseLine(Parser *parser) {
    const Lexer start = parser->cursor.lexer;
    bool isRule = false;
    if (!chutes_RuleLines_read(&parser->draft->rules, parser->draft->file, start, &isRule)) {
        return false;
    }
    const Line line = isRule ? (Line){.type = LINE_TITLE, .count = -1} : classifyLine(parser);
    const RuleId slip = isRule ? RULE_COUNT : chutes_RuleLines_findSlip(start);
    if (line.type == LINE_DATA) {
        return slip != RULE_COUNT && line.isUnreadable ? reportSlip(parser, slip, false)
                                                       : parseRecord(parser);
    }
    if (line.type == LINE_TITLE && slip != RULE_COUNT) {
        reportSlip(parser, slip, true);
    } else if (line.note != NULL) {
        chutes_Reader_note(parser->draft->file, start.line, line.note);
    }
    skipLine(parser);
    if (line.type == LINE_HEADER) {
        parser->columns = line.columns;
    }
    if (line.type != LINE_TITLE && line.kind != KIND_UNSAID) {
        parser->heading = line.kind;
    }
    return line.count < 0 || chutes_Draft_addCount(parser->draft, line.count, start.line);
}

bool chutes_Reader_parse(Draft *draft, uint32_t *text) {
    Parser parser = {.draft = draft,
                     .text = text,
                     .cursor = {.file = draft->file, .lexer = chutes_Lexer_make(text)}};
    do {
        if (!parseLine(&parser)) {
            return false;
        }
    } while (parser.cursor.token.type != TOKEN_END);
    return true;
}
