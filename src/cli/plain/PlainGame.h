/* Plays a series line by line: moves on standard output, and questions on standard error. */
#ifndef CHUTES_PLAIN_GAME_H
#define CHUTES_PLAIN_GAME_H

#include "chutes/Transcript.h"
#include "cli/play/Series.h"

Exit PlainGame_play(Series *series, Wording wording, bool json);

#endif
