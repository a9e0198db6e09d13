#include "Lists.h"

#include <stdlib.h>
#include <string.h>

#define ORDERS                                                                                     \
    "add calculate clap complete convert count define describe divide draw estimate explain "      \
    "factorise find give hop identify list multiply name read recite say show simplify "           \
    "sing solve spell state subtract tell translate true what which who write"
#define BULLETS "- * + > • ● ○ ◦ ▪ ■ · – — ➢ ➤ \uF0B7"

/* Takes the first word off the text, without the marks round it. */
static Excerpt takeWord(Excerpt *text) {
    *text = chutes_Excerpt_trim(*text);
    const char *space = chutes_Excerpt_find(*text, " ");
    const char *end = chutes_Excerpt_getEnd(*text);
    const Excerpt word = chutes_Excerpt_between(text->start, space != NULL ? space : end);
    *text = chutes_Excerpt_between(chutes_Excerpt_getEnd(word), end);
    return chutes_Excerpt_strip(word, "\"'()*,.:!");
}

int chutes_Wording_countWords(Excerpt text) {
    int count = 0;
    for (; chutes_Excerpt_trim(text).length > 0; takeWord(&text)) {
        count++;
    }
    return count;
}

bool chutes_Wording_hasWord(Excerpt text, const char *wordList) {
    while (text.length > 0) {
        if (chutes_Excerpt_isOneOf(takeWord(&text), wordList)) {
            return true;
        }
    }
    return false;
}

bool chutes_Wording_endsWith(Excerpt text, const char *bytes) {
    return text.length > 0 && strchr(bytes, text.start[text.length - 1]) != NULL;
}

bool chutes_Wording_asks(Excerpt text) {
    return chutes_Excerpt_holds(text, "?") || chutes_Excerpt_holds(text, "？") ||
           chutes_Excerpt_holds(text, "؟");
}

bool chutes_Wording_isSum(Excerpt text) {
    Meanings has = 0;
    for (const char *at = text.start; at < chutes_Excerpt_getEnd(text);) {
        const Lexeme lexeme = chutes_Scanner_next(text, at);
        if (!(lexeme.meaning & (FIGURES | PUNCTUATION)) && lexeme.meaning != 0 &&
            lexeme.text.length > 2) {
            return false;
        }
        has |= lexeme.meaning;
        at = chutes_Excerpt_getEnd(lexeme.text);
    }
    return has & FIGURES && has != NUMBER && has != BAD_NUMBER;
}

bool chutes_Wording_isOrder(Excerpt text) {
    Excerpt rest = text;
    const Excerpt verb = takeWord(&rest);
    if (chutes_Excerpt_isOneOf(verb, "round")) {
        return chutes_Wording_hasWord(text, "to");
    }
    return chutes_Excerpt_isOneOf(verb, ORDERS) && rest.length > 0;
}

bool chutes_Wording_isTask(Excerpt text) {
    if (chutes_Excerpt_startsWith(text, "name:") || chutes_Excerpt_startsWith(text, "date:") ||
        chutes_Excerpt_startsWith(text, "name _")) {
        return false; /* These are a worksheet's own blanks. */
    }
    return chutes_Wording_isOrder(text) || chutes_Wording_asks(text) ||
           chutes_Excerpt_holds(text, "__") || chutes_Wording_isSum(text);
}

/* ---- Labels ---- */

static const char *skipSpaces(const char *at) {
    while (*at == ' ' || strncmp(at, "\u00A0", strlen("\u00A0")) == 0) {
        at += *at == ' ' ? 1 : strlen("\u00A0");
    }
    return at;
}

static Label findNamedLabel(Excerpt name, char mark) {
    const Meanings meaning = chutes_Vocabulary_lookUp(name).meaning;
    if (chutes_Excerpt_isOneOf(name, "q question frage pregunta domanda pergunta vraag soal")) {
        return LABEL_QUESTION;
    }
    if (meaning & ANSWER || chutes_Excerpt_isOneOf(name, mark == ':' ? "a r ans" : "ans")) {
        return LABEL_ANSWER;
    }
    const bool isLetter = chutes_Excerpt_isOneOf(name, "a b c d e f g h i j k l m n o p");
    return isLetter && mark != ':' ? LABEL_LETTER : LABEL_NONE;
}

/* How a line begins: a word, a number and a mark, any of which may be missing. */
typedef struct Opening {
    Excerpt word;
    int number;
    char mark;
    const char *rest;
    bool isSetOff; /* by a space after the mark, or by the cell's end */
} Opening;

static Opening cutOpening(const char *at) {
    at += *at == '(';
    Opening opening = {.word = {at, (int)strcspn(at, " .):" DIGITS)}};
    at = skipSpaces(chutes_Excerpt_getEnd(opening.word));
    const size_t digits = strspn(at, DIGITS);
    opening.number = digits <= strlen("1000") ? (int)strtol(at, NULL, 10) : 0;
    at = skipSpaces(at + digits);
    if (*at != '\0' && strchr(".):-", *at) != NULL) {
        opening.mark = *at++;
    }
    opening.rest = skipSpaces(at);
    opening.isSetOff = opening.mark != 0 && (opening.rest > at || *at == '\0');
    return opening;
}

static Label findLabel(Opening opening, int due) {
    const bool isListed = opening.isSetOff && strchr(".)", opening.mark) != NULL;
    if (opening.word.length == 0) {
        /* "2.5 + 1" and "2 - 1" are sums, but "2 Who was she?" may be the second question. */
        const bool isBeforeText =
            *opening.rest == '\0' || (*opening.rest >= 'A' && *opening.rest <= 'Z');
        const bool isLabel = isListed || (opening.number == due && isBeforeText);
        return opening.number > 0 && isLabel ? LABEL_NUMBER : LABEL_NONE;
    }
    const Label label = findNamedLabel(opening.word, opening.mark);
    if (label == LABEL_LETTER) {
        return isListed && opening.number == 0 ? label : LABEL_NONE;
    }
    return opening.mark != 0 || (label == LABEL_QUESTION && opening.number > 0) ? label
                                                                                : LABEL_NONE;
}

Card chutes_Wording_takeLabel(Card card, int due) {
    Opening opening = cutOpening(card.question.start);
    Label label = findLabel(opening, due);
    const Excerpt bullet = {card.question.start, (int)strcspn(card.question.start, " ")};
    if (chutes_Excerpt_isOneOf(bullet, BULLETS)) {
        label = LABEL_BULLET;
        opening = (Opening){.rest = skipSpaces(chutes_Excerpt_getEnd(bullet))};
    }
    if (label != LABEL_NONE) {
        card.label = label;
        card.number = opening.number;
        card.question = chutes_Excerpt_ofLine(opening.rest);
    }
    return card;
}
