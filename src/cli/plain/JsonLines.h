/* A game for programs to read: an object for each roll, and one for the result. */
#ifndef CHUTES_JSON_LINES_H
#define CHUTES_JSON_LINES_H

#include "cli/play/Game.h"

void JsonLines_printMove(const Game *game, const Move *move);
void JsonLines_printResult(const Game *game);

#endif
