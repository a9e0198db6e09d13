#include "Phrase.h"

#include <assert.h>
#include <stdio.h>

bool chutes_Phrase_startsWithVowel(int number) {
    return number == 8 || number == 11 || number == 18 || number / 10 == 8;
}

/* What "three sixes" counts with other dice. */
static const char *nameSix(int dice, int topFace) {
    static const char *const THROWS[] = {"six", "double", "triple"};
    assert(dice >= 1 && dice <= CHUTES_MAX_DICE);
    return dice == 1 && topFace != 6 ? "top face" : THROWS[dice - 1];
}

Phrase chutes_Phrase_tellPenalty(const Move *move) {
    Phrase phrase;
    snprintf(phrase.text, sizeof phrase.text, "rolled %d, a third %s in a row, and %s square %d.",
             move->roll.sum, nameSix(move->roll.count, move->roll.sum),
             move->to == move->from ? "stays at" : "goes back to", move->to);
    return phrase;
}

Phrase chutes_Phrase_tellEntering(const Rules *rules) {
    Phrase phrase;
    size_t used = 0;
    for (int sum = 0; sum <= CHUTES_MAX_SUM; sum++) {
        if (rules->enter[sum]) {
            used += (size_t)snprintf(phrase.text + used, sizeof phrase.text - used, "%s %s %d ",
                                     used == 0 ? "needs" : "or",
                                     chutes_Phrase_startsWithVowel(sum) ? "an" : "a", sum);
        }
    }
    snprintf(phrase.text + used, sizeof phrase.text - used, "to start.");
    return phrase;
}

Phrase chutes_Phrase_tellPlace(int place) {
    static const char *const ORDINALS[] = {"first", "second", "third",   "fourth",
                                           "fifth", "sixth",  "seventh", "eighth"};
    Phrase phrase;
    if (place <= (int)(sizeof ORDINALS / sizeof ORDINALS[0])) {
        snprintf(phrase.text, sizeof phrase.text, "finished %s.", ORDINALS[place - 1]);
    } else {
        snprintf(phrase.text, sizeof phrase.text, "finished in place %d.", place);
    }
    return phrase;
}

Phrase chutes_Phrase_tellMark(const Move *move) {
    return move->missesTurn ? (Phrase){"misses the next turn."} : (Phrase){"gets to roll again."};
}

Phrase chutes_Phrase_warnOfPenalty(const Rules *rules) {
    Phrase phrase;
    snprintf(phrase.text, sizeof phrase.text, "must not throw a third %s.",
             nameSix(rules->dice, rules->sides));
    return phrase;
}

Phrase chutes_Phrase_tellBump(const char *name, const Rules *rules) {
    Phrase phrase;
    snprintf(phrase.text, sizeof phrase.text, "Bump! %s is sent home to square %d.", name,
             rules->start);
    return phrase;
}
