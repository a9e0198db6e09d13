/* Lines such as "again six", which format 2 adds, and lines that only look like them. */
#include "Reader.h"

#include <string.h>

#include "chutes/RulesText.h"
#include "common/Bounds.h"
#include "common/WordList.h"

enum {
    LONGEST_WORD = 16
};

/* A line in lower case, without its comment, and cut at its first space. */
typedef struct Words {
    char text[LONGEST_RULE_LINE];
    const char *value;
} Words;

static bool isSpace(uint32_t code) {
    return code == ' ' || code == '\t' || code == 0xA0 || code == 0xFEFF;
}

/* False if the line is too long for a rule. */
static bool readWords(Words *words, const uint32_t *at) {
    size_t length = 0;
    for (; !endsLine(*at) && !chutes_Lexer_startsComment(at); at++) {
        if (length + 1 == sizeof words->text) {
            return false;
        }
        if (!isSpace(*at)) {
            const uint32_t lower = *at >= 'A' && *at <= 'Z' ? *at - 'A' + 'a' : *at;
            words->text[length++] = (char)(lower > ' ' && lower < 0x7F ? lower : '?');
        } else if (length > 0 && words->text[length - 1] != ' ') {
            words->text[length++] = ' ';
        }
    }
    words->text[length > 0 && words->text[length - 1] == ' ' ? length - 1 : length] = '\0';
    char *gap = words->text + strcspn(words->text, " ");
    words->value = gap + (*gap == ' ');
    *gap = '\0';
    return true;
}

bool chutes_RuleLines_read(Reader *reader, bool *found) {
    RuleLines *lines = &reader->rules;
    const Lexer lexer = reader->lexer;
    Words words;
    Rules alone = {0};
    *found =
        readWords(&words, lexer.at) && RulesText_set(&alone, words.text, words.value) == CHUTES_OK;
    if (!*found) {
        return true;
    }
    const RuleId rule = RuleTable_find(words.text);
    if (lines->numbers[rule] != 0 && strcmp(lines->values[rule], words.value) != 0) {
        return chutes_Reader_fail(reader, lexer.line, "'%s %s' contradicts line %d", words.text,
                                  words.value, lines->numbers[rule]);
    }
    if (reader->file.rules == NULL && lines->numbers[rule] == 0) {
        chutes_Reader_note(reader, lexer.line,
                           "this rule is left out, since only the board is read");
    }
    lines->numbers[rule] = lexer.line;
    memcpy(lines->values[rule], words.value, strlen(words.value) + 1);
    return true;
}

Rules chutes_RuleLines_apply(const RuleLines *lines) {
    Rules rules = {0};
    for (RuleId rule = 0; rule < RULE_COUNT; rule++) {
        if (lines->numbers[rule] != 0) {
            RulesText_set(&rules, RULE_TABLE[rule].name, lines->values[rule]);
        }
    }
    return rules;
}

/* ---- Typos ---- */

/* Whether one letter added, dropped or changed, or two swapped, turns one word into the other. */
static bool isNear(const char *a, const char *b) {
    for (; *a == *b && *a != '\0'; a++, b++) {
    }
    if (*a == '\0' || *b == '\0') {
        return strlen(a) + strlen(b) <= 1;
    }
    return strcmp(a + 1, b) == 0 || strcmp(a, b + 1) == 0 || strcmp(a + 1, b + 1) == 0 ||
           (a[0] == b[1] && a[1] == b[0] && strcmp(a + 2, b + 2) == 0);
}

static bool isNearAny(const char *word, const char *list) {
    for (int i = 0; WordList_get(list, i).text[0] != '\0'; i++) {
        if (isNear(word, WordList_get(list, i).text)) {
            return true;
        }
    }
    return false;
}

/* Copies the next run of letters and digits, and returns where it ends. */
static const char *takeWord(char *word, const char *text) {
    static const char LETTERS[] = "abcdefghijklmnopqrstuvwxyz0123456789";
    text += strcspn(text, LETTERS);
    const size_t length = strspn(text, LETTERS);
    snprintf(word, LONGEST_WORD, "%.*s", smaller((int)length, LONGEST_WORD - 1), text);
    return text + length;
}

/* "Start here" and "Dice game" begin with a rule's name, but what follows is nothing like a value.
 */
static bool mayBeValue(RuleId rule, const char *word, const char *next) {
    static const char SWITCHES[] = "yes no on off true false";
    const bool isRareName =
        rule == RULE_OVERSHOOT || rule == RULE_AGAIN || rule == RULE_THREE_SIXES;
    const bool takesWords = rule == RULE_SET || RULE_TABLE[rule].value == NULL;
    if (isRareName || (word[0] == '\0' && rule != RULE_SET)) {
        return true;
    }
    if (takesWords) {
        return next[0] == '\0' && word[0] != '\0' &&
               (isNearAny(word, RULE_TABLE[rule].choices) || isNearAny(word, SWITCHES));
    }
    return strpbrk(word, "0123456789") != NULL || strcmp(word, "six") == 0;
}

RuleId chutes_RuleLines_findTypo(Lexer lexer) {
    Words words;
    if (!readWords(&words, lexer.at)) {
        return RULE_COUNT;
    }
    if (words.value[0] != '\0') {
        words.text[strlen(words.text)] = ' ';
    }
    char name[LONGEST_WORD];
    char value[LONGEST_WORD];
    char next[LONGEST_WORD];
    const char *rest = takeWord(value, takeWord(name, words.text));
    if (isNear(name, "three") && (isNear(value, "sixes") || strcmp(value, "six") == 0)) {
        return RULE_THREE_SIXES;
    }
    takeWord(next, rest);
    /* These two are how the reports word the rules. */
    if (strcmp(name, "bumping") == 0 && value[0] == '\0') {
        return RULE_BUMP;
    }
    if (strcmp(value, "for") == 0 && strcmp(next, "places") == 0) {
        return RULE_PLACES;
    }
    RuleId rule = 0;
    while (rule < RULE_COUNT &&
           !(isNear(name, RULE_TABLE[rule].name) && mayBeValue(rule, value, next))) {
        rule++;
    }
    return rule;
}
