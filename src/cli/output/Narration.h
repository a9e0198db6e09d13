/* A match in sentences, and in JSON. */
#ifndef CHUTES_NARRATION_H
#define CHUTES_NARRATION_H

#include "Prose.h"
#include "chutes/Transcript.h"
#include "cli/match/Match.h"

void Narration_printMoveAsJson(const Move *move);
void Narration_printResultAsJson(const Match *match);

/* The sentences of the transcript for one move. */
void Narration_writeMove(FILE *out, const Match *match, const Move *move, Wording wording);

/* The closing lines: who won, or where everyone stands. */
void Narration_printResult(const Match *match, Wording wording);

/* Adds the transcript's sentence for what a house rule did to a move, if one did anything. */
void Narration_addRuling(Prose *prose, const Match *match, const Move *move, const char *name);

/* Adds what follows the name of the player in turn, such as " needs exactly 3 to finish.", and
 * returns whether there was anything to say. */
bool Narration_addNeed(Prose *prose, const Match *match);

#endif
