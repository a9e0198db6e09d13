/* What stands for exceptions: every function that can fail returns one of these.
 *
 * Unless a function says otherwise, a failed call leaves its object as it was. A failed
 * constructor stores NULL. A pointer may be NULL only where its function says so. */
#ifndef CHUTES_COURSE_STATUS_H
#define CHUTES_COURSE_STATUS_H

#ifdef __cplusplus
extern "C" {
#endif

/* A code keeps its number for good, so new ones go at the end. */
typedef enum ChutesStatus {
    /* The assignment needs these six. */
    CHUTES_OK,
    CHUTES_OUT_OF_MEMORY,
    CHUTES_INDEX_OUT_OF_BOUNDS,
    CHUTES_QUEUE_EMPTY,
    CHUTES_BAD_PLAYER_COUNT = 18,
    CHUTES_WRITE_FAILED = 22,

    /* The rest are for the library that is built on the five classes. */
    CHUTES_GAME_OVER = 4,
    CHUTES_ROLL_LIMIT,
    CHUTES_BAD_BOARD_SIZE,
    CHUTES_BAD_JUMP_START,
    CHUTES_BAD_JUMP_END,
    CHUTES_JUMP_TO_ITSELF,
    CHUTES_JUMP_CONFLICT,
    CHUTES_JUMP_LOOP,
    CHUTES_BAD_OPTION,
    CHUTES_BAD_DICE,
    CHUTES_DICE_TOO_LARGE,
    CHUTES_SIX_NEEDS_ONE_DIE,
    CHUTES_DOUBLES_NEED_TWO_DICE,
    CHUTES_BAD_FACE,
    CHUTES_BAD_NAME_LENGTH = 19,
    CHUTES_CONTROL_IN_NAME,
    CHUTES_READ_FAILED,
    CHUTES_BAD_BOARD_FILE = 23,
    CHUTES_UNKNOWN_BOARD,
    CHUTES_MAY_NEVER_FINISH,
    CHUTES_FIGURE_TOO_LARGE,
    CHUTES_TOO_COSTLY,
    CHUTES_NO_THREAD,
    CHUTES_STOPPED,
    CHUTES_UNKNOWN_RULE,
    CHUTES_BAD_WEIGHTS,
    CHUTES_WEIGHTS_NEED_SIDES,
    CHUTES_BAD_ENTER_SUM,
    CHUTES_ENTER_NEEDS_START_0,
    CHUTES_PENALTY_NEEDS_AGAIN,
    CHUTES_TOO_MANY_TO_BUMP,
    CHUTES_TOKENS_MEET,
    CHUTES_TOO_MANY_JUMPS,
    CHUTES_BAD_MARK,
    CHUTES_MARK_WITH_PENALTY,
    CHUTES_BAD_TEXT
} ChutesStatus;

/* The cause in a few lower-case words, such as "index out of bounds". Never NULL. */
const char *ChutesStatus_getMessage(ChutesStatus status);

#ifdef __cplusplus
}
#endif

#endif
