/* The rules in words for people. */
#include "chutes/RulesText.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "formats/text/LikePrintf.h"
#include "house/Phrase.h"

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
