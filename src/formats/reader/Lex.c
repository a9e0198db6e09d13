/* Cuts a board file into tokens. */
#include "Reader.h"

#include <stddef.h>
#include <string.h>

enum {
    LARGEST_NUMBER = 99999999,
    LONGEST_WORD = 12,
    LONGEST_QUOTE = 24
};

static const char NOT_WHOLE[] = "is not a whole number in the digits 0 to 9";

/* Each list has a space on both sides of every word. */
static const struct {
    const char *words;
    TokenType type;
    JumpKind kind;
} VOCABULARY[] = {
    {" ladder ladders ", TOKEN_KIND, KIND_LADDER},
    {" chute chutes snake snakes slide slides ", TOKEN_KIND, KIND_CHUTE},
    {" jump jumps moves pairs ", TOKEN_KIND, KIND_EITHER},
    {" type kind ", TOKEN_FILLER, KIND_EITHER},
    {" size ", TOKEN_SIZE, KIND_UNSAID},
    {" from start starts starting begin begins beginning source src origin ", TOKEN_FROM,
     KIND_UNSAID},
    {" to end ends ending finish destination dest dst target ", TOKEN_TO, KIND_UNSAID},
    {" at bottom cell field foot goes head index leads no number point pos position positions"
     " space square squares tail tile top ",
     TOKEN_FILLER, KIND_UNSAID},
    {" and board map of the ", TOKEN_PROSE, KIND_UNSAID},
};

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
           code == 0x202F || code == 0x3000 || code == 0xFEFF || (code >= 0x2018 && code <= 0x201F);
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

static void lookUpWord(Token *token) {
    char word[LONGEST_WORD + sizeof "  "] = " ";
    size_t length = 1;
    token->type = TOKEN_UNKNOWN_WORD;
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
        }
    }
}

static void scanWord(Token *token) {
    while (isLetter(*token->end)) {
        token->end++;
    }
    lookUpWord(token);
    /* An unknown word may be two known ones, as in "endSquare". */
    Token first = *token;
    Token second = *token;
    while (token->type == TOKEN_UNKNOWN_WORD && (token->end - token->start) / 2 <= LONGEST_WORD &&
           ++second.start < token->end) {
        first.end = second.start;
        lookUpWord(&first);
        lookUpWord(&second);
        if (first.type != TOKEN_UNKNOWN_WORD && second.type != TOKEN_UNKNOWN_WORD) {
            *token = first;
        }
    }
}

/* "1,000", "1.000" and "1 000" would otherwise be read as 1, or as a chute from 1 to 0. */
static bool isGroupedThousand(const uint32_t *at) {
    return at[0] == '1' && (isOneOf(at[1], ",.") || (isBlank(at[1]) && at[1] != '\t')) &&
           at[2] == '0' && at[3] == '0' && at[4] == '0' && !isOneOf(at[5], "0123456789eE");
}

static const uint32_t *skipDigits(const uint32_t *at) {
    while (isDigit(*at)) {
        at++;
    }
    return at;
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
        token->value = wholeDigits > 0 ? token->value * 10 + digit : token->value;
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
        while (!startsWithTo(token->end) &&
               (isDigit(*token->end) || isOtherDigit(*token->end) || isLetter(*token->end) ||
                isOneOf(*token->end, "./+"))) {
            token->end++;
        }
        token->problem = parseNumber(token);
    }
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
    } else if (isOneOf(*at, ",;")) {
        token->type = TOKEN_DELIMITER;
    } else if (isOneOf(*at, ":=")) {
        token->type = TOKEN_COLON;
    } else if (isOneOf(*at, "([{")) {
        token->type = TOKEN_OPEN;
    } else if (isOneOf(*at, ")]}")) {
        token->type = TOKEN_CLOSE;
    } else {
        token->type = TOKEN_SYMBOL;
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
    return *at == '#' && !isSpreadsheetError(at);
}

static void skipBlanksAndComment(Lexer *lexer) {
    for (; isBlank(*lexer->at); lexer->at++) {
        lexer->afterDigit = false;
    }
    if (chutes_Lexer_startsComment(lexer->at)) {
        while (*lexer->at != '\n' && *lexer->at != END_OF_TEXT) {
            lexer->at++;
        }
    }
}

Lexer chutes_Lexer_make(const uint32_t *text) {
    return (Lexer){.at = text, .line = 1};
}

Token chutes_Lexer_next(Lexer *lexer) {
    skipBlanksAndComment(lexer);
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

bool chutes_Token_isWord(const Token *token) {
    return token->type >= TOKEN_KIND;
}

bool chutes_Token_endsLine(const Token *token) {
    return token->type == TOKEN_NEWLINE || token->type == TOKEN_END;
}

static char *appendPrintable(char *out, uint32_t code) {
    if (code >= 0x20 && code < 0x7F) {
        *out++ = (char)code;
    } else if (code < 0xA0) {
        out += snprintf(out, sizeof "\\xFF", "\\x%02X", (unsigned)code);
    } else if (code < 0x800) {
        *out++ = (char)(0xC0 | code >> 6);
        *out++ = (char)(0x80 | (code & 0x3F));
    } else if (code < 0xD800 || (code >= 0xE000 && code <= 0xFFFF)) {
        *out++ = (char)(0xE0 | code >> 12);
        *out++ = (char)(0x80 | (code >> 6 & 0x3F));
        *out++ = (char)(0x80 | (code & 0x3F));
    } else {
        *out++ = '?';
    }
    return out;
}

Quote chutes_Token_quote(const Token *token) {
    Quote quote = {{0}};
    char *out = quote.text;
    for (const uint32_t *at = token->start; at < token->end; at++) {
        if (at - token->start == LONGEST_QUOTE) {
            memcpy(out, "...", sizeof "...");
            break;
        }
        out = appendPrintable(out, *at);
    }
    return quote;
}
