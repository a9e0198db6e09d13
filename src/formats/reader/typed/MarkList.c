#include "Typed.h"

#define LIST_WORDS (NUMBER | SQUARE | SQUARES | LAND | IF | AND | PUNCTUATION)

/* "7-9" may be a range or a jump, "a 6" is a face, and so may "Roll again: 6" be. */
static bool listsSquares(Clause clause, Meanings mark) {
    const bool isSurelySquares = clause.has & (SQUARE | SQUARES | LAND) || !(clause.has & MARKS);
    const Lexeme *first = chutes_Clause_find(clause, clause.first, NUMBER);
    for (const Lexeme *at = first; at < clause.end;
         at = chutes_Clause_find(clause, at + 1, NUMBER)) {
        if (chutes_Lexeme_isFace(at) ||
            (at > first && at[-1].meaning & (DASH | ARROW | COLON | SYMBOL))) {
            return false;
        }
    }
    if (clause.figures == 1) {
        return isSurelySquares || mark != ROLL_AGAIN || first->number != CHUTES_STANDARD_SIDES;
    }
    return isSurelySquares || first > clause.first || clause.has & (COLON | DASH | AND);
}

/* Without a story in brackets at its end, such as "(stuck in the mud)". */
static Clause dropStory(Clause clause) {
    const Lexeme *open = chutes_Clause_find(clause, clause.first, OPEN);
    const bool isStory =
        open > clause.first && chutes_Clause_isMadeOf(chutes_Clause_between(open, clause.end),
                                                      OPEN | UNKNOWN | CLOSE | STOP);
    return isStory ? chutes_Clause_between(clause.first, open) : clause;
}

/* Two bare numbers under a list that seemed complete. */
static bool mayBeJump(const Section *section, Clause clause) {
    const bool isBarePair = clause.figures == 2 && !(clause.has & (MARKS | SQUARE | SQUARES | AND));
    return isBarePair && section->marksListed > 0 && !section->goesOn;
}

bool chutes_MarkList_read(Draft *draft, Clause clause) {
    clause = dropStory(clause);
    Section *section = &draft->section;
    const Meanings mark = (clause.has & MARKS ? clause.has : section->heading) & MARKS;
    if (mark == 0 || mark == MARKS || !chutes_Clause_isMadeOf(clause, mark | LIST_WORDS)) {
        return false;
    }
    if (clause.figures == 0 || mayBeJump(section, clause) || !listsSquares(clause, mark)) {
        return false;
    }
    for (const Lexeme *at = clause.first; at < clause.end; at++) {
        if (at->meaning == NUMBER) {
            chutes_Draft_addMark(draft, at->number, mark);
        }
    }
    if (clause.has & MARKS) {
        /* A list with commas may go on in the next line. */
        chutes_Section_begin(section, &draft->report, clause.has & SEPARATOR ? mark : 0,
                             draft->pairCount);
    }
    section->marksListed += clause.figures;
    section->hasSpaces = clause.figures > 1 && !(clause.has & (SEPARATOR | AND));
    section->goesOn = clause.figures > 2 && clause.end[-1].meaning == SEPARATOR &&
                      clause.end[-2].meaning == NUMBER;
    return true;
}
