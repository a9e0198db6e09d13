#include "chutes/Rules.h"

#include <stddef.h>
#include <string.h>

#include "LoadedDie.h"
#include "chutes/JumpChain.h"

const char CHUTES_BAD_OPTION[] = "an option is out of range";
const char CHUTES_BAD_DICE[] = "a roll takes 1 to 3 dice of 2 to 100 sides";
const char CHUTES_DICE_TOO_LARGE[] = "the highest roll exceeds the size of the board";
const char CHUTES_SIX_NEEDS_ONE_DIE[] = "rolling again on a six needs a single die";
const char CHUTES_DOUBLES_NEED_TWO_DICE[] = "rolling again on doubles needs two dice or more";
const char CHUTES_BAD_WEIGHTS[] =
    "two weights must be above 0, and in lowest terms all add up to 100 at most";
const char CHUTES_WEIGHTS_NEED_SIDES[] = "a loaded die needs one weight for each of its sides";
const char CHUTES_BAD_ENTER_SUM[] = "a sum to enter with must be one that the dice can show";
const char CHUTES_ENTER_NEEDS_START_0[] = "entering needs tokens to start on square 0";
const char CHUTES_PENALTY_NEEDS_AGAIN[] =
    "a penalty for three sixes needs a rule for rolling again";
const char CHUTES_BAD_MARK[] =
    "a marked square must be short of the last, with no jump and no other mark";
const char CHUTES_MARK_WITH_PENALTY[] =
    "squares to roll again do not go with a penalty for three sixes";

/* ---- Defaults and checks ---- */

static const Rules *orAssignment(const Rules *rules) {
    static const Rules ASSIGNMENT = {0};
    return rules != NULL ? rules : &ASSIGNMENT;
}

static int sidesOf(const Rules *rules) {
    if (rules->sides != 0) {
        return rules->sides;
    }
    return rules->weightCount != 0 ? rules->weightCount : CHUTES_STANDARD_SIDES;
}

static int lastSquareOf(const Rules *rules) {
    return rules->lastSquare != 0 ? rules->lastSquare : CHUTES_CLASSIC_SQUARES;
}

Rules Rules_withDefaults(const Rules *rules) {
    Rules full = *orAssignment(rules);
    if (full.dice == 0) {
        full.dice = 1;
    }
    full.sides = sidesOf(&full);
    full.lastSquare = lastSquareOf(&full);
    return full;
}

bool Rules_haveMarks(const Rules *rules) {
    return memchr(rules->missTurn, true, sizeof rules->missTurn) != NULL ||
           memchr(rules->rollAgain, true, sizeof rules->rollAgain) != NULL;
}

bool Rules_areDefault(const Rules *rules) {
    const Rules full = Rules_withDefaults(rules);
    const bool hasPlainDie =
        full.dice == 1 && full.sides == CHUTES_STANDARD_SIDES && full.weightCount == 0;
    const bool startsPlainly =
        full.start == 0 && memchr(full.enter, true, sizeof full.enter) == NULL;
    return hasPlainDie && startsPlainly && full.overshoot == CHUTES_OVERSHOOT_STAY &&
           full.again == CHUTES_AGAIN_NEVER && full.threeSixes == CHUTES_SIXES_PLAY &&
           !full.chain && !full.bump && !full.places && !Rules_haveMarks(&full);
}

static int greatestCommonDivisor(int a, int b) {
    while (b != 0) {
        const int remainder = a % b;
        a = b;
        b = remainder;
    }
    return a;
}

bool chutes_Rules_reduceWeights(Rules *rules) {
    int divisor = 0;
    int faces = 0;
    for (int i = 0; i < rules->weightCount; i++) {
        if (rules->weights[i] < 0) {
            return false;
        }
        divisor = greatestCommonDivisor(rules->weights[i], divisor);
        faces += rules->weights[i] > 0;
    }
    long long total = 0;
    for (int i = 0; i < rules->weightCount && divisor > 0; i++) {
        rules->weights[i] /= divisor;
        total += rules->weights[i];
    }
    return faces >= 2 && total <= CHUTES_MAX_TOTAL_WEIGHT;
}

/* Equal weights are a fair die, and are dropped. */
static ChutesStatus fitWeights(Rules *rules) {
    if (rules->weightCount == 0) {
        return CHUTES_OK;
    }
    if (rules->weightCount != rules->sides) {
        return CHUTES_WEIGHTS_NEED_SIDES;
    }
    if (!chutes_Rules_reduceWeights(rules)) {
        return CHUTES_BAD_WEIGHTS;
    }
    bool isFair = true;
    for (int i = 0; i < rules->weightCount; i++) {
        isFair = isFair && rules->weights[i] == 1;
    }
    if (isFair) {
        rules->weightCount = 0;
    }
    return CHUTES_OK;
}

static ChutesStatus checkEnter(const Rules *rules) {
    for (int sum = 0; sum <= CHUTES_MAX_SUM; sum++) {
        if (rules->enter[sum] && rules->start != 0) {
            return CHUTES_ENTER_NEEDS_START_0;
        }
        if (rules->enter[sum] && (sum < rules->dice || sum > rules->dice * rules->sides)) {
            return CHUTES_BAD_ENTER_SUM;
        }
    }
    return CHUTES_OK;
}

const char *Rules_checkMark(const Rules *rules, const Board *board, int square) {
    if (!rules->missTurn[square] && !rules->rollAgain[square]) {
        return NULL;
    }
    if (square < 1 || square >= Board_getLastSquare(board)) {
        return "it is not between the start and the last square";
    }
    if (Board_getDestination(board, square) != square) {
        return "a jump starts there";
    }
    return rules->missTurn[square] && rules->rollAgain[square] ? "it is in both lists" : NULL;
}

static ChutesStatus checkMarks(const Rules *rules, const Board *board) {
    for (int square = 0; square <= CHUTES_MAX_SQUARES; square++) {
        if (Rules_checkMark(rules, board, square) != NULL) {
            return CHUTES_BAD_MARK;
        }
        if (rules->rollAgain[square] && rules->threeSixes != CHUTES_SIXES_PLAY) {
            return CHUTES_MARK_WITH_PENALTY;
        }
    }
    return CHUTES_OK;
}

static ChutesStatus checkRules(const Rules *rules) {
    if ((unsigned)rules->overshoot > CHUTES_OVERSHOOT_BOUNCE ||
        (unsigned)rules->again > CHUTES_AGAIN_DOUBLES ||
        (unsigned)rules->threeSixes > CHUTES_SIXES_RESTART || rules->start < 0 ||
        rules->start > 1) {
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
    if (rules->again == CHUTES_AGAIN_NEVER && rules->threeSixes != CHUTES_SIXES_PLAY) {
        return CHUTES_PENALTY_NEEDS_AGAIN;
    }
    return rules->dice * rules->sides > rules->lastSquare ? CHUTES_DICE_TOO_LARGE : CHUTES_OK;
}

ChutesStatus Rules_fitToBoard(Rules *rules, const Board *board) {
    Rules fitted = Rules_withDefaults(rules);
    fitted.lastSquare = Board_getLastSquare(board);
    ChutesStatus status = checkRules(&fitted);
    if (status == CHUTES_OK) {
        status = fitWeights(&fitted);
    }
    if (status == CHUTES_OK) {
        status = checkEnter(&fitted);
    }
    if (status == CHUTES_OK) {
        status = checkMarks(&fitted, board);
    }
    if (status == CHUTES_OK && fitted.chain && JumpChain_findLoop(board) != 0) {
        status = CHUTES_JUMP_LOOP;
    }
    if (status == CHUTES_OK) {
        *rules = fitted;
    }
    return status;
}

/* ---- What a roll does ---- */

static bool isKeptOut(const Rules *rules, int from, int steps) {
    bool hasList = false;
    for (int sum = 0; from == 0 && sum <= CHUTES_MAX_SUM; sum++) {
        if (rules->enter[sum] && sum == steps) {
            return false;
        }
        hasList = hasList || rules->enter[sum];
    }
    return hasList;
}

MoveBlock Rules_getBlock(const Rules *rules, int from, int steps) {
    rules = orAssignment(rules);
    if (isKeptOut(rules, from, steps)) {
        return CHUTES_BLOCKED_NOT_ENTERED;
    }
    if (rules->overshoot == CHUTES_OVERSHOOT_STAY && steps > lastSquareOf(rules) - from) {
        return CHUTES_BLOCKED_TOO_HIGH;
    }
    return CHUTES_NOT_BLOCKED;
}

int Rules_getLanding(const Rules *rules, int from, int steps) {
    rules = orAssignment(rules);
    if (Rules_getBlock(rules, from, steps) != CHUTES_NOT_BLOCKED) {
        return from;
    }
    const int last = lastSquareOf(rules);
    const long long excess = (long long)from + steps - last;
    if (excess <= 0) {
        return from + steps;
    }
    if (rules->overshoot == CHUTES_OVERSHOOT_WIN) {
        return last;
    }
    return excess < last ? last - (int)excess : 0; /* a bounce stops at 0 */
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
    switch (orAssignment(rules)->again) {
    case CHUTES_AGAIN_SIX:
        return allFacesShow(roll, sidesOf(rules));
    case CHUTES_AGAIN_DOUBLES:
        return allFacesShow(roll, roll->faces[0]);
    default:
        return false;
    }
}

int Rules_getWeight(const Rules *rules, int face) {
    rules = orAssignment(rules);
    if (face < 1 || face > sidesOf(rules)) {
        return 0;
    }
    return face <= rules->weightCount ? rules->weights[face - 1] : 1;
}
