#include "Meaning.h"

#include "ContestGrid.h"
#include "Keys.h"

/* The marks that can stand both inside a pair and between two pairs. */
enum {
    GAP_SPACE = 1,
    GAP_COMMA = 2,
    GAP_SEMICOLON = 4
};

/* A pair whose second square is yet to come. */
typedef struct Half {
    const Lexeme *square; /* NULL if there is none */
    Senses side;
    JumpKind kind;
    unsigned gap;    /* 0 if a link holds the pair together */
    unsigned joiner; /* a type of token, or 0 for none so far */
} Half;

/* What is known in one list. */
typedef struct Scope {
    const Lexeme *list;
    const struct Scope *outer;
    bool inCode; /* after an '=' */
    JumpKind kind;
    const Lexeme *kindWord; /* that no pair has followed yet, or NULL */
    bool isHeading;         /* "ladders:" */
    Senses side;            /* of the square that comes next */
    Half half;
    int pairs;
    int lists;
    bool isObject; /* {"from": 1, "to": 38} */
    int zeroEnds;  /* pairs such as "16,0" */
    unsigned gapsInside;
    unsigned gapsBetween;
    unsigned gapSincePair;
} Scope;

typedef struct Meaning {
    Draft *draft;
    Report *report;
    ListedJump last;
    bool lastIsOpen;   /* it has no kind, and a word that comes now would be beside it */
    bool lastIsByKind; /* its squares are a head and a tail, in either order */
} Meaning;

#define LEFT_OVER "one number is left over"
#define MAY_BE_TITLE "this could be a title or a jump; start a title with '#', or drop the words"

/* ---- Jumps and their kinds ---- */

/* Adds the latest pair to the draft, now that its kind is as known as it will be. */
static bool closeJump(Meaning *meaning, JumpKind kind) {
    if (!meaning->lastIsOpen) {
        return true;
    }
    meaning->lastIsOpen = false;
    if (meaning->lastIsByKind && isOneKind(kind)) {
        meaning->last = chutes_ListedJump_orient(meaning->last, kind);
    } else if (meaning->lastIsByKind) {
        chutes_note(meaning->report, meaning->last.line,
                    "nothing says ladder or snake, so each jump is read in order: from its "
                    "first square to its second");
    }
    return chutes_Draft_addJump(meaning->draft, meaning->last, kind);
}

/* Whether a kind belongs to the pair before it, as in "4 14 ladder", and not to one that follows,
 * as the second word does in "ladder 4 14 snake 16 6". */
static bool describesLastPair(const Meaning *meaning, const Scope *scope, const Lexeme *word) {
    const bool isLast = word + 1 == Lexeme_next(scope->list);
    if (!isLast && is(word + 1, TOKEN_COLON | TOKEN_ARROW | (says(word, IS_PLURAL) * TOKEN_OPEN))) {
        return false; /* "ladder:", "ladders [" */
    }
    if (scope->pairs + scope->lists > 0 && meaning->last.line != 0) {
        const bool isValueOfKey = is(word - 1, TOKEN_COLON) && is(word - 2, TOKEN_WORD);
        return meaning->lastIsOpen || isLast || isValueOfKey; /* "type": "snake" */
    }
    return meaning->lastIsOpen && isLast; /* in brackets of its own: "4 14 (ladder)" */
}

static bool readKind(Meaning *meaning, Scope *scope, const Lexeme *word) {
    const JumpKind kind = kindOf(word->senses);
    const unsigned next = word + 1 < Lexeme_next(scope->list) ? word[1].type : 0;
    if (says(word, SAYS_LADDER) && says(word, SAYS_CHUTE) && next == TOKEN_NUMBER) {
        return chutes_fail(meaning->report, word->line, MAY_BE_TITLE);
    }
    if (scope->half.square != NULL) {
        scope->half.kind = kind;
        scope->half.joiner = 0;
    } else if (!describesLastPair(meaning, scope, word)) {
        scope->kind = kind;
        scope->kindWord = word;
        scope->isHeading = says(word, IS_PLURAL) && next & LINKS;
    } else if (meaning->lastIsOpen) {
        return closeJump(meaning, kind);
    } else {
        return chutes_Draft_checkDirection(meaning->draft, meaning->last, kind);
    }
    return true;
}

/* ---- Pairs ---- */

/* Numbers with only gaps between them are paired off in order, unless the gaps suggest otherwise:
 * "5,4,14;2,9,31" is two triples, and [[1,4,9,21], [38,14,31,42]] is two columns. */
static bool checkGrouping(Meaning *meaning, Scope *scope, unsigned gap) {
    if (scope->pairs++ > 0) {
        scope->gapsBetween |= scope->gapSincePair != 0 ? scope->gapSincePair : GAP_SPACE;
    }
    scope->gapSincePair = 0;
    scope->gapsInside |= gap;
    const bool mixedGaps = (scope->gapsInside & (scope->gapsInside - 1)) != 0;
    const bool inListOfLists =
        scope->outer != NULL && scope->outer->outer != NULL && scope->outer->list->number != '{';
    return !((mixedGaps && (scope->gapsInside & scope->gapsBetween) != 0) ||
             (inListOfLists && scope->pairs > 1 && gap != 0)) ||
           chutes_fail(meaning->report, meaning->last.line,
                       "it is not clear how these numbers pair up; " PLAIN_FORM);
}

static Senses sideOf(const Lexeme *name) {
    return name->senses & (says(name, SAYS_FROM | SAYS_TO) ? SAYS_FROM | SAYS_TO : SAYS_EITHER_END);
}

static Senses opposite(Senses side) {
    return side == SAYS_FROM ? SAYS_TO : side == SAYS_TO ? SAYS_FROM : 0;
}

/* Decides which number is the start, from the pair's sides or else from the header. */
static bool orient(Meaning *meaning, const Half *half, Senses second, int number) {
    const Senses first = half->side == SAYS_EITHER_END ? opposite(second) : half->side;
    meaning->lastIsByKind = first == 0 && half->joiner != TOKEN_ARROW &&
                            (half->side == SAYS_EITHER_END || second == SAYS_EITHER_END);
    if (second == SAYS_EITHER_END) {
        second = opposite(first);
    }
    const bool pointsOn = second == SAYS_TO || half->joiner == TOKEN_ARROW;
    const bool reversed = first == 0 ? meaning->draft->reversed : first == SAYS_TO;
    const int line = half->square->line;
    meaning->last = reversed ? (ListedJump){number, half->square->number, line}
                             : (ListedJump){half->square->number, number, line};
    if ((first == SAYS_TO) != (second == SAYS_FROM) ||
        (first == SAYS_FROM && !pointsOn && half->joiner != TOKEN_DASH)) {
        return chutes_failAt(meaning->report, half->square,
                             "a jump needs one 'from' and one 'to', each with one square");
    }
    return !(reversed && pointsOn) ||
           chutes_fail(meaning->report, line,
                       "this pair reads from, to, but its labels say to, from");
}

/* A number in a table may say what its column says. */
static bool readSquare(Meaning *meaning, Scope *scope, const Lexeme *square) {
    const Half half = scope->half;
    const Senses side = says(square, SIDES) ? sideOf(square) : scope->side;
    scope->side = 0;
    scope->isObject |= opposite(side) != 0 && is(square - 1, TOKEN_COLON) && scope->outer != NULL;
    if (half.square == NULL) {
        scope->half = (Half){square, side, kindOf(square->senses), .gap = GAP_SPACE};
        return closeJump(meaning, meaning->draft->heading);
    }
    const JumpKind own = says(square, KINDS) ? kindOf(square->senses) : half.kind;
    const JumpKind kind = own != KIND_UNSAID ? own : scope->kind;
    const unsigned gap = side == 0 ? half.gap : 0;
    scope->half = (Half){0};
    scope->kindWord = NULL;
    scope->zeroEnds += gap == GAP_COMMA && square->number == 0;
    meaning->lastIsOpen = true;
    return orient(meaning, &half, side, square->number) && checkGrouping(meaning, scope, gap) &&
           (!isOneKind(kind) || closeJump(meaning, kind));
}

/* One mark joins a pair's squares, but any number may stand between keys. */
static bool readMark(Meaning *meaning, Scope *scope, const Lexeme *mark) {
    Half *half = &scope->half;
    const bool separates = is(mark, SEPARATORS);
    const unsigned gap = !separates ? 0 : mark->number == ',' ? GAP_COMMA : GAP_SEMICOLON;
    const bool followsName = is(mark - 1, TOKEN_WORD);
    if (half->square == NULL) {
        scope->gapSincePair |= gap;
        return separates || followsName ||
               (mark + 1 < Lexeme_next(scope->list) && says(mark + 1, KINDS)) ||
               chutes_expected(meaning->report, "a pair of squares", mark);
    }
    if (half->joiner == 0) {
        half->joiner = mark->type;
        half->gap = gap;
    } else if (!followsName && !(separates && half->side != 0)) {
        return separates ? chutes_failAt(meaning->report, half->square, LEFT_OVER)
                         : chutes_expected(meaning->report, "the number of a square", mark);
    }
    return true;
}

/* Returns the token after whatever the name stands for, or NULL on failure. */
static const Lexeme *readName(Meaning *meaning, Scope *scope, const Siblings *siblings,
                              const Lexeme *name) {
    const Lexeme *after = chutes_Keys_judge(meaning->draft, siblings, name, scope->inCode);
    if (after != name) {
        return after;
    }
    if (says(name, SIDES)) {
        scope->side = sideOf(name);
    }
    return !says(name, KINDS) || readKind(meaning, scope, name) ? name + 1 : NULL;
}

/* ---- Lists ---- */

static bool checkEnd(Meaning *meaning, const Scope *scope) {
    const char *fault = NULL;
    if (scope->half.square != NULL) {
        return chutes_failAt(meaning->report, scope->half.square, LEFT_OVER);
    }
    if (opposite(scope->side) != 0) {
        fault = "'from' or 'to' has no square";
    } else if (scope->kindWord != NULL) {
        fault = "a chute or a ladder has no pair";
    } else if (scope->isObject && scope->pairs + scope->lists > 1) {
        fault = "an object with 'from' and 'to' may hold only that jump";
    } else if (scope->pairs == 2 && scope->zeroEnds == 2 && scope->gapsBetween != GAP_COMMA) {
        fault = "',0' could be a decimal comma or a chute to 0";
    }
    if (scope->outer != NULL && scope->gapsInside != 0 && scope->gapsBetween & GAP_SEMICOLON &&
        (scope->pairs == 2 || scope->gapsBetween != GAP_SEMICOLON)) { /* [5 18; 22 47] */
        chutes_note(meaning->report, scope->list->line, TWO_ROWS_NOTE);
    }
    return fault == NULL || chutes_failAt(meaning->report, scope->list, fault);
}

static bool readList(Meaning *meaning, Scope *scope);

/* NOLINTNEXTLINE(misc-no-recursion): DEEPEST_NESTING levels at most */
static bool readInnerList(Meaning *meaning, Scope *outer, const Lexeme *list) {
    if (outer->half.square != NULL) {
        return chutes_expected(meaning->report, "the number of a square", list);
    }
    outer->lists++;
    outer->kindWord = NULL;
    if (chutes_ContestGrid_measure(list, Lexeme_next(list)) > 0) {
        return closeJump(meaning, meaning->draft->heading) &&
               chutes_ContestGrid_read(meaning->draft, list, Lexeme_next(list));
    }
    Scope scope = {.list = list, .outer = outer, .kind = outer->kind, .inCode = outer->inCode};
    if (!readList(meaning, &scope)) {
        return false;
    }
    if (scope.kindWord != NULL && scope.pairs + scope.lists == 0 && scope.half.square == NULL) {
        outer->kind = scope.kind; /* "(ladder) 4 14" */
        outer->kindWord = scope.kindWord;
        return true;
    }
    return checkEnd(meaning, &scope);
}

/* NOLINTNEXTLINE(misc-no-recursion) */
static bool readList(Meaning *meaning, Scope *scope) {
    const Siblings siblings = chutes_Keys_survey(scope->list);
    const Lexeme *token = scope->list + 1;
    while (token != NULL && token < siblings.end) {
        bool valid = true;
        scope->inCode |= is(token, TOKEN_COLON) && token->number == '=';
        if (is(token, TOKEN_WORD) || (is(token, TOKEN_SYMBOL) && scope->inCode)) {
            token = readName(meaning, scope, &siblings, token);
            continue;
        }
        if (is(token, TOKEN_NUMBER)) {
            valid = readSquare(meaning, scope, token);
        } else if (is(token, TOKEN_OPEN)) {
            valid = readInnerList(meaning, scope, token);
        } else if (is(token, SEPARATORS | LINKS)) {
            valid = readMark(meaning, scope, token);
        } else {
            valid = chutes_expected(meaning->report, "a pair of squares", token);
        }
        token = valid ? Lexeme_next(token) : NULL;
    }
    return token != NULL;
}

/* "Map 2: 100 squares", before any jump. */
static bool mayBeTitle(const Draft *draft, const Lexeme *record) {
    return draft->pairCount == 0 && record->length >= 3 && is(record + 1, TOKEN_WORD) &&
           is(record + 2, TOKEN_NUMBER) &&
           !says(record + 1, KINDS | SIDES | SAYS_SIZE | IS_LOOSE) &&
           !(record->length == 3 && is(record + 3, SEPARATORS));
}

bool chutes_Meaning_find(Draft *draft, const Lexeme *record) {
    Meaning meaning = {.draft = draft, .report = draft->report};
    Scope scope = {.list = record};
    if (mayBeTitle(draft, record)) {
        return chutes_fail(draft->report, record->line, MAY_BE_TITLE);
    }
    if (!readList(&meaning, &scope)) {
        return false;
    }
    /* A list that breaks off after a comma heads the lines below. Any other kind ends a heading. */
    if (scope.isHeading && scope.gapSincePair != 0 && !scope.inCode) {
        draft->heading = scope.kind;
    } else if (scope.kind != KIND_UNSAID && scope.kind != draft->heading) {
        draft->heading = KIND_UNSAID;
    }
    return closeJump(&meaning, draft->heading) && checkEnd(&meaning, &scope);
}
