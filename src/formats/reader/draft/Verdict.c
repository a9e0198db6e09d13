#include "Draft.h"

#include "chutes/RulesText.h"
#include "house/Bounds.h"

static int countJumps(const Draft *draft, int first, Meanings kind) {
    int count = 0;
    for (int i = first; i < draft->jumpCount; i++) {
        count += (draft->jumps[i].jump.to > draft->jumps[i].jump.from) == (kind == LADDER);
    }
    return count;
}

static void checkCount(Draft *draft, Stated count, Meanings kind) {
    const int listed = countJumps(draft, 0, kind);
    if (count.place != NULL && count.number != listed) {
        chutes_Report_refuse(
            chutes_Report_at(&draft->report, count.place),
            "this gives %d as a count of %s, but the file has the squares of %d; " WRITE_JUMPS "%s",
            count.number, kind == LADDER ? "ladders" : "chutes or snakes", listed,
            listed == 0 ? ", or let 'chutes design' place them" : "");
    }
}

/* Some contests start with "LADDERS SNAKES" or "SIZE JUMPS", which reads as a valid jump. */
static void checkFirstPair(Draft *draft) {
    const DraftJump *first = &draft->jumps[0];
    const int others = draft->jumpCount - 1;
    const bool isBareLine = others >= 2 && first->kind == 0 && first->place != first[1].place;
    if (!isBareLine || draft->size != 0 || draft->counts.place != NULL) {
        return;
    }
    const Jump pair = first->jump;
    const int ladders = countJumps(draft, 1, LADDER);
    bool mayBeSize = pair.to == others;
    for (int i = 1; i <= others; i++) {
        mayBeSize &= first[i].jump.from < pair.from && first[i].jump.to <= pair.from;
    }
    if (mayBeSize ||
        (pair.from + pair.to == others && (ladders == pair.from || ladders == pair.to))) {
        chutes_Report_refuse(chutes_Report_at(&draft->report, first->place),
                             "these two numbers may count what follows; if so, %s, and if they are "
                             "a jump, write '%s %d to %d'",
                             mayBeSize ? "keep only the first, after the word 'size'"
                                       : "remove them",
                             pair.to > pair.from ? "ladder" : "chute", pair.from, pair.to);
    }
}

/* The least that holds every jump. */
static int findSmallestSize(const Draft *draft) {
    int size = CHUTES_MIN_SQUARES;
    for (int i = 0; i < draft->jumpCount; i++) {
        size = larger(size, larger(draft->jumps[i].jump.from + 1, draft->jumps[i].jump.to));
    }
    return size;
}

/* Takes the size from wherever else the file implies it. */
static void implySize(Draft *draft) {
    Report *report = &draft->report;
    const Stated side = draft->rows.place != NULL ? draft->rows : draft->columns;
    const bool isOnlyAShape = draft->rows.place == NULL && draft->details->columns != 0;
    const bool isHalfSaid =
        side.place != NULL && !isOnlyAShape && side.number * side.number != CHUTES_CLASSIC_SQUARES;
    if (draft->rows.place != NULL && draft->columns.place != NULL) {
        report->place = side.place;
        chutes_Draft_setSize(draft, draft->rows.number * draft->columns.number);
    } else if (report->file.size == 0 && draft->impliedSize != 0) {
        chutes_Draft_setSize(draft, draft->impliedSize);
    } else if (report->file.size == 0 && isHalfSaid) {
        chutes_Report_refuse(chutes_Report_at(report, side.place),
                             "one side does not give the size; add the number of squares, in a "
                             "line such as 'size 30'");
    }
}

static int chooseSize(Draft *draft) {
    if (draft->size != 0 || draft->report.file.size != 0) {
        return draft->size != 0 ? draft->size : draft->report.file.size;
    }
    if (draft->namesSize != NULL) {
        chutes_Report_refuse(
            chutes_Report_at(&draft->report, draft->namesSize),
            "this names a size, but no number of squares; write one as in 'size 30'");
    }
    for (int size = findSmallestSize(draft); size <= CHUTES_MAX_SQUARES; size++) {
        const Place doubt = draft->squares[size].mightBeLast;
        if (doubt != NULL && size != CHUTES_CLASSIC_SQUARES) {
            chutes_Report_refuse(chutes_Report_at(&draft->report, doubt),
                                 "%d may be the board's size; if so, add a line 'size %d', and if "
                                 "not, one with the true size (" OTHER_LANGUAGE ")",
                                 size, size);
        }
    }
    return CHUTES_CLASSIC_SQUARES;
}

static void checkThatThereIsABoard(Draft *draft) {
    Report *report = &draft->report;
    if (draft->jumpCount == 0 && report->noteCount > 0) {
        chutes_Report_refuse(chutes_Report_at(report, report->notes[0].place),
                             "the file has no jump, unless these numbers hold some; " WRITE_JUMPS
                             ", or for a board with none, " COMMENT_IT);
    } else if (draft->jumpCount == 0 && draft->size == 0) {
        chutes_Report_refuse(chutes_Report_at(report, NULL),
                             "the file has no jump and no size; " WRITE_JUMPS);
    }
}

static void placeJumps(Draft *draft, Board *board, int start) {
    const int last = Board_getLastSquare(board);
    const int needed = findSmallestSize(draft);
    const bool couldGrow =
        draft->size + draft->report.file.size == 0 && needed > last && needed <= CHUTES_MAX_SQUARES;
    for (const DraftJump *at = draft->jumps; at < draft->jumps + draft->jumpCount; at++) {
        const ChutesStatus status =
            Board_addJump(board, at->jump.from, at->kind & START ? start : at->jump.to);
        if (status != CHUTES_OK) {
            chutes_Report_refuse(chutes_Report_at(&draft->report, at->place),
                                 "%d to %d: %s; the board's size is %d%s", at->jump.from,
                                 at->jump.to, ChutesStatus_getMessage(status), last,
                                 couldGrow ? ", unless a line such as 'size 200' gives another"
                                           : "");
        }
    }
}

static void checkSquare(Draft *draft, const Board *board, Rules *rules, int number) {
    Report *report = &draft->report;
    const DraftSquare *square = &draft->squares[number];
    rules->missTurn[number] = square->mark & MISS_TURN;
    rules->rollAgain[number] = square->mark & ROLL_AGAIN;
    const char *fault = Rules_checkMark(rules, board, number);
    if (fault != NULL) {
        chutes_Report_refuse(chutes_Report_at(report, square->marked),
                             "square %d cannot be marked: %s", number, fault);
    }
    if (square->worded != NULL && (number == 0 || number > Board_getLastSquare(board))) {
        chutes_Report_refuse(chutes_Report_at(report, square->worded),
                             "words go on squares 1 to %d", Board_getLastSquare(board));
    }
    if (square->answered != NULL && draft->details->words[number] == NULL) {
        chutes_Report_refuse(
            chutes_Report_at(report, square->answered),
            "an answer needs a question; add a line such as 'words %d What is 7 x 8?'", number);
    }
}

Board *chutes_Verdict_reach(Draft *draft, Rules *rules) {
    Report *report = &draft->report;
    chutes_Section_begin(&draft->section, report, 0, draft->pairCount);
    chutes_Counts_finish(&draft->counts, report, draft->pairCount);
    if (draft->unsignedMove != NULL && !draft->hasBackwardMove) {
        chutes_Report_refuse(chutes_Report_at(report, draft->unsignedMove),
                             "the number may be a square or a distance; head its column 'Goes to' "
                             "for squares, or give each distance a sign, as in +19 and -13");
    }
    if (draft->headsNoJump != NULL) {
        chutes_Draft_refuseAboutJumps(draft, draft->headsNoJump);
    }
    checkCount(draft, draft->ladders, LADDER);
    checkCount(draft, draft->chutes, CHUTE);
    checkFirstPair(draft);
    if (draft->size == 0) {
        implySize(draft);
    }
    const int size = chooseSize(draft);
    checkThatThereIsABoard(draft);
    Board *board = NULL;
    if (report->status == CHUTES_OK) {
        report->status = Board_newEmpty(&board, size);
    }
    if (report->status != CHUTES_OK) {
        return NULL;
    }
    *rules = (Rules){0};
    for (RuleId rule = 0; rule < RULE_COUNT; rule++) {
        if (draft->rules[rule].place != NULL) {
            RulesText_set(rules, chutes_RULE_TABLE[rule].name, draft->rules[rule].value);
        }
    }
    placeJumps(draft, board, rules->start);
    for (int square = 0; square <= CHUTES_MAX_SQUARES; square++) {
        checkSquare(draft, board, rules, square);
    }
    if (report->status != CHUTES_OK) {
        Board_free(board);
        return NULL;
    }
    chutes_Report_writeNotes(report);
    return board;
}
