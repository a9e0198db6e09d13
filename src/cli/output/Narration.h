/* Plays a match line by line on standard output. */
#ifndef CHUTES_NARRATION_H
#define CHUTES_NARRATION_H

#include "chutes/Transcript.h"
#include "cli/Match.h"

typedef struct Narration {
    Wording wording;
    bool json;
    bool waitsForEnter; /* before each roll */
} Narration;

Exit Narration_play(Match *match, Narration narration);

/* The sentences of the transcript for one move. */
void Narration_writeMove(FILE *out, const Match *match, const Move *move, Wording wording);

/* The closing lines: who won, or where everyone stands. */
void Narration_printResult(const Match *match, Wording wording);

#endif
