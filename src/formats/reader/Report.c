#include "Report.h"

#include <stdarg.h>
#include <string.h>

#include "house/Printable.h"

enum {
    LONGEST_MESSAGE = 500,
    FEWEST_SQUARE_OBJECTS = 4
};

Quote chutes_quote(const char *start, const char *end) {
    Quote quote;
    const char *rest =
        chutes_Printable_escape(quote.text, LONGEST_QUOTE, start, (size_t)(end - start));
    memcpy(quote.text + strlen(quote.text), "...", rest < end ? sizeof "..." : 0);
    return quote;
}

bool chutes_fail(Report *report, int line, const char *format, ...) {
    const BoardFileOptions *file = &report->file;
    if (file->messages != NULL) {
        fprintf(file->messages,
                line > 0 ? "%s:%d: " : "%s: ", file->name != NULL ? file->name : "board", line);
        va_list arguments;
        va_start(arguments, format);
        vfprintf(file->messages, format, arguments);
        va_end(arguments);
        fputc('\n', file->messages);
    }
    return false;
}

bool chutes_failAt(Report *report, const Lexeme *token, const char *cause) {
    if (report->seemsToBe != NULL) {
        return chutes_fail(report, report->seemsOnLine,
                           "this seems to be %s, which is not read; " PLAIN_FORM,
                           report->seemsToBe);
    }
    if (token == NULL) {
        return chutes_fail(report, 1, "%s; " PLAIN_FORM, cause);
    }
    const char *start = token->start;
    while (start[-1] != '\n' && start[-1] != '\r') {
        start--;
    }
    start += strspn(start, " \t");
    const Quote line = chutes_quote(start, start + strcspn(start, "\r\n"));
    return chutes_fail(report, token->line, "cannot read '%s': %s; " PLAIN_FORM, line.text, cause);
}

bool chutes_expected(Report *report, const char *what, const Lexeme *instead) {
    const char *fault = "is not ";
    if (is(instead, TOKEN_BAD_NUMBER)) {
        const bool isGrouped = instead->number > 0 && !says(instead, IS_AREA);
        what = "";
        fault = instead->number < 0                ? "is negative"
                : instead->number > LARGEST_NUMBER ? "is too large"
                : isGrouped                        ? "has a thousands separator"
                                                   : "is not a whole number";
    }
    char cause[LONGEST_MESSAGE];
    snprintf(cause, sizeof cause, "'%s' %s%s",
             chutes_quote(instead->start, Lexeme_end(instead)).text, fault, what);
    return chutes_failAt(report, instead, cause);
}

bool chutes_note(Report *report, int line, const char *format, ...) {
    char text[LONGEST_MESSAGE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    uint32_t hash = 0;
    for (const char *at = text; *at != '\0'; at++) {
        hash = 31 * hash + (unsigned char)*at;
    }
    for (int i = 0; i < report->notes; i++) {
        if (report->noteHashes[i] == hash) {
            return true;
        }
    }
    if (report->notes <= MOST_NOTES) {
        chutes_fail(report, line, "note: %s",
                    report->notes < MOST_NOTES ? text : "notes stop here");
        report->noteHashes[report->notes++] = hash;
    }
    return true;
}

/* ---- Files that are not read ---- */

static const char *findSign(const Lexeme *token) {
    const bool startsLine = is(token - 1, TOKEN_NEWLINE);
    if (chutes_match(token->start, ".put( .add( .append( .set( ==_") > 0 ||
        (startsLine && chutes_match(token->start, "if~( for~( def_ case_ switch function_") > 0)) {
        return "program logic";
    }
    const bool isSql = chutes_match(token->start, "insert_into_ create_table_") > 0;
    return isSql ? "SQL" : startsLine && isMark(token, '<') ? "XML" : NULL;
}

void chutes_Report_recognize(Report *report, const Lexeme *tokens) {
    int objects = 0; /* whose first numbers count up from 1, with no "from" among them */
    bool opensObject = false;
    for (const Lexeme *token = tokens; !is(token, TOKEN_END) && report->seemsToBe == NULL;
         token++) {
        opensObject |= isMark(token, '{');
        if (says(token, SAYS_FROM | SAYS_EITHER_END)) {
            objects = 0;
        } else if (opensObject && is(token, TOKEN_NUMBER)) {
            objects = token->number == objects + 1 ? objects + 1 : 0;
            opensObject = false;
        }
        report->seemsOnLine = token->line;
        report->seemsToBe = objects == FEWEST_SQUARE_OBJECTS
                                ? "a list with an object for each square"
                                : findSign(token);
    }
}
