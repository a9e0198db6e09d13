#include "chutes/course/ChutesStatus.h"

#include <stddef.h>

static const char *const MESSAGES[] = {
    [CHUTES_OK] = "no error",
    [CHUTES_OUT_OF_MEMORY] = "out of memory",
    [CHUTES_INDEX_OUT_OF_BOUNDS] = "index out of bounds",
    [CHUTES_QUEUE_EMPTY] = "the queue is empty",
    [CHUTES_BAD_PLAYER_COUNT] = "a game has 1 to 10000 players",
    [CHUTES_WRITE_FAILED] = "the output could not be written",

    /* The assignment uses none of the rest. */
    [CHUTES_GAME_OVER] = "the game is over",
    [CHUTES_ROLL_LIMIT] = "nobody won within the limit on rolls",
    [CHUTES_BAD_BOARD_SIZE] = "a board has 4 to 1000 squares",
    [CHUTES_BAD_JUMP_START] = "a jump must start between square 1 and the last square but one",
    [CHUTES_BAD_JUMP_END] = "a jump must end between square 0 and the last square",
    [CHUTES_JUMP_TO_ITSELF] = "a jump must end on another square",
    [CHUTES_JUMP_CONFLICT] = "another jump already starts on that square",
    [CHUTES_JUMP_LOOP] = "the jumps form a loop",
    [CHUTES_BAD_OPTION] = "an option is out of range",
    [CHUTES_BAD_DICE] = "a roll takes 1 to 3 dice of 2 to 100 sides",
    [CHUTES_DICE_TOO_LARGE] = "the highest roll exceeds the size of the board",
    [CHUTES_SIX_NEEDS_ONE_DIE] = "rolling again on a six needs a single die",
    [CHUTES_DOUBLES_NEED_TWO_DICE] = "rolling again on doubles needs two dice or more",
    [CHUTES_BAD_FACE] = "a script needs one face or more, all of them on the die",
    [CHUTES_BAD_NAME_LENGTH] = "a name is 1 to 100 bytes long",
    [CHUTES_CONTROL_IN_NAME] = "a name may not hold control characters",
    [CHUTES_READ_FAILED] = "the input could not be read",
    [CHUTES_BAD_BOARD_FILE] = "the file does not describe a board",
    [CHUTES_UNKNOWN_BOARD] = "no built-in board has that name",
    [CHUTES_MAY_NEVER_FINISH] = "a token might never reach the last square",
    [CHUTES_FIGURE_TOO_LARGE] = "a figure is too large for a double",
    [CHUTES_TOO_COSTLY] = "games on this board are too long for that",
    [CHUTES_NO_THREAD] = "no thread could be started",
    [CHUTES_STOPPED] = "the work was interrupted",
    [CHUTES_UNKNOWN_RULE] = "no rule has that name",
    [CHUTES_BAD_WEIGHTS] =
        "two weights must be above 0, and in lowest terms all add up to 100 at most",
    [CHUTES_WEIGHTS_NEED_SIDES] = "a loaded die needs one weight for each of its sides",
    [CHUTES_BAD_ENTER_SUM] = "a sum to enter with must be one that the dice can show",
    [CHUTES_ENTER_NEEDS_START_0] = "entering needs tokens to start on square 0",
    [CHUTES_PENALTY_NEEDS_AGAIN] = "a penalty for three sixes needs a rule for rolling again",
    [CHUTES_TOO_MANY_TO_BUMP] = "bumping allows 32 players at most",
    [CHUTES_TOKENS_MEET] = "tokens that meet can be placed in too many ways to work out",
    [CHUTES_TOO_MANY_JUMPS] = "the jumps do not fit on the board",
    [CHUTES_BAD_MARK] = "a marked square must be short of the last, with no jump and no other mark",
    [CHUTES_MARK_WITH_PENALTY] = "squares to roll again do not go with a penalty for three sixes",
    [CHUTES_BAD_TEXT] = "a text must be UTF-8, up to 200 bytes, with no control characters",
};

const char *ChutesStatus_getMessage(ChutesStatus status) {
    const size_t index = (size_t)status;
    return index < sizeof MESSAGES / sizeof MESSAGES[0] ? MESSAGES[index] : "unknown status";
}
