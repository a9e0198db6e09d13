#include "chutes/RulesText.h"

#include <assert.h>
#include <string.h>

#include "RuleTable.h"
#include "formats/text/WordList.h"
#include "house/LoadedDie.h"

const char CHUTES_UNKNOWN_RULE[] = "no rule has that name";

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

/* The marked squares stay, since they belong to the board. */
static void chooseSet(Rules *rules, bool isSnakes) {
    Rules set = {0};
    if (isSnakes) {
        set.overshoot = CHUTES_OVERSHOOT_WIN;
        set.again = CHUTES_AGAIN_SIX;
    }
    memcpy(set.missTurn, rules->missTurn, sizeof set.missTurn);
    memcpy(set.rollAgain, rules->rollAgain, sizeof set.rollAgain);
    *rules = set;
}

/* False for a bad value, which may leave the rules spoilt. */
static bool setRule(Rules *rules, RuleId rule, const char *value) {
    const int choice = chutes_WordList_find(chutes_RULE_TABLE[rule].choices, value);
    /* clang-format off */
    switch (rule) {
    case RULE_DICE:        return readDice(rules, value);
    case RULE_WEIGHTS:     return readWeights(rules, value);
    case RULE_ENTER:       return readSet(rules->enter, CHUTES_MAX_SUM, value);
    case RULE_MISS_TURN:   return readSet(rules->missTurn, CHUTES_MAX_SQUARES, value);
    case RULE_ROLL_AGAIN:  return readSet(rules->rollAgain, CHUTES_MAX_SQUARES, value);
    case RULE_SET:         chooseSet(rules, choice == 1); break;
    case RULE_OVERSHOOT:   rules->overshoot = (Overshoot)choice; break;
    case RULE_AGAIN:       rules->again = (RollAgain)choice; break;
    case RULE_THREE_SIXES: rules->threeSixes = (ThreeSixes)choice; break;
    case RULE_START:       rules->start = choice; break;
    case RULE_CHAIN:       rules->chain = true; break;
    case RULE_BUMP:        rules->bump = true; break;
    case RULE_PLACES:      rules->places = true; break;
    case RULE_COUNT:       return false;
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

static void writeChoice(FILE *out, RuleId rule, int choice) {
    const RuleRow *row = &chutes_RULE_TABLE[rule];
    if (choice != 0 && row->value == NULL) {
        fprintf(out, "%s\n", row->name);
    } else if (choice != 0) {
        fprintf(out, "%s %s\n", row->name, chutes_WordList_get(row->choices, choice).text);
    }
}

static void writeList(FILE *out, RuleId rule, const int *numbers, int count) {
    if (count > 0) {
        fprintf(out, "%s %d", chutes_RULE_TABLE[rule].name, numbers[0]);
        for (int i = 1; i < count; i++) {
            fprintf(out, ",%d", numbers[i]);
        }
        fputc('\n', out);
    }
}

static void writeSet(FILE *out, RuleId rule, const bool *flags, int largest) {
    int numbers[CHUTES_MAX_SQUARES + 1];
    int count = 0;
    for (int number = 0; number <= largest; number++) {
        if (flags[number]) {
            numbers[count++] = number;
        }
    }
    writeList(out, rule, numbers, count);
}

static void writeDice(FILE *out, const Rules *rules) {
    if (rules->dice != 1 || rules->sides != CHUTES_STANDARD_SIDES) {
        fprintf(out, "%s %dd%d\n", chutes_RULE_TABLE[RULE_DICE].name, rules->dice, rules->sides);
    }
}

ChutesStatus RulesText_write(FILE *out, const Rules *rules) {
    const Rules full = Rules_withDefaults(rules);
    assert((unsigned)full.weightCount <= CHUTES_MAX_SIDES);
    for (RuleId rule = 0; rule < RULE_COUNT; rule++) {
        /* clang-format off */
        switch (rule) {
        case RULE_OVERSHOOT:   writeChoice(out, rule, (int)full.overshoot); break;
        case RULE_AGAIN:       writeChoice(out, rule, (int)full.again); break;
        case RULE_THREE_SIXES: writeChoice(out, rule, (int)full.threeSixes); break;
        case RULE_DICE:        writeDice(out, &full); break;
        case RULE_WEIGHTS:     writeList(out, rule, full.weights, full.weightCount); break;
        case RULE_START:       writeChoice(out, rule, full.start); break;
        case RULE_ENTER:       writeSet(out, rule, full.enter, CHUTES_MAX_SUM); break;
        case RULE_CHAIN:       writeChoice(out, rule, full.chain); break;
        case RULE_BUMP:        writeChoice(out, rule, full.bump); break;
        case RULE_PLACES:      writeChoice(out, rule, full.places); break;
        case RULE_MISS_TURN:   writeSet(out, rule, full.missTurn, CHUTES_MAX_SQUARES); break;
        case RULE_ROLL_AGAIN:  writeSet(out, rule, full.rollAgain, CHUTES_MAX_SQUARES); break;
        case RULE_SET: case RULE_COUNT: break;
        }
        /* clang-format on */
    }
    return fflush(out) != 0 || ferror(out) ? CHUTES_WRITE_FAILED : CHUTES_OK;
}
