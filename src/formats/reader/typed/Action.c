#include "Typed.h"

#define BACKWARDS (BACK | DOWN)
#define FORWARDS (FORWARD | UP)
#define SETS_OFF (PUNCTUATION & ~ARROW)

void chutes_Action_move(Draft *draft, int square, int distance, Meanings kind) {
    if (square + distance < 0) {
        chutes_Report_refuse(
            &draft->report,
            "%d back from %d is off the board; for a chute to the start, write '%d 0'", -distance,
            square, square);
    }
    chutes_Draft_addJump(draft, (Jump){square, square + distance}, kind != 0 ? kind : JUMPS);
}

/* The part round a word, without any story that is set off from it. In "You trip and miss a turn"
 * it is still you who acts, so there "and" sets the story off too. */
static Clause findDeed(Clause clause, const Lexeme *word) {
    const Clause part = chutes_Clause_findPart(clause, word, SETS_OFF);
    const Lexeme *first = word;
    while (first > part.first && first[-1].meaning != AND && !chutes_Lexeme_follows(first, "so ")) {
        first--;
    }
    return chutes_Lexeme_follows(part.first, "you") ? chutes_Clause_between(first, part.end) : part;
}

bool chutes_Action_isPlain(Clause clause, const Lexeme *word) {
    const Clause deed = findDeed(clause, word);
    for (const Lexeme *at = deed.first; at < deed.end; at++) {
        const Lexeme *noun = chutes_Clause_skip(deed, at, UNKNOWN);
        const bool describesJump = noun < deed.end && noun->meaning & KINDS && !noun->isPlural;
        const bool isClimbed = at[-1].meaning & (UP | DOWN) && at->dropped == ARTICLE;
        const bool isTheLander = chutes_Excerpt_isOneOf(at->text, "player counter piece token");
        const bool isKnown =
            !(at->meaning & (STRANGE | NAME)) || (at > word && at->meaning & (BOARD | WIN));
        if (at->dropped & SOMEONE || !(isKnown || describesJump || isClimbed || isTheLander)) {
            return false;
        }
        at = describesJump ? noun : at;
    }
    return true;
}

/* "You did not help someone! Go back 3" is a story, but "If you are wrong, go back 3" is a
 * condition, and "Send someone back 3" another rule. */
static bool saysMore(Clause clause, const Lexeme *word) {
    const Clause sentence = chutes_Clause_findPart(clause, word, STOP);
    const bool namesOther = chutes_Clause_hasWord(sentence, "leader player players everybody") &&
                            !chutes_Clause_hasWord(findDeed(clause, word), "player");
    return sentence.has & (NOT | SOMEONE) || namesOther ||
           chutes_Clause_find(clause, sentence.end, KINDS)->isPlural ||
           clause.has & (IF | QUERY | QUESTION | ANSWER | (ABOUT_A_RULE & ~(MARKS | SOMEONE))) ||
           chutes_Clause_hasWord(clause, "or") || !chutes_Action_isPlain(clause, word);
}

/* "Finish", "last square", or "Treasure! You win". */
static bool isFinish(Clause clause) {
    const Lexeme *last = clause.end - (clause.end[-1].meaning & STOP ? 2 : 1);
    if (last < clause.first || clause.figures > 0) {
        return false;
    }
    const bool standsAlone = last == clause.first || last[-1].meaning & PUNCTUATION;
    return clause.has == (LAST | SQUARE) ||
           (standsAlone && chutes_Excerpt_isOneOf(last->text, "win winner finish end goal"));
}

static bool readDistance(Draft *draft, int square, Clause deed, const Lexeme *number,
                         Meanings kind) {
    const Clause unit = chutes_Clause_between(number + 1, deed.end);
    if (!chutes_Clause_isMadeOf(unit, SQUARE | SQUARES | BACKWARDS | FORWARDS) ||
        number[-1].meaning & (SQUARE | TO | ARROW)) {
        return false;
    }
    if (number->meaning == SIGNED) {
        chutes_Action_move(draft, square, number->number, deed.has & BACKWARDS ? CHUTE : kind);
        return true;
    }
    /* "9 up 22" may lead to 22, or 22 squares on. */
    const bool goesBack = deed.has & BACKWARDS;
    const bool goesForward = deed.has & FORWARDS;
    if (!(deed.has & (BACK | FORWARD | SQUARE | SQUARES)) || goesBack == goesForward) {
        return false;
    }
    chutes_Action_move(draft, square, goesBack ? -number->number : number->number, kind);
    return true;
}

static bool readDestination(Draft *draft, int square, Clause deed, const Lexeme *end,
                            Meanings kind) {
    const Lexeme *link = end[-1].meaning & SQUARE ? end - 2 : end - 1;
    if (link < deed.first || !(link->meaning & (TO | ARROW)) || end->meaning == SIGNED ||
        end[1].meaning & (SQUARES | ROWS)) {
        return false;
    }
    kind = kind != 0 ? kind : chutes_Vocabulary_findWay(deed.has);
    chutes_Draft_addJump(draft, (Jump){square, end->number},
                         (kind != 0 ? kind : JUMPS) | (end->meaning & START));
    return true;
}

bool chutes_Action_read(Draft *draft, int square, Clause clause, Meanings kind) {
    const Meanings mark = clause.has & MARKS;
    if (mark != 0) {
        const Meanings more = FIGURES | BACK | FORWARD | START | KINDS;
        if (mark == MARKS || kind != 0 || clause.has & more ||
            saysMore(clause, chutes_Clause_find(clause, clause.first, MARKS))) {
            return false;
        }
        chutes_Draft_addMark(draft, square, mark);
        return true;
    }
    if (isFinish(clause) && kind == 0) {
        chutes_Draft_setSize(draft, square);
        return true;
    }
    const Lexeme *end =
        chutes_Clause_find(clause, clause.first, clause.figures == 0 ? START : NUMBER | SIGNED);
    if (end == clause.end || clause.figures > 1 || saysMore(clause, end)) {
        return false;
    }
    const Clause deed = findDeed(clause, end);
    return readDestination(draft, square, deed, end, kind) ||
           (clause.figures == 1 && readDistance(draft, square, deed, end, kind));
}
