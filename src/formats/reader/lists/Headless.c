#include "Lists.h"

#include <string.h>

/* What the list is like, if it is cut at one delimiter. */
typedef struct Survey {
    char delimiter;
    int records;
    int titles;        /* records at the top that do not have the delimiter */
    int cut;           /* records that have it */
    int likeCells;     /* of those, how many look like a spreadsheet's and not like sentences */
    int likeSentences; /* and how many are one question with a comma in it */
    bool hasStrayQuote;
    int pairs;  /* records with two cells filled, or more */
    int labels; /* of those, how many begin with a bare label, such as their number */
    bool isUsed[MOST_CELLS];
} Survey;

static void surveyRow(Survey *survey, const CsvRow *row, const char *at) {
    const Excerpt line = chutes_Excerpt_between(at, row->end);
    const Excerpt first = row->cells[0];
    const char *joint = chutes_Excerpt_find(line, (char[]){survey->delimiter, '\0'});
    const bool isSpaced = joint[1] == ' ' && survey->delimiter == ',';
    const bool isDecimal = survey->delimiter == ',' && chutes_Wording_endsWith(first, DIGITS) &&
                           joint[1] != '\0' && strchr(DIGITS, joint[1]) != NULL;
    const bool endsSentence = chutes_Wording_endsWith(chutes_Excerpt_trim(line), "?.");
    survey->cut++;
    survey->likeCells += *at == '"' || chutes_Wording_endsWith(first, "?") ||
                         !(isSpaced || isDecimal || endsSentence);
    survey->likeSentences += (isSpaced || isDecimal) && chutes_Wording_endsWith(line, "?") &&
                             !chutes_Wording_asks(first);
    survey->hasStrayQuote |= row->hasStrayQuote;
}

static void surveyCells(Survey *survey, const CsvRow *row) {
    bool isFirst = true;
    survey->pairs++;
    for (int i = 0; i < row->count; i++) {
        if (row->cells[i].length > 0 && isFirst) {
            const Card card =
                chutes_Wording_takeLabel((Card){.question = row->cells[i]}, survey->pairs);
            survey->labels += card.question.length == 0;
            isFirst = false;
        }
        survey->isUsed[i] |= row->cells[i].length > 0;
    }
}

static Survey surveyList(List *list, const char *at, char delimiter) {
    Survey survey = {.delimiter = delimiter};
    while (*at != '\0' && survey.records <= MOST_CARDS) {
        CsvRow row;
        const char *next = chutes_Rows_cut(list, &row, at, delimiter);
        const int filled = chutes_Rows_countFilled(&row);
        survey.records += filled > 0;
        survey.titles += filled > 0 && row.count == 1 && survey.cut == 0;
        if (filled > 0 && row.count > 1) {
            surveyRow(&survey, &row, at);
        }
        if (filled > 1) {
            surveyCells(&survey, &row);
        }
        at = next;
    }
    return survey;
}

/* The next column from there on that holds anything, or MOST_CELLS. */
static int findUsed(const Survey *survey, int column) {
    while (column < MOST_CELLS && !survey->isUsed[column]) {
        column++;
    }
    return column;
}

static Layout layOut(const Survey *survey) {
    const bool hasLabels =
        survey->labels == survey->pairs &&
        (survey->pairs > 1 ||
         findUsed(survey, findUsed(survey, findUsed(survey, 0) + 1) + 1) < MOST_CELLS);
    Layout layout = {survey->delimiter, .label = hasLabels ? findUsed(survey, 0) : -1};
    layout.question = survey->pairs > 0 ? findUsed(survey, layout.label + 1) : -1;
    layout.answer = findUsed(survey, layout.question + 1);
    layout.columns = layout.answer + 1;
    return layout;
}

/* 0 if the delimiter is only a part of the text. The more, the better it fits. */
static int measureFit(const List *list, const Survey *survey) {
    const bool isInAll =
        survey->titles + survey->cut == survey->records && survey->cut > survey->titles;
    const bool isMeant = survey->delimiter == '\t' || survey->likeCells == survey->cut ||
                         (list->isCsv && survey->likeSentences < survey->cut);
    const bool isInSome =
        survey->cut > (list->isCsv ? 0 : survey->records / 2) && survey->likeCells == survey->cut;
    if (!(isInAll && isMeant) && !(isInSome && survey->delimiter != '\t')) {
        return 0;
    }
    const bool isNarrow = findUsed(survey, layOut(survey).columns) >= MOST_CELLS;
    const int order = survey->delimiter == '\t' ? 2 : survey->delimiter != '|';
    /* Each of these counts for more than all that follow it. */
    const int merits[] = {
        isInAll, !survey->hasStrayQuote, survey->titles == 0, order == 2, isNarrow, order == 1};
    int fit = 1;
    for (size_t i = 0; i < sizeof merits / sizeof merits[0]; i++) {
        fit = 2 * fit + merits[i];
    }
    return fit;
}

/* By the delimiter that fits best. With none, the list is plain text. */
static Layout chooseLayout(List *list, const char *at) {
    Layout layout = {'\t', .question = -1, .label = -1};
    int best = 0;
    bool isTied = false;
    for (const char *each = SHEET_DELIMITERS; *each != '\0'; each++) {
        const Survey survey = surveyList(list, at, *each);
        const int fit = measureFit(list, &survey);
        if (fit > best) {
            best = fit;
            layout = layOut(&survey);
            isTied = false;
        } else if (fit == best && fit > 0) {
            isTied = true;
        }
    }
    if (isTied) {
        chutes_Report_refuse(
            chutes_Report_at(&list->draft.report, at + strspn(at, " \n")),
            "every row has both a comma and a semicolon, and either may come before the answer; "
            "put a first row 'Question,Answer' or 'Question;Answer'");
    }
    return layout;
}

bool chutes_Headless_read(List *list, const char *at, char delimiter) {
    Layout layout;
    if (delimiter != 0) {
        const Survey survey = surveyList(list, at, delimiter);
        layout = layOut(&survey);
    } else {
        layout = chooseLayout(list, at);
    }
    chutes_Rows_read(list, at, layout);
    return layout.question >= 0 && layout.answer < MOST_CELLS;
}
