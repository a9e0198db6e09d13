#include "Typed.h"

#define KIND_WORDS (KINDS | UP | DOWN)
#define NEVER_IN_A_JUMP                                                                            \
    (ABOUT_A_RULE | QUERY | QUESTION | ANSWER | ROWS | COLUMNS | LENGTH | SIGNED | BAD_NUMBER |    \
     AREA)

enum {
    LARGEST_COUNT = 12 /* a larger number may well be the size */
};

/* In "4 14-16 6" and "1,4,14;2,9,31" the marks pair the numbers in some other way. */
static bool keepsPairsApart(Clause clause, const Pair *pair, char firstJoint) {
    const Meanings after = pair->after.has;
    const bool linksToNext = after & (DASH | ARROW | TO | COLON) &&
                             !(after & (SEPARATOR | KIND_WORDS | CLOSE | AND | FROM));
    return chutes_Pair_findWeakJoint(pair->between) == firstJoint &&
           (pair->after.end == clause.end || !linksToNext);
}

/* How many numbers it has, if they are three or more with the same mark between all. Otherwise 0.
 */
static int measureEvenRow(Clause clause) {
    const Lexeme *at = chutes_Clause_find(clause, clause.first, NUMBER);
    const Clause first = chutes_Clause_between(at + 1, chutes_Clause_find(clause, at + 1, NUMBER));
    for (int i = 1; i < clause.figures; i++) {
        const Clause joint =
            chutes_Clause_between(at + 1, chutes_Clause_find(clause, at + 1, NUMBER));
        if (joint.has != first.has ||
            chutes_Pair_findWeakJoint(joint) != chutes_Pair_findWeakJoint(first)) {
            return 0;
        }
        at = joint.end;
    }
    return clause.figures >= 3 ? clause.figures : 0;
}

/* "Ladders: 4, 9", "Snakes at 17 and 27" and a sideways sheet's "Ladder start,4,9" may list only
 * one end of each. */
static bool mayListStarts(Clause clause, const Pair *pair) {
    const Lexeme *kind = chutes_Clause_find(pair->before, pair->before.first, KINDS);
    const bool namesFirst = pair->before.has & (FROM | START | BOTTOM);
    const bool namesLast = pair->before.has & (TO | FINISH | TOP);
    const bool namesOther = kind < pair->first && kind[1].meaning == UNKNOWN &&
                            kind[1].text.length > 1 && pair->first[-1].meaning == SEPARATOR;
    if (chutes_Pair_findWeakJoint(pair->between) != 0 && (namesFirst != namesLast || namesOther)) {
        return true;
    }
    if (kind == pair->before.end || !kind->isPlural) {
        return false;
    }
    const bool hasOneComma = clause.figures == 2 && pair->between.has == SEPARATOR &&
                             !(pair->before.has & (SEPARATOR | OPEN));
    const bool hasAnd = pair->between.has & AND && !(clause.has & (TO | DASH | BETWEEN));
    return hasOneComma || hasAnd || measureEvenRow(clause) > 0;
}

static void refuseLoneNumber(Draft *draft, Clause clause, int number) {
    char advice[99] =
        "write a jump as '5 22', a mark as 'miss-turn 7' and words as 'words 5 TEXT', or";
    if (draft->size == 0 && number > LARGEST_COUNT && number <= CHUTES_MAX_SQUARES &&
        !(clause.has & (NAME | SEPARATOR))) {
        snprintf(advice, sizeof advice, "if it is the size, write 'size %d', and", number);
    }
    chutes_Report_refuse(
        &draft->report,
        "it is not clear what %d stands for; %s if it is no part of the board, " COMMENT_IT "%s",
        number, advice, clause.has & UNKNOWN ? " (" OTHER_LANGUAGE ")" : "");
}

/* Refuses what no pairing of the numbers could make right. */
static void checkClause(Draft *draft, Clause clause) {
    Report *report = &draft->report;
    const Pair pair = chutes_Pair_find(clause, clause.first, draft->pairCount);
    if (clause.has & BAD_NUMBER) {
        chutes_Report_refuse(report, "a square must be a whole number, with no mark for thousands");
    } else if (clause.has & SIGNED) {
        chutes_Report_refuse(report, "a square has no sign; write a jump as '5 22', or a distance "
                                     "as 'Square 14: go back 3'");
    } else if (clause.has & (QUERY | QUESTION | ANSWER)) {
        chutes_Report_refuse(report,
                             "this seems to be a question or an answer, which needs its square; "
                             "write it as in 'words 5 What is 7 x 8?' and 'answer 5 56'");
    } else if (clause.has & (BACK | FORWARD) && !(clause.has & TO)) {
        chutes_Report_refuse(report, "this seems to give a distance; " WRITE_MOVES);
    } else if (clause.figures == 1 && clause.has & NUMBER && !(clause.has & KINDS)) {
        refuseLoneNumber(draft, clause, pair.first->number);
    } else if (clause.has & NEVER_IN_A_JUMP) {
        chutes_Report_refuse(report, "this says more than a jump's two squares; " WRITE_JUMPS
                                     ", and anything else on a line of its own");
    } else if (mayListStarts(clause, &pair)) {
        chutes_Report_refuse(report, "this may give only one end of each; " WRITE_JUMPS);
    }
}

/* Whether each kind comes after its pair, as in "4 14 ladder, 16 6 snake". */
static bool doKindsFollow(Clause clause) {
    const Clause last = chutes_Clause_findPart(clause, clause.end, NUMBER);
    const bool isStory =
        last.has & STRANGE && chutes_Clause_find(clause, clause.first, KINDS) < last.first;
    return last.has & KIND_WORDS && !isStory;
}

static void readEachPair(Draft *draft, Clause clause, Meanings kind) {
    const bool kindsFollow = doKindsFollow(clause);
    Pair pair = chutes_Pair_find(clause, clause.first, draft->pairCount);
    const char joint = chutes_Pair_findWeakJoint(pair.between);
    while (pair.second < clause.end && draft->report.status == CHUTES_OK) {
        const Meanings words = pair.between.has | (kindsFollow ? pair.after.has : pair.before.has);
        kind = words & (KIND_WORDS | JUMPS) ? chutes_Vocabulary_findKind(words) : kind;
        chutes_Pair_read(draft, clause, &pair, kind);
        if (!keepsPairsApart(clause, &pair, joint)) {
            chutes_Report_refuse(&draft->report, "the numbers do not pair up; " WRITE_JUMPS);
        }
        if (pair.after.end == clause.end) {
            return;
        }
        pair = chutes_Pair_find(clause, pair.second + 1, draft->pairCount);
    }
    chutes_Report_refuse(&draft->report,
                         "a number is left over, or is not understood; " WRITE_JUMPS
                         ", and for anything else " COMMENT_IT "%s",
                         clause.has & UNKNOWN ? " (" OTHER_LANGUAGE ")" : "");
}

void chutes_Pairs_read(Draft *draft, Clause clause, Meanings kind) {
    const Lexeme *word = clause.first;
    const bool startsWithCount =
        word[0].meaning == NUMBER && word[1].meaning & KINDS && word[2].meaning == COLON;
    if (startsWithCount && clause.figures % 2 == 1) {
        clause = chutes_Clause_between(word + 1, clause.end); /* "2 ladders: 4-14, 9-31" */
    }
    checkClause(draft, clause);
    readEachPair(draft, clause, kind);
    chutes_Counts_addRow(&draft->counts, &draft->report,
                         clause.has & KINDS ? 0 : measureEvenRow(clause));
}
