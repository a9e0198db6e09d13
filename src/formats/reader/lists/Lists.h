/* The stage that reads a list of questions. Each part below is one file, and calls only those above
 * it. A list is first cut into cards, one for each row. Then the cards that are no questions, such
 * as a title or a line with an answer, are taken out. */
#ifndef CHUTES_LISTS_H
#define CHUTES_LISTS_H

#include "formats/reader/data/Data.h"

#define NAME_COLUMNS "put a first row such as 'Question,Answer' that names the columns"
#define KEEP_WHOLE "to take each line as it is, put the line 'Question' first"

enum {
    MOST_TITLE_LINES = 6,
    LONGEST_CELL = 2000, /* in bytes, which is more than any question with its answer */
    MOST_CARDS =
        2 * CHUTES_MAX_SQUARES + MOST_TITLE_LINES /* since an answer may have its own line */
};

/* What stands before a line's text. */
typedef enum Label {
    LABEL_NONE,
    LABEL_BULLET,
    LABEL_NUMBER,   /* "3." */
    LABEL_LETTER,   /* "c)" */
    LABEL_QUESTION, /* "Q3:" */
    LABEL_ANSWER
} Label;

typedef struct Card {
    Place place;
    Excerpt question;
    Excerpt answer;
    Label label;
    int number; /* of the label, or 0 */
    bool followsBlank;
} Card;

typedef struct List {
    Draft draft;
    bool isCsv; /* by its name */
    char *room; /* for the cells of the rows that are yet to be cut */
    Card cards[MOST_CARDS];
    int count;
} List;

/* ---- Wording: what a line's own words say of it. */

int chutes_Wording_countWords(Excerpt text);

bool chutes_Wording_endsWith(Excerpt text, const char *bytes);

bool chutes_Wording_asks(Excerpt text);

/* It has more than a bare number, and no word of three letters. */
bool chutes_Wording_isSum(Excerpt text);

/* It begins with a word such as "Spell". */
bool chutes_Wording_isOrder(Excerpt text);

/* It is any of those, or has a blank to fill. */
bool chutes_Wording_isTask(Excerpt text);

/* Whether any of its words is in the list. */
bool chutes_Wording_hasWord(Excerpt text, const char *wordList);

/* The card with any label moved out of its question. A bare number is one only if it is the one
 * that is due. */
Card chutes_Wording_takeLabel(Card card, int due);

/* ---- Rows: cuts the list into cards. */

/* The rows from `at` on, where the question and the answer are in those columns. -1 is for none. */
typedef struct Layout {
    char delimiter;
    int question;
    int answer;
    int label;   /* a column of numbers or bullets */
    int columns; /* past which a row must be empty */
} Layout;

/* The cells go to the draft's scratch. Returns the next row. */
const char *chutes_Rows_cut(List *list, CsvRow *row, const char *at, char delimiter);

int chutes_Rows_countFilled(const CsvRow *row);

void chutes_Rows_read(List *list, const char *at, Layout layout);

/* ---- Headed: a sheet whose first row, after any titles, names its columns. */

/* Returns false, and reads nothing, if there is no such row. The delimiter is 0 unless stated. */
bool chutes_Headed_read(List *list, const char *at, char delimiter);

/* ---- Headless: a list with no such row. */

/* Returns whether it has a column of answers. */
bool chutes_Headless_read(List *list, const char *at, char delimiter);

/* ---- Lines: finds the labels and the answers that are typed into the cards' own text. */

/* With `isSheet`, a label is text unless most cards have one. */
void chutes_Lines_takeLabels(List *list, bool isSheet);

/* Past the last question mark, or NULL. */
const char *chutes_Lines_findEndOfQuestion(Excerpt text);

void chutes_Lines_takeAnswers(List *list);

/* ---- Strays: the cards that may be no questions. */

/* Refuses a line such as "Round 2". */
void chutes_Strays_refuseParts(List *list);

/* Takes titles off the top, and refuses a list with anything else that may be no question. */
void chutes_Strays_judge(List *list);

#endif
