/* A game in sentences, and in JSON. */
#ifndef CHUTES_NARRATION_H
#define CHUTES_NARRATION_H

#include "Game.h"
#include "chutes/Transcript.h"
#include "cli/base/Prose.h"

void Narration_printMoveAsJson(const Game *game, const Move *move);
void Narration_printResultAsJson(const Game *game);

/* The sentences of the transcript for one move. */
void Narration_writeMove(FILE *out, const Game *game, const Move *move, Wording wording);

/* The closing lines: who won, or where everyone stands. */
void Narration_printResult(const Game *game, Wording wording);

/* Adds the transcript's sentence for what a house rule did to a move, without the mover's name.
 * Returns whether one did anything. */
bool Narration_addRuling(Prose *prose, const Game *game, const Move *move);

/* Adds what follows the name of the player in turn, such as " needs exactly 3 to finish.", and
 * returns whether there was anything to say. */
bool Narration_addNeed(Prose *prose, const Game *game);

/* Adds a sentence such as " A 3 climbs to 84." for each jump within reach of the player in turn,
 * for as long as the whole text stays within `room` bytes. */
void Narration_addStakes(Prose *prose, const Game *game, size_t room);

#endif
