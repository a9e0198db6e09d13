/* A run of words, numbers and marks: a line, a sentence, a cell, or a part of one. */
#ifndef CHUTES_CLAUSE_H
#define CHUTES_CLAUSE_H

#include "Vocabulary.h"

typedef struct Lexeme {
    Meanings meaning; /* 0 for the two blanks on each side of a line, which are safe to look at */
    Meanings dropped; /* FILLER or ARTICLE, if one stood just before it */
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

/* Whether it is a number such as the 6 of "a 6", which a die shows. */
bool chutes_Lexeme_isFace(const Lexeme *lexeme);

bool chutes_Clause_hasAll(Clause clause, Meanings meanings);

bool chutes_Clause_hasWord(Clause clause, const char *wordList);

/* From its first lexeme to its last. */
Excerpt chutes_Clause_getText(Clause clause);

#endif
