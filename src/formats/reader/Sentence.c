#include "Sentence.h"

void chutes_Sentence_findKinds(Line *line, bool inTable) {
    int numbers = 0;
    if (line->isCode || line->numbers == 1) { /* "UP = (0, -1)", "Climb to 100" */
        return;
    }
    for (Lexeme *word = line->first; word < line->end; word++) {
        numbers += is(word, TOKEN_NUMBER);
        if (says(word, SAYS_UP | SAYS_DOWN) && (numbers % 2 == 0 || inTable)) {
            word->senses &= ~(Senses)OTHER_WORD;
            word->senses |= IS_PLURAL | (says(word, SAYS_UP) ? SAYS_LADDER : SAYS_CHUTE);
        }
    }
    *line = chutes_Line_at(line->start);
}

/* ---- Labels ---- */

/* "Ladder 1", "Snake no. 2". */
static bool followsKind(const Line *line, const Lexeme *number) {
    const Lexeme *word = number - 1;
    while (word > line->first && is(word, TOKEN_WORD | TOKEN_SYMBOL | TOKEN_DELIMITER) &&
           word->senses == 0) {
        word--;
    }
    return word >= line->first && says(word, KINDS) && !says(word, IS_PLURAL);
}

static bool isLabel(const Line *line, const Lexeme *number, int last) {
    const bool countsOn = number->number == last + 1 || number->number == 1;
    if (followsKind(line, number)) {
        return countsOn || is(number + 1, TOKEN_COLON) || says(number + 1, SAYS_FROM);
    }
    if (number != line->lead || !countsOn) {
        return false;
    }
    const Line next = chutes_Line_next(line);
    return last > 0 || (next.numbers == 3 && is(next.lead, TOKEN_NUMBER) && next.lead->number == 2);
}

/* Returns whether every third number is a label, and drops them if asked to. */
static bool findLabels(const Line *line, int *last, bool drops) {
    int place = 0;
    for (Lexeme *number = Lexeme_findNumber(line->first); number < line->end;
         number = Lexeme_findNumber(number + 1)) {
        if (place++ % 3 != 0) {
            continue;
        }
        if (drops) {
            number[is(number + 1, TOKEN_DELIMITER | LINKS)].type = number->type = TOKEN_DROPPED;
        } else if (!isLabel(line, number, *last)) {
            return false;
        }
        *last = number->number;
    }
    return place > 0 && (place % 3 == 0 || (place == 1 && isMark(line->end - 1, ':')));
}

void chutes_Sentence_dropLabels(Draft *draft, Line *line, int *last) {
    if (!(line->types & TOKEN_BAD_NUMBER) && findLabels(line, &(int){*last}, false)) {
        if (!(line->types & (TOKEN_WORD | LINKS))) {
            chutes_note(draft->report, line->first->line, INDEX_NOTE);
        }
        findLabels(line, last, true);
        chutes_Line_closeUp(line);
    }
}

/* ---- The size ---- */

/* What a number counts, which is squares, rows, columns or jumps; or 0. It moves to a range's end.
 */
static Senses findUnit(const Line *line, Lexeme **number) {
    const Lexeme *at = *number;
    const bool namesBoard = line->senses & (SAYS_BOARD | SAYS_SIZE | SAYS_SQUARES);
    if (is(at, TOKEN_BAD_NUMBER)) {
        const bool fits = namesBoard || line->senses & KINDS || !(line->types & TOKEN_WORD);
        return says(at, IS_AREA) && fits ? SAYS_SQUARES : 0;
    }
    if (namesBoard && line->numbers == 2 && at->number <= 1 &&
        (is(at + 1, TOKEN_DASH) || says(at + 1, SAYS_TO))) {
        *number = Lexeme_findNumber(*number + 1);
        return SAYS_SQUARES;
    }
    if ((at[-1].senses & (IS_PROSE | SAYS_AND)) == IS_PROSE && says(at - 2, DIMENSIONS)) {
        return (at[-2].senses & DIMENSIONS) ^ DIMENSIONS; /* "6 rows of 5" */
    }
    if (line->numbers > 1 && says(at + 1, IS_PLURAL)) { /* "30 squares, 4 ladders" */
        return SAYS_JUMP;
    }
    const bool namesSide = says(at + 1, SAYS_SQUARES) && says(at + 2, DIMENSIONS);
    return at[1 + namesSide].senses & (DIMENSIONS | SAYS_SQUARES); /* "5 squares wide" */
}

/* Returns the units if every number has one, and with a draft it takes them. */
static Senses findSizes(const Line *line, Draft *draft) {
    Senses units = 0;
    for (Lexeme *number = line->first; number < line->end; number++) {
        if (is(number, TOKEN_NUMBER | TOKEN_BAD_NUMBER)) {
            const Senses unit = findUnit(line, &number);
            if (unit == 0) {
                return 0;
            }
            if (draft != NULL && unit != SAYS_JUMP) {
                chutes_Draft_suggestSize(draft, unit, number->number, number->line);
            }
            units |= unit;
        }
    }
    return units;
}

bool chutes_Sentence_readSize(Draft *draft, const Line *line) {
    const Senses units =
        line->isCode || line->senses & (SAYS_MOVE | SAYS_DISTANCE) ? 0 : findSizes(line, NULL);
    if (units == 0 || (isOneKind(kindOf(line->senses)) && !(units & SAYS_JUMP))) {
        return false;
    }
    if (line->senses & IS_UNKNOWN || units & SAYS_JUMP) {
        chutes_note(draft->report, line->first->line, "from line %d, only a size is read",
                    line->first->line);
    }
    return findSizes(line, draft) != 0;
}

/* ---- Jumps ---- */

/* What the words make of the square after this one: SAYS_TO as in "4 up to square 14", SAYS_FROM,
 * SAYS_EITHER_END as in "between 4 and 14", or nothing. */
static Senses findJoin(const Draft *draft, const Line *line, Lexeme *first) {
    const Lexeme *second = Lexeme_findSecond(first);
    const Lexeme *joiner = second - 1;
    Senses between = 0;
    for (const Lexeme *word = first + 1; word < second; word++) {
        between |= word->senses;
    }
    while (joiner > first && !is(joiner, TOKEN_ARROW | TOKEN_DASH) &&
           !says(joiner, SAYS_FROM | SAYS_TO | SAYS_DISTANCE | SAYS_MOVE | IS_UNKNOWN)) {
        joiner--;
    }
    const bool hasKind = line->senses & KINDS || isOneKind(draft->heading);
    if (says(second + 1, SAYS_SQUARES | SAYS_DISTANCE) || line->squares < line->numbers ||
        between & SAYS_LAST) { /* "count to 12" */
        return 0;
    }
    if (hasKind && (between & SAYS_EITHER_END ||
                    (line->senses & SAYS_BETWEEN && between & (SAYS_AND | SAYS_TO)))) {
        return SAYS_EITHER_END;
    }
    if (says(joiner, SAYS_FROM) && hasKind && line->senses & SAYS_TO && !(between & SAYS_TO)) {
        return SAYS_FROM;
    }
    const bool isBare = second == first + 1 && says(first - 1, KINDS) && line->numbers == 2;
    const bool joins = says(joiner, SAYS_TO) || is(joiner, TOKEN_ARROW) || isBare;
    return joins || (hasKind && is(joiner, TOKEN_DASH)) ? SAYS_TO : 0;
}

/* With no word for a kind, "Time: 10 to 15" and "Race from 1 to 100" are about something else. */
static bool isAboutOther(const Draft *draft, const Line *line, Lexeme *first) {
    const ListedJump jump = {first->number, Lexeme_findSecond(first)->number, 0};
    if (isOneKind(draft->heading)) {
        return chutes_ListedJump_orient(jump, draft->heading).from != jump.from;
    }
    return (jump.from <= 1 &&
            jump.to == (draft->size != 0 ? draft->size : CHUTES_CLASSIC_SQUARES)) ||
           (is(first - 1, TOKEN_COLON) && !says(line->lead, HAS_DIGIT | SAYS_SQUARE));
}

/* "For 2 to 4 players", "Ages 5-10", "Ladders at 3 and 8", and "No ladder from 4 to 14". */
static bool isAside(const Line *line, Lexeme *first) {
    for (const Lexeme *word = line->first; word < line->end; word++) {
        if (is(word, TOKEN_WORD) &&
            (chutes_match(word->start, "not never") == word->extent ||
             (chutes_match(word->start, "no_") > 0 && says(word + 1, KINDS)))) {
            return true;
        }
    }
    const bool countsPlayers =
        says(Lexeme_findSecond(first) + 1, SAYS_PLAYERS) || says(first - 1, SAYS_PLAYERS);
    const bool listsStarts = says(first + 1, SAYS_AND) &&
                             (line->senses & (IS_PLURAL | SAYS_BETWEEN)) == IS_PLURAL &&
                             is(first + 2, TOKEN_NUMBER);
    return line->numbers == 2 && ((line->holdsPair && countsPlayers) || listsStarts);
}

/* "Number ladder 1-20", above every jump, may name the game and its squares. */
static bool mayNameGame(const Draft *draft, const Line *line, Lexeme *first) {
    return draft->pairCount == 0 && line->numbers == 2 &&
           (line->senses & (KINDS | SAYS_FROM | SAYS_UP | SAYS_SQUARE)) == SAYS_LADDER &&
           first->number <= 1 && first > line->lead + 1 && is(line->lead + 1, TOKEN_WORD) &&
           Lexeme_findSecond(first) == first + 2;
}

static void keepSquares(const Draft *draft, Line *line, Lexeme *first, bool namesKind) {
    for (Lexeme *square = first; square < line->end; square = Lexeme_findSecond(square + 1)) {
        const Senses join = findJoin(draft, line, square);
        square->senses |= join == SAYS_EITHER_END ? join : join ^ (SAYS_FROM | SAYS_TO);
        Lexeme_findSecond(square)->senses |= join;
    }
    for (Lexeme *token = line->first; token < line->end; token++) {
        if (is(token, TOKEN_NUMBER) ? token < first : !namesKind || !says(token, KINDS)) {
            token->type = TOKEN_DROPPED;
        }
    }
    chutes_Line_closeUp(line);
}

Verdict chutes_Sentence_reduce(Draft *draft, Line *line) {
    Lexeme *first = Lexeme_findNumber(line->first);
    const bool counts = first->number * 2 + 1 == line->numbers && says(first + 1, IS_PLURAL);
    const bool namesKind =
        isOneKind(kindOf(line->senses)) || (line->senses & KINDS && line->numbers > 2);
    const bool isWordy = Line_hasLooseText(line) || counts || says(line->lead, SAYS_SQUARE);
    if (line->isCode || line->types & TOKEN_BAD_NUMBER || line->numbers < 2 ||
        line->numbers % 2 != counts) {
        return NO_SENTENCE;
    }
    if (isAside(line, first)) {
        return ASIDE;
    }
    const bool mayBeTitle = mayNameGame(draft, line, first);
    if (!isWordy && !mayBeTitle) {
        return NO_SENTENCE;
    }
    first = Lexeme_findNumber(first + counts); /* "There are 2 ladders: ..." */
    for (Lexeme *square = first; square < line->end; square = Lexeme_findSecond(square + 1)) {
        if (findJoin(draft, line, square) == 0) {
            return NO_SENTENCE;
        }
    }
    if (!namesKind && isAboutOther(draft, line, first)) {
        return ASIDE;
    }
    const bool isSure =
        line->senses & (SAYS_MOVE | SAYS_UP | SAYS_DOWN) || !(line->senses & IS_UNKNOWN) ||
        (namesKind && (line->senses & (SAYS_FROM | SAYS_EITHER_END | SAYS_BETWEEN) ||
                       line->types & TOKEN_COLON));
    if (!isSure || mayBeTitle) {
        chutes_note(draft->report, first->line, "line %d is read as a jump", first->line);
    }
    keepSquares(draft, line, first, namesKind);
    return JUMPS;
}
