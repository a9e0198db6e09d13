#include "Series.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "StateFolder.h"
#include "cli/base/Numeral.h"
#include "cli/base/System.h"
#include "cli/base/TrapReport.h"

/* ---- Saving ---- */

static bool isWorthKeeping(const Game *game) {
    return (game->hasBegun || Game_getRolls(game) > 0) && !Game_isFinished(game);
}

static int saveInOwnFile(Series *series, bool lasting) {
    if (isWorthKeeping(series->game)) {
        return SaveFile_write(&series->ownFile, series->game, lasting);
    }
    SaveFile_remove(&series->ownFile);
    return 0;
}

/* A bare `resume` must find one copy of the game, the latest. */
static int saveInNamedFile(Series *series, bool lasting) {
    SaveFile *named = &series->named;
    const int error = SaveFile_write(named, series->game, lasting);
    if (named->movedTo != NULL && (StateFolder_link(named->path, false) || series->interactive)) {
        StateFolder_link(named->movedTo, true);
    }
    if (error == 0) {
        SaveFile_remove(&series->ownFile);
        if (series->leftBehind != NULL) {
            StateFolder_link(series->leftBehind, false);
        }
        StateFolder_link(named->path,
                         (series->interactive || series->resumed) && isWorthKeeping(series->game));
    } else if (saveInOwnFile(series, lasting) == 0 && series->ownFile.lock != NULL &&
               named->lock != NULL) {
        StateFolder_link(named->path, false);
    }
    return error;
}

static void save(Series *series, bool lasting) {
    if (series->named.path != NULL) {
        series->saveError = saveInNamedFile(series, lasting);
    } else if (series->interactive) {
        series->saveError = saveInOwnFile(series, lasting);
    }
}

static void noteMovedGame(SaveFile *file) {
    if (file->movedTo != NULL) {
        Messages_note("the game that was in that file is kept as '%s'", file->movedTo);
    }
    free(file->movedTo);
    file->movedTo = NULL;
}

Exit Series_open(Series *series, const char *saveTo, const char *resumedFrom) {
    series->resumed = resumedFrom != NULL;
    series->game->hasBegun |= series->resumed;
    series->game->keepsFaces = series->interactive || saveTo != NULL;
    const char *path = saveTo == NULL && series->interactive ? resumedFrom : saveTo;
    const bool staysPut = series->resumed && path != NULL && System_isSameFile(path, resumedFrom);
    if (series->resumed && path != NULL && !staysPut && !SaveFile_isOpenElsewhere(resumedFrom)) {
        series->leftBehind = realpath(resumedFrom, NULL);
    }
    if (series->leftBehind != NULL && StateFolder_holds(series->leftBehind)) {
        SaveFile_claim(&series->ownFile, series->leftBehind, true);
    }
    series->named.keepsFinished = series->interactive;
    const int error = path != NULL ? SaveFile_claim(&series->named, path, staysPut) : 0;
    if (error != 0) {
        return Messages_fail("cannot save to '%s': %s; give --save another file", path,
                             SaveFile_describeError(error));
    }
    if (staysPut && saveTo == NULL && StateFolder_holds(series->named.path)) {
        series->ownFile = series->named;
        series->named = (SaveFile){0};
    }
    if (series->interactive) {
        save(series, false); /* which shows at once if saving fails */
        noteMovedGame(&series->named);
    }
    return EXIT_DONE;
}

/* Computers roll from the seed, and would roll the same again. So a row of them is saved once. */
Move Series_roll(Series *series, const Roll *given) {
    const bool isComputers = Game_isComputersTurn(series->game);
    const Move move = Game_roll(series->game, given);
    const bool computersGoOn =
        isComputers && Game_getState(series->game) == GAME_ON && Game_isComputersTurn(series->game);
    if (series->interactive && !series->hurries && !computersGoOn) {
        save(series, false);
    }
    return move;
}

/* ---- Going back and going on ---- */

/* Drops the game in hand for the one before it, if any. */
static void goBack(Series *series, Series *earlier) {
    Game_free(series->game);
    SaveFile_release(&series->ownFile);
    series->game = NULL;
    if (earlier != NULL) {
        series->game = earlier->game;
        series->ownFile = earlier->ownFile;
        series->firstMember = earlier->firstMember;
        series->earlier = earlier->earlier;
        free(earlier);
    }
}

void Series_clear(Series *series) {
    while (series->game != NULL) {
        goBack(series, series->earlier);
    }
    SaveFile_release(&series->named);
    free(series->leftBehind);
}

bool Series_handToComputer(Series *series) {
    if (!Game_handToComputer(series->game)) {
        return false;
    }
    save(series, false);
    return true;
}

bool Series_undo(Series *series) {
    if (!Game_undo(series->game)) {
        Series *earlier = series->earlier;
        if (series->game->rollsToUndoTo >= 0 || earlier == NULL) {
            return false;
        }
        SaveFile_remove(&series->ownFile);
        goBack(series, earlier);
    }
    save(series, false);
    return true;
}

static Game *newGameAfter(const Game *old, int shift) {
    Game *game = Game_new(old->setup, System_makeSeed());
    bool made = game != NULL;
    for (int i = 0; i < old->players && made; i++) {
        const Seat *seat = &old->seats[(i + shift) % old->players];
        made = Game_addSeat(game, seat->name, seat->isComputer);
    }
    if (!made || Game_start(game) != CHUTES_OK) {
        Game_free(game);
        return NULL;
    }
    game->keepsFaces = true;
    game->maxRolls = old->maxRolls;
    game->hasRealDice = old->hasRealDice && old->script == NULL;
    return game;
}

/* The next game will take the named file, so this one needs a file of its own: in the state folder,
 * or else beside the named one. False if the named file still holds its only copy. */
static bool vacateNamedFile(Series *series) {
    return saveInOwnFile(series, false) == 0 || series->named.lock == NULL ||
           SaveFile_handOver(&series->named, &series->ownFile) == 0;
}

bool Series_startAnother(Series *series, bool rematch) {
    const bool keepsOld = series->game->hasBegun || Game_isFinished(series->game);
    Game *game = newGameAfter(series->game, rematch);
    Series *earlier = keepsOld ? malloc(sizeof *earlier) : NULL;
    if (game == NULL || (keepsOld && (earlier == NULL || !vacateNamedFile(series)))) {
        Game_free(game);
        free(earlier);
        return false;
    }
    if (keepsOld) {
        *earlier = *series;
        series->earlier = earlier;
        series->ownFile = (SaveFile){0};
    } else {
        SaveFile_remove(&series->ownFile);
        Game_free(series->game);
    }
    series->game = game;
    series->firstMember = (series->firstMember + rematch) % game->players;
    series->hurries = false;
    save(series, false);
    return true;
}

int Series_getMember(const Series *series, int seat) {
    return (series->firstMember + seat - 1) % series->game->players;
}

int Series_countWins(const Series *series, int seat) {
    int wins = 0;
    for (const Series *then = series; then != NULL; then = then->earlier) {
        const int winner = Game_getSeatInPlace(then->game, 1);
        wins += winner != 0 && Series_getMember(then, winner) == Series_getMember(series, seat);
    }
    return wins;
}

/* ---- Leaving ---- */

bool Series_addReplay(const Series *series, Prose *prose) {
    const Game *game = series->game;
    if (game->hasRealDice) {
        return false;
    }
    Prose_add(prose, "--seed %" PRIu64, game->seed);
    bool optionsEnded = false;
    bool namesComputer = false;
    for (int seat = 1; (series->firstMember != 0 || series->resumed) && seat <= game->players;
         seat++) {
        const char *name = Game_getName(game, seat);
        Prose_add(prose, "%s", name[0] == '-' && !optionsEnded ? " -- " : " ");
        Prose_addShellWord(prose, name);
        optionsEnded = optionsEnded || name[0] == '-';
        namesComputer |= game->seats[seat - 1].isComputer;
    }
    Prose_add(prose, "%s", namesComputer ? " (and no --computer)" : "");
    return true;
}

void Series_noteReplay(const Series *series) {
    Prose replay = {0};
    if (Series_addReplay(series, &replay)) {
        Messages_note("to replay this game, give %s", Prose_get(&replay));
    }
    Prose_clear(&replay);
}

static void noteHowToGoOn(const char *which, const Game *game, const SaveFile *file) {
    if (file->lock != NULL && file->path != NULL && !Game_isFinished(game)) {
        Prose path = {0};
        Prose_add(&path, "%s", file->path[0] == '-' ? "./" : "");
        Prose_addShellWord(&path, file->path);
        Messages_note("to go on with %s: chutes resume %s", which, Prose_get(&path));
        Prose_clear(&path);
    }
}

/* The exit status for a game that stops now, with a message if it could not finish. */
static Exit conclude(const Game *game) {
    const long long rolls = Game_getRolls(game);
    const bool isWon = Game_getSeatInPlace(game, 1) != 0;
    switch (Game_getState(game)) {
    case GAME_ALL_TRAPPED:
        return TrapReport_fail(game->setup, isWon ? "everyone who is left is trapped: "
                                                  : "every player is trapped, so nobody can win: ");
    case GAME_ROLL_LIMIT:
        return Messages_fail("stopped with %s at the limit of %lld roll%s",
                             isWon ? "places still open" : "no winner", rolls,
                             Numeral_plural(rolls));
    case GAME_BROKEN:
        return Messages_fail("%s; './run driver' shows the mistake",
                             ChutesStatus_getMessage(game->fault));
    default:
        return EXIT_DONE;
    }
}

Exit Series_leave(Series *series) {
    const SaveFile *file = series->named.path != NULL ? &series->named : &series->ownFile;
    save(series, true);
    noteMovedGame(&series->named);
    if (series->saveError != 0) {
        Messages_fail("cannot save the game to '%s': %s",
                      file->path != NULL ? file->path : "the state folder",
                      SaveFile_describeError(series->saveError));
        noteHowToGoOn("this game", series->game, &series->ownFile);
    } else if (series->interactive) {
        noteHowToGoOn("this game", series->game, file);
    }
    for (const Series *then = series->earlier; then != NULL; then = then->earlier) {
        noteHowToGoOn("an earlier game", then->game, &then->ownFile);
    }
    if (System_wasInterrupted()) {
        return EXIT_INTERRUPTED;
    }
    const Exit outcome = conclude(series->game);
    return series->saveError != 0 && !series->interactive ? EXIT_FAILED : outcome;
}
