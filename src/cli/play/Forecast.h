/* Everyone's chance of winning a game under way. It is worked out on another thread, so that no key
 * waits for it: exactly where that is cheap, and otherwise from simulated games. */
#ifndef CHUTES_FORECAST_H
#define CHUTES_FORECAST_H

#include "chutes/Move.h"
#include "chutes/MoveTable.h"

typedef struct Forecast Forecast;

typedef enum Certainty {
    CHANCES_PENDING,
    CHANCES_EXACT,
    CHANCES_ESTIMATED,
    CHANCES_UNKNOWN /* even an estimate would take too long */
} Certainty;

/* Borrows the table. NULL, for want of memory or a thread, is a forecast that knows nothing. */
Forecast *Forecast_new(const MoveTable *moves, int players);
void Forecast_free(Forecast *forecast);

/* Replaces any earlier question. `last` is the latest move, or all zeros. Nobody may have won. */
void Forecast_ask(Forecast *forecast, const Token *tokens, Move last);

/* Waits for the answer, for that long at most. Stores chances[seat - 1] if it is known. */
Certainty Forecast_await(Forecast *forecast, int milliseconds, double *chances);

#endif
