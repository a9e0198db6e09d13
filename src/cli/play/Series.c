#include "Series.h"

#include <stdlib.h>

#include "cli/base/System.h"

static void save(Series *series) {
    Saves_write(&series->saves, series->match, false);
}

void Series_begin(Series *series) {
    series->match->hasBegun |= series->saves.isResumed;
    series->match->keepsFaces = series->isInteractive || series->saves.named.path != NULL;
    if (series->isInteractive) {
        save(series); /* which shows at once if saving fails */
        Saves_noteMovedGame(&series->saves);
    }
}

/* Drops the match in hand for the one before it. */
static void goBack(Series *series) {
    EarlierMatch *earlier = series->earlier;
    Match_free(series->match);
    SaveFile_release(&series->saves.own);
    series->match = earlier->match;
    series->saves.own = earlier->file;
    series->firstMember = earlier->firstMember;
    series->earlier = earlier->earlier;
    free(earlier);
}

void Series_clear(Series *series) {
    while (series->earlier != NULL) {
        goBack(series);
    }
    Match_free(series->match);
    Saves_release(&series->saves);
}

/* Computers roll from the seed, and would roll the same again. So a row of them is saved once. */
Move Series_roll(Series *series, const Roll *given) {
    const bool isComputers = Match_isComputersTurn(series->match);
    const Move move = Match_roll(series->match, given);
    const bool computersGoOn = isComputers && Match_getState(series->match) == MATCH_ON &&
                               Match_isComputersTurn(series->match);
    if (series->isInteractive && !series->hurries && !computersGoOn) {
        save(series);
    }
    return move;
}

bool Series_handToComputer(Series *series) {
    if (!Match_handToComputer(series->match)) {
        return false;
    }
    save(series);
    return true;
}

bool Series_undo(Series *series) {
    if (!Match_undo(series->match)) {
        if (series->match->rollsToUndoTo >= 0 || series->earlier == NULL) {
            return false;
        }
        SaveFile_remove(&series->saves.own);
        goBack(series);
    }
    save(series);
    return true;
}

static Match *newMatchAfter(const Match *old, int shift) {
    Match *match = Match_new(old->setup, System_makeSeed());
    bool made = match != NULL;
    for (int i = 0; i < old->players && made; i++) {
        const Seat *seat = &old->seats[(i + shift) % old->players];
        made = Match_addSeat(match, seat->name, seat->isComputer);
    }
    if (!made || Match_start(match) != CHUTES_OK) {
        Match_free(match);
        return NULL;
    }
    match->keepsFaces = true;
    match->maxRolls = old->maxRolls;
    match->hasRealDice = old->hasRealDice && old->script == NULL;
    return match;
}

/* A match in which no person has rolled is dropped. False if any other cannot be kept. */
static bool putAside(Series *series) {
    if (!series->match->hasBegun && !Match_isFinished(series->match)) {
        SaveFile_remove(&series->saves.own);
        Match_free(series->match);
        return true;
    }
    EarlierMatch *earlier = malloc(sizeof *earlier);
    if (earlier == NULL || !Saves_putAside(&series->saves, series->match)) {
        free(earlier);
        return false;
    }
    *earlier =
        (EarlierMatch){series->match, series->saves.own, series->firstMember, series->earlier};
    series->earlier = earlier;
    series->saves.own = (SaveFile){0};
    return true;
}

bool Series_startAnother(Series *series, bool isRematch) {
    const int shift = isRematch ? 1 : 0;
    Match *match = newMatchAfter(series->match, shift);
    if (match == NULL || !putAside(series)) {
        Match_free(match);
        return false;
    }
    series->match = match;
    series->firstMember = (series->firstMember + shift) % match->players;
    series->hurries = false;
    save(series);
    return true;
}

int Series_getMember(const Series *series, int seat) {
    return (series->firstMember + seat - 1) % series->match->players;
}

static bool wasWonBy(const Match *match, int firstMember, int member) {
    const int winner = Match_getSeatInPlace(match, 1);
    return winner != 0 && (firstMember + winner - 1) % match->players == member;
}

int Series_countWins(const Series *series, int seat) {
    const int member = Series_getMember(series, seat);
    int wins = wasWonBy(series->match, series->firstMember, member);
    for (const EarlierMatch *then = series->earlier; then != NULL; then = then->earlier) {
        wins += wasWonBy(then->match, then->firstMember, member);
    }
    return wins;
}
