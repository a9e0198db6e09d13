/* The contest problem's input: n, then n pairs, then two names, a line each. */
#ifndef CHUTES_JUDGE_INPUT_H
#define CHUTES_JUDGE_INPUT_H

#include <stdbool.h>
#include <stdio.h>

#include "chutes/GameOptions.h"

typedef struct JudgeInput {
    char names[2][CHUTES_MAX_NAME_BYTES + 1];
    int line; /* where reading stopped */
    char error[200];
} JudgeInput;

/* Adds the jumps to `board`, and reads nothing after the second name. `prompts` may be NULL.
 * On false, `line` and `error` say what was wrong. */
bool JudgeInput_read(JudgeInput *input, GameBoard *board, FILE *in, FILE *prompts);

#endif
