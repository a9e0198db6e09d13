#include "Lists.h"

#define LEFT_OUT                                                                                     \
    "# no nr n° nº num number id type topic category subject points marks score level difficulty " \
    "notes note tags round week time date done used"
#define CHOICES "b option options choice choices wrong incorrect distractor"

enum {
    LONGEST_NAME = 5 /* in words */
};

typedef struct Heading {
    CsvRow row;
    Layout layout;
    const char *below;
    int names;       /* of the question and the answer, how many it has */
    bool hasChoices; /* or two columns of one name */
} Heading;

/* 2 for a name such as "Correct answer", 1 for one such as "Back", and 0 for none. */
static int rankName(List *list, Excerpt name, Role role) {
    if (chutes_Excerpt_isOneOf(name, role == ROLE_QUESTION ? QUESTION_CELLS : ANSWER_CELLS)) {
        return 1;
    }
    const int words = chutes_Wording_countWords(name);
    if (words == 0 || words > LONGEST_NAME || chutes_Wording_asks(name) ||
        chutes_Wording_hasWord(name, LEFT_OUT) ||
        chutes_Field_find(&list->draft, name).role != role) {
        return 0;
    }
    return 2;
}

/* The column with the best name for a role, or -1. */
static int findColumn(List *list, Heading *heading, Role role) {
    int column = -1;
    int best = 0;
    bool isTied = false;
    for (int i = 0; i < heading->row.count; i++) {
        const int rank = rankName(list, heading->row.cells[i], role);
        if (rank > best) {
            best = rank;
            column = i;
            isTied = false;
        } else if (rank == best && rank > 0) {
            isTied = true;
        }
    }
    heading->hasChoices |= isTied;
    heading->names += column >= 0;
    return column;
}

/* With one name to go by, it must be a plain one, or "Answer this riddle" would pass for it. */
static bool isPlainHeading(List *list, const Heading *heading, bool isFirst) {
    const Role role = heading->layout.question >= 0 ? ROLE_QUESTION : ROLE_ANSWER;
    const Excerpt name =
        heading->row
            .cells[role == ROLE_QUESTION ? heading->layout.question : heading->layout.answer];
    if (chutes_Rows_countFilled(&heading->row) == 1) {
        return isFirst && chutes_Excerpt_isOneOf(
                              name, "question frage pregunta domanda pergunta vraag pertanyaan");
    }
    return rankName(list, name, role) == 2 && chutes_Wording_countWords(name) <= 2 &&
           chutes_Csv_findDelimiter(heading->below, SHEET_DELIMITERS) != 0;
}

static void cutHeading(List *list, Heading *heading, const char *at, char delimiter) {
    if (delimiter == 0) {
        delimiter = chutes_Csv_findDelimiter(at, SHEET_DELIMITERS);
    }
    *heading = (Heading){.layout = {(char)(delimiter != 0 ? delimiter : '\t'), .label = -1}};
    heading->below = chutes_Rows_cut(list, &heading->row, at, heading->layout.delimiter);
    heading->layout.question = findColumn(list, heading, ROLE_QUESTION);
    heading->layout.answer = findColumn(list, heading, ROLE_ANSWER);
    heading->layout.columns = heading->row.count;
}

/* Only titles may stand above it. Under a question, a row that looks like a heading is a question.
 */
static bool findHeading(List *list, Heading *heading, const char *at, char delimiter, int names) {
    int lines = 0;
    bool isUnderQuestion = false;
    for (bool followsBlank = true; *at != '\0' && lines <= MOST_TITLE_LINES; at = heading->below) {
        cutHeading(list, heading, at, delimiter);
        const int filled = chutes_Rows_countFilled(&heading->row);
        list->draft.report.place = at;
        if (!isUnderQuestion && heading->names == names &&
            (names == 2 || isPlainHeading(list, heading, followsBlank))) {
            return true;
        }
        const Excerpt first = filled > 0 ? heading->row.cells[0] : (Excerpt){"", 0};
        const bool isQuestion =
            (filled > 1 && !chutes_Wording_endsWith(first, ":")) || chutes_Wording_isTask(first);
        followsBlank = filled == 0;
        lines += !followsBlank;
        isUnderQuestion = (isUnderQuestion && !(followsBlank && lines == 1)) || isQuestion;
    }
    return false;
}

/* A column that is not known may hold the questions or the answers, if the heading names only the
 * other. Returns it, or -1 if there is none, or -2 if there are several. */
static int findUnknownColumn(const Heading *heading) {
    int unknown = -1;
    for (int i = 0; i < heading->row.count; i++) {
        const Excerpt name = heading->row.cells[i];
        const bool isTaken = i == heading->layout.question || i == heading->layout.answer;
        const bool isUnused =
            name.length == 0 && (i < heading->layout.question || heading->layout.question < 0);
        if (!isTaken && !isUnused && !chutes_Wording_hasWord(name, LEFT_OUT)) {
            unknown = unknown == -1 ? i : -2;
        }
    }
    return unknown;
}

bool chutes_Headed_read(List *list, const char *at, char delimiter) {
    Heading heading;
    if (!findHeading(list, &heading, at, delimiter, 2) &&
        !findHeading(list, &heading, at, delimiter, 1)) {
        return false;
    }
    Report *report = &list->draft.report;
    Layout layout = heading.layout;
    for (int i = 0; i < heading.row.count; i++) {
        heading.hasChoices |= chutes_Wording_hasWord(heading.row.cells[i], CHOICES);
    }
    while (layout.answer < 0 && heading.row.cells[layout.columns - 1].length == 0) {
        heading.row.count = --layout.columns; /* Whatever is under no name might be an answer. */
    }
    const int unknown = heading.names == 1 ? findUnknownColumn(&heading) : -1;
    if (heading.hasChoices) {
        chutes_Report_refuse(
            report,
            "a card has one question and one answer, and no columns of choices; write any choices "
            "into the question, and keep one column each for 'Question' and 'Answer'");
    } else if (layout.question < 0 && unknown < 0) {
        chutes_Report_refuse(
            report, "it is not clear which column holds the questions; name it 'Question'");
    } else if (layout.question < 0) {
        layout.question = unknown;
    } else if (unknown != -1) {
        chutes_Report_refuse(report, "it is not clear which column holds the answers, if any; name "
                                     "it 'Answer', or remove it or name it 'Notes'");
    } else if (heading.row.count == 1 && layout.delimiter == '\t') {
        layout.question = -1; /* It is plain text, in which an answer may follow a tab. */
    }
    chutes_Rows_read(list, heading.below, layout);
    return true;
}
