#include "Typed.h"

#define SIZE_WORDS (SIZE | BOARD | SQUARE | SQUARES | LAST | FINISH | WIN)
#define AIM_WORDS                                                                                  \
    (SIZE_WORDS | NUMBER | PUNCTUATION | START | FROM | TO | MOVE | LAND | AND | IF | EXACT |      \
     ROLL | ABOUT | JUMPS)
#define REACH_WORDS (BOARD | SQUARES | MOVE | UP | FROM | TO | NUMBER | STOP)

/* The words just before a figure that may name the size, as "Last square" does. */
static Clause findName(const Figure *figure) {
    const Lexeme *first = figure->before + 1;
    while (first > figure->clause.first && first[-1].meaning & SIZE_WORDS) {
        first--;
    }
    return chutes_Clause_between(first, figure->before + 1);
}

/* "Size: 30", "Last square 30" and "Board: 1 to 30", but not "font size 12" or "tile size 40". */
static bool isNamedAsSize(const Figure *figure) {
    const Clause name = findName(figure);
    const bool isWholeName =
        name.first <= figure->clause.first || name.first[-1].meaning & (PUNCTUATION | JUMPS);
    if (!isWholeName && !(name.has & BOARD)) {
        return false;
    }
    if (figure->isRange) {
        return figure->first->number <= 1 && name.has & (SIZE | BOARD | SQUARES) &&
               !(figure->after->meaning & STRANGE);
    }
    if (figure->after < figure->clause.end &&
        !(figure->after->meaning & (PUNCTUATION | SIZE_WORDS | KINDS))) {
        return false;
    }
    if (name.has & SQUARE && name.has & (SIZE | LAST | WIN)) {
        return !(name.has & SIZE);
    }
    return name.has & (SIZE | SQUARES | FINISH);
}

/* "First to reach 30 wins", "Race from 1 to 100" and "The board goes up to 30". */
static bool isInAim(const Figure *figure) {
    const Clause clause = figure->clause;
    const bool countsOther = (figure->before->meaning | figure->after->meaning) & ABOUT ||
                             figure->before->meaning & ROLL;
    const bool isPair =
        clause.figures == 2 && chutes_Clause_find(clause, clause.first, NUMBER)->number > 1;
    if (countsOther || isPair || chutes_Lexeme_isFace(figure->last)) {
        return false;
    }
    if (clause.has & (WIN | FINISH | EXACT)) {
        return chutes_Clause_isMadeOf(clause, AIM_WORDS);
    }
    return clause.first->meaning & (BOARD | SQUARES) && clause.has & TO &&
           chutes_Clause_isMadeOf(clause, REACH_WORDS);
}

/* "30 squares" and "a 30-square board", but not "go back 3 squares" or "5 squares have questions".
 */
static bool countsSquares(const Figure *figure) {
    if (figure->isRange || figure->isInMove || figure->clause.has & (IF | MARKS)) {
        return false;
    }
    const bool namesBoard = figure->after->meaning == BOARD &&
                            figure->first == figure->clause.first; /* "a 100 board" */
    return (namesBoard || figure->after[0].meaning & (SQUARE | SQUARES)) &&
           !(figure->after[1].meaning & (QUESTION | KINDS | NUMBER));
}

static bool readSize(Extent *extent, const Figure *figure) {
    const Meanings words = figure->clause.has;
    const int number = figure->last->number;
    if (figure->first->meaning == AREA) {
        const bool mayBeSum =
            words & (QUERY | QUESTION | COLON | UNKNOWN) && !(words & (SIZE_WORDS | JUMPS));
        return !mayBeSum && chutes_Figure_store(&extent->size, number);
    }
    if (figure->first->meaning != NUMBER) {
        return false;
    }
    if (isInAim(figure)) {
        return number <= 1 || chutes_Figure_store(&extent->size, number);
    }
    return (countsSquares(figure) || isNamedAsSize(figure)) &&
           chutes_Figure_store(&extent->size, number);
}

/* "6 rows", "rows: 6", "5 squares wide", and the 5 of "6 rows of 5" and of "5 squares in a row". */
static bool readSide(Extent *extent, const Figure *figure) {
    const Lexeme *before = figure->before;
    const Lexeme *after = figure->after->meaning & SQUARES ? figure->after + 1 : figure->after;
    const int number = figure->first->number;
    if (!figure->isPlain || figure->isInMove || figure->clause.has & IF ||
        number > CHUTES_MAX_SQUARES / 2) {
        return false;
    }
    const bool hasOwnNumber = before[-1].meaning == NUMBER && figure->first[-1].meaning != COLON;
    const Lexeme *side = before->meaning & (ROWS | COLUMNS) && !hasOwnNumber ? before : after;
    if (chutes_Excerpt_isOneOf(side->text, "row")) {
        return side == figure->after + 1 && chutes_Figure_store(&extent->columns, number);
    }
    if (side->meaning & (ROWS | UP | DOWN)) {
        return chutes_Figure_store(&extent->rows, number);
    }
    extent->showsColumns |= side->meaning & COLUMNS && side->isPlural;
    return (side->meaning & COLUMNS || before->meaning & ROWS) &&
           chutes_Figure_store(&extent->columns, number);
}

bool chutes_Extent_read(Extent *extent, const Figure *figure) {
    return readSide(extent, figure) || readSize(extent, figure);
}
