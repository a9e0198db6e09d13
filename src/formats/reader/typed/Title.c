#include "Typed.h"

enum {
    LONGEST_TITLE = 5 /* in words, of one that may sound like a rule, as "Bump and slide" does */
};

/* "Bump and slide" is one, and "Play it again" says too little for a rule. "If you bump a player,
 * swap." is none. */
static bool onlySoundsLikeRule(Clause line) {
    const bool isShort =
        line.end - line.first <= LONGEST_TITLE && !(line.has & (FIGURES | STOP | IF | MARKS));
    const bool hasOwnWords = line.has & (UNKNOWN | KINDS | BOARD) &&
                             !(line.has & (SPELT | EXACT | SOMEONE | NOT | ROLL));
    const bool saysTooLittle =
        chutes_Clause_isMadeOf(line, AGAIN | AND | BACK | START | PUNCTUATION) ||
        chutes_Clause_isMadeOf(line, SOMEONE | ACTION | PUNCTUATION);
    return isShort && (hasOwnWords || saysTooLittle) && !chutes_RuleSentence_turnsJumpsRound(line);
}

/* "Back to school" and "Measuring length" have a heading's word, with nothing to apply it to. */
static bool onlySoundsLikeHeading(const Draft *draft, Clause line) {
    const Meanings heading = chutes_Section_findHeading(line, draft->pairCount);
    const Meanings own = UNKNOWN | ABOUT | IF | AGAIN;
    const Meanings move = line.has & (BACK | FORWARD) ? 0 : MOVE;
    const Meanings words = own | move | BACK | FORWARD | UP | DOWN | LENGTH | LAND | TO | AND |
                           BOARD | RULE | (PUNCTUATION & ~COLON);
    return heading == 0 || heading == JUMPS ||
           (heading == UNKNOWN && line.end[-1].meaning != COLON) ||
           (heading == QUESTION && line.has & (JUMPS | BOARD)) ||
           (line.has & own && chutes_Clause_isMadeOf(line, words));
}

/* "Number ladder 1-20", "From 1 to 100", "Snakes and ladders 1-24" and "2 player race to 50". */
static bool mayBeNoJump(Clause line, const Pair *pair, int unexplained) {
    const Lexeme *first = pair->first;
    if (first == line.first || first[-1].meaning & (SQUARE | LAND) || unexplained < 2) {
        return first == line.first && first[1].meaning & STRANGE &&
               !chutes_Lexeme_follows(first + 1, "you");
    }
    const Meanings words = pair->before.has | pair->between.has;
    const bool isRange = first->number <= 1;
    const bool endsRound = pair->second->number % 10 == 0 && pair->second->number > first->number;
    const bool namesGame = chutes_Clause_find(line, line.first, KINDS | JUMPS)->isPlural &&
                           (words & STRANGE || (isRange && words & JUMPS));
    if (namesGame || first[-1].meaning & ABOUT) {
        return true;
    }
    if (!(words & KINDS)) {
        return words & (FROM | START | MOVE) && isRange && endsRound;
    }
    const bool isNamed = pair->before.has & (STRANGE | SQUARE) || line.first->dropped != 0;
    const bool isSentence = words & (FROM | START | MOVE | LAND | BETWEEN | ENDS);
    return isNamed && !isSentence && (isRange || endsRound);
}

/* "Maths quiz" was a title, and no heading for questions, if the pairs under it cannot be sums:
 * "12 - 4" may be a subtraction, but "4-14" would end below nought. */
static void settleQuiz(Draft *draft, Clause line) {
    Section *section = &draft->section;
    if (section->heading == QUESTION && section->place == draft->mayBeQuizTitle &&
        !section->isInsideBoard && draft->lastQuestion == 0 && line.figures >= 2) {
        const bool goesUp =
            line.first[1].meaning == DASH && line.first[2].number > line.first->number;
        const Meanings joints = FROM | TO | ARROW | SEPARATOR | COLON | (goesUp ? DASH : 0);
        section->heading = chutes_Clause_isMadeOf(line, NUMBER | joints) ? UNKNOWN : QUESTION;
    }
    const bool hasOwnWords = line.has & (UNKNOWN | ABOUT | SPELT) || line.first->dropped != 0;
    if (line.has & (QUESTION | ANSWER) && hasOwnWords && !(line.has & (COLON | SQUARE | SQUARES))) {
        draft->mayBeQuizTitle = draft->report.place;
    }
}

Standing chutes_Title_judge(Draft *draft, Clause line, const Facts *facts) {
    settleQuiz(draft, line);
    const bool isAboveAll = draft->pairCount == 0 && !(draft->section.heading & ~JUMPS);
    const Pair pair = chutes_Pair_find(line, line.first, 0);
    const bool hasPair = line.figures == 2 && pair.second < line.end && facts->unexplained > 0;
    if (isAboveAll && hasPair && mayBeNoJump(line, &pair, facts->unexplained)) {
        const int end = pair.second->number;
        chutes_Report_refuse(
            &draft->report,
            "this may be a title or a jump; if it gives the size, write 'size %d', "
            "if it is a jump, '%s %d to %d', and otherwise " COMMENT_IT,
            end, end > pair.first->number ? "ladder" : "chute", pair.first->number, end);
    }
    const bool isStatement = line.has & KINDS && (draft->linesRead > 0 || line.has & STOP) &&
                             chutes_RuleSentence_speaksOfJumps(line);
    if (!isAboveAll || draft->linesRead > 1 || isStatement) {
        return STANDS_IN_TEXT;
    }
    const bool isTitle = chutes_RuleSentence_mayBeOne(line, facts)
                             ? onlySoundsLikeRule(line)
                             : onlySoundsLikeHeading(draft, line);
    return draft->linesRead == 0 && isTitle ? STANDS_AS_TITLE : STANDS_BESIDE_TITLE;
}
