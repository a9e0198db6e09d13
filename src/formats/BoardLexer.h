/* Cuts a board file into tokens. Spaces, quotes and comments give none. */
#ifndef CHUTES_BOARD_LEXER_H
#define CHUTES_BOARD_LEXER_H

#include <stdbool.h>
#include <stdint.h>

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
typedef struct BoardLexer {
    const uint32_t *at;
    int line;
    bool afterDigit;
} BoardLexer;

BoardLexer BoardLexer_make(const uint32_t *text);
Token BoardLexer_next(BoardLexer *lexer);

bool Token_isWord(const Token *token);
bool Token_endsLine(const Token *token);

/* The start of a token as printable UTF-8, for a message. */
typedef struct Quote {
    char text[160];
} Quote;

Quote Token_quote(const Token *token);

#endif
