#include "Typed.h"

#include <string.h>

#include "chutes/RulesText.h"

/* What any sentence about a roll may have in it. */
#define ORDINARY (PUNCTUATION | IF | ROLL | DICE | MOVE | ABOUT | AND | TO | ACTION)

/* "Enter if you dare" says nothing of the game, whereas "Start afresh if you fail" does. */
static bool isInvitation(Clause clause) {
    return chutes_Clause_isMadeOf(clause, START | IF | UNKNOWN | PUNCTUATION) &&
           chutes_Clause_hasWord(clause, "dare brave bold ready like wish");
}

bool chutes_RuleSentence_turnsJumpsRound(Clause clause) {
    const Lexeme *kind = chutes_Clause_find(clause, clause.first, KINDS);
    const Lexeme *way = chutes_Clause_find(clause, clause.first, UP | DOWN);
    if (kind == clause.end || way == clause.end) {
        /* "Snakes are ladders" names no direction, and the lexer has joined it into one word. */
        return chutes_Excerpt_holds(chutes_Clause_find(clause, clause.first, JUMPS)->text, " are ");
    }
    /* Below, the first direction is taken to be that of the first snake or ladder that is named.
     * That would be wrong for "Avoid snakes, climb ladders" and for "Slide and climb". */
    const bool namesBothKinds = chutes_Clause_hasAll(clause, KINDS);
    if (namesBothKinds != chutes_Clause_hasAll(clause, UP | DOWN) ||
        (clause.end - clause.first == 3 && clause.first[1].meaning & AND)) {
        return false;
    }
    return way->meaning & (kind->meaning & LADDER ? DOWN : UP);
}

bool chutes_RuleSentence_speaksOfJumps(Clause clause) {
    const Lexeme *kind = chutes_Clause_find(clause, clause.first, KINDS | JUMPS);
    const bool isStatement = *clause.end[-1].text.start == '.' || clause.has & NOT ||
                             chutes_Clause_hasWord(clause, "only once") ||
                             chutes_Lexeme_follows(kind + 1, "are");
    const Clause said = chutes_Clause_between(clause.has & KINDS ? clause.first : kind, clause.end);
    return isStatement && said.has & (UNKNOWN | ABOUT | NOT) && clause.end[-1].meaning != COLON;
}

/* "If you are wrong, go back", "Snakes go up", "Ignore the snakes", "Play the board backwards". */
static bool changesMoving(Clause clause) {
    const Meanings has = clause.has;
    if (has & BOARD && chutes_Clause_hasWord(clause, "backwards")) {
        return true;
    }
    if (!(has & (KINDS | JUMPS))) {
        return has & (IF | ANSWER | LAND) && has & (BACK | FORWARD | START) &&
               !isInvitation(clause);
    }
    return chutes_RuleSentence_turnsJumpsRound(clause) ||
           chutes_Clause_hasWord(clause,
                                 "swapped switched opposite backwards ways ignore ignored nothing");
}

static bool dependsOnAnswer(Clause clause) {
    return clause.has & IF && clause.has & (QUESTION | ANSWER);
}

bool chutes_RuleSentence_mayBeOne(Clause clause, const Facts *facts) {
    const Meanings has = clause.has;
    if (has & (MARKS | AGAIN | EXACT | SOMEONE | RULE) ||
        chutes_Clause_hasAll(clause, MISS | TURN)) {
        return true;
    }
    if (facts->dice > 1 || facts->sides != 0 ||
        (has & (ROLL | DICE | TURN) && has & (SPELT | NOT))) {
        return true;
    }
    if (facts->unexplained == 0) {
        return clause.figures == 0 && changesMoving(clause);
    }
    const Lexeme *number = chutes_Clause_find(clause, clause.first, NUMBER);
    /* "Penalty = go back 3" has a distance, and no square to count it from. */
    const bool isLoneDistance = clause.figures == 1 && number[-1].meaning & (BACK | FORWARD);
    return dependsOnAnswer(clause) || isLoneDistance || has & (ROLL | DICE | TURN) ||
           (!(has & KINDS) && chutes_Lexeme_isFace(number));
}

static bool readRollAgain(Draft *draft, Clause clause) {
    const Lexeme *face = chutes_Clause_find(clause, clause.first, NUMBER);
    const Lexeme *word = chutes_Clause_find(clause, clause.first, RULE);
    if (!(clause.has & ROLL_AGAIN) ||
        !chutes_Clause_isMadeOf(clause,
                                ORDINARY | ROLL_AGAIN | (face < clause.end ? NUMBER : RULE))) {
        return false;
    }
    const bool isRolled = face->dropped == ARTICLE || clause.has & (ROLL | DICE) ||
                          chutes_Clause_hasWord(clause, "six");
    const bool isSix = clause.figures == 1 && face->number == CHUTES_STANDARD_SIDES && isRolled;
    const bool isOneWord =
        word < clause.end && chutes_Clause_find(clause, word + 1, RULE) == clause.end;
    if (isSix || (isOneWord && chutes_Clause_hasWord(clause, "sixes"))) {
        chutes_Draft_setRule(draft, RULE_AGAIN, "six");
        return true;
    }
    if (isOneWord && chutes_Clause_hasWord(clause, "double doubles")) {
        chutes_Draft_setRule(draft, RULE_AGAIN, "doubles");
        return true;
    }
    return false;
}

static bool readEnter(Draft *draft, Clause clause) {
    const Lexeme *start = chutes_Clause_find(clause, clause.first, START | BOARD);
    const Lexeme *first = chutes_Clause_find(clause, clause.first, NUMBER);
    if (start == clause.end ||
        !chutes_Clause_isMadeOf(clause, (ORDINARY & ~(IF | DASH)) | NUMBER | START | BOARD)) {
        return false;
    }
    /* "A 6 to start" or "to get on the board", and not "go to start" or "start on 6". */
    const bool isPurpose = start[-1].meaning == TO && !(start[-2].meaning & MOVE);
    if (!isPurpose || chutes_Clause_find(clause, start, NUMBER) < clause.end ||
        clause.figures > CHUTES_STANDARD_SIDES) {
        return false;
    }
    char faces[LONGEST_RULE] = "";
    for (const Lexeme *at = first; at < clause.end;
         at = chutes_Clause_find(clause, at + 1, NUMBER)) {
        snprintf(faces + strlen(faces), sizeof faces - strlen(faces), "%s%d",
                 at == first ? "" : ",", at->number);
    }
    if (RulesText_set(&(Rules){0}, "enter", faces) != CHUTES_OK) {
        return false;
    }
    chutes_Draft_setRule(draft, RULE_ENTER, faces);
    return true;
}

/* A title may have the word too, as "The big bounce" does. The rule says when, or which way. */
static bool saysToBounce(Clause clause) {
    if (!chutes_Clause_hasWord(clause, "bounce bounces") ||
        clause.has & (NOT | SOMEONE | KINDS | MARKS | START)) {
        return false;
    }
    return clause.has & (IF | FIGURES | FINISH | LAST | ROLL) ||
           (clause.has & BACK && !(clause.has & STRANGE));
}

/* The exact roll is the usual rule, so it sets nothing. */
static bool readFinish(Draft *draft, Clause clause, const Facts *facts) {
    const Meanings words =
        ORDINARY | NUMBER | EXACT | LAND | WIN | FINISH | LAST | SQUARE | SQUARES | BOARD;
    if (saysToBounce(clause)) {
        chutes_Draft_setRule(draft, RULE_OVERSHOOT, "bounce");
        return true;
    }
    if (clause.has & WIN && chutes_Clause_hasWord(clause, "or") &&
        chutes_Clause_hasWord(clause, "pass passes past beyond") &&
        chutes_Clause_isMadeOf(clause, words | RULE)) {
        chutes_Draft_setRule(draft, RULE_OVERSHOOT, "win");
        return true;
    }
    if (!(clause.has & EXACT) || facts->unexplained > 0 ||
        !chutes_Clause_isMadeOf(clause, clause.has & IF ? words : words | NOT)) {
        return false;
    }
    if (clause.has & NOT) {
        chutes_Draft_setRule(draft, RULE_OVERSHOOT, "win");
    }
    return true;
}

/* It is the other token that goes back: "they go back", "send them back". */
static bool sendsTheOtherBack(Clause clause, bool isNamed) {
    const Excerpt text = chutes_Clause_getText(clause);
    const bool isTheOther = isNamed || chutes_Excerpt_holds(text, "they") ||
                            chutes_Excerpt_holds(text, "them") ||
                            chutes_Excerpt_holds(text, "that player");
    const Meanings words = ORDINARY | SOMEONE | LAND | BACK | START | SQUARE | (isNamed ? RULE : 0);
    return isTheOther && chutes_Clause_hasAll(clause, SOMEONE | START) &&
           chutes_Clause_isMadeOf(clause, words);
}

static bool readBump(Draft *draft, Clause clause) {
    const bool isNamed =
        chutes_Clause_hasWord(clause, "bump bumps bumped bumping knock knocks knocked");
    const bool isOnlyNamed = isNamed && chutes_Clause_isMadeOf(clause, RULE | NOT | PUNCTUATION);
    if (isOnlyNamed && clause.has & NOT) {
        return true;
    }
    /* "Bumping is allowed" is the rule, but "Knock knock" and "The big bump" may be titles. */
    const bool allowsBumping = isOnlyNamed && chutes_Clause_hasWord(clause, "bumping");
    if (!allowsBumping && !sendsTheOtherBack(clause, isNamed)) {
        return false;
    }
    chutes_Draft_setRule(draft, RULE_BUMP, "");
    return true;
}

/* With the usual die, any other words may stand round it. */
static bool namesOnlyTheDice(Clause clause, const Facts *facts) {
    const Meanings words =
        ORDINARY | NUMBER | THROW | SIDES | SQUARE | SQUARES | LAST | BOARD | TURN | FORWARD;
    const bool isUsual = facts->dice <= 1 && facts->sides == CHUTES_STANDARD_SIDES;
    return facts->dice + facts->sides > 0 && !(clause.has & IF) &&
           chutes_Clause_isMadeOf(clause, isUsual ? words | STRANGE : words);
}

bool chutes_RuleSentence_read(Draft *draft, Clause clause, const Facts *facts) {
    if (readRollAgain(draft, clause) || readEnter(draft, clause)) {
        return true;
    }
    const Lexeme *number = chutes_Clause_find(clause, clause.first, NUMBER);
    const bool namesLastSquare =
        facts->unexplained == 1 &&
        chutes_Excerpt_isOneOf(number[-1].text, "pass passes past beyond over");
    if (namesLastSquare && readFinish(draft, clause, facts)) {
        chutes_Draft_setSize(draft, number->number);
        return true;
    }
    if (facts->unexplained > 0 || !(readFinish(draft, clause, facts) || readBump(draft, clause) ||
                                    namesOnlyTheDice(clause, facts))) {
        return false;
    }
    chutes_Facts_apply(draft, facts, clause);
    return true;
}

void chutes_RuleSentence_refuse(Draft *draft, Clause clause) {
    Report *report = &draft->report;
    const Meanings has = clause.has;
    if (has & ANSWER || dependsOnAnswer(clause) ||
        chutes_Excerpt_holds(chutes_Clause_getText(clause), "it wrong")) {
        chutes_Report_refuse(report,
                             "this may be a rule about answers, which is not offered, though "
                             "on the page a wrong answer takes the roll back; to play "
                             "without it, " COMMENT_IT);
    } else if (has & MISS && has & TURN) {
        chutes_Report_refuse(report, "missing more than one turn is not offered; for one, write a "
                                     "line such as 'miss-turn 7,15'");
    } else if (has & ROLL_AGAIN && !(has & KINDS)) {
        chutes_Report_refuse(report, "another roll is offered only after a six, after doubles, or "
                                     "on listed squares that do nothing else; write 'again six', "
                                     "'again doubles', or a line such as 'roll-again 7,15'");
    } else if (has & MARKS) {
        chutes_Report_refuse(report,
                             "a mark is offered only on listed squares that do nothing else; write "
                             "a line such as '%s 7,15', and any jump on its own",
                             has & MISS_TURN ? "miss-turn" : "roll-again");
    } else if (has & ROLL && has & MOVE && has & TO && clause.figures == 2) {
        chutes_Report_refuse(report, "this is about a roll, and a roll that leads to a square is "
                                     "not offered; to play without it, " COMMENT_IT);
    } else {
        chutes_Report_refuse(
            report, "this may be a rule, which the game does not offer, or not in these words; "
                    "write it as 'chutes board --help' names it, such as 'again six', 'enter 6', "
                    "'overshoot win', 'dice 2d6' or 'bump', or to play without it, " COMMENT_IT);
    }
}
