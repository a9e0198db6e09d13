#include "Lists.h"

#include <string.h>

/* Markdown's rulers and fences count as empty lines, and so does a row of empty cells. */
static bool isBlank(Excerpt line) {
    return chutes_Excerpt_strip(line, SHEET_DELIMITERS " ").length == 0 ||
           (chutes_Excerpt_strip(line, "-|: ").length == 0 && chutes_Excerpt_holds(line, "---")) ||
           (chutes_Excerpt_startsWith(line, "```") &&
            chutes_Excerpt_find(line, SHEET_DELIMITERS) == NULL);
}

const char *chutes_Rows_cut(char *room, CsvRow *row, const char *at, char delimiter) {
    chutes_Csv_cutRow(row, at, delimiter, room);
    const Excerpt line = chutes_Excerpt_between(at, row->end);
    if (isBlank(line) && (row->count == 1 || delimiter == '|')) {
        row->count = 0;
    }
    return chutes_Excerpt_getNextLine(line);
}

/* Such a line may be a card, with an empty line under it by chance. */
static bool isCutAlike(Excerpt line, Excerpt next) {
    line = chutes_Excerpt_strip(line, SHEET_DELIMITERS " ");
    const char *joint = chutes_Excerpt_find(line, SHEET_DELIMITERS "=-:(");
    return joint != NULL && memchr(next.start, *joint, (size_t)next.length) != NULL;
}

const char *chutes_Rows_skipTitle(const char *top, bool needsLabels) {
    const char *afterGap = NULL;
    int lines = 0;
    int gaps = 0;
    bool followsBlank = false;
    bool isInTitle = true;
    for (const char *at = top; *at != '\0'; at = chutes_Excerpt_getNextLine((Excerpt){at, 0})) {
        const Excerpt line = chutes_Excerpt_trim(chutes_Excerpt_ofLine(at));
        if (isBlank(line)) {
            followsBlank = lines > 0;
            continue;
        }
        top = lines++ == 0 ? at : top;
        const bool isLabelled = isInTitle && chutes_Labels_isDue(chutes_Labels_cut(line), 1);
        if (isLabelled && followsBlank) {
            return at;
        }
        if (followsBlank && ++gaps == 1 && isInTitle &&
            !isCutAlike(chutes_Excerpt_ofLine(top), line)) {
            afterGap = at;
        }
        isInTitle &= !isLabelled && *line.start != '"' && !chutes_Signs_asks(line) &&
                     lines <= MOST_TITLE_LINES;
        followsBlank = false;
    }
    return gaps == 1 && afterGap != NULL && !needsLabels ? afterGap : top;
}

/* Markdown sets words off with stars, as in "**Answer:** 8". Those of "2 * 3" and "2**3" stay. */
static void dropEmphasis(char *line) {
    for (char *open = strchr(line, '*'); open != NULL; open = strchr(open + 1, '*')) {
        const size_t stars = strspn(open, "*");
        char *close = strchr(open + stars, '*');
        if ((open == line || open[-1] == ' ') && open[stars] != ' ' && close != NULL &&
            close[-1] != ' ' && strspn(close, "*") == stars &&
            strchr(" .,:?!)", close[stars]) != NULL) {
            memmove(close, close + stars, strlen(close + stars) + 1);
            memmove(open, open + stars, strlen(open + stars) + 1);
        }
    }
}

/* Only a spreadsheet puts quotation marks round a line that they are no part of. */
static const char *readLine(List *list, Card *card, char *room, const Sign *sign) {
    const Excerpt line = chutes_Excerpt_ofLine(card->place);
    const char *next = chutes_Excerpt_getNextLine(line);
    if (list->isCsv && *card->place == '"') {
        CsvRow row;
        next = chutes_Rows_cut(room, &row, card->place, '\r'); /* which the text no longer has */
    } else {
        memcpy(room, line.start, (size_t)line.length);
        room[isBlank(line) ? 0 : line.length] = '\0';
    }
    if (!list->isCsv) {
        dropEmphasis(room);
    }
    card->question = chutes_Excerpt_trim(chutes_Excerpt_ofLine(room));
    if (sign != NULL && card->question.length > 0 && !chutes_Signs_split(sign, card)) {
        chutes_Report_refuse(&list->draft.report,
                             "every line must have the form '%s', with the sign exactly once",
                             sign->heading);
    }
    return next;
}

static const char *readRow(List *list, Card *card, char *room, Form form) {
    CsvRow row;
    const char *next = chutes_Rows_cut(room, &row, card->place, form.delimiter);
    for (int column = 0; column < row.count; column++) {
        card->question = column == form.question ? row.cells[column] : card->question;
        card->answer = column == form.answer ? row.cells[column] : card->answer;
        if (column >= form.columns && row.cells[column].length > 0) {
            chutes_Report_refuse(&list->draft.report,
                                 "this row has more cells than headings; name each column, and put "
                                 "quotation marks round a cell with a comma in it");
        }
    }
    return next;
}

void chutes_Rows_read(List *list, const char *at, Form form) {
    Report *report = &list->draft.report;
    list->count = 0;
    for (char *room = list->room; *at != '\0' && report->status == CHUTES_OK;) {
        Card card = {at, {"", 0}, {"", 0}};
        report->place = at;
        at = form.delimiter != 0 ? readRow(list, &card, room, form)
                                 : readLine(list, &card, room, form.sign);
        room += at - card.place;
        if (card.question.length == 0 && card.answer.length > 0) {
            chutes_Report_refuse(report, "this row has an answer, but no question");
        } else if (card.question.length > 0 && list->count < MOST_CARDS) {
            list->cards[list->count++] = card;
        }
    }
    if (form.delimiter == 0 && form.sign == NULL) {
        chutes_Labels_takeAnswerLines(list);
    }
    chutes_Labels_takeOff(list);
    for (const Card *card = list->cards; card < list->cards + list->count; card++) {
        if (chutes_Excerpt_find(card->question, "\t") || chutes_Excerpt_find(card->answer, "\t")) {
            chutes_Report_refuse(chutes_Report_at(report, card->place),
                                 "if an answer follows the tab, the first line must be "
                                 "'Question\\tAnswer'; if not, put a space in place of the tab");
        }
    }
}
