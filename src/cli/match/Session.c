#include "Session.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "cli/System.h"
#include "cli/output/Prose.h"

Match *Session_begin(Session *session) {
    session->bout = calloc(1, sizeof *session->bout);
    return session->bout != NULL ? &session->bout->match : NULL;
}

/* Returns the earlier one. */
static Bout *freeBout(Bout *bout) {
    Bout *earlier = bout->earlier;
    Match_clear(&bout->match);
    SaveFile_release(&bout->file);
    free(bout);
    return earlier;
}

void Session_clear(Session *session) {
    while (session->bout != NULL) {
        session->bout = freeBout(session->bout);
    }
    SaveFile_release(&session->named);
}

/* ---- Saving ---- */

static bool hasBegun(const Match *match) {
    return match->rollsToUndoTo >= 0;
}

static bool isWorthKeeping(const Match *match) {
    return Match_getRolls(match) > 0 && !Match_isFinished(match);
}

static int saveInStateFolder(Bout *bout, bool lasting) {
    if (isWorthKeeping(&bout->match)) {
        return SaveFile_write(&bout->file, &bout->match, lasting);
    }
    SaveFile_remove(&bout->file);
    return 0;
}

void Session_save(Session *session, bool lasting) {
    Bout *bout = session->bout;
    if (session->named.path != NULL) {
        session->saveError = SaveFile_write(&session->named, &bout->match, lasting);
        if (session->saveError == 0) {
            SaveFile_remove(&bout->file);
            SaveFile_point(&session->named, session->interactive && isWorthKeeping(&bout->match));
        }
    } else if (session->interactive) {
        session->saveError = saveInStateFolder(bout, lasting);
    }
}

/* ---- Going back and going on ---- */

bool Session_undo(Session *session) {
    Bout *bout = session->bout;
    if (!hasBegun(&bout->match) && bout->earlier != NULL) {
        SaveFile_remove(&bout->file);
        session->bout = freeBout(bout);
    } else if (!Match_undo(&bout->match)) {
        return false;
    }
    Session_save(session, false);
    return true;
}

static Bout *newBout(Bout *old, int shift) {
    Bout *bout = calloc(1, sizeof *bout);
    if (bout == NULL) {
        return NULL;
    }
    const Match *before = &old->match;
    Match *match = &bout->match;
    bout->firstMember = (old->firstMember + shift) % before->players;
    match->setting = before->setting;
    match->keepsFaces = true;
    match->maxRolls = before->maxRolls;
    match->record = (Record){.seed = System_makeSeed(),
                             .hasRealDice = before->record.hasRealDice && before->script == NULL};
    bool made = true;
    for (int i = 0; i < before->players && made; i++) {
        const Seat *seat = &before->record.seats[(i + shift) % before->players];
        made = Record_addSeat(&match->record, seat->name, seat->isComputer);
    }
    return made && Match_open(match) == CHUTES_OK ? bout : freeBout(bout);
}

bool Session_startAnother(Session *session, bool rematch) {
    Bout *old = session->bout;
    Bout *bout = newBout(old, rematch);
    if (bout == NULL) {
        return false;
    }
    if (hasBegun(&old->match) || Match_isFinished(&old->match)) {
        /* The new match will take the named file, so the old one needs its own. */
        session->saveError = saveInStateFolder(old, false);
        bout->earlier = old;
    } else {
        SaveFile_remove(&old->file);
        bout->earlier = freeBout(old);
    }
    session->bout = bout;
    return true;
}

int Session_getMember(const Session *session, int seat) {
    return (session->bout->firstMember + seat - 1) % session->bout->match.players;
}

int Session_countWins(const Session *session, int seat) {
    int wins = 0;
    for (const Bout *bout = session->bout; bout != NULL; bout = bout->earlier) {
        const int winner = Match_getSeatInPlace(&bout->match, 1);
        wins += winner != 0 && (bout->firstMember + winner - 1) % bout->match.players ==
                                   Session_getMember(session, seat);
    }
    return wins;
}

/* ---- Leaving ---- */

bool Session_addReplay(const Session *session, Prose *prose) {
    const Match *match = Session_getMatch(session);
    if (match->record.hasRealDice) {
        return false;
    }
    Prose_add(prose, "--seed %" PRIu64, match->record.seed);
    bool optionsEnded = false;
    bool namesComputer = false;
    for (int seat = 1;
         (session->bout->firstMember != 0 || session->resumed) && seat <= match->players; seat++) {
        const char *name = Match_getName(match, seat);
        Prose_add(prose, "%s", name[0] == '-' && !optionsEnded ? " -- " : " ");
        Prose_addShellWord(prose, name);
        optionsEnded = optionsEnded || name[0] == '-';
        namesComputer |= match->record.seats[seat - 1].isComputer;
    }
    Prose_add(prose, "%s", namesComputer ? " (and no --computer)" : "");
    return true;
}

void Session_noteReplay(const Session *session) {
    Prose replay = {0};
    if (Session_addReplay(session, &replay)) {
        Messages_note("to replay this game, give %s", Prose_get(&replay));
    }
    Prose_clear(&replay);
}

static void noteHowToGoOn(const char *which, const Match *match, const SaveFile *file) {
    if (file->lock != NULL && !Match_isFinished(match)) {
        Prose path = {0};
        Prose_add(&path, "%s", file->path[0] == '-' ? "./" : "");
        Prose_addShellWord(&path, file->path);
        Messages_note("to go on with %s: chutes resume %s", which, Prose_get(&path));
        Prose_clear(&path);
    }
}

Exit Session_leave(Session *session) {
    const Bout *bout = session->bout;
    const SaveFile *file = session->named.path != NULL ? &session->named : &bout->file;
    Session_save(session, true);
    if (session->saveError != 0) {
        Messages_fail("cannot save the game to '%s': %s",
                      file->path != NULL ? file->path : "the state folder",
                      strerror(session->saveError));
    } else if (session->interactive) {
        noteHowToGoOn("this game", &bout->match, file);
    }
    for (const Bout *left = bout->earlier; left != NULL; left = left->earlier) {
        noteHowToGoOn("an earlier game", &left->match, &left->file);
    }
    if (System_wasInterrupted()) {
        return EXIT_INTERRUPTED;
    }
    const Exit outcome = Match_conclude(&bout->match);
    return session->saveError != 0 && !session->interactive ? EXIT_FAILED : outcome;
}
