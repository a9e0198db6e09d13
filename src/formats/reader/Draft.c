/* Collects what a file says, checks it as a whole, and builds the board. */
#include "Reader.h"

#include <stdarg.h>

bool chutes_Reader_fail(const BoardFileOptions *file, int line, const char *format, ...) {
    if (file->messages != NULL) {
        fprintf(file->messages,
                line > 0 ? "%s:%d: " : "%s: ", file->name != NULL ? file->name : "board", line);
        va_list arguments;
        va_start(arguments, format);
        vfprintf(file->messages, format, arguments);
        va_end(arguments);
        fputc('\n', file->messages);
    }
    return false;
}

void chutes_Reader_note(const BoardFileOptions *file, int line, const char *text) {
    chutes_Reader_fail(file, line, "note: %s", text);
}

bool chutes_Draft_setSize(Draft *draft, int size, int line) {
    const BoardFileOptions *file = draft->file;
    if (size < CHUTES_MIN_SQUARES || size > CHUTES_MAX_SQUARES) {
        return chutes_Reader_fail(file, line, "size %d: %s", size,
                                  ChutesStatus_getMessage(CHUTES_BAD_BOARD_SIZE));
    }
    if (draft->size != 0 && size != draft->size) {
        return chutes_Reader_fail(file, line, "size %d contradicts the earlier size %d", size,
                                  draft->size);
    }
    if (file->size != 0 && size != file->size) {
        return chutes_Reader_fail(file, line, "the board states size %d, but size %d was asked for",
                                  size, file->size);
    }
    draft->size = size;
    return true;
}

bool chutes_Draft_addJump(Draft *draft, DraftJump jump) {
    draft->pairCount++;
    if (jump.from >= CHUTES_MAX_SQUARES) { /* which also keeps the list from overflowing */
        return chutes_Reader_fail(draft->file, jump.line,
                                  "%d to %d: no jump can start past square %d, on any board",
                                  jump.from, jump.to, CHUTES_MAX_SQUARES - 1);
    }
    for (const DraftJump *old = draft->jumps; old < draft->jumps + draft->jumpCount; old++) {
        if (old->from == jump.from) {
            return old->to == jump.to ||
                   chutes_Reader_fail(draft->file, jump.line,
                                      "%d to %d: square %d already leads to %d, on line %d",
                                      jump.from, jump.to, old->from, old->to, old->line);
        }
    }
    draft->jumps[draft->jumpCount++] = jump;
    return true;
}

static bool checkCount(const Draft *draft) {
    const int pairs = draft->pairCount - draft->pairsBeforeCount;
    return draft->countLine == 0 || pairs == draft->count ||
           chutes_Reader_fail(draft->file, draft->countLine,
                              "%d stands alone, but is not the number of pairs after it (%d); "
                              "for the size of the board, write 'size %d'",
                              draft->count, pairs, draft->count);
}

bool chutes_Draft_addCount(Draft *draft, int count, int line) {
    /* After uncounted pairs it is half a pair, even if the rest happens to add up to it. */
    if (draft->countLine == 0 && draft->pairCount > 0) {
        return chutes_Reader_fail(draft->file, line,
                                  "%d stands alone; a jump needs two squares, and the size of the "
                                  "board is written 'size %d'",
                                  count, count);
    }
    if (!checkCount(draft)) {
        return false;
    }
    draft->count = count;
    draft->countLine = line;
    draft->pairsBeforeCount = draft->pairCount;
    return true;
}

/* Some contest sites start with "LADDERS SNAKES" or "SIZE JUMPS", which reads as a valid jump. */
static bool mayStartWithCounts(const Draft *draft) {
    if (draft->size != 0 || draft->countLine != 0 || draft->jumpCount < 3 ||
        draft->jumps[0].line == draft->jumps[1].line) {
        return false;
    }
    const DraftJump first = draft->jumps[0];
    int ladders = 0;
    bool fitsFirstNumber = true;
    for (const DraftJump *jump = draft->jumps + 1; jump < draft->jumps + draft->jumpCount; jump++) {
        ladders += jump->to > jump->from;
        fitsFirstNumber &= jump->from < first.from && jump->to <= first.from;
    }
    const int others = draft->jumpCount - 1;
    return (first.from + first.to == others && (ladders == first.from || ladders == first.to)) ||
           (first.to == others && fitsFirstNumber);
}

static bool placeJump(const Draft *draft, GameBoard *board, DraftJump jump) {
    const ChutesStatus status = GameBoard_addJump(board, jump.from, jump.to);
    if (status == CHUTES_OK) {
        return true;
    }
    const int last = GameBoard_getLastSquare(board);
    const char *cause = ChutesStatus_getMessage(status);
    if (jump.from < last && jump.to <= last) {
        return chutes_Reader_fail(draft->file, jump.line, "%d to %d: %s", jump.from, jump.to,
                                  cause);
    }
    return chutes_Reader_fail(draft->file, jump.line, "%d to %d: %s; the board's size is %d%s",
                              jump.from, jump.to, cause, last,
                              draft->size == 0 ? ", unless a line such as 'size 200' says so" : "");
}

ChutesStatus chutes_Draft_build(const Draft *draft, GameBoard **board) {
    if (!checkCount(draft)) {
        return CHUTES_BAD_BOARD_FILE;
    }
    if (draft->jumpCount == 0 && draft->size == 0) {
        chutes_Reader_fail(draft->file, 1, "the file has no jump and no size");
        return CHUTES_BAD_BOARD_FILE;
    }
    const int unstatedSize = draft->file->size != 0 ? draft->file->size : BOARD_SIZE - 1;
    ChutesStatus status = GameBoard_newEmpty(board, draft->size != 0 ? draft->size : unstatedSize);
    for (int i = 0; i < draft->jumpCount && status == CHUTES_OK; i++) {
        status = placeJump(draft, *board, draft->jumps[i]) ? CHUTES_OK : CHUTES_BAD_BOARD_FILE;
    }
    if (status != CHUTES_OK) {
        GameBoard_free(*board);
        *board = NULL;
        return status;
    }
    if (draft->file->rules != NULL) {
        *draft->file->rules = chutes_RuleLines_apply(&draft->rules);
    }
    if (mayStartWithCounts(draft)) {
        chutes_Reader_note(draft->file, draft->jumps[0].line,
                           "these two numbers are read as a jump; if they count the lines below, "
                           "remove them");
    }
    return status;
}
