#include "Lists.h"

#include <string.h>

#define LEFT_OUT                                                                                     \
    "# no nr n° nº num number id type topic category subject points marks score level difficulty " \
    "notes note tags round week time date done used"
#define CHOICES "b option options choice choices wrong incorrect distractor"

typedef struct Heading {
    CsvRow row;
    Form form;
    const char *below;
    int filled;      /* cells */
    int names;       /* of the question and the answer, how many it has */
    bool hasChoices; /* or two columns of one name */
} Heading;

static bool hasWord(List *list, Excerpt name, const char *wordList) {
    return name.length > 0 &&
           (chutes_Excerpt_isOneOf(name, wordList) ||
            (name.length <= SHORT_QUOTE &&
             chutes_Clause_hasWord(chutes_Draft_cut(&list->draft, name), wordList)));
}

/* 2 for a name such as "Correct answer", 1 for one such as "Back", and 0 for none. A remark does
 * not count towards a name's length, as in Kahoot's "Answer 1 - max 75 characters". */
static int rankName(List *list, Excerpt name, Role role) {
    if (name.length > 0 &&
        chutes_Excerpt_isOneOf(name, role == ROLE_QUESTION ? QUESTION_CELLS : ANSWER_CELLS)) {
        return 1;
    }
    const char *remark = strstr(name.start, " - ");
    name = remark != NULL ? chutes_Excerpt_between(name.start, remark) : name;
    const bool isName = name.length > 0 && name.length <= LONGEST_NAME &&
                        !chutes_Excerpt_holds(name, "?") && !hasWord(list, name, LEFT_OUT);
    return isName && chutes_Field_find(&list->draft, name).role == role ? 2 : 0;
}

/* The column with the best name for a role, or -1. */
static int findColumn(List *list, Heading *heading, Role role) {
    int column = -1;
    int best = 0;
    bool isTied = false;
    for (int i = 0; i < heading->row.count; i++) {
        const int rank = rankName(list, heading->row.cells[i], role);
        isTied = rank < best ? isTied : rank == best && rank > 0;
        if (rank > best) {
            best = rank;
            column = i;
        }
    }
    heading->hasChoices |= isTied;
    heading->names += column >= 0;
    return column;
}

/* With one name to go by, it must be a plain one, or "Answer this riddle" would pass for it. */
static bool isPlainHeading(List *list, const Heading *heading, bool followsBlank) {
    const Role role = heading->form.question >= 0 ? ROLE_QUESTION : ROLE_ANSWER;
    const Excerpt name =
        heading->row.cells[role == ROLE_QUESTION ? heading->form.question : heading->form.answer];
    if (heading->filled == 1) {
        return followsBlank && chutes_Excerpt_isOneOf(name, QUESTION_WORD);
    }
    return rankName(list, name, role) == 2 && strchr(name.start, ' ') == strrchr(name.start, ' ') &&
           chutes_Csv_findDelimiter(heading->below, SHEET_DELIMITERS) != 0;
}

/* The sign of a line such as "Question = Answer", or NULL. */
static const Sign *findSign(Excerpt line) {
    for (const Sign *sign = chutes_SIGNS; sign->heading != NULL; sign++) {
        Card names = {.question = chutes_Excerpt_strip(line, "' \t")};
        if (line.length <= SHORT_QUOTE && chutes_Signs_split(sign, &names) &&
            chutes_Excerpt_isOneOf(chutes_Excerpt_strip(names.question, "?"),
                                   QUESTION_WORDS " " QUESTION_CELLS) &&
            chutes_Excerpt_isOneOf(names.answer, ANSWER_WORDS " " ANSWER_CELLS)) {
            return sign;
        }
    }
    return NULL;
}

/* Our advice writes a tab as \t, and people type what they see. */
static void spellOutTabs(Excerpt line) {
    const bool isAdvice =
        chutes_Excerpt_holds(line, "question\\t") || chutes_Excerpt_holds(line, "\\tquestion");
    for (char *at = (char *)line.start; isAdvice && at < chutes_Excerpt_getEnd(line); at++) {
        if (at[0] == '\\' && at[1] == 't') {
            at[0] = '\t';
            at[1] = ' ';
        }
    }
}

static void cutHeading(List *list, Heading *heading, Excerpt line) {
    spellOutTabs(line);
    const char delimiter = chutes_Csv_findDelimiter(line.start, SHEET_DELIMITERS);
    *heading = (Heading){.form = {.sign = findSign(line), .delimiter = delimiter}};
    heading->below = chutes_Rows_cut(list->room, &heading->row, line.start,
                                     (char)(delimiter ? delimiter : '\t'));
    for (int i = 0; i < heading->row.count; i++) {
        heading->filled += heading->row.cells[i].length > 0;
        heading->hasChoices |= hasWord(list, heading->row.cells[i], CHOICES);
    }
    heading->form.question = findColumn(list, heading, ROLE_QUESTION);
    heading->form.answer = findColumn(list, heading, ROLE_ANSWER);
    heading->form.columns = heading->row.count;
    heading->names = heading->form.sign != NULL ? 2 : heading->names;
}

/* Only titles may stand above it. Under a card, a row that looks like a heading is a card too. */
static bool findHeading(List *list, Heading *heading, const char *at, int names) {
    int lines = 0;
    bool isUnderCard = false;
    bool hasAsked = false;
    for (bool followsBlank = true; *at != '\0' && lines <= MOST_TITLE_LINES; at = heading->below) {
        cutHeading(list, heading, chutes_Excerpt_ofLine(at));
        list->draft.report.place = at;
        if (!isUnderCard && heading->names == names &&
            (names == 2 || isPlainHeading(list, heading, followsBlank))) {
            return true;
        }
        const Excerpt first = heading->row.cells[0];
        followsBlank = heading->filled == 0;
        lines += !followsBlank;
        isUnderCard |= heading->filled > 1 && !chutes_Excerpt_holds(first, ":");
        hasAsked |= chutes_Signs_asks(first);
        isUnderCard = (isUnderCard && !followsBlank) || (hasAsked && (lines > 1 || !followsBlank));
    }
    return false;
}

/* A column that is not known may hold the questions or the answers, if the heading names only the
 * other. Returns it, or -1 if there is none, or -2 if there are several. */
static int findUnknownColumn(List *list, const Heading *heading) {
    int unknown = -1;
    for (int i = 0; i < heading->row.count; i++) {
        const Excerpt name = heading->row.cells[i];
        const bool isTaken = i == heading->form.question || i == heading->form.answer;
        const bool isUnused =
            name.length == 0 && (i < heading->form.question || heading->form.question < 0);
        if (!isTaken && !isUnused && !hasWord(list, name, LEFT_OUT)) {
            unknown = unknown == -1 ? i : -2;
        }
    }
    return unknown;
}

static void readSheet(List *list, Heading *heading) {
    Report *report = &list->draft.report;
    Form form = heading->form;
    while (form.answer < 0 && heading->row.cells[form.columns - 1].length == 0) {
        heading->row.count = --form.columns; /* Whatever is under no name might be an answer. */
    }
    const int unknown = heading->names == 1 ? findUnknownColumn(list, heading) : -1;
    if (heading->hasChoices) {
        chutes_Report_refuse(
            report,
            "a card has one question and one answer, and no columns of choices; write any choices "
            "into the question, and keep one column each for 'Question' and 'Answer'");
    } else if (form.question < 0 && unknown < 0) {
        chutes_Report_refuse(
            report, "it is not clear which column holds the questions; name it 'Question'");
    } else if (form.question < 0) {
        form.question = unknown;
    } else if (unknown != -1) {
        chutes_Report_refuse(report, "it is not clear which column holds the answers, if any; name "
                                     "it 'Answer', or remove it or name it 'Notes'");
    }
    if (form.columns > 1 && strchr(heading->below, form.delimiter) == NULL) {
        chutes_Report_refuse(report, "no row below has the sign that is between these headings");
    }
    chutes_Rows_read(list, heading->below, form);
}

bool chutes_Headed_read(List *list, const char *at) {
    Heading heading;
    if (!findHeading(list, &heading, at, 2) && !findHeading(list, &heading, at, 1)) {
        return false;
    }
    const Sign *sign = heading.form.sign;
    if (sign == NULL && heading.form.delimiter != 0) {
        readSheet(list, &heading);
    } else {
        chutes_Rows_read(list, chutes_Rows_skipTitle(heading.below, sign == NULL),
                         (Form){.sign = sign});
    }
    return true;
}
