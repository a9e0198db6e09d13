/* Errors and notes. In every stage, a function that fails has reported why. */
#ifndef CHUTES_REPORT_H
#define CHUTES_REPORT_H

#include "Lexeme.h"
#include "chutes/BoardFile.h"
#include "formats/LikePrintf.h"

#define INDEX_NOTE "the first column has no name, so it is skipped as an index"
#define TWO_ROWS_NOTE                                                                              \
    "these two rows are read as pairs side by side; if one holds the starts and the other the "    \
    "ends, write one jump a line"
#define PLAIN_FORM "write just the jumps, one a line, such as '5 22'"

enum {
    MOST_NOTES = 20,
    LONGEST_QUOTE = 50
};

typedef struct Report {
    BoardFileOptions file;
    BoardDetails *details;
    const char *seemsToBe; /* a known kind of file that is not read, or NULL */
    int seemsOnLine;
    int notes;
    uint32_t noteHashes[MOST_NOTES + 1];
} Report;

/* The start of some text, safe to print. */
typedef struct Quote {
    char text[LONGEST_QUOTE + sizeof "..."];
} Quote;

Quote chutes_quote(const char *start, const char *end);

/* Says "NAME:LINE: cause", where line 0 is the whole file. Like the next two, it returns false. */
bool chutes_fail(Report *report, int line, const char *format, ...) LIKE_PRINTF(3, 4);

/* For text that makes no sense. It says what the file seems to be, or else quotes the token's line,
 * if there is a token, and gives the cause and the plain form. */
bool chutes_failAt(Report *report, const Lexeme *token, const char *cause);
bool chutes_expected(Report *report, const char *what, const Lexeme *instead);

/* A note that has been given is not given again, and after MOST_NOTES there are no more. True. */
bool chutes_note(Report *report, int line, const char *format, ...) LIKE_PRINTF(3, 4);

/* Looks through all the tokens for what the file seems to be. */
void chutes_Report_recognize(Report *report, const Lexeme *tokens);

#endif
