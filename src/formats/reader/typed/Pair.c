#include "Typed.h"

static Pair makePair(Clause clause, const Lexeme *start, const Lexeme *first) {
    const Lexeme *second = chutes_Clause_find(clause, first + 1, NUMBER);
    const Lexeme *third = chutes_Clause_find(clause, second + 1, NUMBER);
    return (Pair){.before = chutes_Clause_between(start, first),
                  .first = first,
                  .between = chutes_Clause_between(first + 1, second),
                  .second = second,
                  .after = chutes_Clause_between(second + 1, third)};
}

/* Whether the first number only counts the jumps, as in "Ladder 2: 9 to 31" and "2,Snake,16,6". */
static bool startsWithLabel(Clause clause, const Pair *pair, int pairsSoFar) {
    const Lexeme *name = pair->first - (pair->first[-1].meaning & (SQUARE | SEPARATOR) ? 2 : 1);
    const bool followsName = name->meaning & (KINDS | MOVE) && !name->isPlural;
    if ((pair->first != clause.first && !followsName) || pair->first->number > pairsSoFar + 1) {
        return false;
    }
    const bool isBoundTighter =
        pair->between.has == DASH && chutes_Clause_isMadeOf(pair->after, SEPARATOR);
    if (pair->after.end == clause.end || pair->between.has & (TO | ARROW) || isBoundTighter) {
        return false;
    }
    const Pair rest = makePair(clause, pair->second, pair->second);
    return rest.after.end == clause.end || (rest.after.has & KINDS && pair->before.has & KINDS);
}

Pair chutes_Pair_find(Clause clause, const Lexeme *start, int pairsSoFar) {
    const Pair pair = makePair(clause, start, chutes_Clause_find(clause, start, NUMBER));
    return startsWithLabel(clause, &pair, pairsSoFar) ? makePair(clause, start, pair.second) : pair;
}

char chutes_Pair_findWeakJoint(Clause between) {
    if (between.has == 0) {
        return ' ';
    }
    return (char)(between.has == SEPARATOR ? *between.first->text.start : 0);
}

/* The word that gives a number its part, as "to" does in "to square 14". */
static Meanings findRole(Clause words) {
    const Lexeme *at = words.end;
    while (at > words.first && at[-1].meaning & (SQUARE | COLON | OPEN)) {
        at--;
    }
    return at > words.first ? at[-1].meaning & (FROM | START | TO | FINISH | ARROW | ENDS) : 0;
}

/* Whether what stands between the numbers joins them, as "to" does, and "/" or "and" does not. */
static bool isJoined(const Pair *pair) {
    const Meanings first = findRole(pair->before);
    const Meanings second = findRole(pair->between);
    const Clause between = pair->between;
    const bool isDistance = pair->second[1].meaning & SQUARES ||
                            (between.has & (BACK | FORWARD) && !(between.has & TO));
    if (isDistance || between.has & (SYMBOL | STOP | NAME)) {
        return false;
    }
    if (first & (TO | FINISH) && !(pair->before.has & (FROM | START))) {
        return second & (FROM | START);
    }
    if (second != 0 || between.has & ENDS) {
        return !(second & (FROM | START));
    }
    if (between.has & AND) {
        return pair->before.has & BETWEEN && chutes_Clause_isMadeOf(between, AND | SQUARE);
    }
    if (first & ~ARROW) {
        return first == FROM && between.has == DASH;
    }
    const bool hasEmptyCell = between.has == SEPARATOR && between.end - between.first > 1;
    return chutes_Clause_isMadeOf(between, DASH | COLON | SEPARATOR | KINDS) && !hasEmptyCell;
}

/* With words that the reader does not know, something must still say that this is a jump. */
static bool isSurelyAJump(Clause clause, const Pair *pair, Meanings kind) {
    const Meanings words = pair->before.has | pair->between.has;
    const Meanings role = findRole(pair->between);
    const Clause deed = chutes_Clause_between(pair->first + 1, pair->second + 1);
    const Lexeme *verb = chutes_Clause_find(deed, deed.first, MOVE | KINDS);
    if (words & NOT || (verb < deed.end && !chutes_Action_isPlain(deed, pair->second))) {
        return false;
    }
    if (clause.has & KINDS) {
        return true;
    }
    const Lexeme *name = pair->first - (pair->first[-1].meaning & COLON ? 2 : 1);
    const bool countsSomething =
        pair->after.has & STRANGE && !(pair->after.first->meaning & (PUNCTUATION | AND));
    if (countsSomething || name->meaning & ABOUT) {
        return false;
    }
    const bool isListed =
        kind & KINDS && (role == ARROW || pair->first[-1].meaning & (COLON | DASH | OPEN));
    return !(words & STRANGE) || isListed || (words & LAND && role != 0);
}

/* Refuses a pair that is not plainly a jump. */
static void checkPair(Draft *draft, Clause clause, const Pair *pair, Meanings kind) {
    Report *report = &draft->report;
    const int first = pair->first->number;
    const int second = pair->second->number;
    const char *name = second > first ? "ladder" : "chute";
    if (!isJoined(pair)) {
        chutes_Report_refuse(report,
                             "it is not clear that %d and %d are the start and the end of a jump; "
                             "write one as '5 22' or 'Square 14: go back 3', or else " COMMENT_IT
                             "%s",
                             first, second, clause.has & UNKNOWN ? " (" OTHER_LANGUAGE ")" : "");
    } else if (!isSurelyAJump(clause, pair, kind | draft->section.heading)) {
        chutes_Report_refuse(report,
                             "the words round %d and %d do not say that they are a jump; if %d "
                             "leads to %d, write '%s %d to %d', and if not, " COMMENT_IT
                             " (" OTHER_LANGUAGE ")",
                             first, second, first, second, name, first, second);
    } else if (second == 0 && clause.figures > 2 &&
               chutes_Pair_findWeakJoint(pair->between) == ',') {
        chutes_Report_refuse(report, "'%d,0' may have a decimal comma; " WRITE_JUMPS, first);
    }
}

void chutes_Pair_read(Draft *draft, Clause clause, const Pair *pair, Meanings kind) {
    checkPair(draft, clause, pair, kind);
    const Meanings words = pair->before.has | pair->between.has;
    const Jump jump = {pair->first->number, pair->second->number};
    if (words & (BETWEEN | ENDS)) {
        chutes_Draft_addEnds(draft, jump, kind);
    } else if (findRole(pair->between) & (FROM | START)) {
        chutes_Draft_addJump(draft, (Jump){jump.to, jump.from}, kind);
    } else {
        chutes_Draft_addJump(draft, jump, kind);
    }
}
