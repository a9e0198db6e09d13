#include "Draft.h"

#include <string.h>

#include "house/Bounds.h"

Clause chutes_Draft_cut(Draft *draft, Excerpt text) {
    return chutes_Lexer_cut(draft->lexemes, text);
}

void chutes_Draft_setSize(Draft *draft, int size) {
    Report *report = &draft->report;
    if (size < CHUTES_MIN_SQUARES || size > CHUTES_MAX_SQUARES) {
        chutes_Report_refuse(report, "%s", ChutesStatus_getMessage(CHUTES_BAD_BOARD_SIZE));
    } else if (draft->size != 0 && size != draft->size) {
        chutes_Report_refuse(report, "size %d contradicts the earlier size %d", size, draft->size);
    } else if (report->file.size != 0 && size != report->file.size) {
        chutes_Report_refuse(report, "the board states size %d, but size %d was asked for", size,
                             report->file.size);
    } else {
        draft->size = size;
    }
}

/* NULL, after a refusal, if no board has that square. */
static DraftSquare *findSquare(Draft *draft, int square) {
    if (square < 0 || square > CHUTES_MAX_SQUARES) {
        chutes_Report_refuse(&draft->report, "a square must be from 0 to %d, on the largest board",
                             CHUTES_MAX_SQUARES);
        return NULL;
    }
    return &draft->squares[square];
}

static void checkDirection(Draft *draft, Jump jump, Meanings kind) {
    const int low = smaller(jump.from, jump.to);
    const int high = larger(jump.from, jump.to);
    if ((kind & LADDER && jump.to < jump.from) || (kind & CHUTE && jump.to > jump.from)) {
        chutes_Report_refuse(
            &draft->report,
            "%d to %d goes %s; write 'ladder %d to %d' or 'chute %d to %d', whichever it is",
            jump.from, jump.to,
            kind & LADDER ? "down, so it is not a ladder" : "up, so it is not a chute or a snake",
            low, high, high, low);
    }
}

void chutes_Draft_addJump(Draft *draft, Jump jump, Meanings kind) {
    DraftSquare *square = findSquare(draft, jump.from);
    if (square == NULL || findSquare(draft, jump.to) == NULL) {
        return;
    }
    if (kind == 0) {
        kind = chutes_Section_admitPair(&draft->section, &draft->report, draft->pairCount);
    }
    checkDirection(draft, jump, kind);
    draft->pairCount++;
    draft->headsNoJump = NULL;
    if (square->jump != NULL && square->jump->jump.to != jump.to) {
        chutes_Report_refuse(&draft->report, "square %d already leads to %d, on line %d", jump.from,
                             square->jump->jump.to,
                             chutes_Report_findLine(&draft->report, square->jump->place));
    } else if (square->jump == NULL) {
        square->jump = &draft->jumps[draft->jumpCount];
        draft->jumps[draft->jumpCount++] = (DraftJump){jump, kind, draft->report.place};
    }
}

void chutes_Draft_addEnds(Draft *draft, Jump ends, Meanings kind) {
    const int low = smaller(ends.from, ends.to);
    const int high = larger(ends.from, ends.to);
    if (kind == 0) {
        kind = draft->section.heading & KINDS;
    }
    if (kind & KINDS) {
        chutes_Draft_addJump(draft, kind & LADDER ? (Jump){low, high} : (Jump){high, low}, kind);
    } else {
        chutes_Report_refuse(&draft->report,
                             "nothing says whether this is a ladder or a snake, so either end may "
                             "be its start; write 'ladder %d to %d' or 'snake %d to %d'",
                             low, high, high, low);
    }
}

void chutes_Draft_beginList(Draft *draft, Meanings kind) {
    Place *first = &draft->lists[kind == CHUTE];
    for (int i = 0; *first != NULL && i < draft->jumpCount; i++) {
        if (draft->jumps[i].kind & kind) {
            chutes_Report_refuse(&draft->report,
                                 "line %d has a list of the same kind, so this may be another "
                                 "board; keep one board in a file, with one list of each kind",
                                 chutes_Report_findLine(&draft->report, *first));
            return;
        }
    }
    *first = draft->report.place;
}

void chutes_Draft_addMark(Draft *draft, int square, Meanings mark) {
    DraftSquare *marked = findSquare(draft, square);
    if (marked != NULL) {
        draft->markCount++;
        marked->mark |= mark;
        marked->marked = draft->report.place;
    }
}

void chutes_Draft_setRule(Draft *draft, RuleId rule, const char *value) {
    DraftRule *set = &draft->rules[rule];
    if (set->place != NULL && strcmp(set->value, value) != 0) {
        chutes_Report_refuse(&draft->report, "this contradicts the rule '%s' of line %d",
                             chutes_RULE_TABLE[rule].name,
                             chutes_Report_findLine(&draft->report, set->place));
    }
    snprintf(set->value, sizeof set->value, "%s", value);
    set->place = draft->report.place;
}

void chutes_Draft_setDice(Draft *draft, int dice, int sides) {
    DraftRule *rule = &draft->rules[RULE_DICE];
    const bool agrees = (dice * draft->dice == 0 || dice == draft->dice) &&
                        (sides * draft->sides == 0 || sides == draft->sides);
    if (sides == 1 || sides > CHUTES_MAX_SIDES) {
        chutes_Report_refuse(&draft->report, "a die has 2 to %d sides", CHUTES_MAX_SIDES);
        return;
    }
    if (agrees && draft->dice + draft->sides > 0) {
        rule->place = NULL; /* One line may give the number of dice, and another their sides. */
    }
    draft->dice = dice != 0 ? dice : draft->dice;
    draft->sides = sides != 0 ? sides : draft->sides;
    char value[LONGEST_RULE];
    snprintf(value, sizeof value, "%dd%d", larger(draft->dice, 1),
             draft->sides != 0 ? draft->sides : CHUTES_STANDARD_SIDES);
    chutes_Draft_setRule(draft, RULE_DICE, value);
}

void chutes_Draft_keepText(Draft *draft, char **kept, Excerpt text) {
    if (*kept != NULL) {
        chutes_Report_refuse(&draft->report,
                             "an earlier line gives that text already; keep one of them");
        return;
    }
    text = chutes_Excerpt_trim(text);
    const ChutesStatus status = BoardDetails_setText(kept, text.start, text.length);
    if (status == CHUTES_TEXT_TOO_LONG) {
        chutes_Report_refuse(&draft->report, "%s, and this has %d", ChutesStatus_getMessage(status),
                             BoardDetails_countCharacters(text.start, text.length));
    } else if (status == CHUTES_BAD_TEXT) {
        chutes_Report_refuse(&draft->report, "%s", ChutesStatus_getMessage(status));
    } else if (draft->report.status == CHUTES_OK) {
        draft->report.status = status;
    }
}

void chutes_Draft_setText(Draft *draft, Meanings what, int square, Excerpt text) {
    DraftSquare *worded = findSquare(draft, square);
    if (worded != NULL && what == ANSWER) {
        worded->answered = draft->report.place;
        chutes_Draft_keepText(draft, &draft->details->answers[square], text);
    } else if (worded != NULL) {
        worded->worded = draft->report.place;
        draft->lastQuestion = square;
        chutes_Draft_keepText(draft, &draft->details->words[square], text);
    }
}

void chutes_Draft_doubtSize(Draft *draft, int number) {
    if (number >= 0 && number <= CHUTES_MAX_SQUARES) {
        draft->squares[number].mightBeLast = draft->report.place;
    }
}

void chutes_Draft_refuseAboutJumps(Draft *draft, Place place) {
    chutes_Report_refuse(
        chutes_Report_at(&draft->report, place),
        "this names a ladder or a snake, and is not understood; if it holds jumps, " WRITE_JUMPS
        ", and to play without it, " COMMENT_IT);
}
