#include "Typed.h"

#include <string.h>

#include "chutes/RulesText.h"
#include "formats/text/WordList.h"

#define YES "yes on true"
#define NO "no off false"

typedef struct Setting {
    char name[LONGEST_RULE];
    const char *value; /* in the same bytes, after the name's NUL */
} Setting;

/* In lower case, with single spaces, and without what a key and its value have round them. */
static void normalize(Setting *setting, Excerpt text) {
    char *const name = setting->name;
    char *out = name;
    for (int i = 0; i < text.length && text.length < LONGEST_RULE && out < name + LONGEST_RULE - 2;
         i++) {
        const char byte = text.start[i];
        const bool isCapital = byte >= 'A' && byte <= 'Z';
        if (isCapital && i > 0 && text.start[i - 1] >= 'a' && text.start[i - 1] <= 'z') {
            *out++ = '-';
        }
        if (strchr(" \t\u00A0:=\"'[]", byte) == NULL) {
            *out++ = (char)(isCapital ? byte - 'A' + 'a' : byte == '_' ? '-' : byte);
        } else if (out > name && out[-1] != ' ' && out[-1] != ',') {
            *out++ = ' ';
        }
    }
    while (out > name && strchr(" ,;", out[-1]) != NULL) {
        out--;
    }
    *out = '\0';
    char *value = name + strcspn(name, " ,;");
    setting->value = *value != '\0' ? value + 1 : value;
    *value = '\0';
}

static bool isMark(RuleId rule) {
    return rule == RULE_MISS_TURN || rule == RULE_ROLL_AGAIN;
}

/* Unlike other rules, several lines of these add up. */
static void addMarks(Draft *draft, const Rules *rules) {
    for (int square = 0; square <= CHUTES_MAX_SQUARES; square++) {
        if (rules->missTurn[square] || rules->rollAgain[square]) {
            chutes_Draft_addMark(draft, square, rules->missTurn[square] ? MISS_TURN : ROLL_AGAIN);
        }
    }
}

bool chutes_RuleLine_read(Draft *draft, Excerpt text) {
    Setting setting;
    normalize(&setting, text);
    const RuleId rule = chutes_RuleTable_find(setting.name);
    if (rule == RULE_COUNT) {
        return false;
    }
    const bool isSwitch = chutes_RULE_TABLE[rule].value == NULL;
    if (isSwitch && chutes_WordList_find(NO, setting.value) >= 0) {
        return true;
    }
    const char *value =
        isSwitch && chutes_WordList_find(YES, setting.value) >= 0 ? "" : setting.value;
    Rules rules = {0};
    if (RulesText_set(&rules, setting.name, value) != CHUTES_OK) {
        return false;
    }
    if (isMark(rule)) {
        addMarks(draft, &rules);
    } else {
        chutes_Draft_setRule(draft, rule, value);
    }
    return true;
}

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

/* "Start here" and "Dice game" begin with a rule's name, but go on with nothing like a value. */
static bool mayBeValue(RuleId rule, const char *value) {
    if (rule == RULE_OVERSHOOT || rule == RULE_AGAIN || rule == RULE_THREE_SIXES) {
        return true;
    }
    if (value[0] == '\0') {
        return rule != RULE_SET && rule != RULE_START && rule != RULE_DICE;
    }
    if (rule == RULE_SET || chutes_RULE_TABLE[rule].value == NULL) {
        return isNearAny(value, chutes_RULE_TABLE[rule].choices) || isNearAny(value, YES " " NO);
    }
    return value[strspn(value, DIGITS "d,. ")] == '\0' || strcmp(value, "six") == 0;
}

static bool isWordedOtherwise(RuleId rule, Excerpt text) {
    return (rule == RULE_THREE_SIXES && chutes_Excerpt_holds(text, "three sixes")) ||
           (rule == RULE_PLACES && chutes_Excerpt_holds(text, " for places"));
}

static void refuseAsRule(Draft *draft, RuleId rule, const char *cause) {
    const RuleRow *row = &chutes_RULE_TABLE[rule];
    const char *needs =
        rule == RULE_THREE_SIXES ? ", and needs extra rolls, which 'again six' gives" : "";
    chutes_Report_refuse(&draft->report, "%s; '%s' takes %s, in a line such as '%s%s'%s", cause,
                         row->name, row->hint, row->name, row->example, needs);
}

bool chutes_RuleLine_refuseTypo(Draft *draft, Excerpt text) {
    Setting setting;
    normalize(&setting, text);
    for (RuleId rule = 0; rule < RULE_COUNT; rule++) {
        if (!isMark(rule) && isNear(setting.name, chutes_RULE_TABLE[rule].name) &&
            mayBeValue(rule, setting.value)) {
            refuseAsRule(draft, rule, "this looks like a mistyped rule");
            return true;
        }
        if (isWordedOtherwise(rule, text)) {
            refuseAsRule(draft, rule,
                         "this is not known in these words; give each rule its own line");
            return true;
        }
    }
    return false;
}
