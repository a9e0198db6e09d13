#include "Line.h"

#include <string.h>

#include "chutes/Board.h"

/* A run with a larger number in it is a date, not a pair. */
static bool holdsPair(const Line *line) {
    int run = 0;
    bool allSquares = true;
    for (const Lexeme *token = line->first; token <= line->end; token++) {
        if (is(token, TOKEN_NUMBER)) {
            run++;
            allSquares &= token->number <= CHUTES_MAX_SQUARES;
        } else if (!is(token, TOKEN_DELIMITER | LINKS) && !says(token, SAYS_TO)) {
            if (run >= 2 && allSquares) {
                return true;
            }
            run = 0;
            allSquares = true;
        }
    }
    return false;
}

Line chutes_Line_at(Lexeme *start) {
    Line line = {.start = start, .first = start};
    while (is(line.first, TOKEN_BULLET | TOKEN_DROPPED)) {
        line.first++;
    }
    for (line.lead = line.first; is(line.lead, TOKEN_DELIMITER); line.lead++) {
    }
    for (line.end = line.first; !is(line.end, LINE_ENDS); line.end++) {
        const Lexeme *token = line.end;
        line.types |= token->type;
        line.senses |= token->senses;
        line.numbers += is(token, TOKEN_NUMBER);
        line.squares += is(token, TOKEN_NUMBER) && token->number <= CHUTES_MAX_SQUARES;
        line.delimiters += is(token, TOKEN_DELIMITER);
        line.looseWords += says(token, IS_LOOSE);
        line.unclosed += is(token, TOKEN_OPEN) - is(token, TOKEN_CLOSE);
        line.isCode |= is(token, TOKEN_COLON | TOKEN_OPEN | TOKEN_SYMBOL) &&
                       strchr("=[{<", token->number) != NULL;
    }
    line.isCode |= line.unclosed != 0;
    line.holdsPair = holdsPair(&line);
    return line;
}

Line chutes_Line_next(const Line *line) {
    Line next = *line;
    do {
        next = chutes_Line_at(next.end + is(next.end, TOKEN_NEWLINE));
    } while (Line_isEmpty(&next) && !is(next.start, TOKEN_BULLET | TOKEN_END));
    return next;
}

void chutes_Line_closeUp(Line *line) {
    Lexeme *first = line->end;
    for (const Lexeme *token = line->end - 1; token >= line->first; token--) {
        if (!is(token, TOKEN_DROPPED)) {
            *--first = *token;
        }
    }
    first[-1] = (Lexeme){.start = first->start, .type = TOKEN_NEWLINE};
    *line = chutes_Line_at(first);
}

bool chutes_Line_isTitle(const Line *line) {
    const bool startsList = /* "my_board = {", or "ladders [" */
        line->unclosed > 0 && (line->types & TOKEN_COLON || !Line_hasLooseText(line));
    const bool looksLikeSize =
        line->senses & HAS_DIGIT &&
        (says(line->lead, SAYS_SIZE) ||
         (line->senses & SAYS_SIZE && !says(line->end - 1, SAYS_SIZE) && !Line_hasLooseText(line)));
    const bool fitsKind = /* "ladder 4 / 14", "ladder 4" or "Ladders", but not "The Snake Board" */
        Line_hasLooseText(line) ? line->squares >= 2 && line->looseWords <= 1
                                : line->senses & HAS_DIGIT || !(line->senses & IS_PROSE);
    return is(line->lead, TOKEN_WORD) && !line->holdsPair && !startsList && !looksLikeSize &&
           !(isOneKind(kindOf(line->senses)) && fitsKind);
}

bool chutes_Line_isHeading(const Line *line) {
    if (Line_hasLooseText(line) || line->types & (TOKEN_BAD_NUMBER | TOKEN_ARROW) ||
        line->senses & (SAYS_SIZE | SAYS_FROM | SAYS_TO) || line->numbers > 1 ||
        line->unclosed != 0) {
        return false;
    }
    if (line->senses & KINDS) {
        /* "Ladders 4" and "1 ladder" count; "ladder 4" is half a pair. */
        return line->numbers == 0 || line->senses & IS_PLURAL ||
               (is(line->lead, TOKEN_NUMBER) && line->lead->number == 1);
    }
    return !(line->types & (TOKEN_OPEN | TOKEN_COLON | TOKEN_DASH));
}
