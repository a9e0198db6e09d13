/* Plays a session line by line: moves on standard output, and questions on standard error. */
#ifndef CHUTES_PLAIN_GAME_H
#define CHUTES_PLAIN_GAME_H

#include "chutes/Transcript.h"
#include "cli/match/Session.h"

Exit PlainGame_play(Session *session, Wording wording, bool json);

#endif
