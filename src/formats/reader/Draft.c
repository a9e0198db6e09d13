#include "Draft.h"

#include <stdio.h>

#include "house/Bounds.h"

#define MOST_TEST_CASES 7 /* a larger number is more likely a size */

/* ---- The size ---- */

bool chutes_Draft_setSize(Draft *draft, int size, int line) {
    Report *report = draft->report;
    if (size < CHUTES_MIN_SQUARES || size > CHUTES_MAX_SQUARES) {
        return chutes_fail(report, line, "size %d: %s", size,
                           ChutesStatus_getMessage(CHUTES_BAD_BOARD_SIZE));
    }
    if (draft->size != 0 && size != draft->size) {
        return chutes_fail(report, line, "size %d contradicts the earlier size %d", size,
                           draft->size);
    }
    if (report->file.size != 0 && size != report->file.size) {
        return chutes_fail(report, line, "the board states size %d, but size %d was asked for",
                           size, report->file.size);
    }
    draft->size = size;
    return true;
}

static void noteNotSize(Draft *draft, Stated other) {
    if (other.line != 0) {
        chutes_note(draft->report, other.line, "%d does not give the size", other.number);
    }
}

/* Of two, the larger is the likelier: the other may be the length of a side. */
void chutes_Draft_suggestSize(Draft *draft, Senses name, int number, int line) {
    Stated *kept = name & SAYS_ROWS      ? &draft->rows
                   : name & SAYS_COLUMNS ? &draft->columns
                                         : &draft->likelySize;
    Stated other = {number, line};
    if (number > kept->number && number <= CHUTES_MAX_SQUARES) {
        other = *kept;
        *kept = (Stated){number, line};
    }
    if (other.number != kept->number || number == 0) {
        noteNotSize(draft, other);
    }
    if (name & IS_VAGUE) {
        chutes_note(draft->report, line, "%d is read as a number of %s", number,
                    name & SAYS_ROWS ? "rows" : "columns");
    } else if (kept == &draft->columns && kept->number >= CHUTES_MIN_COLUMNS &&
               kept->number <= CHUTES_MAX_COLUMNS) {
        draft->shownColumns = kept->number;
    }
}

/* Rows and columns give the size where nothing else does. */
static void multiplySides(Draft *draft) {
    const int area = draft->rows.number * draft->columns.number;
    if (area > 0 && draft->likelySize.line == 0) {
        chutes_Draft_suggestSize(draft, 0, area, draft->rows.line);
    }
    for (int i = 0;
         i < (draft->shownColumns == 0 ? 2 : 1) && (area == 0 || area != draft->likelySize.number);
         i++) {
        noteNotSize(draft, i == 0 ? draft->rows : draft->columns);
    }
}

/* The least that holds every jump so far. */
static int findSmallestSize(const Draft *draft) {
    int size = CHUTES_MIN_SQUARES;
    for (const ListedJump *jump = draft->jumps; jump < draft->jumps + draft->jumpCount; jump++) {
        size = larger(size, larger(jump->from + 1, jump->to));
    }
    return size;
}

static int chooseSize(Draft *draft) {
    Report *report = draft->report;
    const Stated likely = draft->likelySize;
    const int smallest = findSmallestSize(draft);
    int size = draft->size != 0 ? draft->size : report->file.size;
    const bool isGuess = size == 0 && likely.number < smallest;
    if (size == 0) {
        size = isGuess ? CHUTES_CLASSIC_SQUARES : likely.number;
    }
    int doubt = smallest;
    while (doubt <= CHUTES_MAX_SQUARES && (draft->skippedOn[doubt] == 0 || doubt == size)) {
        doubt++;
    }
    report->notes = smaller(report->notes, MOST_NOTES - 1); /* this note is never left out */
    if (likely.line != 0 && size != likely.number) {
        chutes_note(report, likely.line, "the size is taken to be %d, not %d", size, likely.number);
    } else if (isGuess && doubt <= CHUTES_MAX_SQUARES && size >= smallest) {
        chutes_note(report, draft->skippedOn[doubt],
                    "the size is taken to be %d; if it is %d, add a line 'size %d'", size, doubt,
                    doubt);
    }
    return size;
}

bool chutes_Draft_skip(Draft *draft, Quote name, const Lexeme *start, const Lexeme *end) {
    Senses senses = 0;
    bool hasLink = false;
    for (const Lexeme *token = start; token < end; token++) {
        senses |= token->senses;
        hasLink |= is(token, TOKEN_COLON | TOKEN_ARROW);
        if (is(token, TOKEN_NUMBER) && token->number <= CHUTES_MAX_SQUARES) {
            draft->skippedOn[token->number] = token->line;
        }
    }
    const bool setsRule = hasLink && senses & SAYS_RULE;
    if (setsRule || senses & HAS_DIGIT) {
        chutes_note(draft->report, start->line, "'%s' is skipped%s%s", name.text,
                    senses & HAS_DIGIT ? ", with its numbers" : "",
                    setsRule ? "; a house rule needs a plain line, such as 'bump' or "
                               "'again six', or an option"
                             : "");
    }
    return setsRule || senses & HAS_DIGIT;
}

/* ---- Jumps and counts ---- */

ListedJump chutes_ListedJump_orient(ListedJump jump, JumpKind kind) {
    const bool fits = (jump.from < jump.to) == (kind == KIND_LADDER);
    return fits ? jump : (ListedJump){jump.to, jump.from, jump.line};
}

bool chutes_Draft_checkDirection(Draft *draft, ListedJump jump, JumpKind kind) {
    if (!isOneKind(kind) || chutes_ListedJump_orient(jump, kind).from == jump.from) {
        return true;
    }
    return chutes_fail(draft->report, jump.line, "%d to %d goes %s", jump.from, jump.to,
                       kind == KIND_LADDER ? "down, so it is not a ladder"
                                           : "up, so it is not a chute or a snake");
}

bool chutes_Draft_addJump(Draft *draft, ListedJump jump, JumpKind kind) {
    draft->pairCount++;
    if (!chutes_Draft_checkDirection(draft, jump, kind)) {
        return false;
    }
    if (jump.from >= CHUTES_MAX_SQUARES) { /* which also keeps the list from overflowing */
        return chutes_fail(draft->report, jump.line,
                           "%d to %d: no jump can start past square %d, on any board", jump.from,
                           jump.to, CHUTES_MAX_SQUARES - 1);
    }
    if (draft->placeOf[jump.from] == 0) {
        draft->jumps[draft->jumpCount++] = jump;
        draft->placeOf[jump.from] = draft->jumpCount;
    }
    const ListedJump *old = &draft->jumps[draft->placeOf[jump.from] - 1];
    return old->to == jump.to || chutes_fail(draft->report, jump.line,
                                             "%d to %d: square %d already leads to %d, on line %d",
                                             jump.from, jump.to, old->from, old->to, old->line);
}

void chutes_Draft_beginList(Draft *draft, JumpKind kind, int line) {
    int *first = &draft->listedOn[kind];
    if (*first == 0) {
        *first = line;
    } else {
        chutes_note(draft->report, line,
                    "line %d has a list of the same kind; all are read, as one board", *first);
    }
}

/* Says why a number cannot stand alone, and offers it as the size if it could be one. */
static bool failOnCount(Draft *draft, Stated count, int counted) {
    char cause[100] = "a jump needs two squares, as in '5 22'";
    if (counted > 0) {
        snprintf(cause, sizeof cause, "is not the number of items after it (%d)", counted);
    }
    const bool couldBeSize = draft->size == 0 && count.number >= findSmallestSize(draft) &&
                             count.number <= CHUTES_MAX_SQUARES && count.number > MOST_TEST_CASES;
    return chutes_fail(draft->report, count.line,
                       couldBeSize
                           ? "%d stands alone, but %s; for the board's size, write 'size %d'"
                           : "%d stands alone, but %s",
                       count.number, cause, count.number);
}

static bool checkCount(Draft *draft) {
    const int pairs = draft->pairCount - draft->pairsBeforeCount;
    const int counted = pairs > 0 ? pairs : draft->names;
    return draft->count.line == 0 || counted == draft->count.number ||
           failOnCount(draft, draft->count, counted);
}

bool chutes_Draft_addCount(Draft *draft, const Lexeme *count) {
    const Stated stated = {count->number, count->line};
    /* After uncounted pairs it is half a pair, even if the rest happens to add up to it. */
    if (draft->count.line == 0 && draft->pairCount > 0) {
        return failOnCount(draft, stated, 0);
    }
    /* A contest's input has a count of cases, a count of pairs, and then a pair: all bare. */
    if (draft->pairCount == 0 && draft->count.number > 0 &&
        draft->count.number <= MOST_TEST_CASES && chutes_match(count->start - 1, "\n9~\n9_9") > 0) {
        return chutes_fail(
            draft->report, draft->count.line,
            "this seems to be a number of test cases; remove this line, and keep one board");
    }
    if (!checkCount(draft)) {
        return false;
    }
    draft->count = stated;
    draft->pairsBeforeCount = draft->pairCount;
    draft->names = 0;
    return true;
}

/* ---- The board ---- */

/* Some contest sites start with "LADDERS SNAKES" or "SIZE JUMPS", which reads as a valid jump. */
static bool mayStartWithCounts(const Draft *draft) {
    if (draft->size != 0 || draft->count.line != 0 || draft->jumpCount < 3 ||
        draft->jumps[0].line == draft->jumps[1].line) {
        return false;
    }
    const ListedJump first = draft->jumps[0];
    int ladders = 0;
    bool fitsFirstNumber = true;
    for (const ListedJump *jump = draft->jumps + 1; jump < draft->jumps + draft->jumpCount;
         jump++) {
        ladders += jump->to > jump->from;
        fitsFirstNumber &= jump->from < first.from && jump->to <= first.from;
    }
    const int others = draft->jumpCount - 1;
    return (first.from + first.to == others && (ladders == first.from || ladders == first.to)) ||
           (first.to == others && fitsFirstNumber);
}

static bool placeJump(Draft *draft, Board *board, ListedJump jump) {
    const ChutesStatus status = Board_addJump(board, jump.from, jump.to);
    const int last = Board_getLastSquare(board);
    const int needed = status == CHUTES_OK ? 0 : findSmallestSize(draft);
    const bool couldGrow = draft->size + draft->report->file.size == 0 && needed > last &&
                           needed <= CHUTES_MAX_SQUARES;
    return status == CHUTES_OK ||
           chutes_fail(draft->report, jump.line,
                       couldGrow
                           ? "%d to %d: %s; the board's size is %d, unless a line says 'size %d'"
                           : "%d to %d: %s; the board's size is %d",
                       jump.from, jump.to, ChutesStatus_getMessage(status), last, needed);
}

ChutesStatus chutes_Draft_build(Draft *draft, Board **board) {
    multiplySides(draft);
    if (!checkCount(draft)) {
        return CHUTES_BAD_BOARD_FILE;
    }
    if (draft->jumpCount == 0 && draft->size == 0 &&
        draft->likelySize.number < CHUTES_MIN_SQUARES) {
        chutes_failAt(draft->report, NULL, "the file has no jump and no size");
        return CHUTES_BAD_BOARD_FILE;
    }
    ChutesStatus status = Board_newEmpty(board, chooseSize(draft));
    for (int i = 0; i < draft->jumpCount && status == CHUTES_OK; i++) {
        status = placeJump(draft, *board, draft->jumps[i]) ? CHUTES_OK : CHUTES_BAD_BOARD_FILE;
    }
    if (status != CHUTES_OK) {
        Board_free(*board);
        *board = NULL;
    } else if (mayStartWithCounts(draft)) {
        chutes_note(
            draft->report, draft->jumps[0].line,
            "these two numbers are read as a jump; if they count the lines below, remove them");
    }
    return status;
}
