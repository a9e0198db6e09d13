#include "Action.h"

#define BACKWARDS (BACK | DOWN)
#define FORWARDS (FORWARD | UP)
#define MOVING (MOVE | BACKWARDS | FORWARDS | TO | ARROW | SQUARE | KINDS)

void chutes_Action_move(Draft *draft, int square, int distance, Meanings kind) {
    if (square + distance < 0) {
        chutes_Report_refuse(
            &draft->report,
            "%d back from %d is off the board; for a chute to the start, write '%d 0'", -distance,
            square, square);
    }
    chutes_Draft_addJump(draft, (Jump){square, square + distance}, kind != 0 ? kind : JUMPS);
}

static Clause findSentence(Clause clause, const Lexeme *word) {
    const Lexeme *first = word;
    while (first > clause.first && !(first[-1].meaning & STOP)) {
        first--;
    }
    return chutes_Clause_between(first, chutes_Clause_find(clause, word, STOP));
}

/* "You did not help someone! Go back 3" is a story, but "If you are wrong, go back 3" is a
 * condition, and "Send someone back 3" another rule. */
static bool saysMore(Clause clause, const Lexeme *word) {
    return findSentence(clause, word).has & (NOT | SOMEONE) ||
           clause.has & (IF | QUERY | QUESTION | ANSWER | (ABOUT_A_RULE & ~(MARKS | SOMEONE))) ||
           chutes_Clause_hasWord(clause, "or");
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

/* The words of movement that lead up to a number. There are some in "climb the rope to 14", but
 * none in "count back 3". */
static Clause findVerb(Clause clause, const Lexeme *number) {
    const Lexeme *first = number;
    while (first > clause.first && first[-1].meaning & MOVING) {
        first--;
    }
    const Clause verb = chutes_Clause_between(first, number);
    const bool standsAlone = first == clause.first || first[-1].meaning & (PUNCTUATION | AND);
    const Meanings opening =
        chutes_Clause_skip(clause, findSentence(clause, number).first, PUNCTUATION)->meaning;
    const bool climbsOrFalls = opening & MOVE && opening & (UP | DOWN);
    return standsAlone || climbsOrFalls || verb.has & (MOVE | KINDS)
               ? verb
               : chutes_Clause_between(number, number);
}

static bool readDistance(Draft *draft, int square, Clause clause, const Lexeme *number,
                         Meanings kind) {
    const Clause verb = findVerb(clause, number);
    const Clause unit = chutes_Clause_between(
        number + 1,
        chutes_Clause_skip(clause, number + 1, SQUARE | SQUARES | BACKWARDS | FORWARDS));
    const Meanings words = (verb.has != 0 || number == clause.first ? unit.has : 0) | verb.has;
    if ((unit.end < clause.end && !(unit.end->meaning & (PUNCTUATION | AND))) ||
        number[-1].meaning & (SQUARE | TO | ARROW)) {
        return false;
    }
    if (number->meaning == SIGNED) {
        chutes_Action_move(draft, square, number->number, words & BACKWARDS ? CHUTE : kind);
        return true;
    }
    /* "9 up 22" may lead to 22, or 22 squares on. */
    const bool isDistance = words & (BACK | FORWARD) || words & (SQUARE | SQUARES);
    if (!isDistance || !(words & BACKWARDS) == !(words & FORWARDS)) {
        return false;
    }
    chutes_Action_move(draft, square, words & BACKWARDS ? -number->number : number->number, kind);
    return true;
}

static bool readDestination(Draft *draft, int square, Clause clause, const Lexeme *end,
                            Meanings kind) {
    const Clause verb = findVerb(clause, end);
    const Lexeme *link = end[-1].meaning & SQUARE ? end - 2 : end - 1;
    if (link < verb.first || !(link->meaning & (TO | ARROW)) || end->meaning == SIGNED ||
        end[1].meaning & (SQUARES | ROWS)) {
        return false;
    }
    if (kind == 0) {
        kind = chutes_Vocabulary_findKind(verb.has | (verb.has & BACK ? DOWN : 0) |
                                          (verb.has & FORWARD ? UP : 0));
    }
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
    return readDestination(draft, square, clause, end, kind) ||
           (clause.figures == 1 && readDistance(draft, square, clause, end, kind));
}
