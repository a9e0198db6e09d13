#include "Recap.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "cli/base/System.h"

enum {
    SLICE_MILLISECONDS = 8
};

static bool isRanked(const Recap *recap, int seat) {
    for (int i = 0; i < recap->ranked; i++) {
        if (recap->standings[i] == seat) {
            return true;
        }
    }
    return false;
}

static int findBestOfRest(const Recap *recap, const Match *match) {
    int best = 0;
    for (int seat = 1; seat <= match->players; seat++) {
        if (!isRanked(recap, seat) &&
            (best == 0 || Match_getSquare(match, seat) > Match_getSquare(match, best))) {
            best = seat;
        }
    }
    return best;
}

static void record(Recap *recap) {
    recap->known++;
    for (int i = 0; i < recap->ranked; i++) {
        recap->chances[i][recap->length - recap->known] =
            (float)recap->latest[recap->standings[i] - 1];
    }
}

/* Goes back past any moves for the other places, and starts the chart at the win. */
static void begin(Recap *recap, const Match *match) {
    Match_listTokens(match, recap->tokens);
    while (Match_getMove(match, recap->ago).seat != 0 &&
           Match_getMove(match, recap->ago).place != 1) {
        Match_takeBack(match, recap->ago++, recap->tokens);
    }
    const long long rolls = Match_getRolls(match);
    recap->length = (rolls < REMEMBERED_MOVES ? (int)rolls + 1 : REMEMBERED_MOVES) - recap->ago;
    const bool isKnown =
        match->players <= REMEMBERED_SEATS || !Rules_haveMarks(&match->setup->rules);
    recap->certainty = recap->length > 1 && isKnown ? CHANCES_EXACT : CHANCES_UNKNOWN;
    recap->latest[recap->standings[0] - 1] = 1;
    if (recap->length > 1) {
        record(recap);
    }
}

Recap *Recap_new(const Match *match) {
    Recap *recap = calloc(1, sizeof *recap);
    if (recap == NULL) {
        return NULL;
    }
    recap->tokens = calloc((size_t)match->players, sizeof *recap->tokens);
    recap->latest = calloc((size_t)match->players, sizeof *recap->latest);
    recap->answer = calloc((size_t)match->players, sizeof *recap->answer);
    if (recap->tokens == NULL || recap->latest == NULL || recap->answer == NULL) {
        Recap_free(recap);
        return NULL;
    }
    while (recap->ranked < RANKED_SEATS && recap->ranked < match->players) {
        const int placed = Match_getSeatInPlace(match, recap->ranked + 1);
        recap->standings[recap->ranked] = placed != 0 ? placed : findBestOfRest(recap, match);
        recap->ranked++;
    }
    begin(recap, match);
    return recap;
}

void Recap_free(Recap *recap) {
    if (recap != NULL) {
        free(recap->tokens);
        free(recap->latest);
        free(recap->answer);
        free(recap);
    }
}

static void takeAnswer(Recap *recap, const Match *match) {
    const Move move = Match_getMove(match, recap->ago - 1);
    const Swing swing = {move, recap->answer[move.seat - 1], recap->latest[move.seat - 1]};
    /* The winning roll would nearly always be the biggest, and is no news. */
    if (move.place == 0 &&
        fabs(swing.after - swing.before) > fabs(recap->swing.after - recap->swing.before)) {
        recap->swing = swing;
    }
    memcpy(recap->latest, recap->answer, (size_t)match->players * sizeof *recap->latest);
    record(recap);
}

bool Recap_advance(Recap *recap, const Match *match, Forecast *forecast) {
    const double due = System_getSeconds() + SLICE_MILLISECONDS / 1000.0;
    while (recap->certainty != CHANCES_UNKNOWN && recap->known < recap->length) {
        if (System_getSeconds() > due) {
            return true;
        }
        if (!recap->asked) {
            Match_takeBack(match, recap->ago++, recap->tokens);
            Forecast_ask(forecast, recap->tokens, Match_getMove(match, recap->ago));
        }
        const Certainty certainty = Forecast_await(forecast, SLICE_MILLISECONDS, recap->answer);
        recap->asked = certainty == CHANCES_PENDING;
        if (certainty > recap->certainty) {
            recap->certainty = certainty;
        }
        if (certainty == CHANCES_EXACT || certainty == CHANCES_ESTIMATED) {
            takeAnswer(recap, match);
        }
    }
    return false;
}
