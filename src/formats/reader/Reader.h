/* The board reader. Each shape of file becomes plain values, and one piece of code decides what
 * those mean.
 *
 *   Decode.c     bytes -> characters
 *   Lex.c        characters -> tokens
 *   Lines.c      goes through the lines: a title, a heading, a count, a rule, a header or data?
 *   Titles.c       a title or a heading
 *   RuleLines.c    a rule
 *   Table.c        a table of cells -> values
 *   Values.c       lines of pairs, and nested literals -> values
 *   Meaning.c    values -> jumps, a size, or something else
 *   Keys.c         is a key about the board?
 *   Grid.c         a matrix
 *   Draft.c      jumps and a size -> a board
 *   Messages.c   notes and errors, and what an unreadable file seems to be
 *
 * A function that returns false has reported why, unless it says otherwise. */
#ifndef CHUTES_READER_H
#define CHUTES_READER_H

#include <stdbool.h>
#include <stdint.h>

#include "chutes/BoardFile.h"
#include "common/LikePrintf.h"
#include "common/RuleTable.h"

/* ---- Characters and tokens ---- */

/* Ends the text, so that looking one character ahead is always safe. NUL can be in a file. */
#define END_OF_TEXT UINT32_MAX

/* Stands for a line ending inside a quoted cell. It is a blank that counts as a line. */
#define BREAK_IN_CELL (UINT32_MAX - 1)

static inline bool endsLine(uint32_t code) {
    return code == '\n' || code == END_OF_TEXT;
}

typedef enum TokenType {
    TOKEN_END,
    TOKEN_NEWLINE,
    TOKEN_NUMBER,
    TOKEN_BAD_NUMBER, /* starts like a number; `problem` says what is wrong */
    TOKEN_DELIMITER,  /* , ; | */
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
    TOKEN_FILLER,      /* a known word that changes nothing by itself, such as "square" */
    TOKEN_PROSE,       /* the same, but a sign of a title: "the", "board" */
    TOKEN_UNKNOWN_WORD /* or a whole string of free text */
} TokenType;

/* Bits, so that "snakes and ladders" adds up to either. */
typedef enum JumpKind {
    KIND_UNSAID = 0,
    KIND_LADDER = 1,
    KIND_CHUTE = 2,
    KIND_EITHER = KIND_LADDER | KIND_CHUTE
} JumpKind;

/* What a filler or an unknown word adds to a key. */
typedef enum Sense {
    SENSE_NONE,
    SENSE_EITHER_END, /* "head", "top" */
    SENSE_SQUARES,    /* "tiles", "goal" */
    SENSE_SQUARE,     /* "tile" */
    SENSE_LAST,       /* "max", "total" */
    SENSE_HARMLESS,   /* "default", "const" */
    SENSES
} Sense;

typedef struct Token {
    TokenType type;
    int value; /* of a number or a kind; for punctuation, its character */
    int line;
    Sense sense;
    bool plural;
    bool holdsDigit;
    const char *problem;
    const uint32_t *start;
    const uint32_t *end;
} Token;

/* A plain value: copy it to look ahead. Spaces, quotes and comments give no token. */
typedef struct Lexer {
    const uint32_t *at;
    int line;
    bool afterDigit;
    const uint32_t *stringEnd; /* of the last string whose words are read one by one */
} Lexer;

Token chutes_Lexer_next(Lexer *lexer);
bool chutes_Lexer_startsComment(const uint32_t *at);

static inline bool Token_isWord(const Token *token) {
    return token->type >= TOKEN_KIND;
}

static inline bool Token_endsLine(const Token *token) {
    return token->type == TOKEN_NEWLINE || token->type == TOKEN_END;
}

/* ---- Values ---- */

typedef enum Side {
    SIDE_UNSAID,
    SIDE_FROM,
    SIDE_TO,
    SIDE_EITHER /* "head": which it is depends on the kind */
} Side;

typedef enum SizeName {
    NOT_SIZE,
    MAYBE_SIZE, /* "squares", "DEFAULT_GOAL": the size, if the jumps fit it */
    SURELY_SIZE /* "size", "board size" */
} SizeName;

/* What a run of words says. */
typedef struct Name {
    uint8_t kind; /* a JumpKind */
    uint8_t side; /* a Side */
    uint8_t size; /* a SizeName */
    bool plural;
    bool hasTwoKinds; /* "snakes and ladders" */
    bool isUnknown;   /* it has a word outside the vocabulary */
    bool holdsDigit;
} Name;

/* A number, a mark, a name (TOKEN_UNKNOWN_WORD, whatever its words) or a list (TOKEN_OPEN). The
 * values in a list come right after it in the array. */
typedef struct Value {
    const uint32_t *start;
    int extent; /* in characters */
    int line;
    int number; /* or the character of a mark or a bracket */
    int length; /* of a list: the values in it, at any depth */
    Name name;
    uint8_t type; /* a TokenType */
} Value;

static inline const Value *Value_next(const Value *value) {
    return value + 1 + value->length;
}

/* A name and what joins it to its value: `size:`, `const int snakes[][2] =`, `jump[5] =`. */
typedef struct Key {
    Value name;
    Token index; /* the 5, or TOKEN_END */
    Token link;  /* or TOKEN_END */
    Lexer after;
} Key;

/* ---- What has been read so far ---- */

enum {
    MOST_COLUMNS = 64,
    DEEPEST_NESTING = 32,
    LONGEST_RULE_LINE = 1600, /* room to enter on every sum */
    MOST_NOTES = 20
};

/* A table's header; all zeros until there is one. */
typedef struct Columns {
    uint32_t delimiter;
    bool reversed;      /* "to" stands before "from" */
    uint64_t ignored;   /* a bit for each column that is about something else, such as "Notes" */
    int cellsWithIndex; /* if the first column has no name: a row this long starts with an index */
    Name labels[MOST_COLUMNS]; /* of columns such as "Snake head" */
    bool hasLabels;
} Columns;

typedef struct Jump {
    int from;
    int to;
    int line;
} Jump;

/* Jumps wait here, because the size may be stated after them. */
typedef struct Draft {
    Jump jumps[CHUTES_MAX_SQUARES];  /* in the file's order, without repeats */
    int placeOf[CHUTES_MAX_SQUARES]; /* in that list, from 1, by the square where a jump starts */
    int jumpCount;
    int pairCount; /* with repeats */
    int size;      /* 0 until stated */
    int likelySize;
    int likelySizeLine;
    int skippedOn[CHUTES_MAX_SQUARES + 1]; /* by number: a line where it was passed over, or 0 */

    int count;     /* the latest lone number */
    int countLine; /* 0 while there has been none */
    int pairsBeforeCount;
    int names; /* since that count */

    int listedOn[KIND_EITHER + 1]; /* by kind: the line of the first list under that name, or 0 */
} Draft;

/* They wait here, because "rules snakes" must come first wherever it stands. */
typedef struct RuleLines {
    int numbers[RULE_COUNT]; /* of each rule's line, or 0 */
    char values[RULE_COUNT][LONGEST_RULE_LINE];
} RuleLines;

typedef struct Reader {
    BoardFileOptions file;
    uint32_t *text; /* what is skipped gets overwritten with spaces */
    size_t length;
    Lexer lexer;
    bool hasNamedList; /* somewhere, such as `ladders = {` */

    JumpKind heading;
    Columns columns;
    Value *values; /* of the record in hand; the first is a list of the others */
    int valueCount;

    Draft draft;
    RuleLines rules;
    int notes;
    uint32_t notedTopics[MOST_NOTES];
} Reader;

/* ---- Decode.c ---- */

/* Stores the file's Unicode code points, which the caller frees, with '\n' for each line ending and
 * spaces for block comments. A byte that is not UTF-8 is taken as Latin-1. */
ChutesStatus chutes_Reader_decode(Reader *reader, FILE *in);

/* Overwrites text with spaces, but for its line endings. */
void chutes_Reader_erase(Reader *reader, const uint32_t *start, const uint32_t *end);

/* ---- Lines.c ---- */

bool chutes_Reader_readLines(Reader *reader);

/* ---- RuleLines.c; each looks at the line that the lexer is about to read ---- */

/* Stores whether the line is a rule, and keeps it if so. */
bool chutes_RuleLines_read(Reader *reader, bool *found);
Rules chutes_RuleLines_apply(const RuleLines *lines);

/* For a line that is no rule: the rule that it seems to be a typo for, or RULE_COUNT. */
RuleId chutes_RuleLines_findTypo(Lexer lexer);

/* ---- Table.c; likewise ---- */

/* Makes one line of a row whose quoted cells hold line breaks. */
void chutes_Table_joinRow(Reader *reader);

/* Returns whether the line is a header, and if so takes its columns and its kind. */
bool chutes_Table_readHeader(Reader *reader);

void chutes_Table_eraseIgnored(Reader *reader);

/* For columns with labels. False, with nothing read, unless each number has a column to itself. */
bool chutes_Table_readRow(Reader *reader);

/* ---- Grid.c; likewise ---- */

/* Stores whether the next lines are a grid with no brackets, and reads it if so. */
bool chutes_Grid_readBare(Reader *reader, bool *found);

/* ---- Values.c ---- */

/* Returns whether a line or a statement starts with a name. */
bool chutes_Values_findKey(Lexer lexer, Key *key);

Name chutes_Values_readName(Lexer lexer);

/* Reads to the end of the line that holds `until`, and on until every bracket is closed. */
bool chutes_Values_read(Reader *reader, const uint32_t *until);

/* For another shape: begins a record anew, and adds a token or a name to it. */
void chutes_Values_begin(Reader *reader);
void chutes_Values_add(Reader *reader, const Token *token, Name name);

/* ---- Meaning.c ---- */

/* Adds what the record in hand says to the draft. */
bool chutes_Meaning_find(Reader *reader);

/* ---- Draft.c ---- */

bool chutes_Draft_setSize(Reader *reader, int size, int line);
void chutes_Draft_suggestSize(Reader *reader, int size, int line);
bool chutes_Draft_addJump(Reader *reader, Jump jump);

/* A lone number, which promises that many pairs, or names, before the next one or the end. */
bool chutes_Draft_addCount(Reader *reader, int count, int line);

/* A second list of one kind may belong to another board, or replace the first, so it gets a note.
 */
void chutes_Draft_beginList(Reader *reader, JumpKind kind, int line);

/* A number that is passed over, and so might have been the size. */
void chutes_Draft_skipNumber(Reader *reader, int number, int line);

ChutesStatus chutes_Draft_build(Reader *reader, GameBoard **board);

/* ---- Messages.c ---- */

/* Says "NAME:LINE: cause", where line 0 is the whole file. Always false, so that a stage can
 * `return chutes_Reader_fail(...)`. */
bool chutes_Reader_fail(Reader *reader, int line, const char *format, ...) LIKE_PRINTF(3, 4);

/* A note that has been given is not given again, and after MOST_NOTES there are no more. */
void chutes_Reader_note(Reader *reader, int line, const char *format, ...) LIKE_PRINTF(3, 4);

/* For text that makes no sense: says what the file seems to be, if it is a known kind that is not
 * read, and returns whether it was. */
bool chutes_Reader_explain(Reader *reader);

bool chutes_Reader_failOn(Reader *reader, const Value *value, const char *expected);

/* The start of a value as printable UTF-8, for a message. */
typedef struct Quote {
    char text[160];
} Quote;

Quote chutes_Value_quote(const Value *value);

#endif
