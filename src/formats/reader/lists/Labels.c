#include "Lists.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define BULLETS "- * + > • ● ○ ◦ ▪ ■ · – — ➢ ➤ \uF0B7"

static const char *skipSpaces(const char *at) {
    while (*at == ' ' || *at == '\t' || strncmp(at, "\u00A0", strlen("\u00A0")) == 0) {
        at += *at == ' ' || *at == '\t' ? 1 : strlen("\u00A0");
    }
    return at;
}

/* "2.5 + 1" and "2 - 1" are sums, but "2 Who was she?" may be the second question. */
static bool endsListNumber(const char *mark, const char *rest) {
    if (*mark != '\0' && strchr(".):-", *mark) != NULL) {
        return !isdigit((unsigned char)(*mark == '.' || *mark == ')' ? mark[1] : *rest));
    }
    return *rest == '\0' || mark[-1] == '\t' || (*rest >= 'A' && *rest <= 'Z');
}

/* A label is a word, a number and a mark, any of which may be missing. */
Label chutes_Labels_cut(Excerpt text) {
    const Excerpt bullet = {text.start, (int)strcspn(text.start, " \t\n")};
    const char *at = text.start + (*text.start == '(');
    const Excerpt word = {at, (int)strcspn(at, " \t\n.):\u00A0" DIGITS)};
    at = skipSpaces(chutes_Excerpt_getEnd(word));
    const size_t digits = strspn(at, DIGITS);
    const int number = digits > 0 && digits <= strlen("1000") ? (int)strtol(at, NULL, 10) : 0;
    const char *mark = skipSpaces(at + digits);
    const bool hasMark = *mark != '\0' && strchr(".):-", *mark) != NULL;
    const char *rest = skipSpaces(mark + hasMark + (strncmp(mark, ".- ", 3) == 0));
    const bool isShortAnswer = *mark == ':' || (*mark == '.' && number > 0);
    const char *answerWords = isShortAnswer ? "a r ans " ANSWER_WORDS : "ans " ANSWER_WORDS;
    LabelKind kind = LABEL_NONE;
    if (chutes_Excerpt_isOneOf(bullet, BULLETS)) {
        kind = LABEL_BULLET;
        rest = skipSpaces(chutes_Excerpt_getEnd(bullet));
    } else if (word.length == 0 && number > 0 && endsListNumber(mark, rest)) {
        kind = LABEL_NUMBER;
    } else if (chutes_Excerpt_isOneOf(word, "q " QUESTION_WORD) && (hasMark || number > 0)) {
        kind = LABEL_QUESTION;
    } else if (hasMark && chutes_Excerpt_isOneOf(word, answerWords)) {
        kind = LABEL_ANSWER;
    } else {
        rest = text.start;
    }
    const char *end = chutes_Excerpt_getEnd(text);
    return (Label){kind, number, chutes_Excerpt_between(rest < end ? rest : end, end)};
}

bool chutes_Labels_isDue(Label label, int place) {
    return label.kind == LABEL_BULLET || label.kind == LABEL_QUESTION ||
           (label.kind == LABEL_NUMBER && label.number == place);
}

void chutes_Labels_takeAnswerLines(List *list) {
    int count = list->count > 0;
    for (const Card *card = list->cards + 1; card < list->cards + list->count; card++) {
        Card *above = &list->cards[count - 1];
        Label label = chutes_Labels_cut(card->question);
        label = label.kind == LABEL_BULLET ? chutes_Labels_cut(label.rest) : label;
        if (label.kind != LABEL_ANSWER) {
            list->cards[count++] = *card;
        } else if (above->answer.length > 0) {
            chutes_Report_refuse(chutes_Report_at(&list->draft.report, card->place),
                                 "this answer has no question of its own; write each answer under "
                                 "its question, as in 'Answer: 8'");
        } else if (chutes_Excerpt_strip(label.rest, "_.").length > 0) {
            above->answer = label.rest;
        }
    }
    list->count = count;
}

void chutes_Labels_takeOff(List *list) {
    for (int i = 0; i < list->count; i++) {
        const Label label = chutes_Labels_cut(list->cards[i].question);
        if (!chutes_Labels_isDue(label, i + 1) || label.rest.length == 0) {
            return;
        }
    }
    for (int i = 0; i < list->count; i++) {
        list->cards[i].question = chutes_Labels_cut(list->cards[i].question).rest;
    }
}
