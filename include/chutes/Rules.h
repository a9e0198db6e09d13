/* House rules, and what they say about a single roll.
 *
 * NULL, or a Rules of all zeros, means the rules of the assignment. */
#ifndef CHUTES_RULES_H
#define CHUTES_RULES_H

#include <stdbool.h>

#include "chutes/Board.h"
#include "chutes/Move.h"
#include "chutes/course/ChutesStatus.h"

#ifdef __cplusplus
extern "C" {
#endif

#define CHUTES_STANDARD_SIDES 6
#define CHUTES_MAX_SIDES 100
#define CHUTES_MAX_SUM 300 /* of the most dice with the most sides */
#define CHUTES_MAX_TOTAL_WEIGHT 100
#define CHUTES_MAX_BUMP_PLAYERS 32

extern const char CHUTES_BAD_OPTION[];
extern const char CHUTES_BAD_DICE[];
extern const char CHUTES_DICE_TOO_LARGE[];
extern const char CHUTES_SIX_NEEDS_ONE_DIE[];
extern const char CHUTES_DOUBLES_NEED_TWO_DICE[];
extern const char CHUTES_BAD_WEIGHTS[];
extern const char CHUTES_WEIGHTS_NEED_SIDES[];
extern const char CHUTES_BAD_ENTER_SUM[];
extern const char CHUTES_ENTER_NEEDS_START_0[];
extern const char CHUTES_PENALTY_NEEDS_AGAIN[];
extern const char CHUTES_BAD_MARK[];
extern const char CHUTES_MARK_WITH_PENALTY[];

/* What a roll past the last square does. */
typedef enum Overshoot {
    CHUTES_OVERSHOOT_STAY,
    CHUTES_OVERSHOOT_WIN,
    CHUTES_OVERSHOOT_BOUNCE
} Overshoot;

/* What earns another roll in the same turn. */
typedef enum RollAgain {
    CHUTES_AGAIN_NEVER,
    CHUTES_AGAIN_SIX,    /* a single die shows its top face */
    CHUTES_AGAIN_DOUBLES /* two or more dice all match */
} RollAgain;

typedef struct Rules {
    Overshoot overshoot;
    RollAgain again;
    int dice;       /* 1 to CHUTES_MAX_DICE; 0 means 1 */
    int sides;      /* 2 to CHUTES_MAX_SIDES; 0 means 6, or weightCount if that is set */
    int start;      /* the square where tokens begin: 0 or 1 */
    bool chain;     /* a jump that ends where another starts goes on along it */
    int lastSquare; /* 0 means 100. Not an option: a game overwrites it from its board */

    ThreeSixes threeSixes;

    /* A loaded die has a weight for each of its sides. In lowest terms they add up to
     * CHUTES_MAX_TOTAL_WEIGHT at most, and at least two are above 0. */
    int weightCount; /* 0 for a fair die */
    int weights[CHUTES_MAX_SIDES];

    bool enter[CHUTES_MAX_SUM + 1]; /* if any is set, only those sums move a token off square 0 */
    bool bump;   /* a token that comes to rest on another's square sends that one to the start */
    bool places; /* after a win, play goes on until one player is left */

    /* By square: what happens to a token that lands, and comes to rest there after any jump. */
    bool missTurn[CHUTES_MAX_SQUARES + 1];  /* its turn ends, and its next passes with no roll */
    bool rollAgain[CHUTES_MAX_SQUARES + 1]; /* it rolls once more in the same turn */
} Rules;

/* The same rules with each default written out. */
Rules Rules_withDefaults(const Rules *rules);

/* Whether they are the assignment's rules, on a board of any size. */
bool Rules_areDefault(const Rules *rules);

/* Whether any square is one to miss a turn or to roll again. */
bool Rules_haveMarks(const Rules *rules);

/* Writes out the defaults, takes the last square from `board`, puts weights in lowest terms, and
 * checks that the rules make sense together and on that board. */
ChutesStatus Rules_fitToBoard(Rules *rules, const Board *board);

/* Why a square may not have the mark that the rules give it, in a few words; or NULL. */
const char *Rules_checkMark(const Rules *rules, const Board *board, int square);

/* Whether a roll of `steps` from `from` cannot be played, and why not. A blocked token has not
 * landed, so it takes no jump. */
MoveBlock Rules_getBlock(const Rules *rules, int from, int steps);

/* The square where that roll leaves the token, before any jump. */
int Rules_getLanding(const Rules *rules, int from, int steps);

bool Rules_earnsAnotherRoll(const Rules *rules, const Roll *roll);

/* 1 for each face of a fair die, and 0 for a face that cannot come up. */
int Rules_getWeight(const Rules *rules, int face);

#ifdef __cplusplus
}
#endif

#endif
