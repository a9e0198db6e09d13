#include "Lexer.h"

#include <stdlib.h>
#include <string.h>

#include "Line.h"
#include "house/Bounds.h"

#define DIGITS "0123456789"

#define LONGEST_COMPOUND 25 /* of two known words */

typedef struct Lexer {
    char *at;
    Lexeme *next; /* where the next token goes */
    int line;
    int indent;
    int depth; /* of open brackets */
    bool lineHasNumber;
    bool lineHasSign;      /* a '#' that is no comment */
    bool commentsNeverEnd; /* no end of a block comment is left */
} Lexer;

static bool isOneOf(char character, const char *characters) {
    return character != '\0' && strchr(characters, character) != NULL;
}

/* The capital in "snakeColor". */
static bool isHump(const char *at) {
    return at[-1] >= 'a' && at[-1] <= 'z' && lower(*at) != *at;
}

/* A spreadsheet's error, such as "#N/A," or "#DIV/0!,", would as a comment hide its row. */
static bool startsComment(const char *at) {
    const size_t code = *at == '#' ? strspn(at + 1, "ABCDEFGHIJKLMNOPQRSTUVWXYZ/0!?") : 0;
    const bool isError =
        code >= 3 && (at[2] == '/' || isOneOf(at[code], "!?")) && isOneOf(at[code + 1], ",;\t\"");
    return chutes_match(at, "# // <?p ?>") > 0 && !isError && chutes_match(at - 1, "://@") == 0;
}

/* ---- Words ---- */

/* An unknown word may be several, as in "snakeColor" and "endsquare". This measures the first. */
static int splitWord(const char *word, int length) {
    for (int cut = 1; cut < length && chutes_Vocabulary_lookUp(word, length) == OTHER_WORD; cut++) {
        const Senses both = chutes_Vocabulary_lookUp(word, cut) |
                            chutes_Vocabulary_lookUp(word + cut, length - cut);
        if (!(both & IS_LOOSE) || (cut > 2 && !(both & IS_UNKNOWN)) || isHump(word + cut)) {
            return cut;
        }
    }
    return length;
}

static void scanWord(Lexeme *word) {
    const char *at = word->start;
    /* A long run is cut at a hump, so that splitting it stays linear. */
    while (isLetter(at[word->extent]) &&
           !(word->extent > LONGEST_COMPOUND && isHump(Lexeme_end(word)))) {
        word->extent++;
    }
    word->type = TOKEN_WORD;
    word->extent = splitWord(at, word->extent);
    word->senses = chutes_Vocabulary_lookUp(at, word->extent);
    /* Digits are part of a loose word, and of a key such as "ladder1: [4, 14]". */
    const int digits = chutes_match(Lexeme_end(word), "9");
    const char *link = Lexeme_end(word) + digits + strspn(Lexeme_end(word) + digits, "\"' ");
    const bool isKey =
        isOneOf(*link, ":=") && !isOneOf(link[1 + strspn(link + 1, "\"' ")], ">" DIGITS);
    if (digits > 0 && (says(word, IS_LOOSE) || isKey)) {
        word->senses |= says(word, IS_LOOSE) ? HAS_DIGIT : 0;
        word->extent += digits;
    }
}

/* ---- Numbers ---- */

/* Returns -1 unless it is whole. Spreadsheets and NumPy write 16 as 16.0 and as 1.6e+01. */
static int parseNumber(const char *at, int length) {
    const char *end = at + chutes_match(at, "9.9 9");
    const bool hasExponent = chutes_match(end, "e+09") == 4;
    int number = end + (hasExponent ? 4 : 0) == at + length ? 0 : -1;
    for (int whole = chutes_match(at, "9") + (hasExponent ? end[3] - '0' : 0);
         number >= 0 && (at < end || whole > 0); whole--) {
        at += at < end && *at == '.';
        const int digit = at < end ? *at++ - '0' : 0;
        if (whole > 0) {
            number = number > LARGEST_NUMBER / 10 ? LARGEST_NUMBER + 1 : number * 10 + digit;
        } else if (digit != 0) {
            number = -1;
        }
    }
    return number;
}

/* All that sticks to the digits is taken in, so that "3l" and "4.5" are refused whole. */
static void scanNumber(Lexeme *token) {
    const char *at = token->start;
    for (const char *end = at + 1; chutes_match(end, "9 @ .9 .@ / +") > 0 &&
                                   chutes_match(end, "/*") == 0 && !startsComment(end) &&
                                   chutes_match(end, "to@ to") != 2;) {
        end += larger(1, chutes_match(end, "9"));
        token->extent = (int)(end - at);
    }
    const int area = chutes_match(at, "9~x~9 9~by~9");
    const int number = parseNumber(at + (*at == '-'), token->extent - (*at == '-'));
    token->type = TOKEN_BAD_NUMBER;
    token->senses = HAS_DIGIT;
    if (chutes_match(at, "1,000 1.000 1'000") + (strncmp(at, "1 000", 5) == 0) > 0 &&
        chutes_match(at + 5, "9 e") == 0) { /* which would be a chute from 1 to 0 */
        token->extent = 5;
        token->number = 1000;
    } else if (area >= token->extent && area <= 9) {
        token->extent = area;
        token->number = (int)(strtol(at, NULL, 10) * strtol(strpbrk(at, "xXyY") + 1, NULL, 10));
        token->senses |= IS_AREA;
    } else if (chutes_match(at, "9st 9nd 9rd 9th") == token->extent) {
        token->type = TOKEN_WORD;
        token->senses |= OTHER_WORD;
    } else if (number >= 0) {
        token->number = *at == '-' ? -number : number;
        token->type = *at == '-' || number > LARGEST_NUMBER ? TOKEN_BAD_NUMBER : TOKEN_NUMBER;
    }
}

/* ---- Tokens ---- */

static void scanPunctuation(Lexer *lexer, Lexeme *token) {
    const char *at = token->start;
    const bool endsNumber = lexer->depth == 0 && is(token - 1, TOKEN_NUMBER | TOKEN_CLOSE) &&
                            chutes_match(at, ".9 .@") == 0;
    const struct {
        const char *patterns;
        uint16_t type;
    } marks[] = {{"-> => -->", TOKEN_ARROW},
                 {endsNumber ? "- ... .." : "-", TOKEN_DASH},
                 {endsNumber ? ", ; | ." : ", ; |", TOKEN_DELIMITER},
                 {is(token - 1, TOKEN_WORD | TOKEN_CLOSE) ? ": = <-" : ": =", TOKEN_COLON},
                 {"( [ {", TOKEN_OPEN},
                 {") ] }", TOKEN_CLOSE},
                 {"\\\" \\'", TOKEN_SYMBOL}}; /* that quote opens no string */
    for (size_t i = 0; i < sizeof marks / sizeof marks[0] && is(token, TOKEN_SYMBOL); i++) {
        if (chutes_match(at, marks[i].patterns) > 0) {
            token->extent = chutes_match(at, marks[i].patterns);
            token->type = marks[i].type;
        }
    }
    token->number = is(token, TOKEN_COLON) && *at == '<' ? '=' : *at;
    lexer->depth = larger(0, lexer->depth + is(token, TOKEN_OPEN) - is(token, TOKEN_CLOSE));
}

static Lexeme *add(Lexer *lexer, unsigned type, int extent) {
    *lexer->next = (Lexeme){.start = lexer->at,
                            .extent = extent,
                            .line = lexer->line,
                            .type = (uint16_t)type,
                            .indent = (uint8_t)smaller(lexer->indent, UINT8_MAX)};
    return lexer->next++;
}

static bool touchesNumber(const Lexer *lexer) {
    return is(lexer->next - 1, TOKEN_NUMBER) && Lexeme_end(lexer->next - 1) == lexer->at;
}

/* Passes over a blank, or adds a token. */
static void scan(Lexer *lexer) {
    const char *at = lexer->at;
    if (isOneOf(*at, " \t\v\f\r\"'`_")) {
        lexer->line += *lexer->at++ == '\r';
        return;
    }
    const bool isNegative = chutes_match(at, "-9") > 0 && !touchesNumber(lexer); /* not "16-5" */
    Lexeme *token = add(lexer, TOKEN_SYMBOL, 1);
    if (isOneOf(*at, DIGITS) || isNegative) {
        scanNumber(token);
        lexer->lineHasNumber = true;
    } else if (isLetter(*at)) {
        scanWord(token);
    } else {
        scanPunctuation(lexer, token);
    }
    lexer->at += token->extent;
}

/* The closing quote of a string that opens here and ends on this line, or NULL. */
static char *findStringEnd(const Lexer *lexer) {
    char *at = lexer->at + 1;
    if (!isOneOf(*lexer->at, "\"'") || touchesNumber(lexer)) {
        return NULL;
    }
    while (*at != *lexer->at && *at != '\n') {
        at += *at == '\\' && at[1] != '\n' ? 2 : 1;
    }
    return *at != '\n' && !isLetter(at[1]) ? at : NULL; /* "Ann's and Bo's" has no string */
}

/* Quotes mean nothing round "4, 14" or "board_size". A string such as "Round 2: fun!" is free text,
 * whose marks and numbers must not be read, so it becomes one word. */
static void scanString(Lexer *lexer, char *end) {
    const Lexer before = *lexer;
    while (lexer->at <= end) {
        scan(lexer);
    }
    *lexer->next = (Lexeme){.type = TOKEN_END};
    const Line inside = chutes_Line_at(before.next);
    const bool hasData = inside.types & (TOKEN_NUMBER | TOKEN_DELIMITER | TOKEN_COLON | TOKEN_OPEN);
    if ((inside.senses & IS_LOOSE && hasData) || inside.types & TOKEN_SYMBOL ||
        inside.unclosed != 0 || (inside.types & TOKEN_DELIMITER && !(inside.senses & HAS_DIGIT))) {
        const int line = lexer->line;
        *lexer = before;
        add(lexer, TOKEN_WORD, (int)(end + 1 - lexer->at))->senses =
            OTHER_WORD | (inside.senses & HAS_DIGIT);
        lexer->at = end + 1;
        lexer->line = line;
    }
}

/* ---- Lines ---- */

/* One that never ends is no comment. */
static void blankBlockComment(Lexer *lexer) {
    const char *end = strstr(lexer->at + 2, "*/");
    lexer->commentsNeverEnd = end == NULL;
    for (char *at = lexer->at; end != NULL && at < end + 2; at++) {
        if (!isOneOf(*at, "\r\n")) {
            *at = ' ';
        }
    }
}

/* The length of what means nothing in **Ladders**, $ladders, Map::from, "square #4" and
 * "Ladder #1". In "4 14 ladder #2 was 5 15", the '#' starts a comment as ever. */
static int measureIdleMark(Lexer *lexer) {
    const char *at = lexer->at;
    const Lexeme *word = lexer->next - 1;
    if (chutes_match(at, "#9") > 0 && says(word, KINDS | SIDES | SAYS_SQUARE) &&
        !says(word, IS_PLURAL) && (lexer->lineHasSign || !lexer->lineHasNumber)) {
        lexer->lineHasSign = true;
        return 1 + (says(word, KINDS) ? chutes_match(at + 1, "9") : 0);
    }
    return chutes_match(at, "** ::@") > 0 ? 2 : chutes_match(at, "$@") > 0;
}

static int measureBullet(const Lexer *lexer) {
    const int label = chutes_match(lexer->at, "9.) 9) (9) 9._ @) (@) @._");
    if (label > 0 && lexer->depth == 0 && chutes_match(lexer->at + label, "~\n") == 0) {
        return label;
    }
    return chutes_match(lexer->at, "-_ *_ -\n *\n") > 0;
}

static void scanLine(Lexer *lexer) {
    const char *start = lexer->at;
    if (lexer->depth == 0 && chutes_measureKeyword(start) > 0) {
        lexer->indent = 0;
        lexer->at += strspn(start, " ");
        lexer->at += add(lexer, TOKEN_TEXT, (int)strcspn(lexer->at, "\n"))->extent;
    }
    for (int bullet = 1; bullet > 0; lexer->at += bullet) {
        lexer->at += strspn(lexer->at, " \t");
        lexer->indent = (int)(lexer->at - start);
        if ((bullet = measureBullet(lexer)) > 0) {
            add(lexer, TOKEN_BULLET, bullet);
        }
    }
    lexer->lineHasNumber = lexer->lineHasSign = false;
    for (;;) {
        const int idle = measureIdleMark(lexer);
        char *stringEnd = findStringEnd(lexer);
        if (idle > 0) {
            lexer->at += idle;
        } else if (*lexer->at == '\n' || startsComment(lexer->at)) {
            break;
        } else if (chutes_match(lexer->at, "/*") > 0 && !lexer->commentsNeverEnd) {
            blankBlockComment(lexer);
        } else if (stringEnd != NULL) {
            scanString(lexer, stringEnd);
        } else {
            scan(lexer);
        }
    }
    const Lexeme *end = add(lexer, TOKEN_NEWLINE, (int)strcspn(lexer->at, "\n"));
    while (lexer->at <= Lexeme_end(end)) {
        lexer->line += isOneOf(*lexer->at++, "\r\n");
    }
}

/* NOLINTNEXTLINE(readability-non-const-parameter): the lexer writes to it */
void chutes_Lexer_cut(char *text, int line, Lexeme *tokens) {
    Lexer lexer = {.at = text, .next = tokens, .line = line};
    add(&lexer, TOKEN_NEWLINE, 0);
    for (lexer.at++; *lexer.at != '\0';) {
        scanLine(&lexer);
    }
    add(&lexer, TOKEN_END, 0);
}
