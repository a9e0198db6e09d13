/* Decides what the values of a record are: jumps, the size, or something else.
 *
 *   list = { size | kind | pair | other | list | delimiter }
 *   size = size-name [link] number
 *   pair = [side] number [joiner] [kind [joiner]] [side] number
 *
 * A pair never crosses a bracket. A kind ("ladder") describes the pair before it if that has none
 * yet, and otherwise the pairs after it in its list. An `other` is any other key, with its value.
 */
#include "Meaning.h"

#include "common/Bounds.h"

/* The marks that can stand both inside a pair and between two pairs. */
enum {
    GAP_SPACE = 1,
    GAP_COMMA = 2,
    GAP_SEMICOLON = 4
};

/* A pair whose second square is yet to come. */
typedef struct Half {
    const Value *square; /* NULL if there is none */
    Side side;
    JumpKind kind;
    unsigned gap;     /* 0 if a link holds the pair together */
    TokenType joiner; /* TOKEN_END for none so far */
} Half;

/* What is known in one list. */
typedef struct Scope {
    const Value *list;
    const struct Scope *outer;
    bool inCode; /* after an '=' */
    JumpKind kind;
    int kindLine;   /* of a kind that no pair has followed yet, or 0 */
    bool isHeading; /* "ladders:" */
    Side side;      /* of the square that comes next */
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
    Reader *reader;
    Jump last;
    bool lastIsOpen;   /* it has no kind, and a word that comes now would be beside it */
    bool lastIsByKind; /* its squares are a head and a tail, in either order */
} Meaning;

#define FAIL(meaning, line, ...) chutes_Reader_fail((meaning)->reader, line, __VA_ARGS__)

static bool failOnTitle(Meaning *meaning, int line) {
    return FAIL(meaning, line,
                "this could be a title or a jump; start a title with '#', or drop the words");
}

/* ---- Jumps and their kinds ---- */

static bool checkDirection(Meaning *meaning, JumpKind kind) {
    const Jump jump = meaning->last;
    if (kind == KIND_LADDER && jump.to < jump.from) {
        return FAIL(meaning, jump.line, "%d to %d goes down, so it is not a ladder", jump.from,
                    jump.to);
    }
    if (kind == KIND_CHUTE && jump.to > jump.from) {
        return FAIL(meaning, jump.line, "%d to %d goes up, so it is not a chute or a snake",
                    jump.from, jump.to);
    }
    return true;
}

/* Adds the latest pair to the draft, now that its kind is as known as it will be. */
static bool closeJump(Meaning *meaning, JumpKind kind) {
    Jump *jump = &meaning->last;
    if (!meaning->lastIsOpen) {
        return true;
    }
    meaning->lastIsOpen = false;
    if (meaning->lastIsByKind && (kind == KIND_LADDER || kind == KIND_CHUTE)) {
        const int low = smaller(jump->from, jump->to);
        const int high = larger(jump->from, jump->to);
        *jump = kind == KIND_LADDER ? (Jump){low, high, jump->line} : (Jump){high, low, jump->line};
    } else if (meaning->lastIsByKind) {
        chutes_Reader_note(meaning->reader, jump->line,
                           "nothing says ladder or snake, so each jump is read in order: from its "
                           "first square to its second");
    }
    return checkDirection(meaning, kind) && chutes_Draft_addJump(meaning->reader, *jump);
}

/* Whether a kind belongs to the pair before it, as in "4 14 ladder", and not to one that follows,
 * as the second word does in "ladder 4 14 snake 16 6". */
static bool describesLastPair(const Meaning *meaning, const Scope *scope, const Value *word) {
    const Value *next = word + 1;
    const bool isLast = next == Value_next(scope->list);
    if (!isLast && (next->type == TOKEN_COLON || next->type == TOKEN_ARROW ||
                    (next->type == TOKEN_OPEN && word->name.plural))) {
        return false; /* "ladder:", "ladders [" */
    }
    if (scope->pairs + scope->lists > 0 && meaning->last.line != 0) {
        const bool isValueOfKey =
            word[-1].type == TOKEN_COLON && Value_isName(&word[-2]); /* "type": "snake" */
        return meaning->lastIsOpen || isLast || isValueOfKey;
    }
    return meaning->lastIsOpen && isLast; /* in brackets of its own: "4 14 (ladder)" */
}

static bool readKind(Meaning *meaning, Scope *scope, const Value *word) {
    const JumpKind kind = word->name.kind;
    const Value *next = word + 1 < Value_next(scope->list) ? word + 1 : NULL;
    if (word->name.hasTwoKinds && next != NULL &&
        next->type == TOKEN_NUMBER) { /* "Snakes and Ladders 1-100" */
        return failOnTitle(meaning, word->line);
    }
    if (scope->half.square != NULL) {
        scope->half.kind = kind;
        scope->half.joiner = TOKEN_END;
        return true;
    }
    if (describesLastPair(meaning, scope, word)) {
        return meaning->lastIsOpen ? closeJump(meaning, kind) : checkDirection(meaning, kind);
    }
    scope->kind = kind;
    scope->kindLine = word->line;
    scope->isHeading = word->name.plural && next != NULL && Value_isLink(next);
    return true;
}

/* ---- Pairs ---- */

static bool failOnHalf(Meaning *meaning, const Half *half) {
    return FAIL(meaning, half->square->line,
                "%d has no partner; a jump is two numbers, FROM and TO", half->square->number);
}

/* Numbers with only gaps between them are paired off in order, unless the gaps suggest otherwise:
 * "1,4,14;2,9,31" is two triples, and [[1,4,9,21], [38,14,31,42]] is two columns. */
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
           FAIL(meaning, meaning->last.line,
                "it is not clear how these numbers pair up; write one jump a line");
}

/* Decides which number is the start, from the pair's sides or else from the header. */
static bool orient(Meaning *meaning, const Half *half, Side second, int number) {
    static const Side OPPOSITES[] = {
        [SIDE_FROM] = SIDE_TO, [SIDE_TO] = SIDE_FROM, [SIDE_EITHER] = SIDE_UNSAID};
    const Side first = half->side == SIDE_EITHER ? OPPOSITES[second] : half->side;
    meaning->lastIsByKind = first == SIDE_UNSAID && half->joiner != TOKEN_ARROW &&
                            (half->side == SIDE_EITHER || second == SIDE_EITHER);
    if (second == SIDE_EITHER) {
        second = OPPOSITES[first];
    }
    const bool pointsOn = second == SIDE_TO || half->joiner == TOKEN_ARROW;
    const bool reversed =
        first == SIDE_UNSAID ? meaning->reader->columns.reversed : first == SIDE_TO;
    const int line = half->square->line;
    meaning->last = reversed ? (Jump){number, half->square->number, line}
                             : (Jump){half->square->number, number, line};
    if ((first == SIDE_TO) != (second == SIDE_FROM) ||
        (first == SIDE_FROM && !pointsOn && half->joiner != TOKEN_DASH)) {
        return FAIL(meaning, line, "a jump needs one 'from' and one 'to', each with one square");
    }
    return !(reversed && pointsOn) ||
           FAIL(meaning, line, "this pair reads from, to, but its labels say to, from");
}

static bool readSquare(Meaning *meaning, Scope *scope, const Value *square) {
    const Half half = scope->half;
    const Side side = scope->side;
    scope->side = SIDE_UNSAID;
    scope->isObject |= (side == SIDE_FROM || side == SIDE_TO) && square[-1].type == TOKEN_COLON &&
                       scope->outer != NULL;
    scope->half =
        half.square == NULL ? (Half){.square = square, .side = side, .gap = GAP_SPACE} : (Half){0};
    if (half.square == NULL) {
        return closeJump(meaning, meaning->reader->heading);
    }
    const JumpKind kind = half.kind != KIND_UNSAID ? half.kind : scope->kind;
    const unsigned gap = side == SIDE_UNSAID ? half.gap : 0;
    scope->kindLine = 0;
    scope->zeroEnds += gap == GAP_COMMA && square->number == 0;
    meaning->lastIsOpen = true;
    return orient(meaning, &half, side, square->number) && checkGrouping(meaning, scope, gap) &&
           (kind == KIND_UNSAID || kind == KIND_EITHER || closeJump(meaning, kind));
}

/* One mark joins a pair's squares, but any number may stand between keys. */
static bool readMark(Meaning *meaning, Scope *scope, const Value *mark) {
    Half *half = &scope->half;
    const bool isDelimiter = Value_isDelimiter(mark);
    const unsigned gap = !isDelimiter ? 0 : mark->number == ',' ? GAP_COMMA : GAP_SEMICOLON;
    const bool followsName = Value_isName(mark - 1);
    const bool leadsToKind = mark + 1 < Value_next(scope->list) && mark[1].name.kind != KIND_UNSAID;
    if (half->square == NULL) {
        scope->gapSincePair |= gap;
        return isDelimiter || followsName || leadsToKind ||
               chutes_Reader_failOn(meaning->reader, mark, "a pair of squares");
    }
    if (half->joiner == TOKEN_END) {
        half->joiner = mark->type;
        half->gap = gap;
    } else if (!followsName && !(isDelimiter && half->side != SIDE_UNSAID)) {
        return isDelimiter ? failOnHalf(meaning, half)
                           : chutes_Reader_failOn(meaning->reader, mark, "the number of a square");
    }
    return true;
}

/* ---- Names ---- */

/* Returns the value after the size, or NULL on failure. */
static const Value *readSize(Meaning *meaning, const Scope *scope, const Value *name) {
    const Value *end = Value_next(scope->list);
    const Value *number =
        name + 1 + (name + 1 < end && (Value_isLink(name + 1) || name[1].type == TOKEN_DELIMITER));
    if (number == end) {
        FAIL(meaning, name->line, "expected a number after 'size' before the end of the line");
        return NULL;
    }
    if (number->type != TOKEN_NUMBER) {
        chutes_Reader_failOn(meaning->reader, number, "a number after 'size'");
        return NULL;
    }
    if (name->name.size == MAYBE_SIZE) {
        chutes_Draft_suggestSize(meaning->reader, number->number, number->line);
    } else if (!closeJump(meaning, meaning->reader->heading) ||
               !chutes_Draft_setSize(meaning->reader, number->number, number->line)) {
        return NULL;
    }
    return number + 1;
}

static bool readList(Meaning *meaning, Scope *scope);

/* Returns the value after whatever the name stands for, or NULL on failure. */
static const Value *readName(Meaning *meaning, Scope *scope, const Siblings *siblings,
                             const Value *name) {
    const Entry entry = chutes_Keys_judge(meaning->reader, siblings, name, scope->inCode);
    switch (entry.verdict) {
    case ENTRY_SIZE:
        return readSize(meaning, scope, name);
    case ENTRY_SKIPPED:
        return entry.end;
    case ENTRY_REFUSED:
        return NULL;
    default:
        break;
    }
    if (name->name.kind != KIND_UNSAID && !readKind(meaning, scope, name)) {
        return NULL;
    }
    if (name->name.side != SIDE_UNSAID) {
        scope->side = name->name.side;
    }
    return name + 1;
}

/* ---- Lists ---- */

static bool checkEnd(Meaning *meaning, const Scope *scope) {
    const int line = scope->list->line;
    if (scope->half.square != NULL) {
        return failOnHalf(meaning, &scope->half);
    }
    if (scope->side == SIDE_FROM || scope->side == SIDE_TO) {
        return !chutes_Reader_explain(meaning->reader) &&
               FAIL(meaning, line, "expected the number of a square after 'from' or 'to'");
    }
    if (scope->kindLine != 0) {
        return FAIL(meaning, scope->kindLine, "a word for a chute or a ladder has no pair");
    }
    if (scope->isObject && scope->pairs + scope->lists > 1) {
        return FAIL(meaning, line, "an object with 'from' and 'to' keys may hold only that jump");
    }
    if (scope->pairs == 2 && scope->zeroEnds == 2 && scope->gapsBetween != GAP_COMMA) {
        return FAIL(meaning, line,
                    "',0' could be a decimal comma or a chute to 0; drop the decimals, or write "
                    "one jump a line");
    }
    return true;
}

/* NOLINTNEXTLINE(misc-no-recursion): DEEPEST_NESTING levels at most */
static bool readInnerList(Meaning *meaning, Scope *outer, const Value *list) {
    if (outer->half.square != NULL) {
        return chutes_Reader_failOn(meaning->reader, list, "the number of a square");
    }
    outer->lists++;
    outer->kindLine = 0;
    if (chutes_Grid_isOne(list)) {
        return closeJump(meaning, meaning->reader->heading) &&
               chutes_Grid_read(meaning->reader, list);
    }
    chutes_Grid_noteTwoRows(meaning->reader, list);
    Scope scope = {.list = list, .outer = outer, .kind = outer->kind, .inCode = outer->inCode};
    if (!readList(meaning, &scope)) {
        return false;
    }
    if (scope.kindLine != 0 && scope.pairs + scope.lists == 0 &&
        scope.half.square == NULL) { /* "(ladder) 4 14" */
        outer->kind = scope.kind;
        outer->kindLine = scope.kindLine;
        return true;
    }
    return checkEnd(meaning, &scope);
}

/* NOLINTNEXTLINE(misc-no-recursion) */
static bool readList(Meaning *meaning, Scope *scope) {
    const Siblings siblings = chutes_Keys_survey(scope->list);
    const Value *value = scope->list + 1;
    while (value != NULL && value < siblings.end) {
        bool valid = true;
        scope->inCode |= value->type == TOKEN_COLON && value->number == '=';
        if (Value_isName(value) || (value->type == TOKEN_SYMBOL && scope->inCode)) {
            value = readName(meaning, scope, &siblings, value);
            continue;
        }
        if (value->type == TOKEN_NUMBER) {
            valid = readSquare(meaning, scope, value);
        } else if (value->type == TOKEN_OPEN) {
            valid = readInnerList(meaning, scope, value);
        } else if (Value_isDelimiter(value) || Value_isLink(value)) {
            valid = readMark(meaning, scope, value);
        } else {
            valid = chutes_Reader_failOn(meaning->reader, value, "a pair of squares");
        }
        value = valid ? Value_next(value) : NULL;
    }
    return value != NULL;
}

/* "Squares 1 to 100", before any jump. */
static bool mayBeTitle(const Reader *reader, const Value *record) {
    const Name *name = &record[1].name;
    return reader->draft.pairCount == 0 && record->length >= 3 && Value_isName(&record[1]) &&
           record[2].type == TOKEN_NUMBER && name->kind == KIND_UNSAID &&
           name->side == SIDE_UNSAID && name->size != SURELY_SIZE && !name->isUnknown &&
           !(record->length == 3 && Value_isDelimiter(&record[3]));
}

bool chutes_Meaning_find(Reader *reader) {
    Meaning meaning = {.reader = reader};
    Scope scope = {.list = reader->values};
    if (mayBeTitle(reader, scope.list)) {
        return failOnTitle(&meaning, scope.list->line);
    }
    if (!readList(&meaning, &scope)) {
        return false;
    }
    /* A list that breaks off after a comma heads the lines below. Any other kind ends a heading. */
    if (scope.isHeading && scope.gapSincePair != 0 && !scope.inCode) {
        reader->heading = scope.kind;
    } else if (scope.kind != KIND_UNSAID && scope.kind != reader->heading) {
        reader->heading = KIND_UNSAID;
    }
    return closeJump(&meaning, reader->heading) && checkEnd(&meaning, &scope);
}
