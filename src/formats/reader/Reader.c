/* Reads a board file, by handing each line to the stage that it is for. A stage includes only those
 * above it here.
 *
 *   Token, Line               the pieces of a file, and what its words say
 *   Report, Draft             errors and notes; jumps and a size -> a board
 *   Text, Lexer               bytes -> tokens, once
 *   Record                    a line or a literal -> names and lists
 *   Grid, Keys, Meaning       a record -> jumps
 *   Blocks, Table             lines that belong together
 *   Sentence                  prose
 *   RuleLines, OwnLines       rules, marks, a title and words */
#include "chutes/BoardFile.h"

#include <stdlib.h>
#include <string.h>

#include "Blocks.h"
#include "ContestGrid.h"
#include "Keys.h"
#include "Lexer.h"
#include "Meaning.h"
#include "OwnLines.h"
#include "Record.h"
#include "RuleLines.h"
#include "Sentence.h"
#include "Table.h"
#include "house/Bounds.h"

#define LONGEST_COMMENT 250 /* that is looked into */

typedef struct Reader {
    Report report;
    Draft draft;
    Table table;
    RuleLines rules;
    OwnLines own;
    Lexeme *next; /* the start of the line after the one in hand */
    int lastLabel;
    int lastRowLength; /* as measureRow has it */
} Reader;

/* ---- Lines that are not data ---- */

/* For a line that may head columns, as "Square,Move forward" and "to, then from" do. */
static void noteUnknownHeader(Reader *reader, const Line *line) {
    const bool mayHead = chutes_Table_hasCells(line) ||
                         (line->senses & (SAYS_FROM | IS_UNKNOWN)) == SAYS_FROM ||
                         line->senses & (SAYS_DISTANCE | SAYS_MOVE | SAYS_EITHER_END);
    if ((says(line->lead, SAYS_TO) || (mayHead && !(line->senses & IS_PROSE))) &&
        chutes_Line_next(line).senses & HAS_DIGIT) {
        chutes_note(&reader->report, line->first->line,
                    "these columns are not known, so each pair is read as a start and an end%s",
                    line->senses & SAYS_DISTANCE ? ", and not as a distance" : "");
    }
}

static bool skipTitle(Reader *reader, const Line *line) {
    Draft *draft = &reader->draft;
    const Quote text = chutes_quote(line->first->start, Lexeme_end(line->end - 1));
    const bool followsPairs = draft->pairCount > 0 && is(line->lead, TOKEN_WORD);
    draft->names += followsPairs;
    if (line->senses & KINDS) { /* "Now for the snakes" */
        draft->heading = KIND_UNSAID;
    }
    if (chutes_Draft_skip(draft, text, line->first, line->end)) {
        return true;
    }
    if ((followsPairs && draft->count.line == 0 && !(line->types & TOKEN_COLON)) ||
        (isOneKind(kindOf(line->senses)) && line->senses & SAYS_TO)) {
        chutes_note(&reader->report, line->first->line, "'%s' is skipped", text.text);
    } else if (line->types & TOKEN_WORD) {
        noteUnknownHeader(reader, line);
    }
    return true;
}

/* A comment says nothing, but one that looks like a header, a row or a size might be meant to. */
static void lookIntoComment(Reader *reader, const Lexeme *comment) {
    char text[LONGEST_COMMENT + sizeof "\n\n"];
    Lexeme tokens[sizeof text];
    const int mark = *comment->start == '#' ? 1 : 2;
    const int length = smaller(comment->extent - mark, LONGEST_COMMENT);
    snprintf(text, sizeof text, "\n%.*s\n", length, comment->start + mark);
    chutes_Lexer_cut(text, comment->line, tokens);
    const Line line = chutes_Line_at(tokens + 1);
    const bool isNumbered = line.numbers == 3 && line.first->start == text + 1; /* "#1: 4 to 14" */
    if ((line.holdsPair && (reader->table.delimiter != 0 || isNumbered)) ||
        chutes_match(comment->start, "#9~to~#9") > 0) {
        chutes_note(&reader->report, comment->line,
                    "line %d looks like a row, but '%.*s' makes it a comment", comment->line, mark,
                    comment->start);
    } else if (strncmp(text, "\ndef", 4) == 0) { /* #define BOARD_SIZE 40 */
        chutes_Draft_skip(&reader->draft, (Quote){"#define"}, line.first, line.end);
    } else if (mark == 1 && strchr(",;\t|", text[1]) != NULL) { /* "#,from,to" */
        chutes_Table_readHeader(&reader->table, &reader->draft, &line);
    }
}

static bool readHeading(Reader *reader, const Line *line) {
    noteUnknownHeader(reader, line);
    if (line->senses & IS_PLURAL && line->types & TOKEN_COLON) {
        chutes_Draft_beginList(&reader->draft, kindOf(line->senses), line->first->line);
    }
    if (line->senses & KINDS) {
        reader->draft.heading = kindOf(line->senses);
    }
    return line->numbers == 0 ||
           chutes_Draft_addCount(&reader->draft, Lexeme_findNumber(line->first));
}

/* ---- Data ---- */

static bool readRecord(Reader *reader, const Line *line, const Lexeme *until) {
    reader->next = line->first;
    const Lexeme *record = chutes_Record_make(&reader->report, &reader->next, until);
    return record != NULL && chutes_Meaning_find(&reader->draft, record);
}

/* How many numbers a line has, if they are three or more and no marks pair them off; or 0. */
static int measureRow(const Line *line) {
    const bool isEven = line->delimiters == 0 || line->delimiters >= line->numbers - 1;
    const bool hasPairs = line->types & (TOKEN_DASH | TOKEN_ARROW | TOKEN_OPEN) ||
                          line->end - line->first > line->numbers + line->delimiters + 2;
    return line->numbers >= 3 && isEven && !hasPairs ? line->numbers : 0;
}

/* Two such rows of one length, with no third. */
static void noteStartsOverEnds(Reader *reader, const Line *line) {
    const int length = measureRow(line);
    if (length > 0 && length != reader->lastRowLength && reader->table.delimiter == 0) {
        const Line second = chutes_Line_next(line);
        const Line third = chutes_Line_next(&second);
        if (measureRow(&second) == length && measureRow(&third) != length) {
            chutes_note(&reader->report, line->first->line, TWO_ROWS_NOTE);
        }
    }
    reader->lastRowLength = length;
}

static bool readData(Reader *reader, const Line *line) {
    Draft *draft = &reader->draft;
    const long side = line->end - line->first - line->delimiters; /* of a grid with no brackets */
    Line last = *line;
    for (int row = 1; draft->pairCount == 0 && row < side && side <= CHUTES_MAX_SQUARES / side;
         row++) {
        last = chutes_Line_next(&last);
    }
    if (chutes_ContestGrid_measure(line->first, last.end) > 0) {
        if (draft->count.number == side) { /* the number above it was its side */
            draft->count = (Stated){0};
        }
        reader->next = last.end + is(last.end, TOKEN_NEWLINE);
        return chutes_ContestGrid_read(draft, line->first, last.end);
    }
    if (isMark(line->first, ';') && reader->table.delimiter != ';') {
        chutes_note(&reader->report, line->first->line,
                    "';' starts no comment, so such lines are read; '#' does");
    }
    noteStartsOverEnds(reader, line);
    return readRecord(reader, line, line->end);
}

/* ---- Which is it? ---- */

/* "squares: 30" and "up = {" start with words, and yet are no titles. */
static bool declares(const Key *key, const Line *line) {
    const Lexeme *number = key->value + is(key->value, TOKEN_DELIMITER);
    if (chutes_Keys_givesSize(&key->name, number) && !is(number + 1, TOKEN_WORD)) {
        return line->numbers <= 1 || says(&key->name, DIMENSIONS);
    }
    const bool opensList = is(key->value, TOKEN_OPEN) && !chutes_Line_isHeading(line);
    return line->types & TOKEN_OPEN && line->unclosed >= 0 &&
           (key->link == '=' || (key->link == ':' && opensList));
}

/* After the first pair, a title has no square; but a contest's list of names may: "Player 1". */
static bool isTitle(const Reader *reader, const Line *line) {
    const Draft *draft = &reader->draft;
    const bool isRow = line->end->cell > 0 && line->senses & HAS_DIGIT; /* "n/a,38" */
    const bool mayFollowPairs = line->squares <= (draft->count.line != 0) && !line->isCode &&
                                line->senses & (IS_LOOSE | IS_PROSE) &&
                                !chutes_Line_isHeading(line);
    const bool isRuler = !(line->senses & (HAS_DIGIT | KINDS)) && is(line->lead, TOKEN_DASH) &&
                         !(line->types & TOKEN_OPEN);
    return isRuler ||
           ((draft->pairCount == 0 || mayFollowPairs) && !isRow && chutes_Line_isTitle(line));
}

/* For a line that is neither a rule nor a header. */
static bool readOtherLine(Reader *reader, Line *line) {
    Draft *draft = &reader->draft;
    Key key;
    if (chutes_Key_find(line->first, &key) && declares(&key, line)) {
        return readData(reader, line);
    }
    const bool isSkipped = isTitle(reader, line);
    const bool skipsTypo =
        key.link != 0 || (isSkipped && (draft->pairCount == 0 || !is(line->lead, TOKEN_WORD)));
    if ((isSkipped || says(line->lead, IS_LOOSE)) && !(line->types & TOKEN_OPEN) &&
        chutes_RuleLines_findTypo(&reader->report, line, skipsTypo)) {
        return skipsTypo;
    }
    if (chutes_Sentence_readSize(draft, line)) {
        return true;
    }
    const Verdict verdict = chutes_Sentence_reduce(draft, line);
    if (verdict == JUMPS) {
        return readRecord(reader, line, line->end);
    }
    if (says(line->lead, SAYS_SQUARE) && is(line->lead + 1, TOKEN_NUMBER) &&
        isMark(line->lead + 2, ':') && line->senses & IS_LOOSE && !line->isCode) {
        return chutes_note(&reader->report, line->first->line,
                           "line %d is skipped; a jump is written as '5 22', and a square's words "
                           "as 'words 5 TEXT'",
                           line->first->line);
    }
    if (isSkipped || verdict == ASIDE ||
        (chutes_Blocks_isKeyedSquare(line) && !(line->senses & KINDS))) {
        return skipTitle(reader, line);
    }
    return chutes_Line_isHeading(line) ? readHeading(reader, line) : readData(reader, line);
}

static bool readLine(Reader *reader, Line *line) {
    Draft *draft = &reader->draft;
    chutes_Sentence_findKinds(line, reader->table.delimiter != 0);
    const Lexeme *end = chutes_Blocks_join(draft, line);
    if (end != NULL) {
        return readRecord(reader, line, end);
    }
    chutes_Blocks_dropOther(draft, line);
    bool isRule = false;
    if (!chutes_RuleLines_read(&reader->rules, &reader->report, line, &isRule)) {
        return false;
    }
    if (isRule || (!(line->senses & HAS_DIGIT) && line->unclosed <= 0 &&
                   chutes_Table_readHeader(&reader->table, draft, line))) {
        return true;
    }
    chutes_Table_readRow(&reader->table, draft, line);
    if (Line_isEmpty(line) || chutes_OwnLines_read(&reader->own, &reader->report, line) ||
        chutes_Table_isPlainSquare(&reader->table, draft, line)) {
        return true;
    }
    chutes_Sentence_dropLabels(draft, line, &reader->lastLabel);
    return readOtherLine(reader, line);
}

/* Whether some line names a kind and then opens a list or a block, as "ladders = {" does. */
static bool findNamedList(const Lexeme *token) {
    bool afterKind = false;
    bool afterLink = false;
    for (; !is(token, TOKEN_END); token++) {
        if (afterLink && is(token, TOKEN_OPEN | TOKEN_NEWLINE)) {
            return true;
        }
        afterKind = says(token, KINDS) || (afterKind && !is(token, TOKEN_NEWLINE) && !afterLink);
        afterLink = (afterKind && is(token, TOKEN_COLON | TOKEN_ARROW)) ||
                    (afterLink && is(token, TOKEN_WORD));
    }
    return false;
}

static bool readLines(Reader *reader, Lexeme *first) {
    chutes_Report_recognize(&reader->report, first);
    reader->draft.hasNamedList = findNamedList(first);
    for (reader->next = first; !is(reader->next, TOKEN_END);) {
        Line line = chutes_Line_at(reader->next);
        reader->next = line.end + 1;
        if ((!Line_isEmpty(&line) || is(line.start, TOKEN_BULLET)) && !readLine(reader, &line)) {
            return false;
        }
        if (Line_isEmpty(&line) && reader->next == line.end + 1 && line.end->extent > 2) {
            lookIntoComment(reader, line.end);
        }
    }
    return true;
}

/* Hands over what the file says besides its board. */
static bool handOver(Reader *reader, const Board *board, Rules *rules) {
    *rules = chutes_RuleLines_apply(&reader->rules);
    reader->report.details->columns = reader->draft.shownColumns;
    return chutes_OwnLines_apply(&reader->own, &reader->report, board, rules);
}

ChutesStatus BoardFile_read(Board **board, Rules *rules, BoardDetails *details, FILE *in,
                            const BoardFileOptions *options) {
    *board = NULL;
    memset(details, 0, sizeof *details);
    Reader reader = {.report.file = options != NULL ? *options : (BoardFileOptions){0},
                     .report.details = details,
                     .draft.report = &reader.report};
    char *text = NULL;
    ChutesStatus status = chutes_Text_read(&reader.report, in, &text);
    Lexeme *tokens = status == CHUTES_OK ? malloc((strlen(text) + 1) * sizeof *tokens) : NULL;
    if (tokens != NULL) {
        chutes_Lexer_cut(text, 1, tokens);
        status = readLines(&reader, tokens + 1) ? chutes_Draft_build(&reader.draft, board)
                                                : CHUTES_BAD_BOARD_FILE;
    } else if (status == CHUTES_OK) {
        status = CHUTES_OUT_OF_MEMORY;
    }
    if (status == CHUTES_OK && !handOver(&reader, *board, rules)) {
        Board_free(*board);
        *board = NULL;
        status = CHUTES_BAD_BOARD_FILE;
    }
    free(tokens);
    free(text);
    return status;
}
