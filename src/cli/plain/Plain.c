#include "Plain.h"

#include <ctype.h>
#include <string.h>

#include "JsonLines.h"
#include "cli/base/Digits.h"
#include "cli/base/Input.h"
#include "cli/base/Numeral.h"
#include "cli/base/Prose.h"
#include "cli/base/System.h"
#include "cli/play/Farewell.h"
#include "cli/play/Forecast.h"
#include "cli/play/Hints.h"
#include "cli/play/Narration.h"
#include "cli/reports/Heading.h"
#include "formats/text/WordList.h"

enum {
    LONGEST_QUOTE = 20,
    PATIENCE_FOR_ODDS = 5000 /* milliseconds */
};

typedef struct Plain {
    Series *series;
    Input input;
    Roll faces;     /* given so far, for the next roll */
    bool hasPerson; /* who is asked again after a bad face */
    bool knowsWords;
    int reportedError;
    Forecast *forecast;
} Plain;

typedef enum Answer {
    ANSWER_NONE,
    ANSWER_ROLL,
    ANSWER_QUIT,
    ANSWER_FAILED
} Answer;

/* ---- Words ---- */

static void printHelp(const Match *match) {
    puts(match->hasRealDice && match->script == NULL
             ? "Type the face of each die, then Enter."
             : "Enter rolls, as does roll, and auto plays to the end.");
    puts("jumps tells the ladders and chutes within reach.\n"
         "odds tells each player's square and chance.\n"
         "undo takes back the last roll by a person.\n"
         "quit saves the game and leaves.");
    if (!BoardDetails_isEmpty(&match->setup->details)) {
        puts("show tells the answer to the last square's words.");
    }
    Heading_printRules(match->setup);
}

static void printOdds(Plain *plain) {
    const Match *match = plain->series->match;
    Token tokens[CHUTES_MAX_PLAYERS];
    double chances[CHUTES_MAX_PLAYERS];
    Match_listTokens(match, tokens);
    Certainty certainty = CHANCES_UNKNOWN;
    if (Match_getSeatInPlace(match, 1) == 0) {
        if (plain->forecast == NULL) {
            plain->forecast = Forecast_new(match->setup->moves, match->players);
        }
        Forecast_ask(plain->forecast, tokens, Match_getMove(match, 0));
        certainty = Forecast_await(plain->forecast, PATIENCE_FOR_ODDS, chances);
    }
    for (int seat = 1; seat <= match->players; seat++) {
        printf("%s is at square %d%s", Match_getName(match, seat), Match_getSquare(match, seat),
               tokens[seat - 1].missesTurn ? " and has a turn to miss" : "");
        if (certainty == CHANCES_EXACT || certainty == CHANCES_ESTIMATED) {
            printf(", with a %s chance to win",
                   Numeral_chance(chances[seat - 1], certainty == CHANCES_ESTIMATED).text);
        }
        puts(".");
    }
}

static void printJumps(const Match *match) {
    const int seat = Match_getSeatInTurn(match);
    Prose stakes = {0};
    Hints_addStakes(&stakes, match, SIZE_MAX);
    printf("%s is at square %d.%s\n", Match_getName(match, seat), Match_getSquare(match, seat),
           stakes.length > 0 ? Prose_get(&stakes) : " No ladder or chute is within reach.");
    Prose_clear(&stakes);
}

static void undo(Plain *plain) {
    if (!Series_undo(plain->series)) {
        puts("There is no roll to take back.");
        return;
    }
    const int seat = Match_getSeatInTurn(plain->series->match);
    printf("%s's roll is taken back, to square %d.\n", Match_getName(plain->series->match, seat),
           Match_getSquare(plain->series->match, seat));
}

static bool spellsOut(const Input *input, const char *word) {
    return chutes_WordList_isTyped(input->text, strlen(input->text), word);
}

/* The whole word, or its first letter. */
static bool says(const Input *input, const char *word) {
    return spellsOut(input, word) || spellsOut(input, (char[]){word[0], '\0'});
}

static Answer obey(Plain *plain) {
    Input *input = &plain->input;
    Input_skipLine(input);
    plain->faces.count = 0;
    if (says(input, "quit") || spellsOut(input, "exit")) {
        return ANSWER_QUIT;
    }
    if (says(input, "help") || says(input, "?")) {
        printHelp(plain->series->match);
    } else if (says(input, "odds") || says(input, "positions")) {
        printOdds(plain);
    } else if (says(input, "show") || spellsOut(input, "answer")) {
        const char *answer = Match_findAnswer(plain->series->match);
        printf("%s%s\n", answer != NULL ? "The answer: " : "There is no answer to show.",
               answer != NULL ? answer : "");
    } else if (says(input, "jumps")) {
        printJumps(plain->series->match);
    } else if (says(input, "roll") && !Match_needsFaces(plain->series->match)) {
        return ANSWER_ROLL;
    } else if (says(input, "undo")) {
        undo(plain);
    } else if (says(input, "auto") && !Match_needsFaces(plain->series->match)) {
        plain->series->hurries = true;
        return ANSWER_ROLL;
    } else {
        Messages_note("'%.*s' means nothing here, so it is no roll; try help", LONGEST_QUOTE,
                      input->text);
    }
    return ANSWER_NONE;
}

/* ---- Faces ---- */

static Answer takeFace(Plain *plain) {
    const Rules *rules = &plain->series->match->setup->rules;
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

static void prompt(Plain *plain) {
    const Match *match = plain->series->match;
    const char *name = Match_getName(match, Match_getSeatInTurn(match));
    const int missing = match->setup->rules.dice - plain->faces.count;
    Prose need = {0};
    if (Hints_addNeed(&need, match)) {
        fprintf(stderr, "%s%s\n", name, Prose_get(&need));
    }
    Prose_clear(&need);
    if (plain->series->isInteractive && Match_findAnswer(match) != NULL) {
        fputs("Type show for the answer.\n", stderr);
    }
    if (plain->series->isInteractive && !plain->knowsWords) {
        fprintf(stderr, "You can also type jumps, odds, undo, %shelp or quit.\n",
                Match_needsFaces(match) ? "" : "auto, ");
        plain->knowsWords = true;
    }
    if (!Match_needsFaces(match)) {
        fprintf(stderr, "%s: Enter rolls ", name);
    } else {
        fprintf(stderr, "%s: type %d %sface%s: ", name, missing,
                plain->faces.count > 0 ? "more " : "", Numeral_plural(missing));
    }
}

static Answer ask(Plain *plain) {
    const bool takesWords = plain->series->isInteractive;
    const bool needsFaces = Match_needsFaces(plain->series->match);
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
static Answer reportMistake(Plain *plain) {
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

static Answer awaitRoll(Plain *plain) {
    const bool waits = Match_needsFaces(plain->series->match) ||
                       (plain->series->isInteractive && !plain->series->hurries &&
                        !Match_isComputersTurn(plain->series->match));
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

static void noteSaveError(Plain *plain) {
    const int error = plain->series->saves.error;
    if (error != 0 && error != plain->reportedError) {
        Messages_note("the game cannot be saved (%s), but it goes on",
                      SaveFile_describeError(error));
    }
    plain->reportedError = error;
}

static Answer playMatch(Plain *plain, Wording wording, bool json) {
    Series *series = plain->series;
    Answer answer = ANSWER_ROLL;
    while (Match_getState(series->match) == MATCH_ON && !ferror(stdout) &&
           !System_wasInterrupted() && (answer = awaitRoll(plain)) == ANSWER_ROLL) {
        const Move move =
            Series_roll(series, Match_needsFaces(series->match) ? &plain->faces : NULL);
        noteSaveError(plain);
        if (Match_getState(series->match) == MATCH_BROKEN) {
            break;
        }
        if (json) {
            JsonLines_printMove(series->match, &move);
        } else {
            Narration_printMove(series->match, &move, wording);
        }
    }
    if (json) {
        JsonLines_printResult(series->match);
    } else {
        Narration_printResult(series->match, wording);
    }
    return answer;
}

/* Only a yes starts one, so that one Enter too many does not. */
static bool startsRematch(Plain *plain) {
    Series *series = plain->series;
    if (!series->isInteractive || Match_getState(series->match) != MATCH_WON || ferror(stdout)) {
        return false;
    }
    fputs("A rematch? Type yes, or Enter to leave: ", stderr);
    Input_skipLine(&plain->input);
    const bool heard = Input_readWord(&plain->input);
    if (!heard || !plain->hasPerson) {
        fputc('\n', stderr);
    }
    const bool agrees = says(&plain->input, "yes") || spellsOut(&plain->input, "rematch");
    Input_skipLine(&plain->input);
    return heard && agrees && Series_startAnother(series, true);
}

Exit Plain_play(Series *series, Wording wording, bool json) {
    Plain plain = {.series = series, .hasPerson = System_isTerminal(stdin)};
    System_catchSignals(series->match->keepsFaces);
    System_putOffClosedPipe(true);
    if (series->saves.isResumed && series->isInteractive) {
        printOdds(&plain);
    }
    Answer answer = playMatch(&plain, wording, json);
    while (startsRematch(&plain)) {
        Farewell_noteReplay(series);
        answer = playMatch(&plain, wording, json);
    }
    Forecast_free(plain.forecast);
    const Exit outcome = Farewell_leave(series);
    System_putOffClosedPipe(false);
    return answer == ANSWER_FAILED ? EXIT_FAILED : outcome;
}
