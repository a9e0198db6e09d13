#include "chutes/RulesText.h"

#include <assert.h>
#include <stdarg.h>
#include <string.h>

#include "LikePrintf.h"
#include "RuleTable.h"
#include "WordList.h"
#include "house/LoadedDie.h"
#include "house/Phrase.h"

const ChutesException CHUTES_UNKNOWN_RULE[1] = {{"no rule has that name"}};

enum {
    LARGEST_NUMBER = 9999999 /* so that its hundredths fit an int */
};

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

/* Stores a flag for each number from 0 to `largest`. */
static bool readSet(bool *flags, int largest, const char *text) {
    int numbers[CHUTES_MAX_SQUARES];
    const int count = readList(text, readWhole, numbers, largest);
    memset(flags, 0, (size_t)largest + 1);
    for (int i = 0; i < count; i++) {
        if (numbers[i] > largest) {
            return false;
        }
        flags[numbers[i]] = true;
    }
    return count > 0;
}

/* False for a bad value, which may leave the rules spoilt. */
static bool setRule(Rules *rules, RuleId rule, const char *value) {
    static const Rules SNAKES = {.overshoot = CHUTES_OVERSHOOT_WIN, .again = CHUTES_AGAIN_SIX};
    const int choice = chutes_WordList_find(chutes_RULE_TABLE[rule].choices, value);
    /* clang-format off */
    switch (rule) {
    case RULE_DICE:        return readDice(rules, value);
    case RULE_WEIGHTS:     return readWeights(rules, value);
    case RULE_ENTER:       return readSet(rules->enter, CHUTES_MAX_SUM, value);
    case RULE_MISS_TURN:   return readSet(rules->missTurn, CHUTES_MAX_SQUARES, value);
    case RULE_ROLL_AGAIN:  return readSet(rules->rollAgain, CHUTES_MAX_SQUARES, value);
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
    return chutes_RULE_TABLE[rule].value != NULL ? choice >= 0 : *value == '\0';
}

ChutesStatus RulesText_set(Rules *rules, const char *name, const char *value) {
    const RuleId rule = chutes_RuleTable_find(name);
    if (rule == RULE_COUNT) {
        return CHUTES_UNKNOWN_RULE;
    }
    while (rule == RULE_START && value[0] == '0' && value[1] != '\0') { /* "01" is a number too */
        value++;
    }
    Rules changed = *rules;
    if (!setRule(&changed, rule, value)) {
        return CHUTES_BAD_OPTION;
    }
    *rules = changed;
    return CHUTES_OK;
}

const char *RulesText_getHint(const char *name) {
    const RuleId rule = chutes_RuleTable_find(name);
    return rule != RULE_COUNT ? chutes_RULE_TABLE[rule].hint : NULL;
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
static void addWeights(RulesSummary *summary, const Rules *rules, const char *opening,
                       const char *joiner) {
    for (int i = 0; i < rules->weightCount; i++) {
        add(summary, "%s%d", i == 0 ? opening : joiner, rules->weights[i]);
    }
}

static void addSet(RulesSummary *summary, const bool *flags, int largest, const char *opening,
                   const char *joiner) {
    for (int number = 0; number <= largest; number++) {
        if (flags[number]) {
            add(summary, "%s%d", opening, number);
            opening = joiner;
        }
    }
}

static Rules checkedWithDefaults(const Rules *rules) {
    const Rules full = Rules_withDefaults(rules);
    assert((unsigned)full.overshoot <= CHUTES_OVERSHOOT_BOUNCE);
    assert((unsigned)full.again <= CHUTES_AGAIN_DOUBLES);
    assert((unsigned)full.threeSixes <= CHUTES_SIXES_RESTART);
    assert((unsigned)full.start <= 1 && (unsigned)full.weightCount <= CHUTES_MAX_SIDES);
    return full;
}

/* Adds what follows a rule's name, unless it is the default. Returns whether a switch is on. */
static bool addValue(RulesSummary *value, const Rules *rules, RuleId rule) {
    const int choices[RULE_COUNT] = {[RULE_OVERSHOOT] = (int)rules->overshoot,
                                     [RULE_AGAIN] = (int)rules->again,
                                     [RULE_THREE_SIXES] = (int)rules->threeSixes,
                                     [RULE_START] = rules->start,
                                     [RULE_CHAIN] = rules->chain,
                                     [RULE_BUMP] = rules->bump,
                                     [RULE_PLACES] = rules->places};
    if (choices[rule] != 0 && chutes_RULE_TABLE[rule].value != NULL) {
        add(value, " %s", chutes_WordList_get(chutes_RULE_TABLE[rule].choices, choices[rule]).text);
    } else if (rule == RULE_DICE && (rules->dice != 1 || rules->sides != CHUTES_STANDARD_SIDES)) {
        add(value, " %dd%d", rules->dice, rules->sides);
    } else if (rule == RULE_WEIGHTS) {
        addWeights(value, rules, " ", ",");
    } else if (rule == RULE_ENTER) {
        addSet(value, rules->enter, CHUTES_MAX_SUM, " ", ",");
    } else if (rule == RULE_MISS_TURN || rule == RULE_ROLL_AGAIN) {
        addSet(value, rule == RULE_MISS_TURN ? rules->missTurn : rules->rollAgain,
               CHUTES_MAX_SQUARES, " ", ",");
    }
    return choices[rule] != 0;
}

ChutesStatus RulesText_write(FILE *out, const Rules *rules) {
    const Rules full = checkedWithDefaults(rules);
    for (RuleId rule = 0; rule < RULE_COUNT; rule++) {
        RulesSummary value = {""};
        if (addValue(&value, &full, rule) || value.text[0] != '\0') {
            fprintf(out, "%s%s\n", chutes_RULE_TABLE[rule].name, value.text);
        }
    }
    return fflush(out) != 0 || ferror(out) ? CHUTES_WRITE_FAILED : CHUTES_OK;
}

RulesSummary RulesText_summarize(const Rules *rules) {
    static const char *const FINISHES[] = {"exact finish", "overshoot wins", "overshoot bounces"};
    static const char *const THIRDS[] = {"", " (a third ends the turn)",
                                         " (a third cancels the turn)", " (a third restarts)"};
    const Rules full = checkedWithDefaults(rules);
    RulesSummary summary = {""};
    add(&summary, "%dd%d", full.dice, full.sides);
    addWeights(&summary, &full, " loaded ", ":");
    add(&summary, ", %s", FINISHES[full.overshoot]);
    if (full.again == CHUTES_AGAIN_SIX) {
        add(&summary, ", again on %d%s", full.sides, THIRDS[full.threeSixes]);
    } else if (full.again == CHUTES_AGAIN_DOUBLES) {
        add(&summary, ", again on doubles%s", THIRDS[full.threeSixes]);
    }
    addSet(&summary, full.enter, CHUTES_MAX_SUM, ", enter on ", " or ");
    addSet(&summary, full.missTurn, CHUTES_MAX_SQUARES, ", miss a turn on ", " or ");
    addSet(&summary, full.rollAgain, CHUTES_MAX_SQUARES, ", roll again on ", " or ");
    add(&summary, "%s%s%s%s", full.start == 1 ? ", start on 1" : "",
        full.chain ? ", chained jumps" : "", full.bump ? ", bumping" : "",
        full.places ? ", play for places" : "");
    return summary;
}

static void explainRollingAgain(RulesSummary *text, const Rules *rules) {
    static const char *const THIRDS[] = {
        "", "your turn ends", "you go back to where the turn began", "you go back to the start"};
    if (rules->again == CHUTES_AGAIN_SIX) {
        add(text, " If you roll a%s %d, roll again.",
            chutes_Phrase_startsWithVowel(rules->sides) ? "n" : "", rules->sides);
    } else if (rules->again == CHUTES_AGAIN_DOUBLES) {
        add(text, " If your dice all match, roll again.");
    }
    if (rules->threeSixes != CHUTES_SIXES_PLAY) {
        add(text, " But the third time in one turn does not count, and %s.",
            THIRDS[rules->threeSixes]);
    }
}

RulesSummary RulesText_explain(const Rules *rules) {
    static const char *const FINISHES[] = {
        "You need the exact number: if you roll too much, stay where you are",
        "You do not need the exact number", "If you roll too much, count the rest backwards"};
    const Rules full = checkedWithDefaults(rules);
    RulesSummary text = {""};
    add(&text, "Everyone begins on %s. Take turns to roll ",
        full.start == 1 ? "square 1" : "Start");
    add(&text, full.dice == 1 ? "the die" : "%d dice", full.dice);
    if (full.sides != CHUTES_STANDARD_SIDES) {
        add(&text, " with %d sides", full.sides);
    }
    addWeights(&text, &full, ", loaded ", ":");
    add(&text, "%s, and move forward that many squares.", full.dice > 1 ? ", add them up" : "");
    const size_t length = strlen(text.text);
    addSet(&text, full.enter, CHUTES_MAX_SUM, " To leave Start, you must roll ", " or ");
    add(&text, "%s", strlen(text.text) > length ? "." : "");
    add(&text,
        " If you land at the foot of a ladder, climb up. If you land at the top of a chute, slide "
        "down.%s",
        full.chain ? " If that takes you to another, follow it too." : "");
    explainRollingAgain(&text, &full);
    add(&text, "%s The first to reach the last square wins. %s.%s",
        full.bump ? " If you land on another player, they go back to the start." : "",
        FINISHES[full.overshoot], full.places ? " The others play on until only one is left." : "");
    return text;
}
