#include "Sitting.h"

#include <limits.h>
#include <stdlib.h>

#include "cli/PlainGame.h"
#include "cli/System.h"
#include "cli/output/TrapReport.h"
#include "cli/tui/Tui.h"

/* The caller frees the faces in any case. */
static Exit readScript(Match *match, const Arguments *arguments, int **faces) {
    const Rules *rules = &match->setting->rules;
    const Exit outcome =
        Arguments_getList(arguments, OPTION_ROLLS, 1, rules->sides, faces, &match->scriptLength);
    match->script = *faces;
    for (int i = 0; outcome == EXIT_DONE && i < match->scriptLength; i++) {
        if (Rules_getWeight(rules, match->script[i]) == 0) {
            return Messages_failUsage(
                "--rolls: item %d is a %d, whose weight is 0; change it, or --weights", i + 1,
                match->script[i]);
        }
    }
    if (outcome == EXIT_DONE && match->scriptLength % rules->dice != 0) {
        return Messages_failUsage(
            "--rolls ends in the middle of a roll: each takes %d faces, and the list has %d",
            rules->dice, match->scriptLength);
    }
    return outcome;
}

static Exit readDice(Match *match, const Arguments *arguments, int **faces) {
    uint64_t maxRolls = 0;
    if (!Arguments_getNumber(arguments, OPTION_MAX_ROLLS, 1, LLONG_MAX, &maxRolls)) {
        return EXIT_USAGE;
    }
    match->maxRolls = (long long)maxRolls;
    if (!Arguments_has(arguments, OPTION_ROLLS)) {
        return EXIT_DONE;
    }
    match->record.hasRealDice = true;
    return Arguments_isStdin(arguments, OPTION_ROLLS) ? EXIT_DONE
                                                      : readScript(match, arguments, faces);
}

static Exit chooseFile(Session *session, const char *resumedFrom, const Arguments *arguments) {
    const char *path = arguments->values[OPTION_SAVE];
    if (path != NULL) {
        return path[0] != '\0' ? SaveFile_claim(&session->named, path)
                               : Messages_failUsage("--save needs a file name");
    }
    if (resumedFrom == NULL || !session->interactive) {
        return EXIT_DONE;
    }
    const Exit outcome = SaveFile_claim(&session->named, resumedFrom);
    if (outcome == EXIT_DONE && SaveFile_isAutomatic(&session->named)) {
        session->bout->file = session->named;
        session->named = (SaveFile){0};
    }
    return outcome;
}

static Exit play(Session *session, const Arguments *arguments) {
    Exit outcome = EXIT_DONE;
    if (session->interactive && !Arguments_has(arguments, OPTION_PLAIN) &&
        Tui_play(session, &outcome)) {
        return outcome;
    }
    TrapReport_note(Session_getMatch(session)->setting); /* the table has a warning of its own */
    if (!Arguments_has(arguments, OPTION_SEED) && !session->resumed) {
        Session_noteReplay(session);
    }
    return PlainGame_play(session, CHUTES_WORDING_CHUTES, Arguments_has(arguments, OPTION_JSON));
}

static bool isInteractive(const Arguments *arguments) {
    const bool atTerminal = System_isTerminal(stdin) && System_isTerminal(stdout);
    return (atTerminal || Arguments_has(arguments, OPTION_PLAIN)) &&
           !Arguments_has(arguments, OPTION_JSON) && !Arguments_has(arguments, OPTION_AUTO);
}

Exit Sitting_play(const Setting *setting, Record *record, const char *resumedFrom,
                  const Arguments *arguments) {
    Session session = {.interactive = isInteractive(arguments), .resumed = resumedFrom != NULL};
    Match *match = Session_begin(&session);
    if (match == NULL) {
        return Messages_check(CHUTES_OUT_OF_MEMORY);
    }
    match->setting = setting;
    match->keepsFaces = session.interactive || Arguments_has(arguments, OPTION_SAVE);
    match->record = *record;
    *record = (Record){0};
    int *faces = NULL;
    Exit outcome = readDice(match, arguments, &faces);
    if (outcome == EXIT_DONE && !MoveTable_isWinnable(setting->moves)) {
        outcome = TrapReport_fail(setting, "");
    }
    if (outcome == EXIT_DONE) {
        outcome = chooseFile(&session, resumedFrom, arguments);
    }
    if (outcome == EXIT_DONE) {
        outcome = Messages_check(Match_open(match));
    }
    /* Repeating last night's command must not lose last night's game. */
    if (outcome == EXIT_DONE && session.interactive && !session.resumed) {
        outcome = SaveFile_setAside(&session.named);
    }
    if (outcome == EXIT_DONE) {
        if (session.interactive) {
            Session_save(&session, false); /* which shows at once if saving fails */
        }
        outcome = play(&session, arguments);
    }
    Session_clear(&session);
    free(faces);
    return outcome;
}
