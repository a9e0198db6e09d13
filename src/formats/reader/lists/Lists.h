/* The stage that reads a list of questions. A list is judged by its shape, and never by the meaning
 * of its words, apart from the names of headings. Each part below is one file, and calls only those
 * above it. */
#ifndef CHUTES_LISTS_H
#define CHUTES_LISTS_H

#include "formats/reader/data/Data.h"

enum {
    MOST_TITLE_LINES = 6,
    LONGEST_NAME = 32,                      /* of a column, in bytes */
    MOST_CARDS = 2 * CHUTES_MAX_SQUARES + 1 /* since an answer may have a line of its own */
};

typedef struct Card {
    Place place;
    Excerpt question;
    Excerpt answer;
} Card;

typedef struct List {
    Draft draft;
    bool isCsv; /* by its name */
    char *room; /* for the text of the cards */
    Card cards[MOST_CARDS];
    int count;
} List;

/* ---- Signs: what may stand between a question and its answer on one line. */

typedef struct Sign {
    const char *heading;      /* the first line that shows it, such as "Question = Answer" */
    const char *spellings[4]; /* of which brackets have none */
} Sign;

extern const Sign chutes_SIGNS[]; /* The last has no heading. */

/* Moves the card's answer out of its question. False unless the sign is there exactly once. */
bool chutes_Signs_split(const Sign *sign, Card *card);

/* Whether the text ends in a question mark, or in the "=" of a sum. */
bool chutes_Signs_asks(Excerpt text);

/* ---- Labels: what may stand before a line's text, such as "3.", a bullet, "Q:" or "Answer:". */

typedef enum LabelKind {
    LABEL_NONE,
    LABEL_BULLET,
    LABEL_NUMBER,
    LABEL_QUESTION,
    LABEL_ANSWER
} LabelKind;

typedef struct Label {
    LabelKind kind;
    int number; /* or 0 */
    Excerpt rest;
} Label;

Label chutes_Labels_cut(Excerpt text);

/* Whether a list's card in that place, from 1, may have this label. */
bool chutes_Labels_isDue(Label label, int place);

/* Gives each line such as "Answer: 8" to the question above it. */
void chutes_Labels_takeAnswerLines(List *list);

/* Takes the labels off only if every card has one, and any numbers count from 1. */
void chutes_Labels_takeOff(List *list);

/* ---- Rows: cuts the list into cards. */

/* How every line is written. With neither a delimiter nor a sign, each is a whole question. */
typedef struct Form {
    const Sign *sign;
    char delimiter; /* of a sheet, whose columns follow. -1 is for no column. */
    int first;      /* after any index */
    int question;
    int answer;
    int columns; /* past which a row must be empty */
} Form;

/* The cells are copied to `room`. Returns the next row. */
const char *chutes_Rows_cut(char *room, CsvRow *row, const char *at, char delimiter);

/* Where the cards begin, if an empty line sets a title apart from them. `needsLabels` asks for the
 * further proof that the cards are numbered and the title is not. */
const char *chutes_Rows_skipTitle(const char *top, bool needsLabels);

/* Replaces the list's cards with those from `at` on. */
void chutes_Rows_read(List *list, const char *at, Form form);

/* ---- Headed: a list whose first line, after any titles, shows its form. */

/* Returns false, and reads nothing, if there is no such line. */
bool chutes_Headed_read(List *list, const char *at);

/* ---- Headless: any other list. It is read only if its shape allows one reading. */

void chutes_Headless_read(List *list, const char *at);

#endif
