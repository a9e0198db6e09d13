#include "RuleLines.h"

#include <string.h>

#include "chutes/RulesText.h"
#include "formats/WordList.h"

#define WORD "%15[a-z0-9]"
#define BETWEEN "%*[^a-z0-9]"

typedef struct Words {
    char text[LONGEST_RULE_LINE];
} Words;

/* In lower case, with single spaces and no comment; or nothing, if that is too long for a rule. */
static Words readWords(const Line *line) {
    Words words = {""};
    size_t length = 0;
    for (const char *at = line->first->start; at < line->end->start; at++) {
        if (length + 2 >= sizeof words.text) {
            return (Words){""};
        }
        if (*at != ' ' && *at != '\t') {
            if (length > 0 && (at[-1] == ' ' || at[-1] == '\t')) {
                words.text[length++] = ' ';
            }
            words.text[length++] = lower(*at);
        }
    }
    return words;
}

bool chutes_RuleLines_read(RuleLines *lines, Report *report, const Line *line, bool *found) {
    Words words = readWords(line);
    char *value = words.text + strcspn(words.text, " ");
    if (*value == ' ') {
        *value++ = '\0';
    }
    *found = chutes_RuleTable_find(words.text) < RULE_MISS_TURN &&
             RulesText_set(&(Rules){0}, words.text, value) == CHUTES_OK;
    if (!*found) {
        return true;
    }
    const RuleId rule = chutes_RuleTable_find(words.text);
    if (lines->numbers[rule] != 0 && strcmp(lines->values[rule], value) != 0) {
        return chutes_fail(report, line->first->line, "'%s %s' contradicts line %d", words.text,
                           value, lines->numbers[rule]);
    }
    lines->numbers[rule] = line->first->line;
    memcpy(lines->values[rule], value, strlen(value) + 1);
    return true;
}

Rules chutes_RuleLines_apply(const RuleLines *lines) {
    Rules rules = {0};
    for (RuleId rule = 0; rule < RULE_MISS_TURN; rule++) {
        if (lines->numbers[rule] != 0) {
            RulesText_set(&rules, chutes_RULE_TABLE[rule].name, lines->values[rule]);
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
    for (int i = 0; chutes_WordList_get(list, i).text[0] != '\0'; i++) {
        if (isNear(word, chutes_WordList_get(list, i).text)) {
            return true;
        }
    }
    return false;
}

/* "Start here" and "Dice game" begin with a rule's name, but what follows is nothing like a value.
 */
static bool mayBeValue(RuleId rule, const char *word, const char *next) {
    static const char SWITCHES[] = "yes no on off true false";
    const bool isRareName =
        rule == RULE_OVERSHOOT || rule == RULE_AGAIN || rule == RULE_THREE_SIXES;
    const bool takesWords = rule == RULE_SET || chutes_RULE_TABLE[rule].value == NULL;
    if (isRareName || (word[0] == '\0' && rule != RULE_SET)) {
        return true;
    }
    if (takesWords) {
        return next[0] == '\0' && word[0] != '\0' &&
               (isNearAny(word, chutes_RULE_TABLE[rule].choices) || isNearAny(word, SWITCHES));
    }
    return strpbrk(word, "0123456789") != NULL || strcmp(word, "six") == 0;
}

static RuleId findNearRule(const char *text) {
    char name[16] = "";
    char value[16] = "";
    char next[16] = "";
    sscanf(text, WORD BETWEEN WORD BETWEEN WORD, name, value, next);
    if (isNear(name, "three") && (isNear(value, "sixes") || strcmp(value, "six") == 0)) {
        return RULE_THREE_SIXES;
    }
    /* These two are how the reports word the rules. */
    if (strcmp(text, "bumping") == 0 ||
        (strcmp(value, "for") == 0 && strcmp(next, "places") == 0)) {
        return value[0] == '\0' ? RULE_BUMP : RULE_PLACES;
    }
    RuleId rule = 0;
    while (rule < RULE_COUNT &&
           !(isNear(name, chutes_RULE_TABLE[rule].name) && mayBeValue(rule, value, next))) {
        rule++;
    }
    return rule;
}

bool chutes_RuleLines_findTypo(Report *report, const Line *line, bool isSkipped) {
    const Words words = readWords(line);
    const RuleId rule =
        findNearRule(words.text + strcspn(words.text, "abcdefghijklmnopqrstuvwxyz"));
    if (rule != RULE_COUNT) {
        const RuleRow *row = &chutes_RULE_TABLE[rule];
        (isSkipped ? chutes_note : chutes_fail)(
            report, line->first->line,
            "this looks like a mistyped rule%s; '%s' takes %s, in a line such as '%s%s'",
            isSkipped ? ", and is skipped" : "", row->name, row->hint, row->name, row->example);
    }
    return rule != RULE_COUNT;
}
