/* The board reader, in the order of its stages:
 *
 *   Decode.c    bytes -> characters
 *   Lex.c       characters -> tokens
 *   RuleLines.c is a line a rule?
 *   Lines.c     is a line a title, a header, a heading, or data?
 *   Parse.c     data lines -> jumps and a size
 *   Draft.c     jumps and a size -> a board
 *
 * A function that returns false has reported why. */
#ifndef CHUTES_READER_H
#define CHUTES_READER_H

#include <stdbool.h>
#include <stdint.h>

#include "chutes/BoardFile.h"
#include "common/LikePrintf.h"
#include "formats/RuleNames.h"

/* Says "NAME:LINE: cause", where line 0 is the whole file. Always false, so that a stage can
 * `return chutes_Reader_fail(...)`. */
bool chutes_Reader_fail(const BoardFileOptions *file, int line, const char *format, ...)
    LIKE_PRINTF(3, 4);
void chutes_Reader_note(const BoardFileOptions *file, int line, const char *text);

/* ---- Decode.c ---- */

/* Ends the row, so that looking one character ahead is always safe. NUL can be in a file. */
#define END_OF_TEXT UINT32_MAX

/* Stores the file's Unicode code points, which the caller frees, with '\n' for each line ending.
 * A byte that is not UTF-8 is taken as Latin-1. */
ChutesStatus chutes_Reader_decode(uint32_t **text, FILE *in, const BoardFileOptions *file);

/* ---- Lex.c: spaces, quotes and comments give no token ---- */

typedef enum TokenType {
    TOKEN_END,
    TOKEN_NEWLINE,
    TOKEN_NUMBER,
    TOKEN_BAD_NUMBER, /* starts like a number; `problem` says what is wrong */
    TOKEN_DELIMITER,  /* , ; */
    TOKEN_COLON,      /* : = */
    TOKEN_DASH,
    TOKEN_ARROW,
    TOKEN_OPEN,
    TOKEN_CLOSE,
    TOKEN_SYMBOL, /* any other character that is not a letter */
    /* Words, from here on */
    TOKEN_KIND, /* "ladder", "snakes", "jumps"; `value` is a JumpKind */
    TOKEN_SIZE,
    TOKEN_FROM,
    TOKEN_TO,
    TOKEN_FILLER, /* a known word that changes nothing, such as "square" */
    TOKEN_PROSE,  /* the same, but a sign of a title: "the", "board" */
    TOKEN_UNKNOWN_WORD
} TokenType;

/* Bits, so that "snakes and ladders" adds up to either. */
typedef enum JumpKind {
    KIND_UNSAID = 0,
    KIND_LADDER = 1,
    KIND_CHUTE = 2,
    KIND_EITHER = KIND_LADDER | KIND_CHUTE
} JumpKind;

typedef struct Token {
    TokenType type;
    int value; /* of a number or a kind; for punctuation, its character */
    int line;

    bool plural;
    const char *problem;
    const uint32_t *start;
    const uint32_t *end;
} Token;

/* A plain value: copy it to look ahead. */
typedef struct Lexer {
    const uint32_t *at;
    int line;
    bool afterDigit;
} Lexer;

Lexer chutes_Lexer_make(const uint32_t *text);
Token chutes_Lexer_next(Lexer *lexer);

bool chutes_Lexer_startsComment(const uint32_t *at);

bool chutes_Token_isWord(const Token *token);
bool chutes_Token_endsLine(const Token *token);

/* The start of a token as printable UTF-8, for a message. */
typedef struct Quote {
    char text[160];
} Quote;

Quote chutes_Token_quote(const Token *token);

/* ---- RuleLines.c ---- */

enum {
    LONGEST_RULE_LINE = 1600 /* room to enter on every sum */
};

/* They wait here, because "rules snakes" must come first wherever it stands. */
typedef struct RuleLines {
    int numbers[RULE_COUNT]; /* of each rule's line, or 0 */
    char values[RULE_COUNT][LONGEST_RULE_LINE];
} RuleLines;

/* Stores whether the line that the lexer is about to read is a rule, and keeps it if so. */
bool chutes_RuleLines_read(RuleLines *lines, const BoardFileOptions *file, Lexer lexer,
                           bool *found);
Rules chutes_RuleLines_apply(const RuleLines *lines);

/* For a line that is no rule: the rule that it seems to be a slip for, or RULE_COUNT. */
RuleId chutes_RuleLines_findSlip(Lexer lexer);

/* ---- Lines.c ---- */

/* All zeros until there is a header. */
typedef struct Columns {
    int ends;           /* how many "from" and "to" columns; they alternate */
    bool reversed;      /* "to" stands before "from" */
    uint32_t delimiter; /* between cells: a comma, a semicolon or a tab */
    uint64_t ignored;   /* a bit for each column that is about something else, such as "Notes" */
} Columns;

/* Overwrites a row's ignored cells with spaces. */
void chutes_Columns_blankIgnored(const Columns *columns, uint32_t *line);

typedef enum LineType {
    LINE_DATA,   /* for the grammar to read */
    LINE_TITLE,  /* "Our board" */
    LINE_HEADER, /* "Type,From,To" */
    LINE_HEADING /* a heading, a count or both: "Ladders:", "9", "Ladders (9)" */
} LineType;

typedef struct Line {
    LineType type;
    JumpKind kind;     /* of a header or a heading */
    Columns columns;   /* of a header */
    int count;         /* of a heading; -1 if it has none */
    const char *note;  /* about what is passed over, if that might surprise; or NULL */
    bool isUnreadable; /* data that starts with an unknown word, and is no list from code */
} Line;

/* Looks at the line that the lexer is about to read. */
Line chutes_Line_classify(Lexer lexer, bool afterPair, bool afterHeader);

/* ---- Draft.c: jumps wait here, because the size may be stated after them ---- */

typedef struct DraftJump {
    int from;
    int to;
    int line;
} DraftJump;

typedef struct Draft {
    const BoardFileOptions *file;
    DraftJump jumps[CHUTES_MAX_SQUARES]; /* in the file's order, without repeats */
    int jumpCount;
    int pairCount; /* with repeats */
    int size;      /* 0 until stated */
    int count;     /* the latest lone number */
    int countLine; /* 0 while there has been none */
    int pairsBeforeCount;
    RuleLines rules;
} Draft;

bool chutes_Draft_setSize(Draft *draft, int size, int line);
bool chutes_Draft_addJump(Draft *draft, DraftJump jump);

/* A lone number, which promises that many pairs before the next one or the end. */
bool chutes_Draft_addCount(Draft *draft, int count, int line);

ChutesStatus chutes_Draft_build(const Draft *draft, GameBoard **board);

/* ---- Parse.c ---- */

/* Fills the draft, or reports the first error and returns false. Spoils the text. */
bool chutes_Reader_parse(Draft *draft, uint32_t *text);

#endif
