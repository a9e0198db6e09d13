/* A game as text: its setup, its seats and the faces thrown. Playing them again gives everything
 * else, so no state is stored twice. docs/saved-games.md has the format. */
#ifndef CHUTES_SAVED_GAME_H
#define CHUTES_SAVED_GAME_H

#include <stdio.h>

#include "Game.h"
#include "cli/base/Input.h"

/* Returns the game, which borrows the setup; or NULL, with the cause and the line in `input`.
 * Clear the setup in any case. */
Game *SavedGame_read(FILE *in, Setup *setup, Input *input);

/* Flushes the stream. On false, errno says why. */
bool SavedGame_write(FILE *out, const Game *game);

#endif
