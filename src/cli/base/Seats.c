#include "Seats.h"

#include "Numeral.h"
#include "SetupCheck.h"
#include "TrapReport.h"
#include "chutes/GameOptions.h"

static Exit readSquares(Seats *seats, const Arguments *arguments, const Setup *setup) {
    const int players = seats->count;
    const Exit outcome = Arguments_getList(arguments, OPTION_AT, 0, setup->rules.lastSquare - 1,
                                           &seats->squares, &seats->count);
    if (outcome != EXIT_DONE) {
        return outcome;
    }
    if (seats->count > CHUTES_MAX_PLAYERS) {
        return Messages_failUsage("--at has %d squares: %s", seats->count,
                                  ChutesStatus_getMessage(CHUTES_TOO_MANY_PLAYERS));
    }
    if (Arguments_has(arguments, OPTION_PLAYERS) && players != seats->count) {
        return Messages_failUsage("--at has %d square%s, but --players says %d; drop --players",
                                  seats->count, Numeral_plural(seats->count), players);
    }
    return EXIT_DONE;
}

Exit Seats_read(Seats *seats, const Arguments *arguments, const Setup *setup) {
    *seats = (Seats){.count = 2};
    if (!Arguments_getInt(arguments, OPTION_PLAYERS, 1, CHUTES_MAX_PLAYERS, &seats->count)) {
        return EXIT_USAGE;
    }
    const Exit outcome =
        Arguments_has(arguments, OPTION_AT) ? readSquares(seats, arguments, setup) : EXIT_DONE;
    return outcome == EXIT_DONE ? SetupCheck_players(setup, seats->count) : outcome;
}

Exit Seats_checkFinish(const Seats *seats, const Setup *setup) {
    const Exit outcome = TrapReport_refuse(setup);
    for (int i = 0; outcome == EXIT_DONE && seats->squares != NULL && i < seats->count; i++) {
        if (!MoveTable_isSafe(setup->moves, seats->squares[i])) {
            return Messages_fail(
                "--at: a token on square %d might never finish, because it is in a "
                "trap or can reach one",
                seats->squares[i]);
        }
    }
    return outcome;
}
