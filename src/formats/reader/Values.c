/* Turns a line of pairs, or a literal over any number of lines, into values: words are gathered
 * into names, and brackets into lists. A declaration is cut down to its name. */
#include "Reader.h"

/* ---- Names ---- */

typedef struct WordCounts {
    int types[TOKEN_UNKNOWN_WORD + 1];
    int senses[SENSES];
    int meaningless;
} WordCounts;

static SizeName findSize(const WordCounts *counts, const Name *name) {
    const int *senses = counts->senses;
    if (counts->meaningless > 0 || name->kind != KIND_UNSAID || name->side != SIDE_UNSAID) {
        return NOT_SIZE;
    }
    if (counts->types[TOKEN_SIZE] > 0) { /* but CELL_SIZE is for drawing */
        return senses[SENSE_SQUARE] > 0 ? NOT_SIZE : name->isUnknown ? MAYBE_SIZE : SURELY_SIZE;
    }
    return senses[SENSE_SQUARES] > 0 || (senses[SENSE_SQUARE] > 0 && senses[SENSE_LAST] > 0)
               ? MAYBE_SIZE
               : NOT_SIZE;
}

static void addWord(Name *name, WordCounts *counts, const Token *word) {
    counts->types[word->type]++;
    counts->senses[word->sense]++;
    counts->meaningless += word->type == TOKEN_UNKNOWN_WORD && word->sense == SENSE_NONE;
    name->isUnknown |= word->type == TOKEN_UNKNOWN_WORD;
    name->holdsDigit |= word->holdsDigit;
    if (word->type == TOKEN_KIND) {
        name->hasTwoKinds |= name->kind != KIND_UNSAID && (name->kind | word->value) != name->kind;
        name->plural |= word->plural;
        name->kind |= (uint8_t)word->value;
    } else if (word->type == TOKEN_FROM || word->type == TOKEN_TO) {
        name->side = word->type == TOKEN_FROM ? SIDE_FROM : SIDE_TO;
    } else if (word->sense == SENSE_EITHER_END && name->side == SIDE_UNSAID) {
        name->side = SIDE_EITHER;
    }
}

static Value valueOf(const Token *token) {
    return (Value){.start = token->start,
                   .extent = (int)(token->end - token->start),
                   .line = token->line,
                   .number = token->value,
                   .name.holdsDigit = token->holdsDigit,
                   .type = (uint8_t)token->type};
}

/* The next word of a name, across the dash of "board-size" too; or a token that is no word. */
static Token peekAtWord(Lexer *ahead, const Token *previous) {
    Token next = chutes_Lexer_next(ahead);
    if (next.type == TOKEN_DASH && next.start == previous->end) {
        const Token after = chutes_Lexer_next(ahead);
        return after.start == next.end && after.type != TOKEN_KIND ? after : next;
    }
    /* In "4 14 ladder size 30" a new name begins. */
    const bool beginsAnother =
        previous->type == TOKEN_KIND && next.type == TOKEN_SIZE && *previous->end == ' ';
    return beginsAnother ? (Token){.type = TOKEN_END} : next;
}

/* Reads on from the first word. */
static Value readWords(Lexer *lexer, Token word) {
    Value value = valueOf(&word);
    WordCounts counts = {0};
    value.type = TOKEN_UNKNOWN_WORD;
    for (Lexer ahead = *lexer; Token_isWord(&word); word = peekAtWord(&ahead, &word)) {
        *lexer = ahead;
        addWord(&value.name, &counts, &word);
        value.extent = (int)(word.end - value.start);
    }
    value.name.size = (uint8_t)findSize(&counts, &value.name);
    value.name.isUnknown |= counts.types[TOKEN_SIZE] > 0 && value.name.size == NOT_SIZE;
    return value;
}

Name chutes_Values_readName(Lexer lexer) {
    const Token first = chutes_Lexer_next(&lexer);
    return readWords(&lexer, first).name;
}

/* ---- Keys ---- */

static bool isAssignment(const Token *token) {
    return (token->type == TOKEN_COLON && token->value == '=') ||
           (token->start[0] == '<' && token->start[1] == '-');
}

/* Whether a word goes on with the identifier that the token before it began, as in "BOARD_SIZE". */
static bool goesOn(const Token *previous, const Token *word) {
    return Token_isWord(previous) && (word->start == previous->end || word->start[-1] == '_');
}

/* Finds the variable left of '=': the last identifier outside brackets, and before any ": type". */
static bool findDeclared(Lexer lexer, Key *key) {
    Lexer variable = lexer;
    Token previous = {0};
    int depth = 0;
    bool inType = false;
    for (Lexer before = lexer;; before = lexer) {
        const Token token = chutes_Lexer_next(&lexer);
        if (depth == 0 && isAssignment(&token)) {
            const Token first = chutes_Lexer_next(&variable);
            key->name = readWords(&variable, first);
            key->link = (Token){.type = TOKEN_COLON,
                                .value = '=',
                                .line = token.line,
                                .start = token.start,
                                .end = token.end};
            key->after = lexer;
            key->after.at += token.value == '<';
            return true;
        }
        const bool isSeparate =
            token.type == TOKEN_DELIMITER && depth == 0 &&
            (token.value != ',' || inType || previous.type != TOKEN_UNKNOWN_WORD);
        if (Token_endsLine(&token) || isSeparate || (token.type == TOKEN_NUMBER && depth == 0) ||
            (!inType && (*token.start == '(' || *token.start == ';'))) {
            return false;
        }
        depth += (token.type == TOKEN_OPEN || *token.start == '<') -
                 (token.type == TOKEN_CLOSE || *token.start == '>');
        inType |=
            depth == 0 && token.type == TOKEN_COLON && *token.end != ':' && token.start[-1] != ':';
        if (Token_isWord(&token) && depth == 0 && !inType && !goesOn(&previous, &token)) {
            variable = before;
            key->index.type = TOKEN_END;
        }
        if (token.type == TOKEN_NUMBER && !inType) {
            key->index = token;
        }
        previous = token;
    }
}

bool chutes_Values_findKey(Lexer lexer, Key *key) {
    *key = (Key){.after = lexer};
    const Token first = chutes_Lexer_next(&key->after);
    if (!Token_isWord(&first)) {
        return false;
    }
    key->name = readWords(&key->after, first);
    Lexer ahead = key->after;
    const Token next = chutes_Lexer_next(&ahead);
    const Name *name = &key->name.name;
    const bool isPlain = next.type == TOKEN_COLON && (!name->isUnknown || name->size != NOT_SIZE);
    Key declared = {0};
    const bool startsList =
        isPlain && next.value == ':' &&
        chutes_Values_readName(ahead).side != SIDE_UNSAID; /* "ladder: from = 4" */
    if (!(isPlain && next.value == '=') && !startsList && findDeclared(lexer, &declared)) {
        *key = declared;
        /* `int board[101] = {` has a size in its brackets, not an index. */
        if (chutes_Lexer_next(&declared.after).type != TOKEN_NUMBER) {
            key->index.type = TOKEN_END;
        }
    } else if (next.type == TOKEN_COLON) {
        key->link = next;
        key->after = ahead;
    }
    return true;
}

/* ---- Records ---- */

void chutes_Values_begin(Reader *reader) {
    reader->values[0] =
        (Value){.start = reader->lexer.at, .line = reader->lexer.line, .type = TOKEN_OPEN};
    reader->valueCount = 1;
}

static Value *append(Reader *reader, Value value) {
    reader->values[0].length++;
    reader->values[reader->valueCount] = value;
    return &reader->values[reader->valueCount++];
}

void chutes_Values_add(Reader *reader, const Token *token, Name name) {
    Value value = valueOf(token);
    if (token->type == TOKEN_UNKNOWN_WORD && name.side != SIDE_UNSAID) {
        value.name = name;
    } else if (Token_isWord(token)) {
        value = readWords(&reader->lexer, *token);
    }
    append(reader, value);
}

/* `jump[5] = 22` becomes `jump = {5: 22}`. */
static void addKey(Reader *reader, const Key *key) {
    reader->lexer = key->after;
    append(reader, key->name);
    append(reader, valueOf(&key->link));
    if (key->index.type == TOKEN_NUMBER) {
        const Token end = chutes_Lexer_next(&reader->lexer);
        append(reader, (Value){.start = key->index.start,
                               .line = end.line,
                               .number = '{',
                               .length = 3,
                               .type = TOKEN_OPEN});
        append(reader, valueOf(&key->index));
        append(reader, valueOf(&key->link));
        append(reader, valueOf(&end));
    }
}

static bool closeList(Reader *reader, Value *list, const Token *closer) {
    const int opener = closer->value == ')' ? '(' : closer->value == ']' ? '[' : '{';
    if (list->number != opener) { /* the outermost list has none */
        if (!chutes_Reader_explain(reader)) {
            chutes_Reader_fail(reader, closer->line, "'%c' closes no bracket", closer->value);
        }
        return false;
    }
    list->length = (int)(reader->values + reader->valueCount - list) - 1;
    return true;
}

/* In a list, `[5] = 22` is C's, C#'s and Lua's way to write `5: 22`. */
static Token readToken(Lexer *lexer, int depth) {
    const Token token = chutes_Lexer_next(lexer);
    if (depth == 0 || *token.start != '[') {
        return token;
    }
    Lexer ahead = *lexer;
    const Token index = chutes_Lexer_next(&ahead);
    const bool isClosed = index.type == TOKEN_NUMBER && *chutes_Lexer_next(&ahead).start == ']';
    const Lexer after = ahead;
    if (isClosed && *chutes_Lexer_next(&ahead).start == '=') {
        *lexer = after;
        return index;
    }
    return token;
}

bool chutes_Values_read(Reader *reader, const uint32_t *until) {
    Value *lists[DEEPEST_NESTING + 1] = {reader->values};
    int depth = 0;
    chutes_Values_begin(reader);
    for (bool startsStatement = true;;) {
        Key key;
        if (startsStatement && chutes_Values_findKey(reader->lexer, &key) &&
            key.link.type != TOKEN_END) {
            addKey(reader, &key);
        }
        const Token token = readToken(&reader->lexer, depth);
        if (depth == 0 && Token_endsLine(&token) &&
            (token.start >= until || token.type == TOKEN_END)) {
            return true;
        }
        if (token.type == TOKEN_END) {
            return chutes_Reader_fail(reader, lists[depth]->line, "'%c' is never closed",
                                      lists[depth]->number);
        }
        if (token.type == TOKEN_OPEN && depth == DEEPEST_NESTING) {
            return chutes_Reader_fail(reader, token.line, "brackets nest more than %d deep",
                                      DEEPEST_NESTING);
        }
        if (token.type == TOKEN_OPEN) {
            lists[++depth] = append(reader, valueOf(&token));
        } else if (token.type == TOKEN_CLOSE) {
            if (!closeList(reader, lists[depth], &token) || depth-- == 0) {
                return false;
            }
        } else if (token.type != TOKEN_NEWLINE || depth == 0) {
            chutes_Values_add(reader, &token, (Name){0});
        }
        startsStatement = depth == 0 && (token.type == TOKEN_NEWLINE || *token.start == ';');
    }
}
