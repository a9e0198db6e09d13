#include "Lists.h"

#include <string.h>

/* What sums are written with, byte by byte. */
#define ARITHMETIC DIGITS " +-*/:.,()%^×÷−–·²³"

/* Reads the list in that form, and returns the place where that fails, or NULL. It says nothing. */
static Place tryForm(List *list, const char *at, Form form) {
    const Report before = list->draft.report;
    list->draft.report = (Report){.text = before.text};
    chutes_Rows_read(list, at, form);
    const Place misfit = list->draft.report.status == CHUTES_OK ? NULL : list->draft.report.place;
    list->draft.report = before;
    return misfit;
}

/* ---- Sheets ---- */

/* A first column is an index only if it counts 1, 2, 3, and two columns are left without it. */
static bool hasIndex(List *list, const char *at, Form form) {
    bool counts = form.columns > 2 && tryForm(list, at, form) == NULL;
    for (int i = 0; counts && i < list->count; i++) {
        const Label label = chutes_Labels_cut(list->cards[i].question);
        counts = chutes_Labels_isDue(label, i + 1) && label.rest.length == 0;
    }
    return counts;
}

/* The likeliest columns, by the first row. The form has no delimiter if that row has one cell. */
static Form guessSheet(List *list, const char *at, char delimiter) {
    CsvRow row;
    chutes_Rows_cut(list->room, &row, at, delimiter);
    Form form = {.delimiter = (char)(row.count > 1 ? delimiter : 0), .answer = -1};
    int asking = -1;
    for (int column = row.count - 1; column >= 0; column--) {
        form.question = row.cells[column].length > 0 ? column : form.question;
        form.columns += form.columns > 0 || row.cells[column].length > 0;
        asking = chutes_Signs_asks(row.cells[column]) ? column : asking;
    }
    form.first = form.question + (form.delimiter != 0 && hasIndex(list, at, form));
    form.columns = form.columns > form.first + 2 ? form.columns : form.first + 2;
    form.question = asking >= form.first ? asking : form.first;
    form.answer = form.question + 1 < form.columns ? form.question + 1 : form.question - 1;
    return form;
}

static bool mayBeName(Excerpt cell) {
    return (*cell.start >= 'A' && *cell.start <= 'Z') || (unsigned char)*cell.start >= 0x80;
}

/* Two columns are read if every first cell asks. With a tab between them they are read anyway,
 * unless the first row may be headings, or the first column may be the numbers of a list. */
static bool readsAsSheet(List *list, const char *at, Form form) {
    if (form.delimiter == 0 || form.question != form.first || form.first + 2 != form.columns ||
        tryForm(list, at, form) != NULL) {
        return false;
    }
    bool allAsk = true;
    bool allAreAnswered = form.delimiter == '\t';
    for (int i = 0; i < list->count; i++) {
        allAsk &= chutes_Signs_asks(list->cards[i].question);
        allAreAnswered &= list->cards[i].answer.length > 0;
    }
    const Card *first = list->cards;
    return allAsk || (allAreAnswered && chutes_Labels_cut(first->question).rest.length > 0 &&
                      !(mayBeName(first->question) && mayBeName(first->answer)));
}

/* ---- Lines ---- */

/* The "x" of "7 x 8" is a sign, but that of "2x + 1" is to be found, and so is a blank. */
static bool isSum(Excerpt text) {
    for (const char *at = text.start; at < chutes_Excerpt_getEnd(text); at++) {
        const char next = at[1 + (at[1] == ' ')];
        const bool isTimes =
            (*at == 'x' || *at == 'X') && at > text.start && next >= '0' && next <= '9';
        if (!isTimes && strchr(ARITHMETIC, *at) == NULL) {
            return false;
        }
    }
    return chutes_Excerpt_find(text, DIGITS) != NULL && !chutes_Excerpt_holds(text, "..");
}

static bool readsAsSums(List *list, const char *at) {
    bool areSums = tryForm(list, at, (Form){.sign = &chutes_SIGNS[0]}) == NULL;
    for (const Card *card = list->cards; areSums && card < list->cards + list->count; card++) {
        areSums = isSum(card->question) && isSum(card->answer);
    }
    return areSums;
}

/* Takes the answer from a line such as "Name a metal. Answer: Tin". */
static void takeAnswerInLine(Card *card) {
    const char *end = chutes_Excerpt_getEnd(card->question);
    for (const char *at = card->question.start + 1; at < end && card->answer.length == 0; at++) {
        const Excerpt rest = chutes_Excerpt_between(at + 1, end);
        if (*at == ' ' && strchr("?.!_", at[-1]) != NULL &&
            chutes_Labels_cut(rest).kind == LABEL_ANSWER && !chutes_Excerpt_holds(rest, " b:")) {
            card->answer = chutes_Labels_cut(rest).rest;
            card->question = chutes_Excerpt_between(card->question.start, at);
        }
    }
}

/* A comma with no space after it may end a cell. */
static bool isWhole(Excerpt line) {
    for (const char *at = line.start; at < chutes_Excerpt_getEnd(line); at++) {
        if (strchr(",;|", *at) != NULL && at[1] != ' ') {
            return false;
        }
    }
    return chutes_Signs_asks(line);
}

/* The first line that may be something other than a whole question, or NULL. */
static Place findDoubt(List *list, const char *at) {
    const Place misfit = tryForm(list, at, (Form){0});
    for (Card *card = list->cards; misfit == NULL && card < list->cards + list->count; card++) {
        takeAnswerInLine(card);
        if (card->answer.length == 0 && !isWhole(card->question)) {
            return card->place;
        }
    }
    return misfit;
}

/* ---- Advice ---- */

/* Writes the line to add for a form, with the first card that it gives. A first line that alone
 * lacks the form may be a title. */
static void offer(List *list, const char *at, Form form, const char *heading) {
    const Report *report = &list->draft.report;
    const bool hasTitle = tryForm(list, at, form) == at && form.sign != NULL;
    const Place misfit =
        tryForm(list, hasTitle ? chutes_Excerpt_getNextLine((Excerpt){at, 0}) : at, form);
    if (misfit == NULL && list->count > hasTitle) {
        fprintf(report->file.messages,
                "  '%s' %s line %d gives the question \"%s\" and the answer \"%s\"\n", heading,
                hasTitle ? "in place of" : "above", chutes_Report_findLine(report, at),
                chutes_Report_quoteWhole(list->cards[0].question).text,
                chutes_Report_quoteWhole(list->cards[0].answer).text);
    } else if (list->count > 2 && (form.sign != NULL || form.delimiter != 0)) {
        fprintf(report->file.messages,
                "  The form %s fails at line %d, which you would have to mend first\n", heading,
                chutes_Report_findLine(report, misfit));
    }
}

static void offerSheet(List *list, const char *at, Form form) {
    const char *joint = form.delimiter == '\t' ? "\\t" : (char[]){form.delimiter, '\0'};
    char heading[(MOST_CELLS + 2) * sizeof "Question\\t"] = "";
    for (int i = 0, length = 0; i < form.columns; i++) {
        const char *name = i == form.question ? "Question" : i == form.answer ? "Answer" : "Notes";
        length += snprintf(heading + length, sizeof heading - (size_t)length, "%s%s",
                           i > 0 ? joint : "", name);
    }
    if (form.delimiter != 0) {
        offer(list, at, form, heading);
    }
}

/* No first line can mend a list whose cards take several lines, or that has parts. Its signs are
 * that only every second line asks, or that a line breaks the numbering. */
static void refuseStrayLine(List *list, const char *at) {
    int asking[2] = {0};
    int labelled = 0;
    Place stray = NULL;
    if (tryForm(list, at, (Form){0}) != NULL && strchr(at, '\t') == NULL) {
        chutes_Rows_read(list, at, (Form){0}); /* which gives the cause */
    }
    for (int i = 0; i < list->count; i++) {
        const bool isDue =
            chutes_Labels_isDue(chutes_Labels_cut(list->cards[i].question), labelled + 1);
        asking[i % 2] += chutes_Signs_asks(list->cards[i].question);
        stray = stray == NULL && !isDue ? list->cards[i].place : stray;
        labelled += isDue;
    }
    const bool alternates = asking[0] > 1 && asking[1] == 0 && 4 * asking[0] > list->count;
    if ((labelled > 1 && stray != NULL) || (alternates && list->count % 2 == 0)) {
        chutes_Report_refuse(
            chutes_Report_at(&list->draft.report,
                             labelled > 1 && stray ? stray : list->cards[1].place),
            "this may be an answer, a choice, a heading or the rest of a question; keep only the "
            "questions, each on one line and with any numbers counting 1, 2, 3, and put each "
            "answer on the next line, as in 'Answer: 8'; or for whole lines, put the line "
            "'Question' first");
    }
}

static void refuseWithAdvice(List *list, const char *at, Place doubt) {
    chutes_Report_refuse(
        chutes_Report_at(&list->draft.report, doubt),
        "the list can be read in more than one way, so add a line that shows its form; if the list "
        "begins with its own headings or title, put the new line in their place");
    for (const char *each = SHEET_DELIMITERS; *each != '\0'; each++) {
        const Form form = guessSheet(list, at, *each);
        offerSheet(list, at, form);
        if (form.question != form.first) {
            offerSheet(list, at,
                       (Form){NULL, form.delimiter, 0, form.first, form.first + 1, form.columns});
        }
    }
    for (const Sign *sign = chutes_SIGNS; sign->heading != NULL; sign++) {
        offer(list, at, (Form){.sign = sign}, sign->heading);
    }
    offer(list, at, (Form){0}, "Question");
}

void chutes_Headless_read(List *list, const char *at) {
    at = chutes_Rows_skipTitle(at, false);
    for (const char *each = SHEET_DELIMITERS; *each != '\0'; each++) {
        if (readsAsSheet(list, at, guessSheet(list, at, *each))) {
            return;
        }
    }
    refuseStrayLine(list, at);
    const Place doubt = readsAsSums(list, at) ? NULL : findDoubt(list, at);
    if (doubt != NULL && list->draft.report.status == CHUTES_OK) {
        refuseWithAdvice(list, at, doubt);
    }
}
