#include "Lists.h"

#include <string.h>

#define TITLE_WORDS                                                                                \
    "quiz quizzes test questions worksheet revision review homework week year grade class unit "   \
    "lesson chapter topic trivia spellings spelling vocabulary vocab name date instructions"
#define COLUMN_NAMES                                                                                \
    "english french spanish german italian portuguese dutch latin français anglais deutsch "       \
    "englisch español inglés country capital word words element symbol verb infinitive singular " \
    "plural synonym antonym opposite event statement calculation animal name"

/* How many of the cards under one have each trait. */
typedef struct Traits {
    int cards;
    int tasks;
    int answers;
    int labels;
    int blanks; /* between them */
    int capitals;
} Traits;

static bool hasCapital(Excerpt text) {
    return text.length > 0 && *text.start >= 'A' && *text.start <= 'Z';
}

static Traits countTraits(const Card *first, const Card *end) {
    Traits traits = {0};
    for (const Card *card = first; card < end; card++) {
        traits.cards++;
        traits.tasks += chutes_Wording_isTask(card->question);
        traits.answers += card->answer.length > 0;
        traits.labels += card->label != LABEL_NONE;
        traits.blanks += card > first && card->followsBlank;
        traits.capitals += hasCapital(card->question);
    }
    return traits;
}

static void refuse(List *list, const Card *card, const char *cause) {
    chutes_Report_refuse(chutes_Report_at(&list->draft.report, card->place), "%s", cause);
}

static bool isBrief(Excerpt text, int words) {
    return chutes_Wording_countWords(text) <= words && !chutes_Wording_endsWith(text, ".!");
}

static bool mayBeName(Excerpt cell) {
    const bool mayHaveCapital = hasCapital(cell) || (unsigned char)*cell.start >= 0x80;
    return mayHaveCapital && isBrief(cell, 2) && !chutes_Wording_isTask(cell) &&
           chutes_Excerpt_find(cell, DIGITS) == NULL;
}

/* A first row such as "Country,Capital" may name the columns. */
static bool mayNameColumns(const Card *card, Traits rest) {
    const bool areNames = mayBeName(card->question) && mayBeName(card->answer);
    const bool isUnlike =
        2 * rest.tasks > rest.cards || (hasCapital(card->question) && rest.capitals == 0);
    const bool isKnown = chutes_Excerpt_isOneOf(card->question, COLUMN_NAMES);
    return (areNames && (isKnown || (isUnlike && rest.cards > 1))) ||
           (isKnown && chutes_Excerpt_isOneOf(card->answer, COLUMN_NAMES));
}

/* A title shows in two ways at least, or is plainly outside a numbered list. One sign is a doubt.
 */
static bool isTitle(List *list, const Card *card, const Card *end) {
    const Traits rest = countTraits(card + 1, end);
    const bool isSetApart = card[1].followsBlank && 2 * rest.blanks < rest.cards - 1;
    const bool isTask = chutes_Wording_isTask(card->question);
    const bool lacksLabel =
        card->label == LABEL_NONE && (rest.labels > 1 || rest.labels == rest.cards);
    if (mayNameColumns(card, rest)) {
        refuse(list, card,
               "this may name the columns; if so, write 'Question' and 'Answer' in its place, and "
               "if not, above it");
    }
    if (card->label != LABEL_NONE || card->answer.length > 0) {
        return false;
    }
    if (lacksLabel && (!isTask || card[1].followsBlank)) {
        return true;
    }
    const bool saysTitle = chutes_Wording_hasWord(card->question, TITLE_WORDS) ||
                           *card->question.start == '#' ||
                           chutes_Wording_endsWith(card->question, ":");
    const bool isUnlike = 2 * rest.tasks > rest.cards || 2 * rest.answers > rest.cards ||
                          (hasCapital(card->question) && rest.capitals == 0 && rest.cards > 1);
    const int signs = (isSetApart || (card[1].followsBlank && isUnlike)) + saysTitle + isUnlike;
    if (!isTask && signs == 1 && isBrief(card->question, 5) && rest.cards > 1 &&
        hasCapital(card->question)) {
        refuse(list, card,
               "this may be a title or a question; if it is a title, remove it, and "
               "otherwise " KEEP_WHOLE);
    }
    return !isTask && signs >= 2;
}

/* "7 x 8 = 56", "7 x 8,56", "cat - chat" and "Capital of France: Paris" may each end in an answer.
 */
static bool mayEndInAnswer(Excerpt text) {
    static const char *const JOINTS[] = {" - ", " – ", " — ", " -> ", " → ", " (", ";", ": ", ","};
    enum {
        ALSO_IN_ORDERS = 2
    }; /* The last two, as in "Spell: cat". */
    if (chutes_Wording_asks(text) || chutes_Excerpt_holds(text, "_") ||
        chutes_Wording_endsWith(text, "=.!")) {
        return false;
    }
    bool hasJoint = chutes_Excerpt_holds(text, "=") && !chutes_Wording_isOrder(text);
    if (chutes_Wording_isSum(text)) {
        const Excerpt beforeNumber = chutes_Excerpt_strip(text, DIGITS);
        return hasJoint || chutes_Wording_endsWith(beforeNumber, ",;");
    }
    const size_t joints =
        sizeof JOINTS / sizeof JOINTS[0] - (chutes_Wording_isOrder(text) ? ALSO_IN_ORDERS : 0);
    for (size_t i = 0; i < joints; i++) {
        hasJoint |= chutes_Excerpt_holds(text, JOINTS[i]);
    }
    return hasJoint;
}

/* "What is 2 + 2? 4" does, but "Why? Explain." and "Why? (2 marks)" do not. */
static bool runsOn(Excerpt text) {
    const char *end = chutes_Lines_findEndOfQuestion(text);
    const Excerpt rest = chutes_Excerpt_between(end != NULL ? end : chutes_Excerpt_getEnd(text),
                                                chutes_Excerpt_getEnd(text));
    const Excerpt words = chutes_Excerpt_strip(rest, " _.\"'”»\u00A0");
    return words.length > 0 && !chutes_Wording_endsWith(rest, ".!)");
}

/* It has nothing of a question about it. */
static bool isBare(const Card *card) {
    return card->answer.length == 0 && card->label == LABEL_NONE && isBrief(card->question, 4) &&
           !chutes_Wording_isTask(card->question);
}

void chutes_Strays_refuseParts(List *list) {
    for (const Card *card = list->cards; card < list->cards + list->count; card++) {
        const Excerpt word = chutes_Scanner_next(card->question, card->question.start).text;
        if (isBare(card) && chutes_Excerpt_isOneOf(word, "round part section")) {
            refuse(list, card,
                   "this may head a part of the list; remove it, or end it with a stop if it is a "
                   "question");
        }
    }
}

/* Whether both begin with the same word and a colon, which may be "Answer:" in any language. */
static bool haveSameLead(const Card *card, const Card *other) {
    const char *start = card->question.start;
    const char *wide = strstr(start, "：");
    const char *colon = wide != NULL ? wide : start + strcspn(start, " :");
    return (wide != NULL || *colon == ':') && !chutes_Wording_isTask(card->question) &&
           strncmp(start, other->question.start, (size_t)(colon - start) + 1) == 0;
}

static void checkCard(List *list, const Card *card, Traits all) {
    const Card *first = list->cards;
    const bool startsAgain = card > first && card->number > 0 && card->number < card[-1].number;
    const bool isAmongTasks =
        2 * all.tasks >= all.cards &&
        (chutes_Excerpt_find(card->question, DIGITS) == NULL || 2 * all.tasks == all.cards);
    const bool alternates = card > first + 2 && card->answer.length == 0 &&
                            haveSameLead(card, card - 2) && !haveSameLead(card, card - 1);
    if ((isBare(card) && chutes_Excerpt_startsWith(card->question, "answer")) || startsAgain) {
        refuse(list, card,
               "this may begin a key of answers, which is not read; write each answer under its "
               "question, as in 'Answer: 8', and number the questions straight through");
    } else if (card->label != first->label &&
               (card->label == LABEL_LETTER || card->label == LABEL_BULLET)) {
        refuse(list, card,
               "a card has no list of choices; write them into the question's line, before its "
               "question mark, and the answer under it, as in 'Answer: 8'");
    } else if (card->label != first->label || (isBare(card) && isAmongTasks) || alternates) {
        refuse(list, card,
               "this is unlike the other questions, so it may be a heading, an answer or the rest "
               "of a line; write each question on one line and its answer as in 'Answer: 8', "
               "or " KEEP_WHOLE);
    } else if (card->answer.length == 0 && runsOn(card->question)) {
        refuse(list, card,
               "what follows the question mark may be an answer or choices; put an answer in "
               "brackets and choices before the question mark, or " KEEP_WHOLE);
    }
}

void chutes_Strays_judge(List *list) {
    const Card *end = list->cards + list->count;
    int titles = 0;
    while (titles < MOST_TITLE_LINES && titles + 1 < list->count &&
           isTitle(list, &list->cards[titles], end)) {
        titles++;
    }
    list->count -= titles;
    memmove(list->cards, list->cards + titles, (size_t)list->count * sizeof(Card));
    const Traits all = countTraits(list->cards, list->cards + list->count);
    int hidden = 0;
    int backwards = 0;
    for (const Card *card = list->cards; card < list->cards + list->count; card++) {
        checkCard(list, card, all);
        hidden += card->answer.length == 0 && mayEndInAnswer(card->question);
        backwards +=
            chutes_Wording_endsWith(card->answer, "?") && !chutes_Wording_asks(card->question);
    }
    if (hidden > 1 && 2 * hidden > list->count) {
        refuse(list, list->cards,
               "these lines may end in their answers; put a tab before each answer, or a question "
               "mark and then the answer in brackets, or " KEEP_WHOLE);
    } else if (backwards > 1 && backwards == list->count) {
        refuse(list, list->cards, "the answers seem to come before the questions; " NAME_COLUMNS);
    }
}
