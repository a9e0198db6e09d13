/* A game as text: its setup, its seats and the faces thrown. Playing them again gives everything
 * else, so no state is stored twice. docs/saved-games.md has the format. */
#ifndef CHUTES_SAVED_GAME_H
#define CHUTES_SAVED_GAME_H

#include <stdio.h>

#include "Match.h"
#include "cli/base/Input.h"

/* Returns the game, which borrows the setup; or NULL, with the cause and the line in `input`.
 * Clear the setup in any case. */
Match *SavedGame_read(FILE *in, Setup *setup, Input *input);

/* Flushes the stream. On false, errno says why. */
bool SavedGame_write(FILE *out, const Match *match);

/* The hash that the last line of a saved game holds. */
uint32_t SavedGame_hash(const char *text);

#endif
