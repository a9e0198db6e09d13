#include "Record.h"

#define LONGEST_DECLARATION 100 /* in tokens */

/* ---- Names and keys ---- */

/* How far on the next word of a name is: 2 across the dash of "board-size", 0 if there is none. */
static int findNextWord(const Lexeme *word) {
    if (is(word + 1, TOKEN_DASH) && word[1].start == Lexeme_end(word)) {
        const bool goesOn = is(word + 2, TOKEN_WORD) && word[2].start == Lexeme_end(word + 1);
        return goesOn && !says(word + 2, KINDS) ? 2 : 0;
    }
    /* In "4 14 ladder size 30" a new name begins. */
    return is(word + 1, TOKEN_WORD) &&
           !(says(word, KINDS) && says(word + 1, SAYS_SIZE) && *Lexeme_end(word) == ' ');
}

static Lexeme readName(Lexeme **word) {
    Lexeme name = **word;
    for (int step = findNextWord(*word); step > 0; step = findNextWord(*word)) {
        *word += step;
        if (says(*word, SAYS_FROM | SAYS_TO)) { /* the last of these counts */
            name.senses &= ~(Senses)(SAYS_FROM | SAYS_TO);
        }
        name.senses |= (*word)->senses;
    }
    name.extent = (int)(Lexeme_end((*word)++) - name.start);
    if (says(&name, SAYS_SIZE) && !chutes_Senses_maySize(name.senses)) {
        name.senses |= IS_LOOSE;
    }
    return name;
}

/* Whether a word goes on with the identifier before it, as in "BOARD_SIZE". */
static bool goesOn(const Lexeme *word) {
    return is(word - 1, TOKEN_WORD) &&
           (word->start == Lexeme_end(word - 1) || word->start[-1] == '_');
}

/* Finds the variable left of '=': the last identifier outside brackets, and before any ": type". */
static bool findDeclared(Lexeme *first, Key *key) {
    Lexeme *variable = first;
    const Lexeme *index = NULL;
    int depth = 0;
    bool inType = false;
    for (Lexeme *token = first + 1; token - first < LONGEST_DECLARATION; token++) {
        if (depth == 0 && is(token, TOKEN_COLON) && token->number == '=') {
            /* `int board[101] = {` has a size in its brackets, not an index. */
            *key = (Key){readName(&variable), is(token + 1, TOKEN_NUMBER) ? index : NULL, '=',
                         token + 1};
            return true;
        }
        const bool namesSeveral = isMark(token, ',') && !inType && says(token - 1, IS_LOOSE);
        if (is(token, LINE_ENDS) || (!inType && (isMark(token, '(') || isMark(token, ';'))) ||
            (depth == 0 && is(token, TOKEN_NUMBER | TOKEN_DELIMITER) && !namesSeveral)) {
            break;
        }
        depth += (is(token, TOKEN_OPEN) || isMark(token, '<')) -
                 (is(token, TOKEN_CLOSE) || isMark(token, '>'));
        inType |= depth == 0 && is(token, TOKEN_COLON) && token->start[1] != ':' &&
                  token->start[-1] != ':';
        if (!inType && is(token, TOKEN_NUMBER)) {
            index = token;
        } else if (!inType && depth == 0 && is(token, TOKEN_WORD) && !goesOn(token)) {
            variable = token;
            index = NULL;
        }
    }
    return false;
}

bool chutes_Key_find(Lexeme *first, Key *key) {
    *key = (Key){.value = first};
    if (!is(first, TOKEN_WORD)) {
        return false;
    }
    key->name = readName(&key->value);
    const Lexeme *link = key->value;
    const bool isPlain = is(link, TOKEN_COLON) &&
                         (!says(&key->name, IS_LOOSE) || chutes_Senses_maySize(key->name.senses));
    const bool hasNoType = isPlain && (link->number == '=' || says(link + 1, SIDES));
    if ((hasNoType || !findDeclared(first, key)) && is(link, TOKEN_COLON)) {
        key->link = (char)link->number;
        key->value++;
    }
    return true;
}

/* ---- Records ---- */

/* A record never has more tokens than it was made from, so `out` stays behind `in`. */
typedef struct Maker {
    Report *report;
    Lexeme *in;
    Lexeme *out;
    Lexeme *lists[DEEPEST_NESTING + 1]; /* the record, and those that are open in it */
    int depth;
} Maker;

/* `jump[5] = 22` becomes `jump = {5: 22}`. */
static void addKey(Maker *maker, const Key *key) {
    const Lexeme link = key->value[-1];
    const Lexeme index = key->index != NULL ? *key->index : link;
    maker->in = key->value;
    *maker->out++ = key->name;
    *maker->out++ = link;
    if (key->index != NULL) {
        *maker->out++ = (Lexeme){index.start, 0, index.line, '{', .length = 3, .type = TOKEN_OPEN};
        *maker->out++ = index;
        *maker->out++ = link;
        *maker->out++ = *maker->in++;
    }
}

static bool addToken(Maker *maker) {
    const Lexeme *token = maker->in++;
    Lexeme *list = maker->lists[maker->depth];
    if (maker->depth > 0 && isMark(token, '[') && is(token + 1, TOKEN_NUMBER) &&
        isMark(token + 2, ']') && isMark(token + 3, '=')) { /* C's way to write `5: 22` */
        *maker->out++ = token[1];
        maker->in += 2;
    } else if (is(token, TOKEN_OPEN)) {
        if (maker->depth == DEEPEST_NESTING) {
            return chutes_fail(maker->report, token->line, "brackets nest more than %d deep",
                               DEEPEST_NESTING);
        }
        maker->lists[++maker->depth] = maker->out;
        *maker->out++ = *token;
    } else if (is(token, TOKEN_CLOSE)) {
        if (list->number != (token->number == ')' ? '(' : token->number == ']' ? '[' : '{')) {
            return chutes_failAt(maker->report, token, "a bracket closes that was not opened");
        }
        list->length = (int)(maker->out - list) - 1;
        maker->depth--;
    } else if (is(token, TOKEN_WORD)) {
        maker->in--;
        *maker->out++ = readName(&maker->in);
    } else if (!is(token, TOKEN_BULLET | TOKEN_DROPPED | (maker->depth > 0 ? TOKEN_NEWLINE : 0))) {
        *maker->out++ = *token;
    }
    return true;
}

const Lexeme *chutes_Record_make(Report *report, Lexeme **at, const Lexeme *until) {
    Lexeme *record = *at - 1;
    Maker maker = {.report = report, .in = *at, .out = *at, .lists = {record}};
    *record = (Lexeme){.start = (*at)->start, .line = (*at)->line, .type = TOKEN_OPEN};
    for (bool startsStatement = true;;) {
        Key key;
        if (startsStatement && chutes_Key_find(maker.in, &key) && key.link != 0) {
            addKey(&maker, &key);
        }
        if (maker.depth == 0 && is(maker.in, LINE_ENDS) && maker.in >= until) {
            record->length = (int)(maker.out - record) - 1;
            *at = maker.in + 1;
            return record;
        }
        if (is(maker.in, TOKEN_END)) {
            const Lexeme *list = maker.lists[maker.depth];
            chutes_fail(report, list->line, "'%c' is never closed", list->number);
            return NULL;
        }
        startsStatement = maker.depth == 0 &&
                          (is(maker.in, TOKEN_NEWLINE | TOKEN_BULLET) || isMark(maker.in, ';'));
        if (!addToken(&maker)) {
            return NULL;
        }
    }
}
