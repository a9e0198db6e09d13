#include "PlainGame.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "JsonLines.h"
#include "cli/base/Digits.h"
#include "cli/base/Input.h"
#include "cli/base/Numeral.h"
#include "cli/base/Prose.h"
#include "cli/base/System.h"
#include "cli/play/Forecast.h"
#include "cli/play/Hints.h"
#include "cli/play/Narration.h"

enum {
    LONGEST_QUOTE = 20,
    PATIENCE_FOR_ODDS = 5000 /* milliseconds */
};

typedef struct PlainGame {
    Series *series;
    Input input;
    Roll faces;     /* given so far, for the next roll */
    bool hasPerson; /* who is asked again after a bad face */
    bool knowsWords;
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

static void printHelp(const Game *game) {
    puts(game->hasRealDice && game->script == NULL
             ? "Type the face of each die, then Enter."
             : "Enter rolls, as does roll, and auto plays to the end.");
    puts("jumps tells the ladders and chutes within reach.\n"
         "odds tells each player's square and chance.\n"
         "undo takes back the last roll by a person.\n"
         "quit saves the game and leaves.");
    Setup_printRules(game->setup);
}

static void printOdds(PlainGame *plain) {
    const Game *game = plain->series->game;
    Token tokens[CHUTES_MAX_PLAYERS];
    double chances[CHUTES_MAX_PLAYERS];
    Game_listTokens(game, tokens);
    Certainty certainty = CHANCES_UNKNOWN;
    if (Game_getSeatInPlace(game, 1) == 0) {
        if (plain->forecast == NULL) {
            plain->forecast = Forecast_new(game->setup->moves, game->players);
        }
        Forecast_ask(plain->forecast, tokens, Game_getMove(game, 0));
        certainty = Forecast_await(plain->forecast, PATIENCE_FOR_ODDS, chances);
    }
    for (int seat = 1; seat <= game->players; seat++) {
        printf("%s is at square %d%s", Game_getName(game, seat), Game_getSquare(game, seat),
               tokens[seat - 1].missesTurn ? " and has a turn to miss" : "");
        if (certainty == CHANCES_EXACT || certainty == CHANCES_ESTIMATED) {
            printf(", with a %s chance to win",
                   Numeral_chance(chances[seat - 1], certainty == CHANCES_ESTIMATED).text);
        }
        puts(".");
    }
}

static void printJumps(const Game *game) {
    const int seat = Game_getSeatInTurn(game);
    Prose stakes = {0};
    Hints_addStakes(&stakes, game, SIZE_MAX);
    printf("%s is at square %d.%s\n", Game_getName(game, seat), Game_getSquare(game, seat),
           stakes.length > 0 ? Prose_get(&stakes) : " No ladder or chute is within reach.");
    Prose_clear(&stakes);
}

static void undo(PlainGame *plain) {
    if (!Series_undo(plain->series)) {
        puts("There is no roll to take back.");
        return;
    }
    const int seat = Game_getSeatInTurn(plain->series->game);
    printf("%s's roll is taken back, to square %d.\n", Game_getName(plain->series->game, seat),
           Game_getSquare(plain->series->game, seat));
}

/* The whole word, or its first letter. */
static bool says(const Input *input, const char *word) {
    return strcasecmp(input->text, word) == 0 ||
           (strncasecmp(input->text, word, 1) == 0 && input->text[1] == '\0');
}

static Answer obey(PlainGame *plain) {
    Input *input = &plain->input;
    Input_skipLine(input);
    plain->faces.count = 0;
    if (says(input, "quit") || strcasecmp(input->text, "exit") == 0) {
        return ANSWER_QUIT;
    }
    if (says(input, "help") || says(input, "?")) {
        printHelp(plain->series->game);
    } else if (says(input, "odds") || says(input, "positions")) {
        printOdds(plain);
    } else if (says(input, "jumps")) {
        printJumps(plain->series->game);
    } else if (says(input, "roll") && !Game_needsFaces(plain->series->game)) {
        return ANSWER_ROLL;
    } else if (says(input, "undo")) {
        undo(plain);
    } else if (says(input, "auto") && !Game_needsFaces(plain->series->game)) {
        plain->series->hurries = true;
        return ANSWER_ROLL;
    } else {
        Messages_note("'%.*s' means nothing here, so it is no roll; try help", LONGEST_QUOTE,
                      input->text);
    }
    return ANSWER_NONE;
}

/* ---- Faces ---- */

static Answer takeFace(PlainGame *plain) {
    const Rules *rules = &plain->series->game->setup->rules;
    Input *input = &plain->input;
    const char *text = input->text;
    uint64_t face = 0;
    if (!Digits_read(&text, &face) || *text != '\0' || face < 1 || face > (uint64_t)rules->sides) {
        Input_fail(input, "'%.*s%s' is not a face from 1 to %d", LONGEST_QUOTE, input->text,
                   strlen(input->text) > LONGEST_QUOTE ? "..." : "", rules->sides);
    } else if (Rules_getWeight(rules, (int)face) == 0) {
        Input_fail(input, "'%d' has a weight of 0, so it cannot come up", (int)face);
    } else {
        plain->faces.faces[plain->faces.count++] = (int)face;
        return plain->faces.count == rules->dice ? ANSWER_ROLL : ANSWER_NONE;
    }
    return ANSWER_FAILED;
}

/* ---- Turns ---- */

static void prompt(PlainGame *plain) {
    const Game *game = plain->series->game;
    const char *name = Game_getName(game, Game_getSeatInTurn(game));
    const int missing = game->setup->rules.dice - plain->faces.count;
    Prose need = {0};
    if (Hints_addNeed(&need, game)) {
        fprintf(stderr, "%s%s\n", name, Prose_get(&need));
    }
    Prose_clear(&need);
    if (plain->series->interactive && !plain->knowsWords) {
        fprintf(stderr, "You can also type jumps, odds, undo, %shelp or quit.\n",
                Game_needsFaces(game) ? "" : "auto, ");
        plain->knowsWords = true;
    }
    if (!Game_needsFaces(game)) {
        fprintf(stderr, "%s: Enter rolls ", name);
    } else {
        fprintf(stderr, "%s: type %d %sface%s: ", name, missing,
                plain->faces.count > 0 ? "more " : "", Numeral_plural(missing));
    }
}

static Answer ask(PlainGame *plain) {
    const bool takesWords = plain->series->interactive;
    const bool needsFaces = Game_needsFaces(plain->series->game);
    fflush(stdout);
    const bool prompts = (takesWords || plain->hasPerson) && !Input_hasWord(&plain->input);
    if (prompts) {
        prompt(plain);
    }
    const bool heard = Input_readWord(&plain->input);
    if (prompts && (!heard || !plain->hasPerson)) {
        fputc('\n', stderr);
    }
    const unsigned char first = (unsigned char)plain->input.text[0];
    if (!heard && plain->faces.count > 0 && !plain->hasPerson && !System_wasInterrupted()) {
        Input_fail(&plain->input, "the faces end in the middle of a roll");
    }
    if (!heard) {
        return plain->input.error[0] != '\0' ? ANSWER_FAILED : ANSWER_QUIT;
    }
    if (first == '\0') {
        return needsFaces ? ANSWER_NONE : ANSWER_ROLL;
    }
    return takesWords && !(needsFaces && isdigit(first)) ? obey(plain) : takeFace(plain);
}

/* A person is asked again, and a pipe is not. */
static Answer reportMistake(PlainGame *plain) {
    Input *input = &plain->input;
    if (!plain->hasPerson || input->ended) {
        Messages_failAt("<stdin>", input->line, input->error);
        return ANSWER_FAILED;
    }
    Messages_note("%s; give the roll again", input->error);
    input->error[0] = '\0';
    Input_skipLine(input);
    plain->faces.count = 0;
    return ANSWER_NONE;
}

static Answer awaitRoll(PlainGame *plain) {
    const bool waits = Game_needsFaces(plain->series->game) ||
                       (plain->series->interactive && !plain->series->hurries &&
                        !Game_isComputersTurn(plain->series->game));
    Answer answer = waits ? ANSWER_NONE : ANSWER_ROLL;
    plain->faces.count = 0;
    while (answer == ANSWER_NONE) {
        answer = ask(plain);
        if (answer == ANSWER_FAILED) {
            answer = reportMistake(plain);
        }
    }
    return answer;
}

static void noteSaveError(PlainGame *plain) {
    const int error = plain->series->saveError;
    if (error != 0 && error != plain->reportedError) {
        Messages_note("the game cannot be saved (%s), but it goes on",
                      SaveFile_describeError(error));
    }
    plain->reportedError = error;
}

static Answer playGame(PlainGame *plain, Wording wording, bool json) {
    Series *series = plain->series;
    Answer answer = ANSWER_ROLL;
    while (Game_getState(series->game) == GAME_ON && !ferror(stdout) && !System_wasInterrupted() &&
           (answer = awaitRoll(plain)) == ANSWER_ROLL) {
        const Move move = Series_roll(series, Game_needsFaces(series->game) ? &plain->faces : NULL);
        noteSaveError(plain);
        if (Game_getState(series->game) == GAME_BROKEN) {
            break;
        }
        if (json) {
            JsonLines_printMove(series->game, &move);
        } else {
            Narration_printMove(series->game, &move, wording);
        }
    }
    if (json) {
        JsonLines_printResult(series->game);
    } else {
        Narration_printResult(series->game, wording);
    }
    return answer;
}

/* Only a yes starts one, so that one Enter too many does not. */
static bool startsRematch(PlainGame *plain) {
    Series *series = plain->series;
    if (!series->interactive || Game_getState(series->game) != GAME_WON || ferror(stdout)) {
        return false;
    }
    fputs("A rematch? Type yes, or Enter to leave: ", stderr);
    Input_skipLine(&plain->input);
    const bool heard = Input_readWord(&plain->input);
    if (!heard || !plain->hasPerson) {
        fputc('\n', stderr);
    }
    const bool agrees = says(&plain->input, "yes") || strcasecmp(plain->input.text, "rematch") == 0;
    Input_skipLine(&plain->input);
    return heard && agrees && Series_startAnother(series, true);
}

Exit PlainGame_play(Series *series, Wording wording, bool json) {
    PlainGame plain = {.series = series, .hasPerson = System_isTerminal(stdin)};
    System_catchSignals(series->game->keepsFaces);
    if (series->resumed && series->interactive) {
        printOdds(&plain);
    }
    Answer answer = playGame(&plain, wording, json);
    while (startsRematch(&plain)) {
        Series_noteReplay(series);
        answer = playGame(&plain, wording, json);
    }
    Forecast_free(plain.forecast);
    const Exit outcome = Series_leave(series);
    return answer == ANSWER_FAILED ? EXIT_FAILED : outcome;
}
