#include "Command.h"
#include "chutes/RulesText.h"
#include "cli/base/JudgeInput.h"
#include "cli/base/SetupCheck.h"
#include "cli/base/System.h"
#include "cli/base/TrapReport.h"
#include "cli/plain/Plain.h"

enum {
    JUDGES_SEED = 1337
};

static Exit play(const Setup *setup, const JudgeInput *input, uint64_t seed) {
    Series series = {.match = Match_new(setup, seed)};
    const bool seated = series.match != NULL &&
                        Match_addSeat(series.match, input->names[0], false) &&
                        Match_addSeat(series.match, input->names[1], false);
    Exit outcome = Messages_check(seated ? Match_start(series.match) : CHUTES_OUT_OF_MEMORY);
    if (outcome == EXIT_DONE) {
        outcome = Plain_play(&series, CHUTES_WORDING_SNAKES, false);
    }
    Series_clear(&series);
    return outcome;
}

static Exit run(const Arguments *arguments) {
    uint64_t seed = JUDGES_SEED;
    if (!Arguments_getNumber(arguments, OPTION_SEED, 0, UINT64_MAX, &seed)) {
        return EXIT_USAGE;
    }
    JudgeInput input = {.prompts = System_isTerminal(stdin) ? stderr : NULL};
    Setup setup = {0};
    RulesText_set(&setup.rules, "rules", "snakes");
    Exit outcome = Messages_check(Board_newEmpty(&setup.board, CHUTES_CLASSIC_SQUARES));
    if (outcome == EXIT_DONE && !JudgeInput_read(&input, setup.board)) {
        outcome = Messages_failAt("<stdin>", input.lines.line, input.lines.error);
    }
    if (outcome == EXIT_DONE) {
        outcome = SetupCheck_complete(&setup);
    }
    if (outcome == EXIT_DONE) {
        outcome = TrapReport_warn(&setup);
    }
    if (outcome == EXIT_DONE) {
        outcome = play(&setup, &input, seed);
    }
    Setup_clear(&setup);
    return outcome;
}

const Command JUDGE_COMMAND = {
    .name = "judge",
    .summary = "solve Snakes and Ladders, a programming contest problem",
    .help = "Usage: chutes judge [--seed N]\n\n"
            "Reads n, then n lines of FROM TO, then two names from standard input. Plays on\n"
            "100 squares, where a six rolls again and an overshoot wins, and prints what the\n"
            "contest's judge expects.\n",
    .examples = "  chutes judge < game.in > game.out\n"
                "  printf '1\\n11 100\\nRed\\nBlue\\n' | chutes judge\n",
    .groups = FOR_JUDGE,
    .run = run,
};
