/* A game in sentences, on standard output. */
#ifndef CHUTES_NARRATION_H
#define CHUTES_NARRATION_H

#include "Game.h"
#include "chutes/Transcript.h"

void Narration_printMove(const Game *game, const Move *move, Wording wording);

/* The closing lines: who won, or where everyone stands. */
void Narration_printResult(const Game *game, Wording wording);

#endif
