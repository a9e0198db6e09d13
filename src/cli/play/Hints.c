#include "Hints.h"

#include <stdio.h>

#include "house/Phrase.h"
#include "house/Referee.h"

static bool mustEnter(const Rules *rules, int square) {
    for (int sum = rules->dice; sum <= rules->dice * rules->sides; sum++) {
        if (Rules_getBlock(rules, square, sum) == CHUTES_BLOCKED_NOT_ENTERED) {
            return true;
        }
    }
    return false;
}

bool Hints_addNeed(Prose *prose, const Match *match) {
    const Rules *rules = &match->setup->rules;
    const int square = Match_getSquare(match, Match_getSeatInTurn(match));
    const int gap = rules->lastSquare - square;
    const int highest = rules->dice * rules->sides;
    const Move last = Match_getMove(match, 0);
    if (!last.rollsAgain && MoveTable_isTrap(match->setup->moves, square)) {
        Prose_add(prose, " is trapped: no roll can finish.");
    } else if (mustEnter(rules, square)) {
        Prose_add(prose, " %s", chutes_Phrase_tellEntering(rules).text);
    } else if (last.rollsAgain && chutes_Referee_forbidsSix(rules, last.rollInTurn + 1)) {
        Prose_add(prose, " %s", chutes_Phrase_warnOfPenalty(rules).text);
    } else if (gap < highest && Rules_getLanding(rules, square, highest) == rules->lastSquare) {
        Prose_add(prose, " needs %d or more to finish.", gap);
    } else if (gap >= rules->dice && gap <= highest) {
        Prose_add(prose, " needs exactly %d to finish.", gap);
    } else {
        return false;
    }
    return true;
}

void Hints_addStakes(Prose *prose, const Match *match, size_t room) {
    Move move;
    for (int i = 0, told = 0; Match_foresee(match, i, &move); i++) {
        const int sum = move.roll.sum;
        if (!Move_hasJumped(&move) || sum == told) {
            continue;
        }
        char sentence[64];
        const int length = snprintf(sentence, sizeof sentence, " A%s %d %s to %d.",
                                    chutes_Phrase_startsWithVowel(sum) ? "n" : "", sum,
                                    move.to > move.landed ? "climbs" : "slides", move.to);
        if (prose->length + (size_t)length > room) {
            return;
        }
        Prose_add(prose, "%s", sentence);
        told = sum;
    }
}
