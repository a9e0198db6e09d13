/* Goes through a file line by line, and hands each to the part that reads it. */
#include "Titles.h"

enum {
    BULLET = 0x2022
};

/* ---- Lines and blocks ---- */

static const uint32_t *findLineEnd(const uint32_t *at) {
    while (!endsLine(*at)) {
        at++;
    }
    return at;
}

static int measureIndent(const uint32_t *line) {
    int indent = 0;
    while (line[indent] == ' ' || line[indent] == '\t' || line[indent] == 0xFEFF) {
        indent++;
    }
    return indent;
}

static bool startsWithBullet(const uint32_t *line) {
    const uint32_t *at = line + measureIndent(line);
    return (*at == '-' || *at == '*' || *at == BULLET) &&
           (at[1] == ' ' || at[1] == '\t' || endsLine(at[1]));
}

/* The start of the first line after this one that is not empty, or NULL. */
static const uint32_t *findNextLine(const uint32_t *at) {
    for (at = findLineEnd(at); *at == '\n'; at = findLineEnd(at + 1)) {
        const uint32_t *first = at + 1 + measureIndent(at + 1);
        if (!endsLine(*first) && !chutes_Lexer_startsComment(first)) {
            return at + 1;
        }
    }
    return NULL;
}

/* The end of the lines that stand under this one: indented further or, under a key, bullets. */
static const uint32_t *findBlockEnd(const uint32_t *line, bool isKey) {
    const int indent = measureIndent(line);
    for (const uint32_t *next = findNextLine(line); next != NULL;
         next = findNextLine(line = next)) {
        if (measureIndent(next) < indent + !(isKey && startsWithBullet(next))) {
            break;
        }
    }
    return findLineEnd(line);
}

/* Returns whether there was one. */
static bool eraseBullets(Reader *reader, const uint32_t *line) {
    const uint32_t *at = line;
    while (startsWithBullet(at)) {
        at += measureIndent(at) + 1;
    }
    chutes_Reader_erase(reader, line, at);
    return at > line;
}

/* Passes over text, and returns whether it holds a digit. */
static bool skipText(Reader *reader, Lexer lexer, const uint32_t *end) {
    bool holdsDigit = false;
    for (Token token = chutes_Lexer_next(&lexer); token.start < end;
         token = chutes_Lexer_next(&lexer)) {
        holdsDigit |= token.holdsDigit;
        if (token.type == TOKEN_NUMBER) {
            chutes_Draft_skipNumber(reader, token.value, token.line);
        }
    }
    return holdsDigit;
}

/* Whether a line below starts with a key such as "ladders". */
static bool describesBoard(Lexer lexer, const uint32_t *end) {
    for (const uint32_t *line = findNextLine(lexer.at); line != NULL && line < end;
         line = findNextLine(line)) {
        Key key;
        if (chutes_Values_findKey((Lexer){.at = line}, &key) && key.name.name.kind != KIND_UNSAID &&
            key.name.name.plural) {
            return true;
        }
    }
    return false;
}

/* In YAML, a key such as "players:" owns the block below it. That is erased unless it is the
 * board's. Each level looks through its whole block, so only the outer levels do. */
static void eraseOtherBlock(Reader *reader, Lexer lexer) {
    Key key;
    const uint32_t *next = findNextLine(lexer.at);
    if (next == NULL || !chutes_Values_findKey(lexer, &key) || key.link.value != ':' ||
        !key.name.name.isUnknown) {
        return;
    }
    const Token value = chutes_Lexer_next(&key.after);
    const bool isText = *value.start == '|' || *value.start == '>';
    if (!isText && (!Token_endsLine(&value) || key.name.name.kind != KIND_UNSAID ||
                    measureIndent(lexer.at) > DEEPEST_NESTING)) {
        return;
    }
    Key inner;
    const bool isYaml =
        startsWithBullet(next) ||
        (chutes_Values_findKey((Lexer){.at = next}, &inner) && inner.link.value == ':');
    const uint32_t *end = findBlockEnd(lexer.at, true);
    if (isText || (end > next && reader->hasNamedList && isYaml && !describesBoard(lexer, end))) {
        if (skipText(reader, lexer, end)) {
            chutes_Reader_note(reader, lexer.line, "'%s' is skipped, with its numbers",
                               chutes_Value_quote(&key.name).text);
        }
        chutes_Reader_erase(reader, lexer.at, end);
    } else if (end > next && reader->hasNamedList && chutes_Titles_holdsPair((Lexer){.at = next})) {
        chutes_Reader_note(reader, lexer.line, "'%s' is read as jumps",
                           chutes_Value_quote(&key.name).text);
    }
}

/* ---- Records of several lines ---- */

static bool isKeyedSquare(const uint32_t *line) {
    Key key;
    return chutes_Values_findKey((Lexer){.at = line}, &key) && key.link.type != TOKEN_END &&
           key.name.name.side != SIDE_UNSAID &&
           chutes_Titles_summarize((Lexer){.at = line}).tokens[TOKEN_NUMBER] == 1;
}

/* The end of a record that goes on past this line, or NULL. A bullet takes in the lines under it,
 * as in "- from: 5" above "to: 22", unless it is only a heading for more bullets. */
static const uint32_t *joinLines(Reader *reader) {
    const uint32_t *line = reader->lexer.at;
    const uint32_t *next = findNextLine(line);
    const uint32_t *end = startsWithBullet(line) ? findBlockEnd(line, false) : line;
    const bool joins =
        next != NULL && end > next &&
        (!startsWithBullet(next) || chutes_Titles_summarize(reader->lexer).holdsDigit);
    eraseBullets(reader, line);
    if (!joins) {
        return reader->heading != KIND_UNSAID && next != NULL && isKeyedSquare(line) &&
                       isKeyedSquare(next)
                   ? findLineEnd(next)
                   : NULL;
    }
    for (Lexer each = reader->lexer; each.at < end;
         each = (Lexer){.at = findLineEnd(each.at) + 1, .line = each.line + 1}) {
        eraseBullets(reader, each.at);
        eraseOtherBlock(reader, each);
    }
    return end;
}

/* ---- One line ---- */

static bool readRecord(Reader *reader, const uint32_t *until) {
    return chutes_Values_read(reader, until) && chutes_Meaning_find(reader);
}

static bool skipLine(Reader *reader, const LineSummary *summary) {
    reader->lexer = summary->end;
    return true;
}

/* Two words in two cells, such as "start,length", may head columns that are not from and to. */
static void noteUnknownHeader(Reader *reader) {
    Lexer lexer = reader->lexer;
    Token tokens[4] = {chutes_Lexer_next(&lexer)};
    for (int i = tokens[0].type == TOKEN_DELIMITER ? 0 : 1; i < 4; i++) { /* past Markdown's bar */
        tokens[i] =
            i > 0 && Token_endsLine(&tokens[i - 1]) ? tokens[i - 1] : chutes_Lexer_next(&lexer);
    }
    if (Token_isWord(&tokens[0]) && tokens[1].type == TOKEN_DELIMITER && Token_isWord(&tokens[2]) &&
        !Token_isWord(&tokens[3])) {
        chutes_Reader_note(reader, reader->lexer.line,
                           "these columns are not known, so they are read as from, to");
    }
}

static bool skipTitle(Reader *reader, const LineSummary *summary) {
    const int line = reader->lexer.line;
    const uint32_t *start = reader->lexer.at + measureIndent(reader->lexer.at);
    const Value text = {.start = start, .extent = (int)(findLineEnd(start) - start)};
    if (skipText(reader, reader->lexer, findLineEnd(start))) {
        chutes_Reader_note(reader, line, "'%s' holds a digit but no jump, so it is skipped",
                           chutes_Value_quote(&text).text);
    } else if (summary->namesEndFirst) {
        chutes_Reader_note(reader, line,
                           "this line is skipped as a title, so pairs are read as from, to; "
                           "for the other order, head the columns 'to,from'");
    } else {
        noteUnknownHeader(reader);
    }
    return skipLine(reader, summary);
}

/* A comment says nothing, but one that looks like a row or a size might be meant to. */
static void noteComment(Reader *reader) {
    Lexer lexer = reader->lexer;
    lexer.at += measureIndent(lexer.at);
    if (*lexer.at != '#') {
        return;
    }
    lexer.at++;
    const LineSummary inside = chutes_Titles_summarize(lexer);
    if (reader->columns.delimiter != 0 && inside.squares >= 2 && chutes_Titles_holdsPair(lexer)) {
        chutes_Reader_note(reader, lexer.line,
                           "line %d looks like a row, but '#' makes it a comment", lexer.line);
    } else if (lexer.at[0] == 'd' && lexer.at[1] == 'e' && lexer.at[2] == 'f') {
        skipText(reader, lexer, findLineEnd(lexer.at)); /* #define BOARD_SIZE 40 */
    }
}

/* Lines of words after counted lists are the players' names, as contest problems give them. */
static bool isPlayersName(const Reader *reader, const LineSummary *summary) {
    const Draft *draft = &reader->draft;
    const bool followsLists = draft->countLine != 0 && draft->pairCount > 0 &&
                              (draft->pairCount == draft->pairsBeforeCount ||
                               draft->pairCount - draft->pairsBeforeCount == draft->count);
    return followsLists && summary->first == TOKEN_UNKNOWN_WORD && summary->squares < 2 &&
           summary->tokens[TOKEN_OPEN] == 0;
}

/* "squares: 30", "jump[5] = 22" and "up = {" start with words, and yet are no titles. */
static bool declares(const Key *key, const LineSummary *summary) {
    Lexer after = key->after;
    const Token next = chutes_Lexer_next(&after);
    const bool hasList = summary->tokens[TOKEN_OPEN] > 0 &&
                         summary->tokens[TOKEN_OPEN] >= summary->tokens[TOKEN_CLOSE];
    if (key->name.name.size != NOT_SIZE && next.type == TOKEN_NUMBER) {
        return summary->tokens[TOKEN_NUMBER] == 1 &&
               !Token_isWord((Token[]){chutes_Lexer_next(&after)});
    }
    return hasList &&
           (key->link.value == '=' || (key->link.value == ':' && next.type == TOKEN_OPEN &&
                                       !chutes_Titles_isHeading(summary)));
}

/* A typo gets a note where its line can be skipped, and otherwise it is the error. */
static bool reportTypo(Reader *reader, RuleId rule, const LineSummary *summary, bool isSkipped) {
    const RuleRow *name = &RULE_TABLE[rule];
    char advice[300];
    snprintf(advice, sizeof advice, "'%s' takes %s, in a line such as '%s%s'", name->name,
             name->hint, name->name, name->example);
    if (!isSkipped) {
        return chutes_Reader_fail(reader, reader->lexer.line, "this looks like a mistyped rule; %s",
                                  advice);
    }
    chutes_Reader_note(reader, reader->lexer.line,
                       "this looks like a mistyped rule, and is skipped; %s", advice);
    return skipLine(reader, summary);
}

static bool readHeading(Reader *reader, const LineSummary *summary) {
    const int line = reader->lexer.line;
    noteComment(reader);
    noteUnknownHeader(reader);
    if (summary->plural && summary->tokens[TOKEN_COLON] > 0) {
        chutes_Draft_beginList(reader, summary->kind, line);
    }
    if (summary->kind != KIND_UNSAID) {
        reader->heading = summary->kind;
    }
    skipLine(reader, summary);
    return summary->tokens[TOKEN_NUMBER] == 0 ||
           chutes_Draft_addCount(reader, summary->lastNumber, line);
}

static bool readData(Reader *reader, const LineSummary *summary) {
    if (reader->columns.hasLabels && summary->tokens[TOKEN_OPEN] == 0 &&
        chutes_Table_readRow(reader)) {
        return chutes_Meaning_find(reader);
    }
    if (reader->lexer.at[0] == ';' && reader->columns.delimiter != ';') {
        chutes_Reader_note(reader, reader->lexer.line,
                           "';' starts no comment, so such lines are read; '#' does");
    }
    bool isGrid = false;
    const bool mayBeGrid = reader->draft.pairCount == 0 &&
                           summary->tokens[TOKEN_NUMBER] + summary->tokens[TOKEN_BAD_NUMBER] >= 2;
    return (!mayBeGrid || chutes_Grid_readBare(reader, &isGrid)) &&
           (isGrid || readRecord(reader, reader->lexer.at));
}

/* For a line that is neither a rule nor a header. */
static bool readOtherLine(Reader *reader) {
    const LineSummary summary = chutes_Titles_summarize(reader->lexer);
    Key key;
    const bool isData = chutes_Values_findKey(reader->lexer, &key) && declares(&key, &summary);
    const bool isRow =
        reader->columns.delimiter != 0 && summary.holdsDigit; /* "n/a,38" is a broken one */
    const bool isTitle = !isData && reader->draft.pairCount == 0 && !isRow &&
                         chutes_Titles_isTitle(reader->lexer, &summary);
    const bool isRuler = !summary.holdsDigit && summary.first == TOKEN_DASH &&
                         summary.kind == KIND_UNSAID && summary.tokens[TOKEN_OPEN] == 0;
    const RuleId typo =
        summary.tokens[TOKEN_OPEN] == 0 ? chutes_RuleLines_findTypo(reader->lexer) : RULE_COUNT;
    if (typo != RULE_COUNT && (isTitle || isRuler || summary.first == TOKEN_UNKNOWN_WORD)) {
        return reportTypo(reader, typo, &summary, isTitle || isRuler || key.link.type != TOKEN_END);
    }
    if (!isData && isPlayersName(reader, &summary)) {
        reader->draft.names++;
        return skipTitle(reader, &summary);
    }
    if (isTitle || isRuler ||
        (isKeyedSquare(reader->lexer.at) && summary.kind == KIND_UNSAID)) { /* "start: 0" */
        return skipTitle(reader, &summary);
    }
    if (!isData && chutes_Titles_isHeading(&summary)) {
        return readHeading(reader, &summary);
    }
    return readData(reader, &summary);
}

static bool readLine(Reader *reader) {
    Lexer ahead = reader->lexer;
    if (chutes_Lexer_next(&ahead).type == TOKEN_NEWLINE) { /* empty, a comment, or "#,from,to" */
        const LineSummary nothing = chutes_Titles_summarize(reader->lexer);
        return *reader->lexer.at == '#' && chutes_Table_readHeader(reader)
                   ? skipLine(reader, &nothing)
                   : readHeading(reader, &nothing);
    }
    chutes_Table_joinRow(reader);
    const uint32_t *end = joinLines(reader);
    if (end != NULL) {
        return readRecord(reader, end);
    }
    eraseOtherBlock(reader, reader->lexer);
    const LineSummary summary = chutes_Titles_summarize(reader->lexer);
    bool isRule = false;
    if (!chutes_RuleLines_read(reader, &isRule)) {
        return false;
    }
    if (isRule ||
        (!summary.holdsDigit && !summary.leavesBracketOpen && chutes_Table_readHeader(reader))) {
        return skipLine(reader, &summary);
    }
    chutes_Table_eraseIgnored(reader);
    return readOtherLine(reader);
}

/* Whether some line has a word for a kind and then opens a list or a block, as "ladders = {" does.
 */
static bool findNamedList(Lexer lexer) {
    bool afterKind = false;
    bool afterLink = false;
    for (Token token = chutes_Lexer_next(&lexer); token.type != TOKEN_END;
         token = chutes_Lexer_next(&lexer)) {
        if (afterLink && (token.type == TOKEN_OPEN || token.type == TOKEN_NEWLINE)) {
            return true;
        }
        afterKind =
            token.type == TOKEN_KIND || (afterKind && token.type != TOKEN_NEWLINE && !afterLink);
        afterLink = (afterKind && (token.type == TOKEN_COLON || token.type == TOKEN_ARROW)) ||
                    (afterLink && Token_isWord(&token));
    }
    return false;
}

bool chutes_Reader_readLines(Reader *reader) {
    reader->lexer = (Lexer){.at = reader->text, .line = 1};
    reader->hasNamedList = findNamedList(reader->lexer);
    while (*reader->lexer.at != END_OF_TEXT) {
        if (!readLine(reader)) {
            return false;
        }
    }
    return true;
}
