#include "Lists.h"

#include <string.h>

static const Excerpt NO_TEXT = {"", 0};

static const char *cutInto(char *room, CsvRow *row, const char *at, char delimiter) {
    chutes_Csv_cutRow(row, at, delimiter, room);
    const Excerpt line = chutes_Excerpt_between(at, row->end);
    const bool isRuler =
        chutes_Excerpt_holds(line, "---") && chutes_Excerpt_strip(line, "-|: ").length == 0;
    const bool isFence = row->count == 1 && chutes_Excerpt_startsWith(line, "```");
    if (row->count == MOST_CELLS) {
        /* The last holds the rest of the row, which may be empty cells. */
        row->cells[MOST_CELLS - 1] = chutes_Excerpt_strip(row->cells[MOST_CELLS - 1], ",; ");
    }
    if (isRuler || isFence) { /* which Markdown has */
        row->count = 0;
    }
    return chutes_Excerpt_getNextLine(line);
}

const char *chutes_Rows_cut(List *list, CsvRow *row, const char *at, char delimiter) {
    return cutInto(list->draft.scratch, row, at, delimiter);
}

int chutes_Rows_countFilled(const CsvRow *row) {
    int filled = 0;
    for (int i = 0; i < row->count; i++) {
        filled += row->cells[i].length > 0;
    }
    return filled;
}

static Excerpt getCell(const CsvRow *row, int column) {
    return column >= 0 && column < row->count ? row->cells[column] : NO_TEXT;
}

static int findFilled(const CsvRow *row, int column) {
    while (column < row->count && row->cells[column].length == 0) {
        column++;
    }
    return column;
}

/* In plain text tabs may indent a line, or follow its label, so each row has a layout of its own.
 */
static Layout findOwnLayout(const CsvRow *row, int due) {
    Layout layout = {.label = -1, .question = findFilled(row, 0)};
    const Card labelled =
        chutes_Wording_takeLabel((Card){.question = row->cells[layout.question]}, due);
    if (labelled.question.length == 0 && chutes_Rows_countFilled(row) > 1) {
        layout.label = layout.question;
        layout.question = findFilled(row, layout.label + 1);
    }
    layout.answer = findFilled(row, layout.question + 1);
    layout.columns = layout.answer + 1;
    return layout;
}

static void addCard(List *list, const CsvRow *row, Layout layout, Card card) {
    Report *report = &list->draft.report;
    const int due = list->count > 0 ? list->cards[list->count - 1].number + 1 : 1;
    const bool isTitle = layout.label >= 0 && due == 1 && chutes_Rows_countFilled(row) == 1;
    if (layout.question < 0 || isTitle) {
        layout = findOwnLayout(row, due);
    }
    card.question = getCell(row, layout.label);
    card = chutes_Wording_takeLabel(card, due);
    card.question = getCell(row, layout.question);
    card.answer = getCell(row, layout.answer);
    if (findFilled(row, layout.columns) < row->count) {
        chutes_Report_refuse(
            report,
            "this row has %d cells; keep only a question and its answer, with quotation marks "
            "round one that holds a comma or a semicolon, or " NAME_COLUMNS,
            chutes_Rows_countFilled(row));
    } else if (card.question.length == 0 && card.answer.length > 0) {
        chutes_Report_refuse(report, "this row has an answer, but no question");
    } else if (card.question.length > LONGEST_CELL) {
        chutes_Draft_keepText(&list->draft, &(char *){NULL}, card.question); /* which refuses it */
    } else if (list->count == MOST_CARDS) {
        chutes_Report_refuse(report, "no board has room for more than %d questions",
                             CHUTES_MAX_SQUARES);
    } else if (card.question.length > 0) {
        list->cards[list->count++] = card;
    }
}

/* Only a spreadsheet puts quotation marks round a line that they are no part of. */
static void keepQuotation(List *list, CsvRow *row, const char *at) {
    const Excerpt line = chutes_Excerpt_trim(chutes_Excerpt_between(at, row->end));
    const bool isQuotation =
        row->count == 1 && *line.start == '"' && line.length == row->cells[0].length + 2;
    if (isQuotation && !list->isCsv && chutes_Excerpt_find(line, "\t\n") == NULL) {
        memcpy(list->room, line.start, (size_t)line.length);
        list->room[line.length] = '\0';
        row->cells[0] = (Excerpt){list->room, line.length};
    }
}

/* Markdown sets words off with stars, as in "**Answer:** 8". Those of "2 * 3" and "2**3" stay. */
static void dropEmphasis(Excerpt *cell) {
    for (char *open = strchr(cell->start, '*'); open != NULL; open = strchr(open + 1, '*')) {
        const size_t stars = strspn(open, "*");
        char *close = strchr(open + stars, '*');
        if ((open == cell->start || open[-1] == ' ') && open[stars] != ' ' && close != NULL &&
            close[-1] != ' ' && strspn(close, "*") == stars &&
            strchr(" .,:?!)", close[stars]) != NULL) {
            memmove(close, close + stars, strlen(close + stars) + 1);
            memmove(open, open + stars, strlen(open + stars) + 1);
        }
    }
    *cell = chutes_Excerpt_ofLine(cell->start);
}

void chutes_Rows_read(List *list, const char *at, Layout layout) {
    Card card = {0};
    while (*at != '\0' && list->draft.report.status == CHUTES_OK) {
        CsvRow row;
        card.place = list->draft.report.place = at;
        at = cutInto(list->room, &row, at, layout.delimiter);
        const bool isBlank = chutes_Rows_countFilled(&row) == 0;
        if (!isBlank) {
            keepQuotation(list, &row, card.place);
            if (!list->isCsv && row.count == 1 && row.cells[0].length <= LONGEST_CELL) {
                dropEmphasis(&row.cells[0]);
            }
            addCard(list, &row, layout, card);
            list->room += row.end - card.place + 1;
        }
        card.followsBlank = isBlank;
    }
}
