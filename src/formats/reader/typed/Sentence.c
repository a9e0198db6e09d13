#include "Typed.h"

enum {
    SHORTEST_SENTENCE = 4 /* in words, of one in another language */
};

/* A sentence with hardly an English word in it might be a rule. Names have capitals. */
static bool mayBeAnotherLanguage(Clause clause) {
    int unknown = 0;
    int known = 0;
    for (const Lexeme *at = clause.first; at < clause.end; at++) {
        unknown += at->meaning == UNKNOWN && !(*at->text.start >= 'A' && *at->text.start <= 'Z');
        known += at->dropped != 0 || !(at->meaning & (UNKNOWN | PUNCTUATION | AND | FROM | TO));
    }
    return unknown >= SHORTEST_SENTENCE && known * SHORTEST_SENTENCE < unknown;
}

/* "l4 to 3l" may have been meant as a jump. A date has marks inside it. */
static bool mayBeMistyped(Clause clause) {
    const bool isDate = chutes_Excerpt_find(clause.first->text, "-/.") != NULL;
    return clause.has & NAME && (clause.has & (KINDS | TO | ARROW | SIZE | SQUARES) ||
                                 (chutes_Clause_isMadeOf(clause, NAME | PUNCTUATION) && !isDate));
}

/* For a sentence whose numbers, if it has any, are all facts or asides. */
static bool readFacts(Draft *draft, Clause clause, const Facts *facts, Standing standing) {
    Report *report = &draft->report;
    const bool isText = standing == STANDS_IN_TEXT || standing == STANDS_BESIDE_TITLE;
    const bool isBelowTitle = standing == STANDS_IN_TEXT || standing == STANDS_AS_KEY;
    /* In brackets it is a program's variable, as in "print(ladders)". */
    const bool namesKind = clause.has & KINDS &&
                           chutes_Clause_find(clause, clause.first, KINDS | OPEN)->meaning != OPEN;
    const Lexeme *spelt = chutes_Clause_find(clause, clause.first, SPELT);
    if (spelt < clause.end && (spelt[-1].meaning & (FROM | TO | SQUARE | LAND) ||
                               clause.has & (SQUARE | SQUARES | SIZE))) {
        chutes_Report_refuse(report, "a number in letters is not read here; write it in digits");
    } else if (isText && mayBeAnotherLanguage(clause)) {
        chutes_Report_refuse(report,
                             "this may be a rule, in words that are not known (" OTHER_LANGUAGE
                             "); if it is none, " COMMENT_IT);
    } else if (clause.has & QUERY && (draft->section.heading == QUESTION || clause.figures > 0)) {
        chutes_Report_refuse(
            report, "a question needs its square; write it as in 'words 5 What is 7 x 8?'");
    } else if ((isText || clause.has & (SIZE | SQUARES)) && clause.figures == 0 &&
               mayBeMistyped(clause)) {
        chutes_Report_refuse(report, "a square must be a plain number; " WRITE_JUMPS);
    } else if (chutes_RuleSentence_speaksOfJumps(clause) && isBelowTitle) {
        chutes_Draft_refuseAboutJumps(draft, report->place);
    } else if (namesKind && clause.has & (UNKNOWN | ABOUT | NOT) && standing == STANDS_IN_TEXT) {
        draft->headsNoJump = report->place; /* as "Ladders (good deeds)" may head the next ones */
    }
    chutes_Facts_apply(draft, facts, clause);
    if (clause.has & NAME && clause.figures == 0) {
        chutes_Report_noteLeftOut(report, chutes_Clause_getText(clause));
    }
    return chutes_Facts_matter(facts);
}

/* "Board 2" as a title, or "total = 40" in a program, can be nothing but the size. */
static bool canOnlyBeSize(Clause clause, const Facts *facts, Standing standing) {
    if (standing == STANDS_IN_TEXT || facts->unexplained > 1 || clause.first->meaning & FIGURES) {
        return false;
    }
    const bool speaksOfJump = clause.has & (KINDS | MOVE | LAND | BACK | FORWARD | ARROW | FROM);
    if (speaksOfJump && !(clause.has & (STRANGE | JUMPS))) {
        return false;
    }
    const bool mayBeRule =
        facts->firstUnexplained == CHUTES_STANDARD_SIDES || mayBeAnotherLanguage(clause);
    return standing != STANDS_BESIDE_TITLE || !(mayBeRule || clause.has & (COLON | SQUARE));
}

static void readLoneNumber(Draft *draft, int number) {
    const bool isInPairs = draft->pairCount > 0 && draft->counts.place == NULL;
    if (isInPairs && draft->section.heading & (BACK | UNKNOWN)) {
        chutes_Section_admitPair(&draft->section, &draft->report, draft->pairCount);
    }
    chutes_Counts_add(&draft->counts, &draft->report, number, draft->pairCount);
}

/* "7 x 8" by itself gives a size only above the jumps, and not under "Questions". */
static bool mayBeSum(const Draft *draft, Clause clause) {
    const bool isUnderOther = draft->section.heading == UNKNOWN && draft->pairCount > 0;
    return clause.has & AREA && !(clause.has & (SIZE | BOARD)) &&
           (draft->section.heading == QUESTION || isUnderOther);
}

/* "Ladder 2:", above the lines that give its squares. */
static bool isLabel(const Draft *draft, Clause clause) {
    const Lexeme *word = clause.first;
    if (clause.end - word != 3 || !(word[0].meaning & KINDS) || word[2].meaning != COLON) {
        return false;
    }
    return word[1].meaning == NUMBER && word[1].number <= draft->pairCount + 1;
}

static bool readRule(Draft *draft, Clause clause, const Facts *facts, Standing standing) {
    if (chutes_RuleSentence_read(draft, clause, facts)) {
        return true;
    }
    const bool isMarkHeading =
        clause.has & MARKS &&
        chutes_Clause_isMadeOf(clause, MARKS | SQUARE | SQUARES | LAND | IF | PUNCTUATION);
    if (!isMarkHeading && standing != STANDS_AS_TITLE) {
        chutes_RuleSentence_refuse(draft, clause);
    }
    return false;
}

bool chutes_Sentence_read(Draft *draft, Clause clause, Standing standing) {
    const Excerpt text = chutes_Clause_getText(clause);
    if (chutes_SquareLine_read(draft, clause, chutes_Excerpt_getEnd(text)) ||
        chutes_MarkList_read(draft, clause)) {
        return true;
    }
    const Facts facts = chutes_Facts_find(clause);
    if (chutes_RuleSentence_mayBeOne(clause, &facts)) {
        return readRule(draft, clause, &facts, standing);
    }
    if (facts.unexplained == 0 && !mayBeSum(draft, clause)) {
        return readFacts(draft, clause, &facts, standing);
    }
    if (clause.figures == 1 && chutes_Clause_isMadeOf(clause, NUMBER | SEPARATOR)) {
        readLoneNumber(draft, facts.firstUnexplained);
        return true;
    }
    if (isLabel(draft, clause)) {
        return false;
    }
    if (canOnlyBeSize(clause, &facts, standing)) {
        chutes_Facts_apply(draft, &facts, clause);
        chutes_Draft_doubtSize(draft, facts.firstUnexplained);
        chutes_Report_noteLeftOut(&draft->report, text);
        return false;
    }
    chutes_Pairs_read(draft, clause, 0);
    return true;
}
