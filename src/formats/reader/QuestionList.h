/* A list of questions as a teacher saves it. It is read right, or refused. */
#ifndef CHUTES_QUESTION_LIST_H
#define CHUTES_QUESTION_LIST_H

#include "chutes/BoardFile.h"

typedef struct QuestionList {
    char *questions[CHUTES_MAX_SQUARES];
    char *answers[CHUTES_MAX_SQUARES]; /* NULL where there is none */
    int count;
} QuestionList;

/* The list must start as all zeros, and be cleared in any case. It fails, and writes its message,
 * as BoardFile_read does. The options must have a name and a stream for messages. */
ChutesStatus chutes_QuestionList_read(QuestionList *questions, FILE *in,
                                      const BoardFileOptions *options);

void chutes_QuestionList_clear(QuestionList *questions);

#endif
