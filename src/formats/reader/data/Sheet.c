#include "Data.h"

#include <string.h>

#include "house/Bounds.h"

#define BLANK_ROW SHEET_DELIMITERS " -:\""

enum {
    LONGEST_NAME = 6 /* of a column, in words */
};

static bool isEnd(Role role) {
    return role >= ROLE_SQUARE && role <= ROLE_BOTTOM;
}

static bool isKnown(Role role) {
    return role > ROLE_RULE;
}

/* The next line that is more than blanks, commas or a Markdown ruler. */
static const char *findNextRow(const char *end) {
    const char *text = end + strspn(end, BLANK_ROW "\n");
    while (text > end && text[-1] != '\n') {
        text--;
    }
    return text > end ? text : "";
}

/* A row of kinds may stand over the names, as "Ladders,,Snakes," does. */
static void inheritKinds(Sheet *sheet, const Sheet *above) {
    for (int i = 0; i < sheet->count && i < above->count && above->delimiter == sheet->delimiter &&
                    above->isJustBegun;
         i++) {
        if (sheet->columns[i].field.kind == 0) {
            sheet->columns[i].field.kind = above->columns[i].field.kind;
        }
    }
}

/* A new group begins where a name comes again, or the kind changes. */
static void groupColumns(Sheet *sheet) {
    unsigned roles = 0;
    Meanings kind = 0;
    sheet->groups = 1;
    for (Column *column = sheet->columns; column < sheet->columns + sheet->count; column++) {
        const Field field = column->field;
        if (isKnown(field.role) && (roles & 1U << field.role || (field.kind | kind) == KINDS)) {
            sheet->groups++;
            roles = 0;
            kind = 0;
        }
        roles |= 1U << field.role;
        kind = isKnown(field.role) && field.kind != 0 ? field.kind : kind;
        column->group = sheet->groups - 1;
    }
}

/* Returns false if the cells cannot be names: they hold a number, or are a sentence cut at its
 * commas. */
static bool nameColumns(Sheet *sheet, Draft *draft, const CsvRow *row) {
    for (int i = 0; i < row->count; i++) {
        const Clause name = chutes_Draft_cut(draft, row->cells[i]);
        if (name.figures > 0 || name.end - name.first > LONGEST_NAME ||
            (name.has & IF && name.has & KINDS) || chutes_RuleSentence_turnsJumpsRound(name)) {
            return false;
        }
        Field *field = &sheet->columns[i].field;
        *field = chutes_Field_find(draft, row->cells[i]);
        if (row->cells[i].length == 0 && i > 0 && sheet->columns[i - 1].field.role == ROLE_PAIRS &&
            sheet->columns[i - 1].field.kind != 0) {
            sheet->columns[i - 1].field.role = ROLE_FROM;
            *field = (Field){ROLE_TO, sheet->columns[i - 1].field.kind};
        }
    }
    sheet->count = row->count;
    return true;
}

static bool areUsable(const Sheet *sheet) {
    Entry names = {0};
    int lists = 0;
    for (const Column *column = sheet->columns; column < sheet->columns + sheet->count; column++) {
        names.values[column->field.role] = (Excerpt){"", 0};
        lists += column->field.role >= ROLE_MISS_TURN;
    }
    return chutes_Entry_isComplete(&names) || lists >= 2 ||
           (chutes_Entry_has(&names, ROLE_PAIRS) && chutes_Entry_has(&names, ROLE_TYPE));
}

/* Whether two cells with names stand over cells that are numbers. */
static bool headsNumbers(Draft *draft, const Sheet *sheet, const CsvRow *row, const char *below) {
    bool isNamed[MOST_CELLS] = {0};
    int names = 0;
    for (int i = 0; i < row->count; i++) {
        isNamed[i] = !chutes_Clause_isMadeOf(chutes_Draft_cut(draft, row->cells[i]), PUNCTUATION);
        names += isNamed[i];
    }
    CsvRow next;
    chutes_Csv_cutRow(&next, below, sheet->delimiter, draft->scratch);
    int numbers = 0;
    for (int i = 0; i < next.count; i++) {
        const Clause cell = chutes_Draft_cut(draft, next.cells[i]);
        numbers += isNamed[i] && cell.figures == 1 && chutes_Clause_isMadeOf(cell, NUMBER | SIGNED);
    }
    return names >= 2 && numbers >= 2;
}

/* Bare pairs may follow only columns that are simply a start and then an end. */
static void beginRows(const Sheet *sheet, Draft *draft) {
    const bool isPlain = sheet->columns[0].field.role <= ROLE_FROM &&
                         sheet->columns[1].field.role == ROLE_TO &&
                         sheet->columns[0].field.role >= ROLE_SQUARE;
    Meanings heading = draft->section.heading & KINDS;
    if (!isPlain) {
        heading |= LENGTH;
    }
    chutes_Section_begin(&draft->section, &draft->report, heading != 0 ? heading : JUMPS,
                         draft->pairCount);
    draft->section.isInsideBoard = true;
}

static bool hasOnlyKnownNames(const Sheet *sheet, const CsvRow *row) {
    for (int i = 0; i < sheet->count; i++) {
        if (!isKnown(sheet->columns[i].field.role) && row->cells[i].length > 0) {
            return false;
        }
    }
    return true;
}

/* Words with only spaces between them are more often a title, as "Back to start" is. */
static bool isHeader(const Sheet *sheet, const CsvRow *row, const char *below) {
    if (!areUsable(sheet)) {
        return false;
    }
    if (sheet->delimiter != ' ') {
        return hasOnlyKnownNames(sheet, row) ||
               chutes_Csv_findDelimiter(below, SHEET_DELIMITERS) == sheet->delimiter;
    }
    const bool isRowBelow =
        chutes_Excerpt_find(chutes_Excerpt_trim(chutes_Excerpt_ofLine(below)), " ") != NULL;
    return hasOnlyKnownNames(sheet, row) && sheet->columns[0].field.role != ROLE_PAIRS &&
           isRowBelow;
}

const char *chutes_Sheet_readHeader(Sheet *sheet, Draft *draft, const char *line) {
    if (strchr("\n", line[strspn(line, BLANK_ROW)]) != NULL) {
        return NULL;
    }
    const char delimiter = chutes_Csv_findDelimiter(line, SHEET_DELIMITERS);
    Sheet next = {.delimiter = (char)(delimiter != 0 ? delimiter : ' '), .isJustBegun = true};
    CsvRow row;
    chutes_Csv_cutRow(&row, line, next.delimiter, draft->scratch);
    if (row.count < 2 || !nameColumns(&next, draft, &row)) {
        return NULL;
    }
    const char *below = findNextRow(row.end);
    if (!isHeader(&next, &row, below)) {
        if (delimiter != 0 && headsNumbers(draft, &next, &row, below)) {
            chutes_Report_refuse(&draft->report,
                                 "these columns are not known, so their numbers may be squares or "
                                 "distances; name them 'From,To' for squares, or as in "
                                 "'Square,Spaces forward' for distances (" OTHER_LANGUAGE ")");
        }
        return NULL;
    }
    inheritKinds(&next, sheet);
    groupColumns(&next);
    *sheet = next;
    beginRows(sheet, draft);
    return chutes_Excerpt_getNextLine((Excerpt){row.end, 0});
}

/* "NaN,38" and "about 3,+19" are rows with a bad square, but "Size,30" is no row. */
static bool isSpoiltRow(const Sheet *sheet, Draft *draft, const CsvRow *row, int square) {
    const bool hasKnownWord = !chutes_Clause_isMadeOf(chutes_Draft_cut(draft, row->cells[square]),
                                                      UNKNOWN | NAME | FIGURES | SYMBOL | STOP);
    const bool isComment =
        *row->cells[0].start == '#' && strchr(" " DIGITS, row->cells[0].start[1]) != NULL;
    if (hasKnownWord || isComment || row->count != sheet->count || square + 1 == row->count ||
        sheet->delimiter == ' ') {
        return false;
    }
    const Clause next = chutes_Draft_cut(draft, row->cells[square + 1]);
    return next.figures == 1 && !(next.has & STRANGE);
}

/* It does if the first cell that should hold squares has a number and no sentence. */
static bool fitsColumns(const Sheet *sheet, Draft *draft, const CsvRow *row) {
    if (sheet->delimiter == ' ' && sheet->count == 2 && row->count > 2) {
        return false; /* "4 -> 14" under "From To" is typed. */
    }
    for (int i = 0; i < row->count && i < sheet->count; i++) {
        const Role role = sheet->columns[i].field.role;
        if (isEnd(role) && !chutes_Entry_isBlank(row->cells[i])) {
            const bool isNumber = chutes_Entry_findNumber(draft, row->cells[i]) >= 0;
            return isNumber ? row->count > 1 || role == ROLE_SQUARE
                            : isSpoiltRow(sheet, draft, row, i);
        }
        if (role >= ROLE_MISS_TURN && !chutes_Entry_isBlank(row->cells[i])) {
            return row->count > 1 &&
                   chutes_Draft_cut(draft, row->cells[i]).first->meaning & (NUMBER | FROM | OPEN);
        }
    }
    return false;
}

static Entry gatherGroup(const Sheet *sheet, Draft *draft, const CsvRow *row, int group) {
    Entry entry = {.kind = draft->section.heading & KINDS, .zeroIsPlain = sheet->zeroIsPlain};
    Excerpt square = {0};
    for (int i = 0; i < sheet->count; i++) {
        const Column *column = &sheet->columns[i];
        const Excerpt cell = i < row->count ? row->cells[i] : (Excerpt){"", 0};
        if (column->group == group) {
            chutes_Entry_add(draft, &entry, column->field, cell);
        } else if (column->field.role == ROLE_SQUARE && square.start == NULL) {
            square = cell;
        }
    }
    if (!chutes_Entry_has(&entry, ROLE_SQUARE)) {
        entry.values[ROLE_SQUARE] = square; /* as in "Square,Ladder to,Snake to" */
    }
    return entry;
}

/* With a row for every square, the last row gives the size. Otherwise an empty row still might. */
static void countSquare(Sheet *sheet, Draft *draft, int square, bool isPlain) {
    sheet->squares++;
    sheet->lastSquare = larger(sheet->lastSquare, square);
    sheet->hasPlainRow |= isPlain;
    DraftSquare *said = &draft->squares[square];
    const bool hasEverySquare =
        sheet->squares == sheet->lastSquare && sheet->squares >= CHUTES_MIN_SQUARES;
    if (isPlain && said->marked == NULL && said->worded == NULL) {
        said->mightBeLast = draft->report.place;
    }
    if (sheet->hasPlainRow) {
        draft->impliedSize = hasEverySquare ? sheet->lastSquare : 0;
    }
}

static void readCells(Sheet *sheet, Draft *draft, const CsvRow *row) {
    for (int i = sheet->count; i < row->count; i++) {
        if (chutes_Excerpt_find(row->cells[i], DIGITS) != NULL && *row->cells[i].start != '#') {
            chutes_Report_refuse(&draft->report,
                                 "it has more cells than there are columns; name every column, and "
                                 "put a cell that holds '%s' in quotation marks",
                                 chutes_Report_quoteWhole((Excerpt){&sheet->delimiter, 1}).text);
        }
    }
    for (int group = 0; group < sheet->groups; group++) {
        Entry entry = gatherGroup(sheet, draft, row, group);
        const int square = chutes_Entry_has(&entry, ROLE_FROM)
                               ? -1
                               : chutes_Entry_findNumber(draft, entry.values[ROLE_SQUARE]);
        const int pairs = draft->pairCount;
        if (square == 1 && (chutes_Entry_findNumber(draft, entry.values[ROLE_TO]) == 0 ||
                            chutes_Entry_findNumber(draft, entry.values[ROLE_PAIRS]) == 0)) {
            sheet->zeroIsPlain = entry.zeroIsPlain = true;
        }
        chutes_Entry_read(draft, &entry);
        if (square > 0 && square <= CHUTES_MAX_SQUARES && square != sheet->previousSquare) {
            countSquare(sheet, draft, square, pairs == draft->pairCount);
        }
        sheet->previousSquare = square;
    }
    sheet->isJustBegun = false;
}

const char *chutes_Sheet_readRow(Sheet *sheet, Draft *draft, const char *line) {
    if (sheet->delimiter == 0 || draft->section.heading & MARKS) {
        return NULL;
    }
    CsvRow row;
    chutes_Csv_cutRow(&row, line, sheet->delimiter, draft->scratch);
    if (!fitsColumns(sheet, draft, &row)) {
        return NULL;
    }
    if (draft->section.heading & (UNKNOWN | QUESTION | BACK)) {
        chutes_Section_admitPair(&draft->section, &draft->report, draft->pairCount);
    }
    if (chutes_Excerpt_isOneOf(row.cells[0], "total totals sum average")) {
        chutes_Report_noteLeftOut(&draft->report, chutes_Excerpt_ofLine(line));
    } else {
        readCells(sheet, draft, &row);
    }
    return chutes_Excerpt_getNextLine((Excerpt){row.end, 0});
}
