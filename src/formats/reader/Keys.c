/* Whether a key is about the board. "ladders" is, "players" is not, and "portals" may be. */
#include "Meaning.h"

/* What a key's value holds, at any depth. */
typedef struct Contents {
    const Value *start;
    const Value *end;
    const Value *firstList;
    int bareNumbers; /* outside any list */
    int numbers;
    bool holdsDigit;
    bool isFlat;     /* one list of numbers, such as (8, 0) */
    bool hasOddList; /* of numbers alone, such as (255, 0, 0) */
    bool hasText;    /* inside a list */
    bool hasSide;
    bool hasNamedList;
} Contents;

static bool isKey(const Value *name, const Value *end) {
    return Value_isName(name) && name + 1 < end &&
           (name[1].type == TOKEN_COLON || name[1].type == TOKEN_ARROW);
}

static bool leadsNamedList(const Value *name, const Value *end) {
    return isKey(name, end) && name->name.kind != KIND_UNSAID && name + 3 < end &&
           name[2].type == TOKEN_OPEN && name[2].length > 0 &&
           (!Value_isName(&name[3]) || isKey(&name[3], end));
}

Siblings chutes_Keys_survey(const Value *list) {
    Siblings siblings = {.end = Value_next(list), .inBrackets = list->number != 0};
    for (const Value *value = list + 1; value < siblings.end; value = Value_next(value)) {
        siblings.hasStart |= isKey(value, siblings.end) &&
                             (value->name.side == SIDE_FROM || value->name.side == SIDE_EITHER);
        siblings.hasNamedList |= leadsNamedList(value, siblings.end);
    }
    return siblings;
}

/* A value runs up to the next key, or the end of its statement. */
static const Value *findValueEnd(const Value *value, const Value *end) {
    for (; value < end; value = Value_next(value)) {
        const bool precedesKey =
            value + 2 < end && Value_isLink(value + 2) && value[1].type != TOKEN_OPEN;
        if (value->type == TOKEN_NEWLINE ||
            (value->type == TOKEN_DELIMITER && (value->number == ';' || precedesKey))) {
            break;
        }
    }
    return value;
}

static bool isOddListOfNumbers(const Value *list) {
    int numbers = 0;
    for (const Value *value = list + 1; value < Value_next(list); value = Value_next(value)) {
        if (value->type != TOKEN_NUMBER && !Value_isDelimiter(value)) {
            return false;
        }
        numbers += value->type == TOKEN_NUMBER;
    }
    return numbers % 2 != 0;
}

static Contents examine(const Value *start, const Value *end) {
    Contents contents = {.start = start, .end = findValueEnd(start, end), .isFlat = true};
    for (const Value *value = start; value < contents.end; value = Value_next(value)) {
        if (value->length == 1 && Value_isName(value + 1) && value + 2 < contents.end &&
            Value_isName(value + 2)) {
            continue; /* part of a type, as in `map[int]int{5: 22}` */
        }
        contents.bareNumbers += value->type == TOKEN_NUMBER;
        contents.holdsDigit |= value->name.holdsDigit;
        if (contents.firstList == NULL && value->length > 0) {
            contents.firstList = value;
        }
        for (const Value *inner = value + 1; inner < Value_next(value); inner++) {
            contents.holdsDigit |= inner->name.holdsDigit;
            contents.numbers += inner->type == TOKEN_NUMBER;
            contents.isFlat &= inner->type != TOKEN_OPEN && !Value_isLink(inner);
            contents.hasOddList |= inner->type == TOKEN_OPEN && isOddListOfNumbers(inner);
            contents.hasText |= inner->name.isUnknown || inner->type == TOKEN_SYMBOL ||
                                (inner->type == TOKEN_BAD_NUMBER && *inner->start != '-');
            contents.hasSide |= isKey(inner, contents.end) && inner->name.side != SIDE_UNSAID;
            contents.hasNamedList |= leadsNamedList(inner, contents.end);
        }
        contents.hasOddList |= value->type == TOKEN_OPEN && isOddListOfNumbers(value);
    }
    return contents;
}

static Entry skip(Reader *reader, const Value *name, const Contents *contents) {
    for (const Value *value = contents->start; value < contents->end; value = Value_next(value)) {
        if (value->type == TOKEN_NUMBER) {
            chutes_Draft_skipNumber(reader, value->number, value->line);
        }
    }
    if (contents->holdsDigit) {
        chutes_Reader_note(reader, name->line, "'%s' is skipped, with its numbers",
                           chutes_Value_quote(name).text);
    }
    return (Entry){ENTRY_SKIPPED, contents->end};
}

/* For a list under a key that does not say that it holds jumps. */
static bool holdsJumps(const Reader *reader, const Siblings *siblings, const Value *name,
                       const Contents *contents) {
    if (contents->hasNamedList || chutes_Grid_isOne(contents->firstList)) {
        return true;
    }
    const bool isBesideJumps =
        siblings->hasStart || (siblings->inBrackets && siblings->hasNamedList &&
                               name->name.kind == KIND_UNSAID && name->name.isUnknown);
    if (contents->numbers == 0 || contents->hasOddList || isBesideJumps) {
        return false;
    }
    if (contents->isFlat) { /* CORNER = (8, 0) */
        return !contents->hasText &&
               (!reader->hasNamedList || (name->name.kind != KIND_UNSAID && name->name.plural));
    }
    return !name->name.isUnknown || !contents->hasText ||
           (contents->hasSide && (!reader->hasNamedList || name->name.kind != KIND_UNSAID));
}

/* For a list that is taken for jumps. */
static Entry readWithNotes(Reader *reader, const Value *key, const Contents *contents) {
    const Name *name = &key->name;
    const Quote quote = chutes_Value_quote(key);
    if (contents->isFlat && contents->numbers >= 4) {
        chutes_Reader_note(reader, key->line, "'%s' is read as jumps: from, to, from, to and so on",
                           quote.text);
    } else if (name->isUnknown && !contents->hasNamedList) {
        chutes_Reader_note(reader, key->line, "'%s' is read as jumps", quote.text);
    }
    const bool isWritten = *contents->firstList->start == (uint32_t)contents->firstList->number;
    if (name->plural && !contents->hasNamedList && isWritten) { /* and not `snakes[16] = 6` */
        chutes_Draft_beginList(reader, name->kind, key->line);
    }
    return (Entry){.verdict = ENTRY_READ};
}

static Entry judgeList(Reader *reader, const Siblings *siblings, const Value *key,
                       const Contents *contents) {
    const Name *name = &key->name;
    if (name->side != SIDE_UNSAID && contents->isFlat && contents->numbers > 0 &&
        (name->kind != KIND_UNSAID || !reader->hasNamedList)) {
        chutes_Reader_fail(reader, key->line,
                           "these seem to be parallel lists, of starts and of ends, which are not "
                           "read; write each jump as a pair, such as '5 22'");
        return (Entry){.verdict = ENTRY_REFUSED};
    }
    if (name->kind != KIND_UNSAID && !name->isUnknown &&
        (contents->holdsDigit || !contents->hasText)) {
        return readWithNotes(reader, key, contents);
    }
    if (name->side != SIDE_UNSAID || !holdsJumps(reader, siblings, key, contents)) {
        return skip(reader, key, contents);
    }
    return readWithNotes(reader, key, contents);
}

/* For a key whose value has no list. */
static Entry judgeScalar(Reader *reader, const Siblings *siblings, const Value *key,
                         const Contents *contents) {
    const Name *name = &key->name;
    const bool isPlainWord = name->kind == KIND_UNSAID && name->side == SIDE_UNSAID;
    const bool isOtherNumber =
        contents->bareNumbers == 1 && ((isPlainWord && siblings->hasStart) ||
                                       (name->kind == KIND_UNSAID && siblings->hasNamedList));
    const bool isFreeText = contents->start < contents->end && contents->start->name.isUnknown &&
                            contents->bareNumbers == 0;
    if (name->isUnknown && contents->bareNumbers >= 4 &&
        !siblings->inBrackets) { /* "Laders: 4 14, 9 31" */
        chutes_Reader_failOn(reader, key, "a pair of squares");
        return (Entry){.verdict = ENTRY_REFUSED};
    }
    const bool isOther =
        name->isUnknown || isOtherNumber || (isFreeText && name->side == SIDE_UNSAID);
    return isOther ? skip(reader, key, contents) : (Entry){.verdict = ENTRY_READ};
}

/* A number that no other follows, as in "squares: 30" but not "squares 4 14". */
static bool leadsLoneNumber(const Value *name, const Value *end) {
    const Value *number = name + 1 + (name + 1 < end && Value_isLink(name + 1));
    return number < end && number->type == TOKEN_NUMBER &&
           (number + 1 == end || (Value_isDelimiter(number + 1) &&
                                  (number + 2 == end || number[2].type != TOKEN_NUMBER ||
                                   (number + 3 < end && number[3].type == TOKEN_COLON))));
}

static bool followsNumber(const Value *value) {
    const uint32_t *at = value[-1].start;
    while (value[-1].type == TOKEN_NUMBER && at < value->start && *at != ')' && *at != ']' &&
           *at != '}') {
        at++;
    }
    return value[-1].type == TOKEN_NUMBER && at == value->start;
}

/* Code has idle words round its lists: `new Map([[5, 22]])`, `{5: 22} as const`. */
static bool isDecoration(const Value *value, const Value *end) {
    const Value *next = value + 1;
    return next == end ||
           (!followsNumber(value) && next->type != TOKEN_NUMBER && next->type != TOKEN_BAD_NUMBER);
}

Entry chutes_Keys_judge(Reader *reader, const Siblings *siblings, const Value *name, bool inCode) {
    const Value *end = siblings->end;
    if (name->name.size == SURELY_SIZE ||
        (name->name.size == MAYBE_SIZE && leadsLoneNumber(name, end))) {
        return (Entry){.verdict = ENTRY_SIZE};
    }
    if (isKey(name, end)) {
        const Contents contents = examine(name + 2, end);
        return (contents.firstList != NULL && contents.bareNumbers == 0 ? judgeList : judgeScalar)(
            reader, siblings, name, &contents);
    }
    if (Value_isName(name) && !name->name.isUnknown) {
        return (Entry){.verdict = ENTRY_READ};
    }
    if (inCode && isDecoration(name, end)) {
        return (Entry){ENTRY_SKIPPED, name + 1};
    }
    chutes_Reader_failOn(reader, name, "a pair of squares");
    return (Entry){.verdict = ENTRY_REFUSED};
}
