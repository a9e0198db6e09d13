#include "chutes/RulesText.h"

#include <stdarg.h>
#include <string.h>

#include "RuleNames.h"
#include "chutes/Die.h"
#include "common/LikePrintf.h"
#include "house/LoadedDie.h"

enum {
    LARGEST_NUMBER = 9999999 /* so that its hundredths fit an int */
};

/* In the order of their enums. */
static const char *const OVERSHOOTS[] = {"stay", "win", "bounce", NULL};
static const char *const AGAINS[] = {"never", "six", "doubles", NULL};
static const char *const PENALTIES[] = {"play", "end", "cancel", "restart", NULL};
static const char *const STARTS[] = {"0", "1", NULL};
static const char *const SETS[] = {"chutes", "snakes", NULL};
static const char *const FLAG[] = {"", NULL};

/* clang-format off */
const RuleName chutes_RULE_NAMES[RULE_COUNT] = {
    [RULE_SET] =         {"rules", SETS, "chutes or snakes", " snakes"},
    [RULE_OVERSHOOT] =   {"overshoot", OVERSHOOTS, "stay, win or bounce", " bounce"},
    [RULE_AGAIN] =       {"again", AGAINS, "never, six or doubles", " six"},
    [RULE_THREE_SIXES] = {"three-sixes", PENALTIES, "play, end, cancel or restart", " cancel"},
    [RULE_DICE] =        {"dice", NULL, "a value such as 2d6 or d15, for 1 to 3 dice of 2 to 100 sides", " 2d6"},
    [RULE_WEIGHTS] =     {"weights", NULL, "a whole number or hundredths for each face, such as 1,1,1,1,1,3, "
                          "with at least two above 0 and, in lowest terms, a total of 100 at most", " 1,1,1,1,1,3"},
    [RULE_START] =       {"start", STARTS, "a whole number from 0 to 1", " 1"},
    [RULE_ENTER] =       {"enter", NULL, "sums of the dice between commas, such as 6 or 1,6", " 1,6"},
    [RULE_CHAIN] =       {"chain", FLAG, "no value", ""},
    [RULE_BUMP] =        {"bump", FLAG, "no value", ""},
    [RULE_PLACES] =      {"places", FLAG, "no value", ""},
};
/* clang-format on */

/* ---- Reading ---- */

static bool isDigit(char character) {
    return character >= '0' && character <= '9';
}

/* Reads digits and moves past them. Returns -1 for none, or for too many. */
static int readWhole(const char **text) {
    int number = isDigit(**text) ? 0 : -1;
    for (; number >= 0 && isDigit(**text); ++*text) {
        number = number <= LARGEST_NUMBER / 10 ? 10 * number + (**text - '0') : -1;
    }
    return number;
}

/* The same for "3", ".17" or "0.5", which give 300, 17 and 50. */
static int readHundredths(const char **text) {
    const int whole = (*text)[0] == '.' && isDigit((*text)[1]) ? 0 : readWhole(text);
    int hundredths = 100 * whole;
    if (whole >= 0 && **text == '.') {
        ++*text;
        for (int unit = 10; isDigit(**text) && (unit > 0 || **text == '0'); unit /= 10, ++*text) {
            hundredths += unit * (**text - '0');
        }
    }
    return hundredths;
}

/* Reads up to `most` numbers between commas, and returns how many; 0 if that is not what is there.
 */
static int readList(const char *text, int (*readNumber)(const char **), int *numbers, int most) {
    for (int count = 0; count < most; text++) {
        text += strspn(text, " ");
        numbers[count] = readNumber(&text);
        text += strspn(text, " ");
        if (numbers[count++] < 0 || *text != ',') {
            return numbers[count - 1] >= 0 && *text == '\0' ? count : 0;
        }
    }
    return 0;
}

static bool readDice(Rules *rules, const char *text) {
    rules->dice = isDigit(*text) ? readWhole(&text) : 1;
    if (*text != 'd' && *text != 'D') {
        return false;
    }
    text++;
    rules->sides = readWhole(&text);
    return *text == '\0' && rules->dice >= 1 && rules->dice <= CHUTES_MAX_DICE &&
           rules->sides >= 2 && rules->sides <= CHUTES_MAX_SIDES;
}

static bool readWeights(Rules *rules, const char *text) {
    rules->weightCount = readList(text, readHundredths, rules->weights, CHUTES_MAX_SIDES);
    return rules->weightCount > 0 && chutes_Rules_reduceWeights(rules);
}

static bool readEnter(Rules *rules, const char *text) {
    int sums[CHUTES_MAX_SUM];
    const int count = readList(text, readWhole, sums, CHUTES_MAX_SUM);
    memset(rules->enter, 0, sizeof rules->enter);
    for (int i = 0; i < count; i++) {
        if (sums[i] > CHUTES_MAX_SUM) {
            return false;
        }
        rules->enter[sums[i]] = true;
    }
    return count > 0;
}

/* `choice` is the value's place among the rule's words, if it has any. */
static bool setRule(Rules *rules, RuleId rule, int choice, const char *value) {
    static const Rules SNAKES = {.overshoot = CHUTES_OVERSHOOT_WIN, .again = CHUTES_AGAIN_SIX};
    /* clang-format off */
    switch (rule) {
    case RULE_DICE:        return readDice(rules, value);
    case RULE_WEIGHTS:     return readWeights(rules, value);
    case RULE_ENTER:       return readEnter(rules, value);
    case RULE_SET:         *rules = choice == 0 ? (Rules){0} : SNAKES; break;
    case RULE_OVERSHOOT:   rules->overshoot = (Overshoot)choice; break;
    case RULE_AGAIN:       rules->again = (RollAgain)choice; break;
    case RULE_THREE_SIXES: rules->threeSixes = (ThreeSixes)choice; break;
    case RULE_START:       rules->start = choice; break;
    case RULE_CHAIN:       rules->chain = true; break;
    case RULE_BUMP:        rules->bump = true; break;
    default:               rules->places = true; break;
    }
    /* clang-format on */
    return true;
}

RuleId chutes_RuleNames_find(const char *name) {
    RuleId rule = 0;
    while (rule < RULE_COUNT && strcmp(name, chutes_RULE_NAMES[rule].name) != 0) {
        rule++;
    }
    return rule;
}

ChutesStatus RulesText_set(Rules *rules, const char *name, const char *value) {
    const RuleId rule = chutes_RuleNames_find(name);
    if (rule == RULE_COUNT) {
        return CHUTES_UNKNOWN_RULE;
    }
    while (rule == RULE_START && value[0] == '0' && value[1] != '\0') { /* "01" is a number too */
        value++;
    }
    const char *const *words = chutes_RULE_NAMES[rule].words;
    int choice = 0;
    while (words != NULL && words[choice] != NULL && strcmp(value, words[choice]) != 0) {
        choice++;
    }
    Rules changed = *rules;
    if ((words != NULL && words[choice] == NULL) || !setRule(&changed, rule, choice, value)) {
        return CHUTES_BAD_OPTION;
    }
    *rules = changed;
    return CHUTES_OK;
}

const char *RulesText_getHint(const char *name) {
    const RuleId rule = chutes_RuleNames_find(name);
    return rule != RULE_COUNT ? chutes_RULE_NAMES[rule].hint : NULL;
}

/* ---- Writing ---- */

LIKE_PRINTF(2, 3) static void add(RulesSummary *summary, const char *format, ...) {
    const size_t length = strlen(summary->text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(summary->text + length, sizeof summary->text - length, format, arguments);
    va_end(arguments);
}

/* These two add nothing if the rule is not in force. */
static void addWeights(RulesSummary *summary, const Rules *rules, const char *lead,
                       const char *joiner) {
    for (int i = 0; i < rules->weightCount; i++) {
        add(summary, "%s%d", i == 0 ? lead : joiner, rules->weights[i]);
    }
}

static void addEnter(RulesSummary *summary, const Rules *rules, const char *lead,
                     const char *joiner) {
    for (int sum = 0; sum <= CHUTES_MAX_SUM; sum++) {
        if (rules->enter[sum]) {
            add(summary, "%s%d", lead, sum);
            lead = joiner;
        }
    }
}

ChutesStatus RulesText_write(FILE *out, const Rules *rules) {
    const Rules full = Rules_withDefaults(rules);
    RulesSummary values[RULE_COUNT] = {{""}};
    const int choices[RULE_COUNT] = {[RULE_OVERSHOOT] = (int)full.overshoot,
                                     [RULE_AGAIN] = (int)full.again,
                                     [RULE_THREE_SIXES] = (int)full.threeSixes,
                                     [RULE_START] = full.start,
                                     [RULE_CHAIN] = full.chain,
                                     [RULE_BUMP] = full.bump,
                                     [RULE_PLACES] = full.places};
    if (full.dice != 1 || full.sides != CHUTES_STANDARD_SIDES) {
        add(&values[RULE_DICE], " %dd%d", full.dice, full.sides);
    }
    addWeights(&values[RULE_WEIGHTS], &full, " ", ",");
    addEnter(&values[RULE_ENTER], &full, " ", ",");
    for (RuleId rule = 0; rule < RULE_COUNT; rule++) {
        const RuleName *name = &chutes_RULE_NAMES[rule];
        if (choices[rule] != 0 && name->words != FLAG) {
            add(&values[rule], " %s", name->words[choices[rule]]);
        }
        if (choices[rule] != 0 || values[rule].text[0] != '\0') {
            fprintf(out, "%s%s\n", name->name, values[rule].text);
        }
    }
    return ferror(out) ? CHUTES_WRITE_FAILED : CHUTES_OK;
}

RulesSummary RulesText_summarize(const Rules *rules) {
    static const char *const FINISHES[] = {"exact finish", "overshoot wins", "overshoot bounces"};
    static const char *const THIRDS[] = {"", " (a third ends the turn)",
                                         " (a third cancels the turn)", " (a third restarts)"};
    const Rules full = Rules_withDefaults(rules);
    RulesSummary summary = {""};
    add(&summary, "%dd%d", full.dice, full.sides);
    addWeights(&summary, &full, " loaded ", ":");
    add(&summary, ", %s", FINISHES[full.overshoot]);
    if (full.again == CHUTES_AGAIN_SIX) {
        add(&summary, ", again on %d%s", full.sides, THIRDS[full.threeSixes]);
    } else if (full.again == CHUTES_AGAIN_DOUBLES) {
        add(&summary, ", again on doubles%s", THIRDS[full.threeSixes]);
    }
    addEnter(&summary, &full, ", enter on ", " or ");
    add(&summary, "%s%s%s%s", full.start == 1 ? ", start on 1" : "",
        full.chain ? ", chained jumps" : "", full.bump ? ", bumping" : "",
        full.places ? ", play for places" : "");
    return summary;
}
