/* The contest problem's input: n, then n pairs, then two names, a line each. */
#ifndef CHUTES_JUDGE_INPUT_H
#define CHUTES_JUDGE_INPUT_H

#include <stdio.h>

#include "Input.h"
#include "chutes/GameOptions.h"

typedef struct JudgeInput {
    Input lines;   /* on failure, they say what was wrong and where */
    FILE *prompts; /* or NULL */
    char names[2][CHUTES_MAX_NAME_BYTES + 1];
} JudgeInput;

/* Adds the jumps to `board`, and waits for nothing after the second name. */
bool JudgeInput_read(JudgeInput *input, Board *board);

#endif
