#include "chutes/Rules.h"

#include "Private.h"
#include "chutes/Die.h"
#include "chutes/JumpChain.h"

Rules Rules_withDefaults(const Rules *rules) {
    Rules full = rules != NULL ? *rules : (Rules){0};
    full.dice = full.dice != 0 ? full.dice : 1;
    full.sides = full.sides != 0 ? full.sides : CHUTES_STANDARD_SIDES;
    full.lastSquare = full.lastSquare != 0 ? full.lastSquare : BOARD_SIZE - 1;
    return full;
}

static ChutesStatus checkRules(const Rules *rules) {
    if ((unsigned)rules->overshoot > CHUTES_OVERSHOOT_BOUNCE ||
        (unsigned)rules->again > CHUTES_AGAIN_DOUBLES || rules->start < 0 || rules->start > 1) {
        return CHUTES_BAD_OPTION;
    }
    if (rules->dice < 1 || rules->dice > CHUTES_MAX_DICE || rules->sides < 2 ||
        rules->sides > CHUTES_MAX_SIDES) {
        return CHUTES_BAD_DICE;
    }
    if (rules->again == CHUTES_AGAIN_SIX && rules->dice > 1) {
        return CHUTES_SIX_NEEDS_ONE_DIE;
    }
    if (rules->again == CHUTES_AGAIN_DOUBLES && rules->dice == 1) {
        return CHUTES_DOUBLES_NEED_TWO_DICE;
    }
    return rules->dice * rules->sides > rules->lastSquare ? CHUTES_DICE_TOO_LARGE : CHUTES_OK;
}

ChutesStatus Rules_fitToBoard(Rules *rules, const GameBoard *board) {
    Rules fitted = Rules_withDefaults(rules);
    fitted.lastSquare = GameBoard_getLastSquare(board);
    const ChutesStatus status = checkRules(&fitted);
    if (status != CHUTES_OK) {
        return status;
    }
    if (fitted.chain && JumpChain_findLoop(board) != 0) {
        return CHUTES_JUMP_LOOP;
    }
    *rules = fitted;
    return CHUTES_OK;
}

long long chutes_Rules_adjustTarget(const Rules *rules, int from, long long target) {
    (void)from;
    const long long excess = target - rules->lastSquare;
    if (excess <= 0 || rules->overshoot == CHUTES_OVERSHOOT_STAY) {
        return target;
    }
    if (rules->overshoot == CHUTES_OVERSHOOT_WIN) {
        return rules->lastSquare;
    }
    return excess < rules->lastSquare ? rules->lastSquare - excess : 0; /* a bounce stops at 0 */
}

/* Player_rollDieAndMove makes the same comparison, and PlayerTest holds the two equal. */
MoveBlock Rules_getBlock(const Rules *rules, int from, int steps) {
    const Rules full = Rules_withDefaults(rules);
    return chutes_Rules_adjustTarget(&full, from, (long long)from + steps) <= full.lastSquare
               ? CHUTES_NOT_BLOCKED
               : CHUTES_BLOCKED_TOO_HIGH;
}

bool Rules_isBlocked(const Rules *rules, int from, int steps) {
    return Rules_getBlock(rules, from, steps) != CHUTES_NOT_BLOCKED;
}

int Rules_getLanding(const Rules *rules, int from, int steps) {
    const Rules full = Rules_withDefaults(rules);
    return Rules_isBlocked(&full, from, steps)
               ? from
               : (int)chutes_Rules_adjustTarget(&full, from, (long long)from + steps);
}

static bool allFacesShow(const Roll *roll, int face) {
    for (int i = 0; i < roll->count; i++) {
        if (roll->faces[i] != face) {
            return false;
        }
    }
    return true;
}

bool Rules_earnsAnotherRoll(const Rules *rules, const Roll *roll) {
    const Rules full = Rules_withDefaults(rules);
    switch (full.again) {
    case CHUTES_AGAIN_SIX:
        return allFacesShow(roll, full.sides);
    case CHUTES_AGAIN_DOUBLES:
        return allFacesShow(roll, roll->faces[0]);
    default:
        return false;
    }
}
