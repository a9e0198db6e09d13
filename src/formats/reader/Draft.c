/* Collects what a file says, checks it as a whole, and builds the board. */
#include "Reader.h"

#include "common/Bounds.h"

/* ---- The size ---- */

bool chutes_Draft_setSize(Reader *reader, int size, int line) {
    Draft *draft = &reader->draft;
    if (size < CHUTES_MIN_SQUARES || size > CHUTES_MAX_SQUARES) {
        return chutes_Reader_fail(reader, line, "size %d: %s", size,
                                  ChutesStatus_getMessage(CHUTES_BAD_BOARD_SIZE));
    }
    if (draft->size != 0 && size != draft->size) {
        return chutes_Reader_fail(reader, line, "size %d contradicts the earlier size %d", size,
                                  draft->size);
    }
    if (reader->file.size != 0 && size != reader->file.size) {
        return chutes_Reader_fail(reader, line,
                                  "the board states size %d, but size %d was asked for", size,
                                  reader->file.size);
    }
    draft->size = size;
    return true;
}

/* Of two, the larger is the likelier: the other may be the length of a side. */
void chutes_Draft_suggestSize(Reader *reader, int size, int line) {
    Draft *draft = &reader->draft;
    const bool isLikelier = size > draft->likelySize && size <= CHUTES_MAX_SQUARES;
    if (size != draft->likelySize && (!isLikelier || draft->likelySizeLine != 0)) {
        chutes_Reader_note(reader, isLikelier ? draft->likelySizeLine : line,
                           "%d is not taken as the size", isLikelier ? draft->likelySize : size);
    }
    if (isLikelier) {
        draft->likelySize = size;
    }
    if (isLikelier) {
        draft->likelySizeLine = line;
    }
}

void chutes_Draft_beginList(Reader *reader, JumpKind kind, int line) {
    int *first = &reader->draft.listedOn[kind];
    if (*first == 0) {
        *first = line;
    } else if (kind != KIND_UNSAID) {
        chutes_Reader_note(reader, line,
                           "line %d has a list of the same kind; all are read, as one board",
                           *first);
    }
}

void chutes_Draft_skipNumber(Reader *reader, int number, int line) {
    if (number <= CHUTES_MAX_SQUARES) {
        reader->draft.skippedOn[number] = line;
    }
}

/* The least that holds every jump so far. */
static int findSmallestSize(const Draft *draft) {
    int size = CHUTES_MIN_SQUARES;
    for (const Jump *jump = draft->jumps; jump < draft->jumps + draft->jumpCount; jump++) {
        size = larger(size, larger(jump->from + 1, jump->to));
    }
    return size;
}

static int chooseSize(Reader *reader) {
    const Draft *draft = &reader->draft;
    const int smallest = findSmallestSize(draft);
    const int stated = draft->size != 0 ? draft->size : reader->file.size;
    const int size = stated != 0                     ? stated
                     : draft->likelySize >= smallest ? draft->likelySize
                                                     : BOARD_SIZE - 1;
    const bool isGuess = stated == 0 && size != draft->likelySize;
    int doubt = smallest;
    while (isGuess && doubt <= CHUTES_MAX_SQUARES &&
           (draft->skippedOn[doubt] == 0 || doubt == size)) {
        doubt++;
    }
    reader->notes = smaller(reader->notes, MOST_NOTES - 1); /* this note is never left out */
    if (draft->likelySizeLine != 0 && size != draft->likelySize) {
        chutes_Reader_note(reader, draft->likelySizeLine, "the size is taken to be %d, not %d",
                           size, draft->likelySize);
    } else if (isGuess && doubt <= CHUTES_MAX_SQUARES && size >= smallest) {
        chutes_Reader_note(reader, draft->skippedOn[doubt],
                           "the size is taken to be %d; if it is %d, add a line 'size %d'", size,
                           doubt, doubt);
    }
    return size;
}

/* ---- Jumps and counts ---- */

bool chutes_Draft_addJump(Reader *reader, Jump jump) {
    Draft *draft = &reader->draft;
    draft->pairCount++;
    if (jump.from >= CHUTES_MAX_SQUARES) { /* which also keeps the list from overflowing */
        return chutes_Reader_fail(reader, jump.line,
                                  "%d to %d: no jump can start past square %d, on any board",
                                  jump.from, jump.to, CHUTES_MAX_SQUARES - 1);
    }
    if (draft->placeOf[jump.from] == 0) {
        draft->jumps[draft->jumpCount++] = jump;
        draft->placeOf[jump.from] = draft->jumpCount;
    }
    const Jump *old = &draft->jumps[draft->placeOf[jump.from] - 1];
    return old->to == jump.to ||
           chutes_Reader_fail(reader, jump.line,
                              "%d to %d: square %d already leads to %d, on line %d", jump.from,
                              jump.to, old->from, old->to, old->line);
}

/* Says why a number cannot stand alone, and offers it as the size if it could be one. */
static bool failOnLoneNumber(Reader *reader, int number, int line, const char *cause) {
    const bool couldBeSize = reader->draft.size == 0 &&
                             number >= findSmallestSize(&reader->draft) &&
                             number <= CHUTES_MAX_SQUARES;
    return chutes_Reader_fail(
        reader, line,
        couldBeSize ? "%d stands alone, %s; for the size of the board, write 'size %d'"
                    : "%d stands alone, %s",
        number, cause, number);
}

static bool checkCount(Reader *reader, bool isFollowedByCount) {
    const Draft *draft = &reader->draft;
    const int pairs = draft->pairCount - draft->pairsBeforeCount;
    if (draft->countLine == 0 || (pairs > 0 ? pairs : draft->names) == draft->count) {
        return true;
    }
    if (isFollowedByCount && draft->pairCount == 0 && draft->count < 2 * CHUTES_MIN_SQUARES) {
        return chutes_Reader_fail(
            reader, draft->countLine,
            "this seems to be a number of test cases; remove this line, and keep one board");
    }
    char cause[64];
    snprintf(cause, sizeof cause, "but is not the number of %s after it (%d)",
             draft->names > 0 && pairs == 0 ? "names" : "pairs", pairs > 0 ? pairs : draft->names);
    return failOnLoneNumber(reader, draft->count, draft->countLine, cause);
}

bool chutes_Draft_addCount(Reader *reader, int count, int line) {
    Draft *draft = &reader->draft;
    /* After uncounted pairs it is half a pair, even if the rest happens to add up to it. */
    if (draft->countLine == 0 && draft->pairCount > 0) {
        return failOnLoneNumber(reader, count, line, "but a jump needs two squares");
    }
    if (!checkCount(reader, true)) {
        return false;
    }
    draft->count = count;
    draft->countLine = line;
    draft->pairsBeforeCount = draft->pairCount;
    draft->names = 0;
    return true;
}

/* ---- The board ---- */

/* Some contest sites start with "LADDERS SNAKES" or "SIZE JUMPS", which reads as a valid jump. */
static bool mayStartWithCounts(const Draft *draft) {
    if (draft->size != 0 || draft->countLine != 0 || draft->jumpCount < 3 ||
        draft->jumps[0].line == draft->jumps[1].line) {
        return false;
    }
    const Jump first = draft->jumps[0];
    int ladders = 0;
    bool fitsFirstNumber = true;
    for (const Jump *jump = draft->jumps + 1; jump < draft->jumps + draft->jumpCount; jump++) {
        ladders += jump->to > jump->from;
        fitsFirstNumber &= jump->from < first.from && jump->to <= first.from;
    }
    const int others = draft->jumpCount - 1;
    return (first.from + first.to == others && (ladders == first.from || ladders == first.to)) ||
           (first.to == others && fitsFirstNumber);
}

static bool placeJump(Reader *reader, GameBoard *board, Jump jump) {
    const ChutesStatus status = GameBoard_addJump(board, jump.from, jump.to);
    const int last = GameBoard_getLastSquare(board);
    const int needed = findSmallestSize(&reader->draft);
    const char *cause = ChutesStatus_getMessage(status);
    if (status == CHUTES_OK || (jump.from < last && jump.to <= last)) {
        return status == CHUTES_OK ||
               chutes_Reader_fail(reader, jump.line, "%d to %d: %s", jump.from, jump.to, cause);
    }
    const bool couldGrow =
        reader->draft.size == 0 && reader->file.size == 0 && needed <= CHUTES_MAX_SQUARES;
    return chutes_Reader_fail(
        reader, jump.line,
        couldGrow ? "%d to %d: %s; the board's size is %d, unless a line such as 'size %d' says so"
                  : "%d to %d: %s; the board's size is %d",
        jump.from, jump.to, cause, last, needed);
}

ChutesStatus chutes_Draft_build(Reader *reader, GameBoard **board) {
    const Draft *draft = &reader->draft;
    if (!checkCount(reader, false)) {
        return CHUTES_BAD_BOARD_FILE;
    }
    if (draft->jumpCount == 0 && draft->size == 0 && draft->likelySize < CHUTES_MIN_SQUARES) {
        if (!chutes_Reader_explain(reader)) {
            chutes_Reader_fail(
                reader, 1,
                "the file has no jump and no size; write one jump a line, such as '5 22'");
        }
        return CHUTES_BAD_BOARD_FILE;
    }
    ChutesStatus status = GameBoard_newEmpty(board, chooseSize(reader));
    for (int i = 0; i < draft->jumpCount && status == CHUTES_OK; i++) {
        status = placeJump(reader, *board, draft->jumps[i]) ? CHUTES_OK : CHUTES_BAD_BOARD_FILE;
    }
    if (status != CHUTES_OK) {
        GameBoard_free(*board);
        *board = NULL;
    } else if (mayStartWithCounts(draft)) {
        chutes_Reader_note(
            reader, draft->jumps[0].line,
            "these two numbers are read as a jump; if they count the lines below, remove them");
    }
    return status;
}
