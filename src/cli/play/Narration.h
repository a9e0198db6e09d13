/* A game in sentences, on standard output. */
#ifndef CHUTES_NARRATION_H
#define CHUTES_NARRATION_H

#include "Match.h"
#include "chutes/Transcript.h"

void Narration_printMove(const Match *match, const Move *move, Wording wording);

/* The closing lines: who won, or where everyone stands. */
void Narration_printResult(const Match *match, Wording wording);

#endif
