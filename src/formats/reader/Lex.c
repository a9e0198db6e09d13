/* Cuts a board file into tokens. */
#include "Reader.h"

#include <stddef.h>
#include <string.h>

enum {
    LARGEST_NUMBER = 99999999,
    LONGEST_WORD = 12
};

static const char NOT_WHOLE[] = "is not a whole number in the digits 0 to 9";

/* Each list has a space on both sides of every word. */
/* clang-format off */
static const struct {
    const char *words;
    TokenType type;
    JumpKind kind;
    Sense sense;
} VOCABULARY[] = {
    {" ladder ladders ", TOKEN_KIND, KIND_LADDER, SENSE_NONE},
    {" chute chutes snake snakes slide slides ", TOKEN_KIND, KIND_CHUTE, SENSE_NONE},
    {" jump jumps moves pairs ", TOKEN_KIND, KIND_EITHER, SENSE_NONE},
    {" type kind ", TOKEN_FILLER, KIND_EITHER, SENSE_NONE},
    {" size ", TOKEN_SIZE, KIND_UNSAID, SENSE_NONE},
    {" from start starts starting begin begins beginning source src origin ",
     TOKEN_FROM, KIND_UNSAID, SENSE_NONE},
    {" to end ends ending finish destination dest dst target ", TOKEN_TO, KIND_UNSAID, SENSE_NONE},
    {" head tail top bottom foot ", TOKEN_FILLER, KIND_UNSAID, SENSE_EITHER_END},
    {" squares ", TOKEN_FILLER, KIND_UNSAID, SENSE_SQUARES},
    {" cell field pos position space square tile ", TOKEN_FILLER, KIND_UNSAID, SENSE_SQUARE},
    {" at goes index leads no number point positions ", TOKEN_FILLER, KIND_UNSAID, SENSE_NONE},
    {" and board map of the ", TOKEN_PROSE, KIND_UNSAID, SENSE_NONE},

    /* These mean something only in a key. Anywhere else they are words like any other. */
    {" heads tails tops bottoms feet ", TOKEN_UNKNOWN_WORD, KIND_UNSAID, SENSE_EITHER_END},
    {" cells goal spaces tiles ", TOKEN_UNKNOWN_WORD, KIND_UNSAID, SENSE_SQUARES},
    {" count final last max n num total win winning ", TOKEN_UNKNOWN_WORD, KIND_UNSAID, SENSE_LAST},
    {" classic default game in standard ", TOKEN_UNKNOWN_WORD, KIND_UNSAID, SENSE_HARMLESS},
};
/* clang-format on */

static bool isOneOf(uint32_t code, const char *ascii) {
    return code > 0 && code < 0x80 && strchr(ascii, (int)code) != NULL;
}

static bool isDigit(uint32_t code) {
    return code >= '0' && code <= '9';
}

/* Arabic, Persian, Devanagari and full-width digits must not pass for the letters of a title. */
static bool isOtherDigit(uint32_t code) {
    return (code >= 0x660 && code <= 0x669) || (code >= 0x6F0 && code <= 0x6F9) ||
           (code >= 0x966 && code <= 0x96F) || (code >= 0xFF10 && code <= 0xFF19);
}

/* Spaces of every width, the byte-order mark, quotes of every shape, and '_' between words. */
static bool isBlank(uint32_t code) {
    return isOneOf(code, " \t\v\f\"'`_") || code == 0xA0 || (code >= 0x2000 && code <= 0x200B) ||
           code == 0x202F || code == 0x3000 || code == 0xFEFF ||
           (code >= 0x2018 && code <= 0x201F) || code == BREAK_IN_CELL;
}

static bool isDash(uint32_t code) {
    return code == '-' || (code >= 0x2010 && code <= 0x2015) || code == 0x2212;
}

static bool isArrow(uint32_t code) {
    return code == 0x2192 || code == 0x21D2 || code == 0x27F6;
}

static bool isUpper(uint32_t code) {
    return code >= 'A' && code <= 'Z';
}

static bool isLower(uint32_t code) {
    return code >= 'a' && code <= 'z';
}

/* Beyond ASCII, whatever has no other meaning counts as a letter, so a title can hold anything. */
static bool isLetter(uint32_t code) {
    if (code < 0x80) {
        return isUpper(code) || isLower(code);
    }
    return code != END_OF_TEXT && !isBlank(code) && !isDash(code) && !isArrow(code) &&
           !isOtherDigit(code);
}

static const uint32_t *skipDigits(const uint32_t *at) {
    while (isDigit(*at)) {
        at++;
    }
    return at;
}

static ptrdiff_t countAnyOf(const uint32_t *at, const char *ascii) {
    ptrdiff_t count = 0;
    while (isOneOf(at[count], ascii)) {
        count++;
    }
    return count;
}

static void lookUpWord(Token *token) {
    char word[LONGEST_WORD + sizeof "  "] = " ";
    size_t length = 1;
    token->type = TOKEN_UNKNOWN_WORD;
    token->sense = SENSE_NONE;
    for (const uint32_t *at = token->start; at < token->end; at++) {
        if (*at >= 0x80 || length + 2 == sizeof word) {
            return;
        }
        word[length++] = (char)(isUpper(*at) ? *at - 'A' + 'a' : *at);
    }
    word[length] = ' ';
    token->plural = word[length - 1] == 's';
    for (size_t i = 0; i < sizeof VOCABULARY / sizeof VOCABULARY[0]; i++) {
        if (strstr(VOCABULARY[i].words, word) != NULL) {
            token->type = VOCABULARY[i].type;
            token->value = (int)VOCABULARY[i].kind;
            token->sense = VOCABULARY[i].sense;
        }
    }
}

static bool isKnown(const Token *word) {
    return word->type != TOKEN_UNKNOWN_WORD || word->sense != SENSE_NONE;
}

/* An unknown word may be several, as in "snakeColor" and "endsquare". This keeps the first. */
static void splitWord(Token *token) {
    Token first = *token;
    Token second = *token;
    while ((token->end - token->start) / 2 <= LONGEST_WORD && ++second.start < token->end) {
        first.end = second.start;
        lookUpWord(&first);
        lookUpWord(&second);
        const bool areBothKnown =
            first.type != TOKEN_UNKNOWN_WORD && second.type != TOKEN_UNKNOWN_WORD;
        if (areBothKnown || (first.end - first.start > 2 && isKnown(&first) && isKnown(&second)) ||
            (isLower(second.start[-1]) && isUpper(*second.start))) {
            *token = first;
            return;
        }
    }
}

/* Digits are part of an unknown word, and of a key such as "ladder1: [4, 14]". */
static void takeInDigits(Token *token) {
    const uint32_t *end = skipDigits(token->end);
    const uint32_t *link = end + countAnyOf(end, "\"' ");
    const bool isKey =
        isOneOf(*link, ":=") && link[1] != '>' && !isDigit(link[1 + countAnyOf(link + 1, "\"' ")]);
    if (end > token->end && (token->type == TOKEN_UNKNOWN_WORD || isKey)) {
        token->holdsDigit = token->type == TOKEN_UNKNOWN_WORD;
        token->end = end;
    }
}

static void scanWord(Token *token) {
    /* A long run is cut at a capital, so that splitting it stays linear. */
    while (isLetter(*token->end) && !(token->end - token->start > LONGEST_WORD &&
                                      isUpper(*token->end) && isLower(token->end[-1]))) {
        token->end++;
    }
    lookUpWord(token);
    if (!isKnown(token)) {
        splitWord(token);
    }
    takeInDigits(token);
}

/* "1,000", "1.000" and "1 000" would otherwise be read as 1, or as a chute from 1 to 0. */
static bool isGroupedThousand(const uint32_t *at) {
    return at[0] == '1' && (isOneOf(at[1], ",.") || (isBlank(at[1]) && at[1] != '\t')) &&
           at[2] == '0' && at[3] == '0' && at[4] == '0' && !isOneOf(at[5], "0123456789eE");
}

/* What keeps the token from being a whole number, or NULL if nothing does. Spreadsheets and NumPy
 * write 16 as 16.0 and as 1.6e+01. */
static const char *parseNumber(Token *token) {
    if (isDash(*token->start)) {
        return "is negative";
    }
    const uint32_t *point = skipDigits(token->start);
    const uint32_t *end = *point == '.' && isDigit(point[1]) ? skipDigits(point + 1) : point;
    ptrdiff_t wholeDigits = point - token->start;
    if (isOneOf(end[0], "eE") && end[1] == '+' && end[2] == '0' && isDigit(end[3]) &&
        end + 4 == token->end) {
        wholeDigits += (ptrdiff_t)(end[3] - '0');
    } else if (end != token->end) {
        return NOT_WHOLE;
    }
    for (const uint32_t *at = token->start; at < end || wholeDigits > 0; wholeDigits--) {
        at += at == point && at < end;
        const int digit = at < end ? (int)(*at++ - '0') : 0;
        if (wholeDigits <= 0 && digit != 0) {
            return NOT_WHOLE;
        }
        if (wholeDigits > 0 && token->value > LARGEST_NUMBER) {
            return "is too large";
        }
        if (wholeDigits > 0) {
            token->value = token->value * 10 + digit;
        }
    }
    return NULL;
}

static bool startsWithTo(const uint32_t *at) {
    return isOneOf(at[0], "tT") && isOneOf(at[1], "oO") && !isLetter(at[2]);
}

/* Takes in all that sticks to the digits, so that "3l" and "4.5" are refused whole. */
static void scanNumber(Token *token) {
    if (isGroupedThousand(token->start)) {
        token->end = token->start + 5;
        token->problem = "has a thousands separator; write 1000";
    } else {
        while (!startsWithTo(token->end) && !chutes_Lexer_startsComment(token->end) &&
               (isDigit(*token->end) || isOtherDigit(*token->end) || isLetter(*token->end) ||
                isOneOf(*token->end, "./+"))) {
            token->end++;
        }
        token->problem = parseNumber(token);
    }
    token->holdsDigit = true;
    token->type = token->problem == NULL ? TOKEN_NUMBER : TOKEN_BAD_NUMBER;
}

static void scanPunctuation(Token *token) {
    const uint32_t *at = token->start;
    token->value = (int)*at;
    if (isArrow(*at)) {
        token->type = TOKEN_ARROW;
    } else if ((isDash(at[0]) || at[0] == '=') && at[1] == '>') {
        token->type = TOKEN_ARROW;
        token->end++;
    } else if (isDash(*at)) {
        token->type = TOKEN_DASH;
    } else if (isOneOf(*at, ",;|")) {
        token->type = TOKEN_DELIMITER;
    } else if (isOneOf(*at, ":=")) {
        token->type = TOKEN_COLON;
    } else if (isOneOf(*at, "([{")) {
        token->type = TOKEN_OPEN;
    } else if (isOneOf(*at, ")]}")) {
        token->type = TOKEN_CLOSE;
    } else {
        token->type = TOKEN_SYMBOL;
        token->end += *at == '\\' && isOneOf(at[1], "\"'"); /* that quote opens no string */
    }
}

/* A cell such as "#N/A," or "#DIV/0!,", which as a comment would hide its row. */
static bool isSpreadsheetError(const uint32_t *hash) {
    const uint32_t *at = hash + 1;
    while (isUpper(*at) || isOneOf(*at, "/0")) {
        at++;
    }
    const bool marked = isOneOf(*at, "!?");
    return at - hash >= 4 && (marked || hash[2] == '/') && isOneOf(at[marked], ",;\t\"");
}

bool chutes_Lexer_startsComment(const uint32_t *at) {
    return (*at == '#' && !isSpreadsheetError(at)) || (at[0] == '/' && at[1] == '/') ||
           (at[0] == '<' && at[1] == '?' && at[2] == 'p') ||
           (at[0] == '?' && at[1] == '>'); /* PHP's tags */
}

/* The closing quote of a string that opens here and ends on this line, or NULL. */
static const uint32_t *findStringEnd(const Lexer *lexer) {
    const uint32_t *quote = lexer->at;
    if (!isOneOf(*quote, "\"'") || lexer->afterDigit ||
        (lexer->stringEnd != NULL && quote <= lexer->stringEnd)) {
        return NULL;
    }
    const uint32_t *at = quote + 1;
    while (*at != *quote && !endsLine(*at)) {
        at += *at == '\\' && !endsLine(at[1]) ? 2 : 1;
    }
    return *at == *quote && !isLetter(at[1]) ? at : NULL; /* "Ann's and Bo's" has no string */
}

static Token scanToken(Lexer *lexer) {
    const uint32_t *at = lexer->at;
    Token token = {.line = lexer->line, .start = at, .end = at + 1};
    if (*at == END_OF_TEXT) {
        token.type = TOKEN_END;
        token.end = at;
    } else if (*at == '\n') {
        token.type = TOKEN_NEWLINE;
        lexer->line++;
    } else if (isDigit(*at) || isOtherDigit(*at) ||
               (isDash(*at) && isDigit(at[1]) && !lexer->afterDigit)) { /* "16 -5", not "16-5" */
        scanNumber(&token);
    } else if (isLetter(*at)) {
        scanWord(&token);
    } else {
        scanPunctuation(&token);
    }
    lexer->at = token.end;
    lexer->afterDigit = token.type == TOKEN_NUMBER;
    return token;
}

static void skipBlank(Lexer *lexer) {
    lexer->line += *lexer->at++ == BREAK_IN_CELL;
    lexer->afterDigit = false;
}

/* Quotes mean nothing round "4, 14" or "board_size". A string such as "Round 2: fun!" is free text,
 * whose marks and numbers must not be read, so it becomes one word. */
static bool scanFreeText(Lexer *lexer, const uint32_t *end, Token *text) {
    int counts[TOKEN_UNKNOWN_WORD + 1] = {0};
    Lexer inside = *lexer;
    *text = (Token){
        .type = TOKEN_UNKNOWN_WORD, .line = lexer->line, .start = lexer->at, .end = end + 1};
    while (inside.at < end) {
        if (isBlank(*inside.at)) {
            skipBlank(&inside);
        } else {
            const Token token = scanToken(&inside);
            counts[token.type]++;
            text->holdsDigit |= token.holdsDigit;
        }
    }
    const int data =
        counts[TOKEN_NUMBER] + counts[TOKEN_DELIMITER] + counts[TOKEN_COLON] + counts[TOKEN_OPEN];
    const bool isFree = (counts[TOKEN_UNKNOWN_WORD] > 0 && data > 0) || counts[TOKEN_SYMBOL] > 0 ||
                        counts[TOKEN_OPEN] != counts[TOKEN_CLOSE] ||
                        (counts[TOKEN_DELIMITER] > 0 && !text->holdsDigit);
    if (isFree) {
        *lexer = (Lexer){.at = end + 1, .line = inside.line};
    }
    return isFree;
}

/* The marks in **Ladders**, $ladders and Map::from mean nothing. Returns their length. */
static int measureIdleMark(const uint32_t *at) {
    if ((at[0] == '*' && at[1] == '*') || (at[0] == ':' && at[1] == ':' && isLetter(at[2]))) {
        return 2;
    }
    return at[0] == '$' && isLetter(at[1]);
}

Token chutes_Lexer_next(Lexer *lexer) {
    while (isBlank(*lexer->at) || measureIdleMark(lexer->at) > 0) {
        const uint32_t *end = findStringEnd(lexer);
        Token text;
        if (end != NULL && scanFreeText(lexer, end, &text)) {
            return text;
        }
        if (end != NULL) {
            lexer->stringEnd = end;
        }
        lexer->at += measureIdleMark(lexer->at) == 2;
        skipBlank(lexer);
    }
    for (const bool inComment = chutes_Lexer_startsComment(lexer->at);
         inComment && !endsLine(*lexer->at);) {
        skipBlank(lexer);
    }
    return scanToken(lexer);
}
