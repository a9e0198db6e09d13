/* The stage that turns bytes into a clause. Each part below is one file, and calls only those above
 * it. */
#ifndef CHUTES_TEXT_H
#define CHUTES_TEXT_H

#include "Vocabulary.h"

/* ---- Clause: a run of words, numbers and marks: a line, a sentence, a cell, or a part of one. */

typedef struct Lexeme {
    Meanings meaning; /* 0 for the two blanks on each side of a line, which are safe to look at */
    Meanings dropped; /* FILLER or ARTICLE, if one stood just before it; SOMEONE after "everyone" */
    Excerpt text;
    int number;
    bool isPlural;
} Lexeme;

typedef struct Clause {
    const Lexeme *first;
    const Lexeme *end;
    Meanings has;
    int figures; /* how many of its lexemes are FIGURES */
} Clause;

Clause chutes_Clause_between(const Lexeme *first, const Lexeme *end);

/* Whether it has no other meanings. */
bool chutes_Clause_isMadeOf(Clause clause, Meanings meanings);

/* The first lexeme from `at` on that has one of those meanings, or the clause's end. */
const Lexeme *chutes_Clause_find(Clause clause, const Lexeme *at, Meanings meanings);

/* The first from `at` on that has none of them, or the clause's end. */
const Lexeme *chutes_Clause_skip(Clause clause, const Lexeme *at, Meanings meanings);

/* The lexemes on both sides of a word, as far as any that has one of those meanings. */
Clause chutes_Clause_findPart(Clause clause, const Lexeme *word, Meanings bounds);

/* Whether that is among the words that were dropped just before it. */
bool chutes_Lexeme_follows(const Lexeme *lexeme, const char *filler);

/* Whether it is a number such as the 6 of "a 6", which a die shows. */
bool chutes_Lexeme_isFace(const Lexeme *lexeme);

bool chutes_Clause_hasAll(Clause clause, Meanings meanings);

bool chutes_Clause_hasWord(Clause clause, const char *wordList);

/* From its first lexeme to its last. */
Excerpt chutes_Clause_getText(Clause clause);

/* ---- Scanner: finds the next word, number or mark in a text, whatever stands round it. */

enum {
    TOO_LARGE = 1000000 /* stands for any larger number */
};

/* Its meaning is 0 if it only keeps others apart, as a space or a quotation mark does. */
Lexeme chutes_Scanner_next(Excerpt text, const char *at);

/* ---- Lexer: turns a text into a clause. It drops the words that say nothing, and makes one lexeme
 * of a phrase such as "miss your next turn". */

enum {
    BLANKS = 2 /* on each side of the lexemes */
};

/* `room` holds a lexeme for each byte, and the blanks. The clause lasts until the room is used
 * again. */
Clause chutes_Lexer_cut(Lexeme *room, Excerpt text);

/* ---- Comments: takes the comments out of a typed line. */

/* Copies the line to `room` without them. A comment in the style of C may run on over later lines,
 * so `*next` gets the line after all that was taken. If it is never closed, the copy's start is
 * NULL. */
Excerpt chutes_Comments_strip(const char *line, char *room, const char **next);

#endif
