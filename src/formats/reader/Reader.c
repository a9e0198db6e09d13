/* Reads a board file. It reads the forms that it knows, and refuses the rest. This file offers
 * each line to the forms, in a fixed order. From there it goes one way, and each folder includes
 * only those below it:
 *
 *   data/    values that have names: a spreadsheet's rows, JSON, YAML and a program's lists
 *   typed/   what people type: a rule, a size, a square and what happens there, or pairs of squares
 *   draft/   what has been said so far, the one way to refuse, and the verdict on the whole file
 *   text/    bytes into a clause of meanings
 *
 * For example, "Square 14: go back 3 spaces" is no row and no list, so it is a typed line. Its
 * clause is SQUARE NUMBER COLON MOVE BACK NUMBER SQUARES. SquareLine knows how that begins, Action
 * knows how it goes on, and the draft gets a jump from 14 to 11. With one word that could change
 * the sense, such as "if" or "roll", neither knows it, and the file is refused. */
#include "chutes/BoardFile.h"

#include <stdlib.h>
#include <string.h>

#include "formats/reader/data/Data.h"

typedef struct Reader {
    Draft draft;
    Sheet sheet;
    UnknownLists unknownLists;
} Reader;

/* Past one space, which from a web page may be of the kind that does not break. */
static const char *skipSpace(const char *at) {
    if (strncmp(at, "\u00A0", strlen("\u00A0")) == 0) {
        return at + strlen("\u00A0");
    }
    return *at == ' ' ? at + 1 : at;
}

/* What follows the word and a space at the start of a line, or NULL. */
static const char *skipKeyword(Excerpt line, const char *word) {
    if (!chutes_Excerpt_startsWith(line, word)) {
        return NULL;
    }
    const char *rest = skipSpace(line.start + strlen(word));
    return rest > line.start + strlen(word) && rest < chutes_Excerpt_getEnd(line) ? rest : NULL;
}

/* "words 5 TEXT" and "answer 5 TEXT". The text is the rest of the line, whatever it holds. */
static bool readSquareText(Draft *draft, Excerpt line, const char *word, Meanings what) {
    const char *digits = skipKeyword(line, word);
    if (digits == NULL) {
        return false;
    }
    const char *end = digits + strspn(digits, " ");
    end += strspn(end, DIGITS);
    const int square = chutes_Entry_findNumber(draft, chutes_Excerpt_between(digits, end));
    end += *end == ':';
    const char *text = skipSpace(end);
    if (square < 0 || (text == end && *end != '\t') || text > chutes_Excerpt_getEnd(line)) {
        return false;
    }
    chutes_Draft_setText(draft, what, square,
                         chutes_Excerpt_between(text, chutes_Excerpt_getEnd(line)));
    return true;
}

static bool readOwnLine(Draft *draft, Excerpt line) {
    const char *title = skipKeyword(line, "title");
    if (title != NULL) {
        chutes_TypedLine_readTitle(draft,
                                   chutes_Excerpt_between(title, chutes_Excerpt_getEnd(line)));
        return true;
    }
    return readSquareText(draft, line, "words", QUESTION) ||
           readSquareText(draft, line, "answer", ANSWER);
}

/* A comment says nothing. But in Markdown it is a heading, which may be a mark's, or give the size.
 */
static void readMarkdownHeading(Draft *draft, Excerpt line) {
    const Clause clause = chutes_Draft_cut(draft, line);
    const Facts facts = chutes_Facts_find(clause);
    const Meanings known = MARKS | QUESTION | KINDS | SQUARES | PUNCTUATION;
    if (chutes_Excerpt_startsWith(line, "##") && clause.figures == 0 &&
        chutes_Clause_isMadeOf(clause, known)) {
        chutes_TypedLine_read(draft, line, false);
    } else if (draft->report.place == draft->report.text) {
        chutes_Draft_doubtSize(draft, facts.extent.size != 0 ? facts.extent.size : facts.area);
    }
}

static bool isVariable(Draft *draft, Excerpt text) {
    const char *equals = chutes_Excerpt_find(text, "=" DIGITS);
    return chutes_Excerpt_startsWith(text, "#define") ||
           (equals != NULL && *equals == '=' && chutes_Draft_cut(draft, text).figures == 1);
}

static const char *readTypedLine(Draft *draft, Excerpt line) {
    const char *next = line.start;
    const Excerpt text =
        chutes_Excerpt_trim(chutes_Comments_strip(line.start, draft->scratch, &next));
    if (text.start == NULL) {
        chutes_Report_refuse(&draft->report, "this '/*' is never closed");
    } else if (text.length == 0 && *line.start == '#') {
        readMarkdownHeading(draft, line);
    } else if (text.length > 0 && !chutes_Declarations_refuseOtherCode(draft, text)) {
        chutes_TypedLine_read(draft, text, isVariable(draft, text));
    }
    draft->linesRead += text.length > 0;
    return next;
}

/* Returns the start of what follows. */
static const char *readFrom(Reader *reader, const char *start) {
    Draft *draft = &reader->draft;
    const Excerpt line = chutes_Excerpt_trim(chutes_Excerpt_ofLine(start));
    draft->report.place = start;
    const char *next = chutes_Sheet_readRow(&reader->sheet, draft, start);
    if (next == NULL && (line.length == 0 || readOwnLine(draft, line))) {
        return chutes_Excerpt_getNextLine((Excerpt){start, 0});
    }
    const bool isComment = *line.start == '#' || *line.start == '/';
    if (next == NULL && !isComment) {
        next = chutes_Declarations_read(draft, &reader->unknownLists, start);
    }
    if (next == NULL && !isComment) {
        next = chutes_KeyLines_read(draft, start);
    }
    if (next == NULL && (!isComment || strchr(",;\t|", line.start[1]) != NULL)) {
        next = chutes_Sheet_readHeader(&reader->sheet, draft, start);
    }
    if (next == NULL && !isComment) {
        next = chutes_ContestGrid_read(draft, start);
    }
    if (next == NULL) {
        return readTypedLine(draft, line);
    }
    draft->linesRead++;
    return next;
}

static Board *readText(Reader *reader, Rules *rules) {
    Draft *draft = &reader->draft;
    Report *report = &draft->report;
    if (report->text[strspn(report->text, " \n")] == '\0') {
        chutes_Report_refuse(report, "there is nothing to read; if it comes through a pipe, the "
                                     "command before wrote no board");
    }
    for (const char *at = report->text; *at != '\0' && report->status == CHUTES_OK;) {
        const int added = draft->pairCount + draft->markCount;
        for (const char *next = readFrom(reader, at); at < next;
             at = chutes_Excerpt_getNextLine((Excerpt){at, 0})) {
            chutes_Review_read(draft, chutes_Excerpt_ofLine(at),
                               draft->pairCount + draft->markCount > added);
        }
    }
    chutes_Keys_finish(draft, &reader->unknownLists);
    return chutes_Verdict_reach(draft, rules);
}

ChutesStatus BoardFile_read(Board **board, Rules *rules, BoardDetails *details, FILE *in,
                            const BoardFileOptions *options) {
    *board = NULL;
    *details = (BoardDetails){0};
    Reader *reader = calloc(1, sizeof *reader);
    if (reader == NULL) {
        return CHUTES_OUT_OF_MEMORY;
    }
    Draft *draft = &reader->draft;
    draft->details = details;
    if (chutes_Draft_open(draft, in, options)) {
        *board = readText(reader, rules);
    }
    const ChutesStatus status = draft->report.status;
    if (status != CHUTES_OK) {
        BoardDetails_clear(details);
    }
    chutes_Draft_close(draft);
    free(reader);
    return status;
}
