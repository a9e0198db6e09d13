/* The players of `analyze` and `simulate`: --players and --at. */
#ifndef CHUTES_SEATS_H
#define CHUTES_SEATS_H

#include "Arguments.h"
#include "Setup.h"

typedef struct Seats {
    int count;
    int *squares; /* NULL without --at; the caller frees them in any case */
} Seats;

Exit Seats_read(Seats *seats, const Arguments *arguments, const Setup *setup);

/* Refuses a board or a square from which a token might never finish. */
Exit Seats_checkFinish(const Seats *seats, const Setup *setup);

#endif
