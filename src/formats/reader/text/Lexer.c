#include "Text.h"

#include <string.h>

#define COUNTED (DICE | SIDES | SQUARE | SQUARES | ROWS | COLUMNS | TURN | ABOUT)

/* Makes one lexeme of those from `first` to `last`, and returns it. */
static Lexeme *join(Lexeme *first, const Lexeme *last, Meanings meaning) {
    first->text = chutes_Excerpt_between(first->text.start, chutes_Excerpt_getEnd(last->text));
    first->meaning = meaning;
    return first;
}

/* Joins the latest word to those before it, if it ends a phrase. Returns the last lexeme. */
static Lexeme *joinPhrase(Lexeme *word) {
    const bool isTurn = word->meaning & (TURN | ROLL) || chutes_Excerpt_isOneOf(word->text, "go");
    Lexeme *before = word - 1;
    if (isTurn && before->meaning & (NUMBER | SPELT) && before->number == 1) {
        before--;
    }
    if (isTurn && before->meaning & (MISS | ANOTHER)) {
        return join(before, word, before->meaning & MISS ? MISS_TURN : ROLL_AGAIN);
    }
    before = word[-1].meaning & DICE ? word - 2 : word - 1;
    if (word->meaning & AGAIN &&
        (before->meaning & ROLL || chutes_Excerpt_isOneOf(before->text, "go goes"))) {
        return join(before, word, ROLL_AGAIN);
    }
    if (word->meaning & ABOUT && word[-1].meaning & ANOTHER) {
        return join(word - 1, word, SOMEONE);
    }
    before = word[-1].meaning & (AND | SYMBOL) ? word - 2 : word - 1;
    if (word->meaning & KINDS && (word->meaning | before->meaning) == KINDS) {
        return join(before, word, JUMPS);
    }
    return word;
}

/* "No. 1" and "no_of_dice" are about numbers, and "oh no!" denies nothing. The "a" of "de 4 a 14"
 * is "to", and the "L" of "L 4-14" a ladder. The comma of "Size:,30" says nothing. */
static void tellApart(Lexeme *word, Excerpt text) {
    const Excerpt rest = chutes_Excerpt_between(word->text.start, chutes_Excerpt_getEnd(text));
    if (chutes_Excerpt_startsWith(rest, "no_of") || chutes_Excerpt_startsWith(rest, "no of")) {
        word->meaning = SQUARE;
    } else if (chutes_Excerpt_startsWith(rest, "no. ") && word->meaning == NOT) {
        word->meaning = SQUARE;
        word->text.length++;
    } else if (chutes_Excerpt_startsWith(rest, "no,") || chutes_Excerpt_startsWith(rest, "no!")) {
        word->meaning = word->dropped != 0 ? FILLER : word->meaning;
    } else if (chutes_Excerpt_startsWith(rest, "all the way")) {
        word->meaning = FILLER;
    }
    if (word->meaning == SEPARATOR && word[-1].meaning == COLON) {
        word->meaning = 0;
    }
    const bool standsAlone = rest.length == 1 || strchr(" \t:,;", rest.start[1]) != NULL;
    if (word->text.start == text.start && standsAlone &&
        chutes_Excerpt_isOneOf(word->text, "l s c")) {
        word->meaning = chutes_Excerpt_isOneOf(word->text, "l") ? LADDER : CHUTE;
    }
    if (chutes_Excerpt_isOneOf(word->text, "a") && word[-1].meaning == NUMBER &&
        word[-2].meaning == FROM) {
        word->meaning = TO;
    }
}

/* A number in letters is known only where it plainly counts something, or is the face six. */
static bool countsSomething(const Lexeme *word) {
    const Lexeme *next = word + 1;
    const bool isFace = word->number == 6 && (word->dropped & ARTICLE ||
                                              (word[-1].meaning | next->meaning) & ROLL_AGAIN ||
                                              next[1].meaning & START);
    const bool isCount = next->meaning & COUNTED || (next->meaning & KINDS && next->isPlural) ||
                         (next->meaning & SPELT && next[1].meaning & SIDES);
    return word->number > 0 && (isFace || isCount || word[-1].meaning & (BACK | FORWARD | ROLL));
}

/* Returns the new end. Any other "one", as in "the first one to finish", says nothing. */
static Lexeme *readSpeltNumbers(Lexeme *first, const Lexeme *end) {
    Lexeme *kept = first;
    for (Lexeme *word = first; word < end; word++) {
        if (word->meaning == SPELT && countsSomething(word)) {
            word->meaning = NUMBER;
        }
        if (word->meaning != SPELT || word->number != 1) {
            *kept++ = *word;
        }
    }
    return kept;
}

static void addBlanks(Lexeme *at, const char *place) {
    for (int i = 0; i < BLANKS; i++) {
        at[i] = (Lexeme){.text = {place, 0}};
    }
}

Clause chutes_Lexer_cut(Lexeme *room, Excerpt text) {
    const char *stop = chutes_Excerpt_getEnd(text);
    addBlanks(room, text.start);
    Lexeme *end = room + BLANKS;
    Meanings dropped = 0;
    for (const char *at = text.start; at < stop;) {
        *end = chutes_Scanner_next(text, at);
        end->dropped = dropped;
        tellApart(end, text);
        at = chutes_Excerpt_getEnd(end->text);
        if (end->meaning & (FILLER | ARTICLE)) {
            dropped = end->meaning | (dropped & SOMEONE);
        } else if (end->meaning != 0) {
            end = joinPhrase(end);
            end->meaning |= end->meaning & MARKS ? end->dropped & SOMEONE : 0;
            end++;
            dropped = 0;
        }
    }
    addBlanks(end, stop);
    end = readSpeltNumbers(room + BLANKS, end);
    addBlanks(end, stop);
    return chutes_Clause_between(room + BLANKS, end);
}
