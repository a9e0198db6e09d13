#include "Text.h"

#include "chutes/Rules.h"

Clause chutes_Clause_between(const Lexeme *first, const Lexeme *end) {
    Clause clause = {.first = first, .end = end};
    for (const Lexeme *at = first; at < end; at++) {
        clause.has |= at->meaning;
        clause.figures += (at->meaning & FIGURES) != 0;
    }
    return clause;
}

bool chutes_Clause_isMadeOf(Clause clause, Meanings meanings) {
    return (clause.has & ~meanings) == 0;
}

const Lexeme *chutes_Clause_find(Clause clause, const Lexeme *at, Meanings meanings) {
    while (at < clause.end && !(at->meaning & meanings)) {
        at++;
    }
    return at < clause.end ? at : clause.end;
}

const Lexeme *chutes_Clause_skip(Clause clause, const Lexeme *at, Meanings meanings) {
    while (at < clause.end && at->meaning & meanings) {
        at++;
    }
    return at;
}

Clause chutes_Clause_findPart(Clause clause, const Lexeme *word, Meanings bounds) {
    const Lexeme *first = word;
    while (first > clause.first && !(first[-1].meaning & bounds)) {
        first--;
    }
    return chutes_Clause_between(first, chutes_Clause_find(clause, word, bounds));
}

bool chutes_Lexeme_follows(const Lexeme *lexeme, const char *filler) {
    const char *gap = chutes_Excerpt_getEnd(lexeme[-1].text);
    return chutes_Excerpt_holds(chutes_Excerpt_between(gap, lexeme->text.start), filler);
}

bool chutes_Lexeme_isFace(const Lexeme *lexeme) {
    return lexeme->meaning == NUMBER && lexeme->dropped == ARTICLE &&
           lexeme->number <= CHUTES_STANDARD_SIDES;
}

bool chutes_Clause_hasAll(Clause clause, Meanings meanings) {
    return (clause.has & meanings) == meanings;
}

bool chutes_Clause_hasWord(Clause clause, const char *wordList) {
    for (const Lexeme *at = clause.first; at < clause.end; at++) {
        if (chutes_Excerpt_isOneOf(at->text, wordList)) {
            return true;
        }
    }
    return false;
}

Excerpt chutes_Clause_getText(Clause clause) {
    if (clause.first == clause.end) {
        return (Excerpt){"", 0};
    }
    return chutes_Excerpt_between(clause.first->text.start,
                                  chutes_Excerpt_getEnd(clause.end[-1].text));
}
