/* The pieces that a board file is cut into. All stages share one array of them. */
#ifndef CHUTES_LEXEME_H
#define CHUTES_LEXEME_H

#include <stdbool.h>
#include <stdint.h>

typedef unsigned Senses;

/* What a word can say; the list in Vocabulary.c shows which words do. */
/* clang-format off */
enum {
    SAYS_LADDER = 1 << 0, SAYS_CHUTE = 1 << 1, SAYS_JUMP = 1 << 2, SAYS_TYPE = 1 << 3,
    SAYS_FROM = 1 << 4, SAYS_TO = 1 << 5, SAYS_EITHER_END = 1 << 6, SAYS_BETWEEN = 1 << 7,
    SAYS_AND = 1 << 8, SAYS_UP = 1 << 9, SAYS_DOWN = 1 << 10, SAYS_MOVE = 1 << 11,
    SAYS_DISTANCE = 1 << 12, SAYS_SIZE = 1 << 13, SAYS_SQUARES = 1 << 14, SAYS_SQUARE = 1 << 15,
    SAYS_LAST = 1 << 16, SAYS_BOARD = 1 << 17, SAYS_ROWS = 1 << 18, SAYS_COLUMNS = 1 << 19,
    SAYS_PLAYERS = 1 << 20, SAYS_RULE = 1 << 21,

    IS_PLURAL = 1 << 22,  /* of a kind */
    IS_PROSE = 1 << 23,   /* a sign of a title */
    IS_LOOSE = 1 << 24,   /* it has no place beside a plain pair */
    IS_UNKNOWN = 1 << 25, /* besides, it may make a name mean anything */
    IS_VAGUE = 1 << 26,   /* "width" may be in squares or in pixels */
    IS_AREA = 1 << 27,    /* "6x5", whose number is 30 */
    HAS_DIGIT = 1 << 28,

    KINDS = SAYS_LADDER | SAYS_CHUTE | SAYS_JUMP,
    SIDES = SAYS_FROM | SAYS_TO | SAYS_EITHER_END,
    DIMENSIONS = SAYS_ROWS | SAYS_COLUMNS,
    OTHER_WORD = IS_LOOSE | IS_UNKNOWN
};
/* clang-format on */

typedef enum JumpKind {
    KIND_UNSAID = 0,
    KIND_LADDER = SAYS_LADDER,
    KIND_CHUTE = SAYS_CHUTE,
    KIND_EITHER = KIND_LADDER | KIND_CHUTE
} JumpKind;

/* Unlike tolower, it does not depend on the locale. */
static inline char lower(char letter) {
    return (char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
}

/* Whatever is not ASCII counts as a letter, so a title can hold anything. */
static inline bool isLetter(char character) {
    return (lower(character) >= 'a' && lower(character) <= 'z') || (character & 0x80) != 0;
}

/* The length of the first of some patterns, between spaces, that the text starts with; or 0. In a
 * pattern, 9 is a run of digits, @ a letter, _ a blank and ~ a blank or nothing. */
int chutes_match(const char *text, const char *pattern);

/* The length of "title " or "words 5 " if the line starts so, and its text stays as it is; or 0. */
int chutes_measureKeyword(const char *line);

/* In any letter case. A word that is not listed is an OTHER_WORD. */
Senses chutes_Vocabulary_lookUp(const char *word, int length);

/* Whether a name may give the size, as "size", "DEFAULT_GOAL" and "rows" do. */
bool chutes_Senses_maySize(Senses name);

static inline JumpKind kindOf(Senses senses) {
    return senses & SAYS_JUMP ? KIND_EITHER : (JumpKind)(senses & KIND_EITHER);
}

static inline bool isOneKind(JumpKind kind) {
    return kind == KIND_LADDER || kind == KIND_CHUTE;
}

#define LARGEST_NUMBER 999999999
#define DEEPEST_NESTING 32

/* Bits, so that one test can ask for several. */
enum {
    TOKEN_END = 1 << 0,
    TOKEN_NEWLINE = 1 << 1, /* its text is the line's comment, if any */
    TOKEN_NUMBER = 1 << 2,
    TOKEN_BAD_NUMBER = 1 << 3, /* "4.5", "-1", "6x5" */
    TOKEN_DELIMITER = 1 << 4,  /* , ; | and a full stop */
    TOKEN_COLON = 1 << 5,      /* : = */
    TOKEN_DASH = 1 << 6,
    TOKEN_ARROW = 1 << 7,
    TOKEN_OPEN = 1 << 8,
    TOKEN_CLOSE = 1 << 9,
    TOKEN_SYMBOL = 1 << 10,
    TOKEN_WORD = 1 << 11,   /* or a string of free text, or in a record a whole name */
    TOKEN_BULLET = 1 << 12, /* "-", "1." or "a)" at the start of a line */
    TOKEN_DROPPED = 1 << 13,
    TOKEN_TEXT = 1 << 14, /* a whole line with a title or a square's words */

    LINE_ENDS = TOKEN_NEWLINE | TOKEN_END,
    SEPARATORS = TOKEN_DELIMITER | TOKEN_NEWLINE,
    LINKS = TOKEN_COLON | TOKEN_ARROW | TOKEN_DASH
};

typedef struct Lexeme {
    const char *start;
    int extent; /* in bytes */
    int line;
    int number; /* for punctuation, its character */
    int length; /* of a list in a record: how many of the tokens after it are inside it */
    Senses senses;
    uint16_t type;
    uint8_t cell;   /* in a table */
    uint8_t indent; /* of its line, counting the bullets before it */
} Lexeme;

static inline bool is(const Lexeme *token, unsigned types) {
    return (token->type & types) != 0;
}

static inline bool says(const Lexeme *token, Senses any) {
    return (token->senses & any) != 0;
}

static inline bool isMark(const Lexeme *token, char character) {
    return !is(token, TOKEN_NUMBER | TOKEN_BAD_NUMBER) && token->number == character;
}

static inline const char *Lexeme_end(const Lexeme *token) {
    return token->start + token->extent;
}

/* Passes over what is inside a list. */
static inline const Lexeme *Lexeme_next(const Lexeme *token) {
    return token + 1 + token->length;
}

/* The first number from here on, or the end of the line. */
static inline Lexeme *Lexeme_findNumber(Lexeme *token) {
    while (!is(token, TOKEN_NUMBER | LINE_ENDS)) {
        token++;
    }
    return token;
}

static inline Lexeme *Lexeme_findSecond(Lexeme *token) {
    return Lexeme_findNumber(Lexeme_findNumber(token) + 1);
}

#endif
