#include "OwnLines.h"

#include <stdlib.h>
#include <string.h>

static const char *const MARKS[] = {"miss-turn", "roll-again"};

static void readText(OwnLines *lines, Report *report, const Lexeme *token) {
    BoardDetails *details = report->details;
    const bool isTitle = lower(*token->start) == 't';
    const long square = isTitle ? 0 : strtol(token->start + strlen("words"), NULL, 10);
    const char *fault = ChutesStatus_getMessage(CHUTES_BAD_TEXT);
    if (!isTitle && (square < 1 || square > CHUTES_MAX_SQUARES)) {
        fault = "the board has no such square";
    } else {
        char *text = isTitle ? details->title : details->words[square];
        const int keyword = chutes_measureKeyword(token->start);
        if (text[0] != '\0') {
            fault = "an earlier line has that place";
        } else if (BoardDetails_setText(text, token->start + keyword, token->extent - keyword) ==
                   CHUTES_OK) {
            lines->words[square] = token->line;
            return;
        } else {
            fault = ChutesStatus_getMessage(CHUTES_BAD_TEXT);
        }
    }
    chutes_note(report, token->line, "'%s' is skipped: %s",
                chutes_quote(token->start, Lexeme_end(token)).text, fault);
}

/* The words that name a mark. */
typedef struct Phrase {
    int mark; /* as in MARKS, or -1 if there are none */
    const char *start;
    const char *end;
} Phrase;

static Phrase findPhrase(const Line *line) {
    static const char *const PHRASES[] = {
        "miss-turn miss-a-turn miss~turn miss_a_turn miss_a_go miss_one_turn miss_your_turn "
        "miss_your_next_turn miss_the_next_turn skip_a_turn skip~turn lose_a_turn",
        "roll-again roll~again throw_again go_again extra_turn extra_roll another_turn another_go"};
    for (const Lexeme *word = line->first; word < line->end; word++) {
        for (int mark = 0; mark < 2 && is(word, TOKEN_WORD); mark++) {
            const int length = chutes_match(word->start, PHRASES[mark]);
            if (length > 0) {
                return (Phrase){mark, word->start, word->start + length};
            }
        }
    }
    return (Phrase){.mark = -1};
}

/* Whether the rest of the line only lists squares, as in "If you land on 7, miss a turn" and "Roll
 * again: 12, 20". In "3,12,roll again" the numbers are a jump, and in "Roll again: 6" a face. */
static bool listsSquares(const Line *line, Phrase phrase) {
    for (const Lexeme *token = line->first; token < line->end; token++) {
        const bool isInPhrase = token->start >= phrase.start && token->start < phrase.end;
        const bool isOther =
            (says(token, IS_UNKNOWN | KINDS | SIDES | SAYS_DISTANCE) &&
             chutes_match(token->start, "if you") != token->extent) ||
            is(token, TOKEN_BAD_NUMBER | TOKEN_ARROW) ||
            (is(token, TOKEN_DASH) && is(token - 1, TOKEN_NUMBER) && is(token + 1, TOKEN_NUMBER));
        if (isOther && !isInPhrase) {
            return false;
        }
    }
    const Lexeme *first = Lexeme_findNumber(line->first);
    const bool mayBeOther = line->numbers == 1 ? first->number == 6 && phrase.mark == 1
                                               : first == line->lead && !(line->types & LINKS);
    return line->squares == line->numbers &&
           (!mayBeOther || line->senses & (SAYS_SQUARE | SAYS_SQUARES | SAYS_MOVE));
}

static void addMarks(OwnLines *lines, const Line *line, int mark, bool isRule) {
    for (Lexeme *square = Lexeme_findNumber(line->first); square < line->end;
         square = Lexeme_findNumber(square + 1)) {
        lines->marks[mark][square->number] = square->line;
        lines->isRule[square->number] |= isRule;
    }
}

/* Under "Miss a turn:" comes one line of squares, or a line for each. */
static bool readUnderHeading(OwnLines *lines, Report *report, const Line *line) {
    const bool isList = lines->heading != 0 && line->numbers > 0 &&
                        line->squares == line->numbers &&
                        !(line->senses & (IS_LOOSE | KINDS | SIDES)) && !(line->types & LINKS) &&
                        (line->numbers == 1 || lines->isHeadingBare);
    if (isList) {
        addMarks(lines, line, lines->heading - 1, false);
    }
    if (isList && line->numbers == 2) {
        chutes_note(report, line->first->line, "these are read as %s squares, and not as a jump",
                    MARKS[lines->heading - 1]);
    }
    lines->heading *= isList;
    lines->isHeadingBare = false;
    return isList;
}

bool chutes_OwnLines_read(OwnLines *lines, Report *report, const Line *line) {
    if (readUnderHeading(lines, report, line)) {
        return true;
    }
    if (is(line->first, TOKEN_TEXT)) {
        readText(lines, report, line->first);
        return true;
    }
    const Phrase phrase = findPhrase(line);
    if (phrase.mark < 0 || (line->isCode && line->types & TOKEN_OPEN)) {
        return false;
    }
    const bool isRule =
        line->squares == line->numbers && !(line->types & TOKEN_BAD_NUMBER) &&
        line->first->start + chutes_match(line->first->start, "miss-turn roll-again") ==
            phrase.end &&
        chutes_match(phrase.end, "_~9") > 0 &&
        line->end - line->first == 3 + line->numbers + line->delimiters;
    const bool isRead = isRule || listsSquares(line, phrase);
    if (isRead && line->numbers == 0) {
        lines->heading = 1 + phrase.mark;
        lines->isHeadingBare = isMark(line->end - 1, ':') || line->senses & SAYS_SQUARES;
    } else if (isRead) {
        addMarks(lines, line, phrase.mark, isRule);
    } else if (line->senses & (HAS_DIGIT | SAYS_SQUARE)) {
        chutes_note(report, line->first->line,
                    "line %d is not read as a mark, which takes a line such as '%s 7,15'%s",
                    line->first->line, MARKS[phrase.mark],
                    phrase.mark == 1 ? "; for another roll after a six, write 'again six'" : "");
    }
    return isRead || (line->numbers == 1 && !(line->senses & KINDS));
}

bool chutes_OwnLines_apply(const OwnLines *lines, Report *report, const Board *board,
                           Rules *rules) {
    const int last = Board_getLastSquare(board);
    for (int square = 0; square <= CHUTES_MAX_SQUARES; square++) {
        if (square > last && lines->words[square] != 0) {
            report->details->words[square][0] = '\0';
            chutes_note(report, lines->words[square],
                        "these words are skipped: the board has no square %d", square);
        }
        if (square <= last && lines->words[square] != 0 &&
            Board_getDestination(board, square) != square && square > 0) {
            chutes_note(report, lines->words[square],
                        "a jump starts on %d, so no token stops on its words", square);
        }
        rules->missTurn[square] = lines->marks[0][square] != 0;
        rules->rollAgain[square] = lines->marks[1][square] != 0;
        const char *fault = Rules_checkMark(rules, board, square);
        if (fault != NULL) {
            rules->missTurn[square] = rules->rollAgain[square] = false;
            const int line = lines->marks[lines->marks[1][square] != 0][square];
            if (!(lines->isRule[square] ? chutes_fail : chutes_note)(
                    report, line, "square %d cannot be marked: %s", square, fault)) {
                return false;
            }
        }
    }
    return true;
}
