#include "PlainGame.h"

#include <string.h>

#include "Digits.h"
#include "System.h"
#include "Words.h"
#include "cli/match/Forecast.h"
#include "cli/output/Narration.h"
#include "cli/output/Numeral.h"
#include "cli/output/Prose.h"

enum {
    PATIENCE_FOR_ODDS = 5000 /* milliseconds */
};

typedef struct PlainGame {
    Session *session;
    Match *match;
    Words words;
    Roll faces;     /* given so far, for the next roll */
    bool hasPerson; /* who is asked again after a bad face */
    bool automatic;
    int reportedError;
    Forecast *forecast;
} PlainGame;

typedef enum Answer {
    ANSWER_NONE,
    ANSWER_ROLL,
    ANSWER_QUIT,
    ANSWER_FAILED
} Answer;

/* ---- Words ---- */

static void printHelp(const Match *match) {
    puts(match->record.hasRealDice && match->script == NULL
             ? "Type the face of each die, then Enter."
             : "Enter rolls, and auto plays to the end.");
    puts("odds tells each player's square and chance.\n"
         "undo takes back the last roll by a person.\n"
         "quit saves the game and leaves.");
    Setting_printRules(match->setting);
}

static void printOdds(PlainGame *game) {
    const Match *match = game->match;
    int positions[CHUTES_MAX_PLAYERS];
    double chances[CHUTES_MAX_PLAYERS];
    for (int seat = 1; seat <= match->players; seat++) {
        positions[seat - 1] = Match_getPosition(match, seat);
    }
    Certainty certainty = CHANCES_UNKNOWN;
    if (Match_getSeatInPlace(match, 1) == 0) {
        game->forecast = game->forecast != NULL
                             ? game->forecast
                             : Forecast_new(match->setting->moves, match->players);
        Forecast_ask(game->forecast, positions, Match_getMove(match, 0));
        certainty = Forecast_await(game->forecast, PATIENCE_FOR_ODDS, chances);
    }
    for (int seat = 1; seat <= match->players; seat++) {
        printf("%s is at square %d", Match_getName(match, seat), positions[seat - 1]);
        if (certainty == CHANCES_EXACT || certainty == CHANCES_ESTIMATED) {
            printf(", with a %s chance to win",
                   Numeral_chance(chances[seat - 1], certainty == CHANCES_ESTIMATED).text);
        }
        puts(".");
    }
}

static void undo(PlainGame *game) {
    if (!Session_undo(game->session)) {
        puts("There is no roll to take back.");
        return;
    }
    const int seat = Match_getSeatInTurn(game->match);
    printf("%s's roll is taken back, to square %d.\n", Match_getName(game->match, seat),
           Match_getPosition(game->match, seat));
}

/* The whole word, or its first letter. */
static bool says(const Words *words, const char *word) {
    return strcmp(words->text, word) == 0 || (words->text[0] == word[0] && words->text[1] == '\0');
}

static Answer obey(PlainGame *game) {
    Words *words = &game->words;
    Words_skipLine(words);
    game->faces.count = 0;
    if (says(words, "quit") || strcmp(words->text, "exit") == 0) {
        return ANSWER_QUIT;
    }
    if (says(words, "help") || says(words, "?")) {
        printHelp(game->match);
    } else if (says(words, "odds") || says(words, "positions")) {
        printOdds(game);
    } else if (says(words, "undo")) {
        undo(game);
    } else if (says(words, "auto") && !Match_needsFaces(game->match)) {
        game->automatic = true;
        return ANSWER_ROLL;
    } else {
        Messages_note("'%s' means nothing here, so it is no roll; try help", words->text);
    }
    return ANSWER_NONE;
}

/* ---- Faces ---- */

static Answer takeFace(PlainGame *game) {
    const Rules *rules = &game->match->setting->rules;
    const char *text =
        game->words.text + (strncmp(game->words.text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0);
    uint64_t face = 0;
    const bool isOnDie =
        Digits_read(&text, &face) && *text == '\0' && face >= 1 && face <= (uint64_t)rules->sides;
    if (isOnDie && Rules_getWeight(rules, (int)face) > 0) {
        game->faces.faces[game->faces.count++] = (int)face;
        return game->faces.count == rules->dice ? ANSWER_ROLL : ANSWER_NONE;
    }
    char cause[128];
    snprintf(cause, sizeof cause,
             isOnDie ? "'%s' has a weight of 0, so it cannot come up"
                     : "'%s' is not a face from 1 to %d",
             game->words.text, rules->sides);
    if (!game->hasPerson) {
        Messages_failAt("<stdin>", game->words.line, cause);
        return ANSWER_FAILED;
    }
    Messages_note("%s; give the roll again", cause);
    Words_skipLine(&game->words);
    game->faces.count = 0;
    return ANSWER_NONE;
}

/* ---- Turns ---- */

static void prompt(const PlainGame *game) {
    const Match *match = game->match;
    const char *name = Match_getName(match, Match_getSeatInTurn(match));
    const int missing = match->setting->rules.dice - game->faces.count;
    Prose need = {0};
    if (Narration_addNeed(&need, match)) {
        fprintf(stderr, "%s%s\n", name, Prose_get(&need));
    }
    Prose_clear(&need);
    if (!Match_needsFaces(match)) {
        fprintf(stderr, "%s: Enter rolls (or help, odds, undo, auto, quit) ", name);
    } else {
        fprintf(stderr, "%s: type %d %sface%s%s ", name, missing,
                game->faces.count > 0 ? "more " : "", Numeral_plural(missing),
                game->session->interactive ? " (or help, odds, undo, quit)" : ":");
    }
}

static Answer ask(PlainGame *game) {
    const bool takesWords = game->session->interactive;
    const bool needsFaces = Match_needsFaces(game->match);
    fflush(stdout);
    const bool prompts = (takesWords || game->hasPerson) && !Words_areLeft(&game->words);
    if (prompts) {
        prompt(game);
    }
    const bool heard = Words_next(&game->words);
    if (prompts && (!heard || !game->hasPerson)) {
        fputc('\n', stderr);
    }
    const char first = game->words.text[0];
    if (!heard && game->faces.count > 0 && !game->hasPerson && !System_wasInterrupted()) {
        Messages_failAt("<stdin>", game->words.line, "the faces end in the middle of a roll");
        return ANSWER_FAILED;
    }
    if (!heard || first == '\0') {
        return !heard ? ANSWER_QUIT : needsFaces ? ANSWER_NONE : ANSWER_ROLL;
    }
    return takesWords && !(needsFaces && first >= '0' && first <= '9') ? obey(game)
                                                                       : takeFace(game);
}

static Answer awaitRoll(PlainGame *game) {
    const bool waits =
        Match_needsFaces(game->match) ||
        (game->session->interactive && !game->automatic && !Match_isComputersTurn(game->match));
    Answer answer = waits ? ANSWER_NONE : ANSWER_ROLL;
    game->faces.count = 0;
    while (answer == ANSWER_NONE) {
        answer = ask(game);
    }
    return answer;
}

/* Playing to the end takes no time, so it is saved only where it stops. */
static void save(PlainGame *game) {
    Session *session = game->session;
    if (session->interactive && !game->automatic) {
        Session_save(session, false);
        if (session->saveError != 0 && session->saveError != game->reportedError) {
            Messages_note("the game cannot be saved (%s), but it goes on",
                          strerror(session->saveError));
        }
        game->reportedError = session->saveError;
    }
}

Exit PlainGame_play(Session *session, Wording wording, bool json) {
    Match *match = Session_getMatch(session);
    PlainGame game = {.session = session, .match = match, .hasPerson = System_isTerminal(stdin)};
    Answer answer = ANSWER_ROLL;
    System_catchSignals(match->keepsFaces);
    if (session->resumed && session->interactive) {
        printOdds(&game);
    }
    while (Match_getState(match) == MATCH_ON && !ferror(stdout) && !System_wasInterrupted() &&
           (answer = awaitRoll(&game)) == ANSWER_ROLL) {
        const Move move = Match_roll(match, Match_needsFaces(match) ? &game.faces : NULL);
        save(&game);
        if (json) {
            Narration_printMoveAsJson(&move);
        } else {
            Narration_writeMove(stdout, match, &move, wording);
        }
    }
    if (json) {
        Narration_printResultAsJson(match);
    } else {
        Narration_printResult(match, wording);
    }
    Forecast_free(game.forecast);
    const Exit outcome = Session_leave(session);
    return answer == ANSWER_FAILED ? EXIT_FAILED : outcome;
}
