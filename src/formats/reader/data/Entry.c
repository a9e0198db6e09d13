#include "Data.h"

#define NOTHING "- -- – — n/a none null nil no false"
#define TICKS "x yes y true 1 ✓ ✔"
#define PLAIN_TYPES "normal plain empty blank regular safe question"

bool chutes_Entry_isBlank(Excerpt value) {
    return value.length == 0 || chutes_Excerpt_isOneOf(value, NOTHING);
}

bool chutes_Entry_has(const Entry *entry, Role role) {
    return entry->values[role].start != NULL;
}

static bool isFilled(const Entry *entry, Role role) {
    return !chutes_Entry_isBlank(entry->values[role]);
}

int chutes_Entry_findNumber(Draft *draft, Excerpt value) {
    if (value.start == NULL) {
        return -1;
    }
    const char *comment = chutes_Excerpt_find(value, "#");
    const Clause clause = chutes_Draft_cut(
        draft, comment != NULL ? chutes_Excerpt_between(value.start, comment) : value);
    const bool isNumber = clause.figures == 1 && clause.has & NUMBER &&
                          chutes_Clause_isMadeOf(clause, NUMBER | SQUARE);
    return isNumber ? chutes_Clause_find(clause, clause.first, NUMBER)->number : -1;
}

void chutes_Entry_add(Draft *draft, Entry *entry, Field field, Excerpt value) {
    const bool isBlank = chutes_Entry_isBlank(value);
    const bool isOther = field.role == ROLE_OTHER || field.role == ROLE_UNKNOWN;
    if (isOther && !isBlank &&
        chutes_Draft_cut(draft, value).has &
            (ABOUT_A_RULE | BACK | FORWARD | MOVE | FINISH | LAST | START) &&
        !isFilled(entry, ROLE_UNKNOWN)) {
        entry->values[ROLE_UNKNOWN] = value; /* A note may say what happens on the square. */
    } else if (!isOther && !isBlank && isFilled(entry, field.role)) {
        chutes_Report_refuse(&draft->report, "two of its names mean the same; keep one of them");
    } else if (!isOther && !isFilled(entry, field.role)) {
        entry->values[field.role] = value;
    }
    entry->unknownNumbers +=
        field.role == ROLE_UNKNOWN && chutes_Entry_findNumber(draft, value) >= 0;
    if (field.kind != 0 && !isBlank) {
        entry->kind = field.kind;
    }
}

static bool hasBothEnds(const Entry *entry) {
    return chutes_Entry_has(entry, ROLE_TOP) && chutes_Entry_has(entry, ROLE_BOTTOM);
}

bool chutes_Entry_isComplete(const Entry *entry) {
    bool saysWhat = false;
    for (Role role = ROLE_TO; role < ROLE_COUNT; role++) {
        saysWhat |= chutes_Entry_has(entry, role);
    }
    const bool hasStart =
        chutes_Entry_has(entry, ROLE_SQUARE) || chutes_Entry_has(entry, ROLE_FROM);
    return (hasStart && saysWhat) || hasBothEnds(entry);
}

static int needNumber(Draft *draft, Excerpt value) {
    const int number = chutes_Entry_findNumber(draft, value);
    if (number < 0 && chutes_Entry_isBlank(value)) {
        chutes_Report_refuse(&draft->report,
                             "a square is missing; a jump needs its start and its end");
    } else if (number < 0) {
        chutes_Report_refuse(&draft->report, "'%s' is not a whole number of 0 or more",
                             chutes_Report_quoteWhole(value).text);
    }
    return number;
}

/* An unsigned number is taken for a distance only if another in the file has a minus. */
static void readAction(Draft *draft, int square, Excerpt value, Meanings kind) {
    const Clause clause = chutes_Draft_cut(draft, value);
    if (clause.has == NUMBER && clause.figures == 1) {
        draft->unsignedMove = clause.first->number != 0 ? draft->report.place : draft->unsignedMove;
        if (clause.first->number != 0) {
            chutes_Action_move(draft, square, clause.first->number, kind);
        }
    } else if (chutes_Action_read(draft, square, clause, kind)) {
        draft->hasBackwardMove |= clause.has == SIGNED && clause.first->number < 0;
    } else if (chutes_Clause_isMadeOf(clause, START | STOP) && clause.has & START && square <= 1) {
        chutes_Draft_setRule(draft, RULE_START, square == 1 ? "1" : "0");
    } else if (clause.has == SIZE) {
        chutes_Draft_setSize(draft, square);
    } else if (clause.has & QUERY && !(clause.has & (MARKS | MOVE | BACK | FORWARD))) {
        chutes_Draft_setText(draft, QUESTION, square, value);
    } else {
        chutes_Report_refuse(&draft->report,
                             "the game does not offer '%s' on a square, or not in these words; "
                             "write 'Go to 22', 'Go back 3', 'Miss a turn' or 'Roll again', and "
                             "put words to show in a column 'Question'",
                             chutes_Report_quoteWhole(value).text);
    }
}

static void readDestination(Draft *draft, const Entry *entry, int square, Excerpt value,
                            Meanings kind) {
    const int to = chutes_Entry_findNumber(draft, value);
    const bool isPlain =
        !chutes_Entry_has(entry, ROLE_FROM) && (to == square || (to == 0 && entry->zeroIsPlain));
    const Clause clause = chutes_Draft_cut(draft, value);
    if (to >= 0 && !isPlain) {
        chutes_Draft_addJump(draft, (Jump){square, to}, kind);
    } else if (to < 0 && clause.has == START && square > 1) {
        chutes_Draft_addJump(draft, (Jump){square, 0}, START | CHUTE);
    } else if (to < 0 && chutes_Clause_isMadeOf(clause, FIGURES | NAME | PUNCTUATION)) {
        needNumber(draft, value);
    } else if (to < 0) {
        readAction(draft, square, value, kind & KINDS);
    }
}

static void readDistance(Draft *draft, int square, Excerpt value, Role role, Meanings kind) {
    const Clause clause = chutes_Draft_cut(draft, value);
    const int number = clause.first->number;
    const bool isSigned = clause.first->meaning == SIGNED;
    if (clause.figures != 1 || !(clause.first->meaning & (NUMBER | SIGNED)) ||
        !chutes_Clause_isMadeOf(clause, NUMBER | SIGNED | SQUARE | SQUARES)) {
        readAction(draft, square, value, kind);
    } else if (role == ROLE_LENGTH && kind == 0) {
        readAction(draft, square, (Excerpt){clause.first->text.start, clause.first->text.length},
                   kind);
    } else if (number != 0) {
        const bool goesBack = role == ROLE_BACK || (role == ROLE_LENGTH && kind == CHUTE);
        chutes_Action_move(draft, square, goesBack && !(isSigned && number < 0) ? -number : number,
                           kind);
    }
}

/* Beside a square it is a tick. Otherwise it lists squares. */
static void readMark(Draft *draft, int square, Excerpt value, Meanings mark) {
    const Clause clause = chutes_Draft_cut(draft, value);
    if (square >= 0 && (chutes_Excerpt_isOneOf(value, TICKS) || clause.has == mark)) {
        chutes_Draft_addMark(draft, square, mark);
    } else if (square < 0 && chutes_Clause_isMadeOf(clause, NUMBER | SEPARATOR | AND) &&
               clause.figures > 0) {
        for (const Lexeme *at = clause.first; at < clause.end;
             at = chutes_Clause_find(clause, at + 1, NUMBER)) {
            chutes_Draft_addMark(draft, at->number, mark);
        }
    } else if (!chutes_Excerpt_isOneOf(value, "0 n")) {
        chutes_Report_refuse(&draft->report, "'%s' is not understood as a mark; write %s",
                             chutes_Report_quoteWhole(value).text,
                             square >= 0 ? "'yes' or nothing" : "its squares, as in '7, 15'");
    }
}

/* The value of a type is a kind, or else says what happens. Sets *action in that case. */
static Meanings findKind(Draft *draft, const Entry *entry, Excerpt *action) {
    const Excerpt type = entry->values[ROLE_TYPE];
    if (!isFilled(entry, ROLE_TYPE) || chutes_Excerpt_isOneOf(type, PLAIN_TYPES)) {
        return entry->kind;
    }
    const Clause clause = chutes_Draft_cut(draft, type);
    const Meanings kind = chutes_Vocabulary_findWay(clause.has);
    if (kind == 0 || clause.figures > 0) {
        *action = type;
        return entry->kind;
    }
    return kind;
}

/* Returns whether a field gave a square to go to, or a distance. */
static bool readMove(Draft *draft, const Entry *entry, int square, Meanings kind) {
    for (Role role = ROLE_TO; role <= ROLE_LENGTH; role++) {
        if (!isFilled(entry, role) ||
            (role >= ROLE_BACK && chutes_Excerpt_isOneOf(entry->values[role], "0"))) {
            continue;
        }
        if (role == ROLE_TO) {
            readDestination(draft, entry, square, entry->values[role], kind != 0 ? kind : JUMPS);
        } else if (role <= ROLE_BOTTOM) {
            chutes_Draft_addEnds(draft, (Jump){square, needNumber(draft, entry->values[role])},
                                 kind);
        } else {
            readDistance(draft, square, entry->values[role], role, kind & KINDS);
        }
        return true;
    }
    return false;
}

/* Beside a jump, a type or a note is only a story, unless it says a mark. */
static void readWhatHappens(Draft *draft, const Entry *entry, int square) {
    Excerpt action = entry->values[isFilled(entry, ROLE_ACTION) ? ROLE_ACTION : ROLE_UNKNOWN];
    Excerpt type = {0};
    Meanings kind = findKind(draft, entry, &type);
    action = chutes_Entry_isBlank(action) ? type : action;
    const Clause words = chutes_Draft_cut(draft, action.start != NULL ? action : (Excerpt){"", 0});
    const bool isOnlyAKind = words.figures == 0 && words.has & KINDS;
    const bool hasMark = words.has & (MARKS | TURN);
    kind = kind == 0 && isOnlyAKind ? chutes_Vocabulary_findKind(words.has) : kind;
    const bool moves = readMove(draft, entry, square, kind);
    const bool labelsQuestion = words.has == QUESTION && isFilled(entry, ROLE_QUESTION);
    if (!chutes_Entry_isBlank(action) && (!moves || hasMark) && !isOnlyAKind && !labelsQuestion) {
        readAction(draft, square, action, kind & KINDS);
    } else if (!moves && (kind != entry->kind || (chutes_Entry_has(entry, ROLE_FROM) &&
                                                  !isFilled(entry, ROLE_QUESTION)))) {
        needNumber(draft, entry->values[ROLE_TO]);
    }
    if (entry->unknownNumbers > moves) {
        chutes_Report_refuse(&draft->report,
                             "it has numbers under names that are not known, which may be squares; "
                             "rename them 'From' and 'To', or remove them (" OTHER_LANGUAGE ")");
    }
}

static void readSquare(Draft *draft, const Entry *entry, int square) {
    const Excerpt *values = entry->values;
    if (isFilled(entry, ROLE_PAIRS) && chutes_Draft_cut(draft, values[ROLE_PAIRS]).figures <= 1) {
        readDestination(draft, entry, square, values[ROLE_PAIRS],
                        entry->kind != 0 ? entry->kind : JUMPS);
    } else {
        readWhatHappens(draft, entry, square);
    }
    if (values[ROLE_QUESTION].length > 0) {
        chutes_Draft_setText(draft, QUESTION, square, values[ROLE_QUESTION]);
    }
    if (values[ROLE_ANSWER].length > 0) {
        chutes_Draft_setText(draft, ANSWER, square, values[ROLE_ANSWER]);
    }
}

void chutes_Entry_read(Draft *draft, const Entry *entry) {
    const Excerpt *values = entry->values;
    const Role start = hasBothEnds(entry)                   ? ROLE_BOTTOM
                       : chutes_Entry_has(entry, ROLE_FROM) ? ROLE_FROM
                                                            : ROLE_SQUARE;
    bool needsStart = false;
    for (Role role = ROLE_TO; role <= ROLE_QUESTION; role++) {
        needsStart |= isFilled(entry, role) && role != ROLE_TYPE;
    }
    const int square = needsStart || isFilled(entry, start) ? needNumber(draft, values[start]) : -1;
    if (isFilled(entry, ROLE_RULE)) {
        chutes_Report_refuse(&draft->report, "a rule or the size cannot go with one square; give "
                                             "it a line of its own, such as 'size 30'");
    }
    if (square >= 0) {
        readSquare(draft, entry, square);
    }
    if (isFilled(entry, ROLE_PAIRS) &&
        (square < 0 || chutes_Draft_cut(draft, values[ROLE_PAIRS]).figures > 1)) {
        Excerpt type = {0};
        const Meanings kind = findKind(draft, entry, &type);
        chutes_Pairs_read(draft, chutes_Draft_cut(draft, values[ROLE_PAIRS]),
                          kind != 0 ? kind : JUMPS);
    }
    for (Role role = ROLE_MISS_TURN; role <= ROLE_ROLL_AGAIN; role++) {
        if (isFilled(entry, role)) {
            readMark(draft, start == ROLE_SQUARE ? square : -1, values[role],
                     role == ROLE_MISS_TURN ? MISS_TURN : ROLL_AGAIN);
        }
    }
}
