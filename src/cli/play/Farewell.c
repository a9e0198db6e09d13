#include "Farewell.h"

#include <inttypes.h>

#include "cli/base/Numeral.h"
#include "cli/base/System.h"
#include "cli/base/TrapReport.h"

bool Farewell_addReplay(const Series *series, Prose *prose) {
    const Match *match = series->match;
    if (match->hasRealDice) {
        return false;
    }
    Prose_add(prose, "--seed %" PRIu64, match->seed);
    bool optionsEnded = false;
    bool namesComputer = false;
    const bool seatsDifferFromCommand = series->firstMember != 0 || series->saves.isResumed;
    for (int seat = 1; seatsDifferFromCommand && seat <= match->players; seat++) {
        const char *name = Match_getName(match, seat);
        Prose_add(prose, "%s", name[0] == '-' && !optionsEnded ? " -- " : " ");
        Prose_addShellWord(prose, name);
        optionsEnded = optionsEnded || name[0] == '-';
        namesComputer |= match->seats[seat - 1].isComputer;
    }
    Prose_add(prose, "%s", namesComputer ? " (and no --computer)" : "");
    return true;
}

void Farewell_noteReplay(const Series *series) {
    Prose replay = {0};
    if (Farewell_addReplay(series, &replay)) {
        Messages_note("to replay this game, give %s", Prose_get(&replay));
    }
    Prose_clear(&replay);
}

static void noteHowToGoOn(const char *which, const Match *match, const SaveFile *file) {
    if (file->path != NULL && SaveFile_isHeld(file) && !Match_isFinished(match)) {
        Prose path = {0};
        Prose_add(&path, "%s", file->path[0] == '-' ? "./" : "");
        Prose_addShellWord(&path, file->path);
        Messages_note("to go on with %s: chutes resume %s", which, Prose_get(&path));
        Prose_clear(&path);
    }
}

/* The exit status for a game that stops now, with a message if it could not finish. */
static Exit conclude(const Match *match) {
    const long long rolls = Match_getRolls(match);
    const bool isWon = Match_getSeatInPlace(match, 1) != 0;
    switch (Match_getState(match)) {
    case MATCH_ALL_TRAPPED:
        return TrapReport_fail(match->setup, isWon
                                                 ? "everyone who is left is trapped: "
                                                 : "every player is trapped, so nobody can win: ");
    case MATCH_ROLL_LIMIT:
        return Messages_fail("stopped with %s at the limit of %lld roll%s",
                             isWon ? "places still open" : "no winner", rolls,
                             Numeral_plural(rolls));
    case MATCH_BROKEN:
        return Messages_fail("%s; './run driver' shows the mistake",
                             ChutesStatus_getMessage(match->fault));
    default:
        return EXIT_DONE;
    }
}

Exit Farewell_leave(Series *series) {
    const SaveFile *file =
        series->saves.named.path != NULL ? &series->saves.named : &series->saves.own;
    Saves_write(&series->saves, series->match, true);
    Saves_noteMovedGame(&series->saves);
    if (series->saves.error != 0) {
        Messages_fail("cannot save the game to '%s': %s",
                      file->path != NULL ? file->path : "the state folder",
                      SaveFile_describeError(series->saves.error));
        noteHowToGoOn("this game", series->match, &series->saves.own);
    } else if (series->isInteractive) {
        noteHowToGoOn("this game", series->match, file);
    }
    for (const EarlierMatch *then = series->earlier; then != NULL; then = then->earlier) {
        noteHowToGoOn("an earlier game", then->match, &then->file);
    }
    if (System_wasInterrupted()) {
        return EXIT_INTERRUPTED;
    }
    const Exit outcome = conclude(series->match);
    return series->saves.error != 0 ? EXIT_FAILED : outcome;
}
