/* A game for programs to read: an object for each roll, and one for the result. */
#ifndef CHUTES_JSON_LINES_H
#define CHUTES_JSON_LINES_H

#include "cli/play/Match.h"

void JsonLines_printMove(const Match *match, const Move *move);
void JsonLines_printResult(const Match *match);

#endif
