#include "Keys.h"

#include <string.h>

#include "ContestGrid.h"

/* What a key's value holds, at any depth. */
typedef struct Contents {
    const Lexeme *end;
    const Lexeme *firstList;
    int bareNumbers; /* outside any list */
    int numbers;
    bool hasDigit;
    bool isFlat;     /* one list of numbers, such as (8, 0) */
    bool hasOddList; /* of numbers alone, such as (255, 0, 0) */
    bool hasText;    /* inside a list */
    bool hasSide;
    bool hasNamedList;
} Contents;

static bool isKey(const Lexeme *name, const Lexeme *end) {
    return is(name, TOKEN_WORD) && name + 1 < end && is(name + 1, TOKEN_COLON | TOKEN_ARROW);
}

static bool leadsNamedList(const Lexeme *name, const Lexeme *end) {
    return isKey(name, end) && says(name, KINDS) && name + 3 < end && name[2].length > 0 &&
           (!is(name + 3, TOKEN_WORD) || isKey(name + 3, end));
}

Siblings chutes_Keys_survey(const Lexeme *list) {
    Siblings siblings = {.end = Lexeme_next(list), .inBrackets = list->number != 0};
    for (const Lexeme *token = list + 1; token < siblings.end; token = Lexeme_next(token)) {
        siblings.hasStart |=
            isKey(token, siblings.end) && says(token, SIDES) && !says(token, SAYS_TO);
        siblings.hasNamedList |= leadsNamedList(token, siblings.end);
    }
    return siblings;
}

/* A value runs up to the next key, or the end of its statement. */
static const Lexeme *findValueEnd(const Lexeme *token, const Lexeme *end) {
    for (; token < end && !is(token, TOKEN_NEWLINE) && !isMark(token, ';');
         token = Lexeme_next(token)) {
        if (is(token, TOKEN_DELIMITER) && token + 2 < end && is(token + 2, LINKS) &&
            !is(token + 1, TOKEN_OPEN)) {
            break;
        }
    }
    return token;
}

static bool isOddListOfNumbers(const Lexeme *list) {
    int numbers = 0;
    for (const Lexeme *token = list + 1; token < Lexeme_next(list); token++) {
        if (!is(token, TOKEN_NUMBER | SEPARATORS)) {
            return false;
        }
        numbers += is(token, TOKEN_NUMBER);
    }
    return numbers % 2 != 0;
}

static Contents examine(const Lexeme *start, const Lexeme *end) {
    Contents contents = {.end = findValueEnd(start, end), .isFlat = true};
    for (const Lexeme *token = start; token < contents.end; token = Lexeme_next(token)) {
        if (token->length == 1 && is(token + 1, TOKEN_WORD) && token + 2 < contents.end &&
            is(token + 2, TOKEN_WORD)) {
            continue; /* part of a type, as in `map[int]int{5: 22}` */
        }
        contents.bareNumbers += is(token, TOKEN_NUMBER);
        if (contents.firstList == NULL && token->length > 0) {
            contents.firstList = token;
        }
        for (const Lexeme *inner = token; inner < Lexeme_next(token); inner++) {
            contents.hasDigit |= says(inner, HAS_DIGIT);
            contents.hasOddList |= isOddListOfNumbers(inner);
            if (inner > token) {
                contents.numbers += is(inner, TOKEN_NUMBER);
                contents.isFlat &= !is(inner, TOKEN_OPEN | LINKS);
                contents.hasText |= says(inner, IS_LOOSE) || is(inner, TOKEN_SYMBOL) ||
                                    (is(inner, TOKEN_BAD_NUMBER) && inner->number >= 0);
                contents.hasSide |= isKey(inner, contents.end) && says(inner, SIDES);
                contents.hasNamedList |= leadsNamedList(inner, contents.end);
            }
        }
    }
    return contents;
}

/* A key in a list of objects comes up in each, so one note with only its name stands for all. */
static const Lexeme *skip(Draft *draft, const Siblings *siblings, const Lexeme *key,
                          const Contents *contents) {
    const char *end =
        siblings->inBrackets ? Lexeme_end(key) : key->start + strcspn(key->start, ";\n");
    chutes_Draft_skip(draft, chutes_quote(key->start, end), key, contents->end);
    return contents->end;
}

/* For a list under a key that does not say that it holds jumps. */
static bool holdsJumps(const Draft *draft, const Siblings *siblings, const Lexeme *key,
                       const Contents *contents) {
    const Lexeme *list = contents->firstList;
    if (contents->hasNamedList || chutes_ContestGrid_measure(list, Lexeme_next(list)) > 0) {
        return true;
    }
    const bool isBesideJumps =
        siblings->hasStart || (siblings->inBrackets && siblings->hasNamedList &&
                               !says(key, KINDS) && says(key, IS_LOOSE));
    if (contents->numbers == 0 || contents->hasOddList || isBesideJumps) {
        return false;
    }
    if (contents->isFlat) { /* CORNER = (8, 0) */
        return !contents->hasText && (!draft->hasNamedList || says(key, IS_PLURAL));
    }
    return !says(key, IS_LOOSE) || !contents->hasText ||
           (contents->hasSide && (!draft->hasNamedList || says(key, KINDS)));
}

/* For a list that is taken for jumps. */
static void noteGuesses(Draft *draft, const Lexeme *key, const Contents *contents) {
    const Quote quote = chutes_quote(key->start, Lexeme_end(key));
    const bool isDoubtful = says(key, IS_LOOSE) || (draft->hasNamedList && !says(key, KINDS));
    if (contents->isFlat && contents->numbers >= 4) {
        chutes_note(draft->report, key->line, "'%s' is read as jumps: from, to, from, to and so on",
                    quote.text);
    } else if (isDoubtful && !contents->hasNamedList) {
        chutes_note(draft->report, key->line, "'%s' is read as jumps", quote.text);
    }
    const bool isWritten = *contents->firstList->start == contents->firstList->number;
    if (says(key, IS_PLURAL) && !contents->hasNamedList && isWritten) { /* not `snakes[16] = 6` */
        chutes_Draft_beginList(draft, kindOf(key->senses), key->line);
    }
}

static const Lexeme *judgeList(Draft *draft, const Siblings *siblings, const Lexeme *key,
                               const Contents *contents) {
    if (says(key, SIDES) && contents->isFlat && contents->numbers > 0 &&
        (says(key, KINDS) || !draft->hasNamedList)) {
        chutes_fail(draft->report, key->line,
                    "these seem to be parallel lists, of starts and of ends, which are not "
                    "read; " PLAIN_FORM);
        return NULL;
    }
    const bool isNamed =
        says(key, KINDS) && !says(key, IS_LOOSE) && (contents->hasDigit || !contents->hasText);
    if (!isNamed && (says(key, SIDES) || !holdsJumps(draft, siblings, key, contents))) {
        return skip(draft, siblings, key, contents);
    }
    noteGuesses(draft, key, contents);
    return key;
}

/* For a key whose value has no list. */
static const Lexeme *judgeScalar(Draft *draft, const Siblings *siblings, const Lexeme *key,
                                 const Contents *contents) {
    const bool isOtherNumber =
        contents->bareNumbers == 1 && !says(key, KINDS) &&
        (siblings->hasNamedList || (siblings->hasStart && !says(key, SIDES)));
    const bool isFreeText = key + 2 < contents->end && says(key + 2, IS_LOOSE) &&
                            contents->bareNumbers == 0 && !says(key, SIDES);
    if (says(key, IS_LOOSE) && contents->bareNumbers >= 4 && !siblings->inBrackets) {
        chutes_expected(draft->report, "'ladders' or 'chutes'", key); /* "Laders: 4 14, ..." */
        return NULL;
    }
    return says(key, IS_LOOSE) || isOtherNumber || isFreeText ? skip(draft, siblings, key, contents)
                                                              : key;
}

bool chutes_Keys_givesSize(const Lexeme *name, const Lexeme *number) {
    return chutes_Senses_maySize(name->senses) &&
           (is(number, TOKEN_NUMBER) || says(number, IS_AREA)) &&
           (!says(name, DIMENSIONS) || number->number <= CHUTES_MAX_COLUMNS); /* or pixels */
}

/* A number that no other follows, as in "squares: 30" but not "squares 4 14". */
static bool standsAlone(const Lexeme *number, const Lexeme *end) {
    return number + 1 == end ||
           (is(number + 1, SEPARATORS) && (number + 2 == end || !is(number + 2, TOKEN_NUMBER) ||
                                           (number + 3 < end && is(number + 3, TOKEN_COLON))));
}

static const Lexeme *readSize(Draft *draft, const Lexeme *name, const Lexeme *end) {
    const Lexeme *number = name + 1 + (name + 1 < end && is(name + 1, LINKS | TOKEN_DELIMITER));
    const bool isGiven = number < end && chutes_Keys_givesSize(name, number);
    if (chutes_Senses_maySize(name->senses) && says(name, SAYS_SIZE) && !says(name, IS_LOOSE)) {
        const bool isSet =
            isGiven ? chutes_Draft_setSize(draft, number->number, number->line)
                    : chutes_fail(draft->report, name->line,
                                  "expected a whole number after 'size', as in 'size 30'");
        return isSet ? number + 1 : NULL;
    }
    if (isGiven && standsAlone(number, end)) {
        chutes_Draft_suggestSize(draft, name->senses, number->number, number->line);
        return number + 1;
    }
    return name;
}

/* Code has idle words round its lists: `new Map([[5, 22]])`, `{5: 22} as const`. */
static bool isDecoration(const Lexeme *word, const Lexeme *end) {
    const Lexeme *before = word - 1;
    const bool followsNumber =
        is(before, TOKEN_NUMBER) && before->start + strcspn(before->start, ")]}\n") > word->start;
    return word + 1 == end || (!followsNumber && !is(word + 1, TOKEN_NUMBER | TOKEN_BAD_NUMBER));
}

const Lexeme *chutes_Keys_judge(Draft *draft, const Siblings *siblings, const Lexeme *name,
                                bool inCode) {
    const Lexeme *afterSize = readSize(draft, name, siblings->end);
    if (afterSize != name) {
        return afterSize;
    }
    if (isKey(name, siblings->end)) {
        const Contents contents = examine(name + 2, siblings->end);
        return (contents.firstList != NULL && contents.bareNumbers == 0 ? judgeList : judgeScalar)(
            draft, siblings, name, &contents);
    }
    if (is(name, TOKEN_WORD) && !says(name, IS_LOOSE)) {
        return name;
    }
    const bool isIdle = inCode && isDecoration(name, siblings->end);
    return isIdle || chutes_expected(draft->report, "a pair of squares", name) ? name + 1 : NULL;
}
