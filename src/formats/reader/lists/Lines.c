#include "Lists.h"

#include <string.h>

#define NO_ANSWER "mark marks point points pt pts or true/false t/f hint"

/* A line "Answer: 8" belongs to the question above it, and so does "A. 8" under "Q.". */
static bool isAnswerTo(const Card *card, const Card *above) {
    return card->label == LABEL_ANSWER ||
           (card->label == LABEL_LETTER && above->label == LABEL_QUESTION &&
            above->answer.length == 0 &&
            chutes_Excerpt_startsWith(chutes_Excerpt_trim(chutes_Excerpt_ofLine(card->place)),
                                      "a."));
}

static bool areMostNumbered(const List *list) {
    int count = 0;
    for (int i = 0; i < list->count; i++) {
        count += chutes_Wording_takeLabel(list->cards[i], 0).number == count + 1;
    }
    return count >= 2 && 2 * count > list->count;
}

void chutes_Lines_takeLabels(List *list, bool isSheet) {
    if (isSheet && !areMostNumbered(list)) {
        return;
    }
    int count = 0;
    for (int i = 0; i < list->count; i++) {
        Card *above = count > 0 ? &list->cards[count - 1] : NULL;
        Card card = list->cards[i];
        if (card.label == LABEL_NONE) {
            card = chutes_Wording_takeLabel(card, above != NULL ? above->number + 1 : 1);
        }
        if (card.label == LABEL_BULLET && chutes_Wording_takeLabel(card, 0).label == LABEL_ANSWER) {
            card = chutes_Wording_takeLabel(card, 0);
        }
        if (above == NULL || !isAnswerTo(&card, above)) {
            list->cards[count++] = card.question.length > 0 ? card : list->cards[i];
        } else if (above->answer.length > 0 ||
                   (card.question.length == 0 && i + 1 < list->count && card.followsBlank)) {
            chutes_Report_refuse(chutes_Report_at(&list->draft.report, card.place),
                                 "this answer has no question of its own; write each answer under "
                                 "its question, as in 'Answer: 8'");
        } else if (chutes_Excerpt_strip(card.question, "_.").length > 0) {
            above->answer = card.question;
        }
    }
    list->count = count;
}

/* What follows a question mark, if that is an answer: "(8)", "- 8" or "Answer: 8". */
static Excerpt findAnswer(Excerpt rest) {
    const Lexeme first = chutes_Scanner_next(rest, rest.start);
    const bool isBracketed = first.meaning == OPEN && chutes_Wording_endsWith(rest, ")]");
    if (isBracketed) {
        rest = chutes_Excerpt_trim((Excerpt){rest.start + 1, rest.length - 2});
    }
    const Card labelled = chutes_Wording_takeLabel((Card){.question = rest}, 0);
    if (labelled.label == LABEL_ANSWER && labelled.question.start <= chutes_Excerpt_getEnd(rest)) {
        return chutes_Excerpt_between(labelled.question.start, chutes_Excerpt_getEnd(rest));
    }
    if (first.meaning & (DASH | ARROW | COLON)) {
        return chutes_Excerpt_between(chutes_Excerpt_getEnd(first.text),
                                      chutes_Excerpt_getEnd(rest));
    }
    const bool isOneRemark =
        chutes_Excerpt_find(rest, "()") == NULL && !chutes_Wording_hasWord(rest, NO_ANSWER);
    return isBracketed && isOneRemark ? rest : (Excerpt){"", 0};
}

/* In "5 + ? = 12" the question mark stands for a number. */
static bool isBlankToFill(Excerpt text, Excerpt mark) {
    const Excerpt before = chutes_Excerpt_trim(chutes_Excerpt_between(text.start, mark.start));
    const Excerpt after = chutes_Excerpt_trim(
        chutes_Excerpt_between(chutes_Excerpt_getEnd(mark), chutes_Excerpt_getEnd(text)));
    return before.length == 0 || chutes_Wording_endsWith(before, "+-*/,\x97\xB7") ||
           (chutes_Excerpt_startsWith(after, "=") && !chutes_Wording_asks(before) &&
            mark.start[-1] == ' ');
}

const char *chutes_Lines_findEndOfQuestion(Excerpt text) {
    const char *end = NULL;
    for (const char *at = text.start; at < chutes_Excerpt_getEnd(text);) {
        const Lexeme lexeme = chutes_Scanner_next(text, at);
        at = chutes_Excerpt_getEnd(lexeme.text);
        if (lexeme.meaning == QUERY && !isBlankToFill(text, lexeme.text)) {
            end = at;
        }
    }
    return end;
}

/* Past the stop in "Name a metal. Answer: Tin", or NULL. */
static const char *findEndOfOrder(Excerpt text) {
    for (const char *at = text.start + 1; at < chutes_Excerpt_getEnd(text); at++) {
        if (*at != ' ' || strchr(".!_", at[-1]) == NULL) {
            continue;
        }
        const Card rest = {.question = chutes_Excerpt_trim(chutes_Excerpt_ofLine(at))};
        if (chutes_Wording_takeLabel(rest, 0).label == LABEL_ANSWER) {
            return at;
        }
    }
    return NULL;
}

void chutes_Lines_takeAnswers(List *list) {
    for (Card *card = list->cards; card < list->cards + list->count; card++) {
        const char *end = findEndOfOrder(card->question);
        end = end != NULL ? end : chutes_Lines_findEndOfQuestion(card->question);
        if (end == NULL || card->answer.length > 0) {
            continue;
        }
        const Excerpt rest =
            chutes_Excerpt_trim(chutes_Excerpt_between(end, chutes_Excerpt_getEnd(card->question)));
        card->answer = rest.length > 0 ? chutes_Excerpt_trim(findAnswer(rest)) : rest;
        if (card->answer.length > 0) {
            card->question = chutes_Excerpt_between(card->question.start, end);
        }
    }
}
