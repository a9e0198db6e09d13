#include "Typed.h"

void chutes_TypedLine_readTitle(Draft *draft, Excerpt title) {
    chutes_Draft_keepText(draft, &draft->details->title, title);
    if (draft->report.status != CHUTES_OK) {
        return;
    }
    const Clause clause = chutes_Draft_cut(draft, title);
    const Facts facts = chutes_Facts_find(clause);
    chutes_Draft_doubtSize(draft, facts.extent.size != 0 ? facts.extent.size : facts.area);
    if (clause.has & (SQUARE | SQUARES | BOARD)) {
        draft->impliedSize = facts.extent.size;
    }
}

/* "7. Miss a turn" is about square 7, unless the list has counted up to there. */
static bool isNumberedBullet(Draft *draft, Clause clause, const Lexeme *number) {
    if (number->meaning != NUMBER || number + 2 >= clause.end ||
        !(number[1].meaning & (STOP | CLOSE))) {
        return false;
    }
    const bool countsOn = number->number == 1 || number->number == draft->lastBullet + 1;
    if (!countsOn &&
        (clause.figures != 3 || clause.has & QUERY || draft->section.heading == QUESTION)) {
        return false;
    }
    draft->lastBullet = number->number;
    return true;
}

static Clause dropBullet(Draft *draft, Clause clause) {
    const Lexeme *at = chutes_Clause_skip(clause, clause.first, DASH | SYMBOL | ARROW | SEPARATOR);
    const Lexeme *label = at->meaning == OPEN && at[2].meaning == CLOSE ? at + 1 : at;
    if (isNumberedBullet(draft, clause, label) ||
        (label->text.length == 1 && label->meaning & (UNKNOWN | AND) &&
         label[1].meaning & (STOP | CLOSE))) {
        at = label + 2;
    } else if (label->meaning & (STOP | CLOSE) && label->dropped != 0) {
        at = label + 1; /* The letter of "a)" was taken for a word that says nothing. */
    }
    return chutes_Clause_between(at, clause.end);
}

/* A sentence ends at a stop, or where another list begins: "30 squares, snakes: 17-4". */
static const Lexeme *findSentenceEnd(Clause line, const Lexeme *at) {
    bool hasFigure = false;
    for (; at < line.end && !(at->meaning & STOP); at++) {
        const bool startsList =
            at[1].meaning & (MARKS | SIZE) || (at[1].meaning & KINDS && at[1].isPlural);
        if (hasFigure && at->meaning & SEPARATOR && startsList &&
            (at[2].meaning | at[3].meaning) & FIGURES) {
            return at;
        }
        hasFigure |= (at->meaning & FIGURES) != 0;
    }
    return at < line.end ? at + 1 : at;
}

/* Returns whether any said something of the game. */
static bool readSentences(Draft *draft, Clause line, Standing standing) {
    bool matters = false;
    for (const Lexeme *at = line.first; at < line.end && draft->report.status == CHUTES_OK;) {
        const Lexeme *end = findSentenceEnd(line, at);
        matters |= chutes_Sentence_read(draft, chutes_Clause_between(at, end), standing);
        at = chutes_Clause_skip(line, end, SEPARATOR | STOP);
    }
    return matters;
}

static void beginSection(Draft *draft, Meanings heading) {
    chutes_Section_begin(&draft->section, &draft->report, heading, draft->pairCount);
}

static void readHeading(Draft *draft, Clause line, Standing standing) {
    Meanings heading =
        line.has & MARKS ? line.has & MARKS : chutes_Section_findHeading(line, draft->pairCount);
    heading &= standing == STANDS_AS_TITLE ? JUMPS : heading;
    if (draft->counts.place != NULL && draft->pairCount > 0 && heading == UNKNOWN &&
        draft->pairCount == draft->counts.pairsBefore) {
        draft->counts.names++;
        return;
    }
    if (heading == UNKNOWN && line.first->meaning == OPEN && draft->section.heading & KINDS) {
        return; /* It explains the heading, as "(good choices)" does. */
    }
    if (heading & KINDS && line.first->isPlural &&
        chutes_Clause_isMadeOf(line, heading | PUNCTUATION)) {
        chutes_Draft_beginList(draft, heading);
    }
    beginSection(draft, heading);
}

/* What a heading covers ends at a line that plainly stands by itself. */
static bool endsSection(const Section *section, Clause line) {
    if (section->heading & (UNKNOWN | MARKS) && line.has & (KINDS | SIZE)) {
        return true;
    }
    return section->heading & MARKS && section->marksListed > 0 && !section->hasSpaces &&
           !(line.has & (SEPARATOR | AND)) && line.figures == 2;
}

void chutes_TypedLine_read(Draft *draft, Excerpt text, bool isKey) {
    const Clause whole = chutes_Draft_cut(draft, text);
    const Clause line = dropBullet(draft, whole);
    const char *end = chutes_Excerpt_getEnd(text);
    if (line.first > whole.first) {
        text = chutes_Excerpt_between(chutes_Excerpt_getEnd(line.first[-1].text), end);
    }
    if (chutes_RuleLine_read(draft, text) || chutes_Clause_isMadeOf(line, PUNCTUATION)) {
        return;
    }
    const Facts facts = chutes_Facts_find(line);
    if (!chutes_Facts_matter(&facts) && chutes_RuleLine_refuseTypo(draft, text)) {
        return;
    }
    const Standing standing = isKey ? STANDS_AS_KEY : chutes_Title_judge(draft, line, &facts);
    if (endsSection(&draft->section, line)) {
        beginSection(draft, line.has & KINDS && line.figures > 1 ? JUMPS : 0);
    }
    if (chutes_SquareLine_read(draft, line, end) || chutes_MarkList_read(draft, line)) {
        return;
    }
    const bool namesOneSquare =
        chutes_Clause_find(line, findSentenceEnd(line, line.first), LAND | SQUARE) == line.end;
    if (namesOneSquare && facts.unexplained > 0 && chutes_SquareLine_refuse(draft, line, end)) {
        return;
    }
    if (!readSentences(draft, line, standing) && !isKey) {
        readHeading(draft, line, standing);
    }
}
