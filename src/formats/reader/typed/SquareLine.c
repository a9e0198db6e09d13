#include "Typed.h"

#define ACTION_WORDS                                                                               \
    (MARKS | MOVE | BACK | FORWARD | UP | DOWN | KINDS | SIGNED | START | WIN | FINISH)
#define LINKS (SEPARATOR | STOP | COLON | DASH | CLOSE)

typedef struct SquareLine {
    Clause subject; /* the words before the number */
    int square;
    Clause rest;
    Excerpt text; /* the rest as it was typed, after any colon */
} SquareLine;

static bool findSquare(Clause clause, const char *end, SquareLine *line) {
    const Lexeme *number = chutes_Clause_skip(
        clause, clause.first, IF | LAND | SQUARE | KINDS | FROM | SYMBOL | QUESTION);
    if (number == clause.end || number->meaning != NUMBER || chutes_Lexeme_isFace(number)) {
        return false;
    }
    const bool countsQuestions = number[-1].meaning & QUESTION && number->dropped == 0;
    if (countsQuestions || number[-1].isPlural) {
        return false;
    }
    const Lexeme *last = number + 1 < clause.end && number[1].meaning & LINKS ? number + 1 : number;
    line->subject = chutes_Clause_between(clause.first, number);
    line->square = number->number;
    line->rest = chutes_Clause_between(number + 1, clause.end);
    line->text =
        chutes_Excerpt_trim(chutes_Excerpt_between(chutes_Excerpt_getEnd(last->text), end));
    return true;
}

/* "Square 5" and "land on 5" are surely squares. A bare 5 might number a list, or start a sum. */
static bool isSurelyASquare(const SquareLine *line) {
    return line->subject.has & (SQUARE | LAND);
}

static bool mayBeSumOrLabel(const SquareLine *line) {
    const Lexeme *link = line->rest.first;
    if (isSurelyASquare(line)) {
        return false;
    }
    const bool touches = link->text.start == chutes_Excerpt_getEnd(link[-1].text);
    const bool mayBeSign = link->meaning == DASH || !touches; /* as in "12 - 4" and "12 : 4" */
    const bool figureFollows = link[1].meaning & FIGURES && link[1].dropped == 0;
    return line->square == 1 || !(link->meaning & LINKS) || (mayBeSign && figureFollows);
}

/* What follows a question mark, if it is in brackets or after the word "answer". Otherwise its
 * start is NULL. */
static Excerpt findAnswer(const SquareLine *line, const Lexeme *query) {
    const Lexeme *last = line->rest.end - 1;
    const bool isBracketed = query[1].meaning & OPEN && last->meaning & CLOSE;
    const Lexeme *before = isBracketed ? query + 1 : query;
    if (before[1].meaning & ANSWER && before[2].meaning & (COLON | FIGURES)) {
        before += before[2].meaning & COLON ? 2 : 1;
    }
    if (before == query) {
        return (Excerpt){0};
    }
    return chutes_Excerpt_between(chutes_Excerpt_getEnd(before->text),
                                  isBracketed ? last->text.start
                                              : chutes_Excerpt_getEnd(line->text));
}

/* "How do snakes move?" moves nobody, but "Why not climb to 22?" and "Who? (go to 22)" might. */
static bool mayMove(const SquareLine *line) {
    const Clause rest = line->rest;
    const Lexeme *query = chutes_Clause_find(rest, rest.first, QUERY);
    const Excerpt opening = chutes_Scanner_next(line->text, line->text.start).text;
    const bool onlyAsks = query < rest.end &&
                          chutes_Clause_between(rest.first, query).figures == 0 &&
                          chutes_Excerpt_isOneOf(opening, "what which who where why how");
    const Lexeme *verb = chutes_Clause_find(rest, onlyAsks ? query : rest.first, MOVE | KINDS);
    return verb < rest.end || rest.has & (MARKS | BACK | FORWARD);
}

static bool readQuestion(Draft *draft, const SquareLine *line) {
    const Clause rest = line->rest;
    const bool isQuestion =
        rest.has & QUERY || (line->subject.has | draft->section.heading) & QUESTION;
    const Meanings joints = SEPARATOR | COLON | AND | TO | ARROW | UP | DOWN | SQUARE;
    const bool mayBeSquares = rest.figures > 0 && chutes_Clause_isMadeOf(rest, NUMBER | joints);
    if (!isQuestion || line->text.length == 0 || mayMove(line) || mayBeSquares ||
        mayBeSumOrLabel(line)) {
        return false;
    }
    const Lexeme *query = chutes_Clause_find(rest, rest.first, QUERY);
    if (query + 1 >= rest.end) {
        chutes_Draft_setText(draft, QUESTION, line->square, line->text);
        return true;
    }
    const Excerpt question =
        chutes_Excerpt_between(line->text.start, chutes_Excerpt_getEnd(query->text));
    const Excerpt answer = findAnswer(line, query);
    if (answer.start != NULL) {
        chutes_Draft_setText(draft, QUESTION, line->square, question);
        chutes_Draft_setText(draft, ANSWER, line->square, answer);
    }
    return answer.start != NULL;
}

static bool readAction(Draft *draft, const SquareLine *line) {
    const Meanings words = line->rest.has | line->subject.has;
    const bool mayBeDash = line->rest.first->meaning == SIGNED && line->rest.first->number < 0;
    const bool mayBeTheAim = line->square <= 1 && words & (WIN | FINISH) && !(words & LADDER);
    if (!(line->rest.has & ACTION_WORDS) || mayBeDash || mayBeTheAim) {
        return false;
    }
    const bool mayBeFace = words & ROLL_AGAIN && line->square == CHUTES_STANDARD_SIDES;
    const bool mayBeSum = words & SIGNED && !(words & COLON);
    if (!isSurelyASquare(line) && (mayBeFace || mayBeSum)) {
        return false;
    }
    return chutes_Action_read(draft, line->square, line->rest,
                              chutes_Vocabulary_findKind(line->subject.has));
}

bool chutes_SquareLine_read(Draft *draft, Clause clause, const char *end) {
    SquareLine line;
    return findSquare(clause, end, &line) &&
           (readAction(draft, &line) || readQuestion(draft, &line));
}

bool chutes_SquareLine_refuse(Draft *draft, Clause clause, const char *end) {
    SquareLine line;
    if (!findSquare(clause, end, &line) || mayBeSumOrLabel(&line) ||
        (!isSurelyASquare(&line) && clause.figures > 1)) {
        return false;
    }
    /* A later stage reads a plain jump, and has more to say of these. */
    const bool isPlain = !(line.rest.has & (STRANGE | ABOUT_A_RULE | QUERY | BACK | FORWARD));
    if (isPlain || clause.has & KINDS || chutes_Clause_hasAll(clause, MISS | TURN)) {
        return false;
    }
    const bool mayAct = line.rest.has & (ABOUT_A_RULE | BACK | FORWARD | MOVE);
    if (mayAct && line.rest.has & QUERY) {
        chutes_Report_refuse(
            &draft->report,
            "this may be a question or a move, and a move that depends on an answer "
            "is not offered; for the question, write 'words %d TEXT' and "
            "'answer %d TEXT'",
            line.square, line.square);
    } else if (mayAct) {
        chutes_Report_refuse(
            &draft->report,
            "the game does not offer this on a square, or not in these words; a square does one "
            "thing to whoever lands on it, with any story set off by a stop, as in 'Square %d: "
            "miss a turn', or 'roll again', 'go to 22' or 'go back 3'",
            line.square);
    } else {
        chutes_Report_refuse(
            &draft->report,
            "these words are not known (" OTHER_LANGUAGE "); say what happens there in plain "
            "English, as in 'Square %d: miss a turn' or 'go to 22'; only if nothing does, and "
            "they are just to be shown, write 'words %d %s'",
            line.square, line.square, chutes_Report_quoteWhole(line.text).text);
    }
    return true;
}
