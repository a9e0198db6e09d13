/* Plays a series line by line: moves on standard output, and questions on standard error. */
#ifndef CHUTES_PLAIN_H
#define CHUTES_PLAIN_H

#include "chutes/Transcript.h"
#include "cli/play/Series.h"

Exit Plain_play(Series *series, Wording wording, bool json);

#endif
