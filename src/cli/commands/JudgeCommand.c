#include "Command.h"
#include "JudgeInput.h"
#include "chutes/RulesText.h"
#include "cli/PlainGame.h"
#include "cli/System.h"
#include "cli/output/TrapReport.h"

enum {
    JUDGES_SEED = 1337
};

static Exit play(const Setting *setting, const JudgeInput *input, uint64_t seed) {
    Session session = {0};
    Match *match = Session_begin(&session);
    ChutesStatus status = CHUTES_OUT_OF_MEMORY;
    if (match != NULL && Record_addSeat(&match->record, input->names[0], false) &&
        Record_addSeat(&match->record, input->names[1], false)) {
        match->setting = setting;
        match->record.seed = seed;
        status = Match_open(match);
    }
    const Exit outcome = status == CHUTES_OK
                             ? PlainGame_play(&session, CHUTES_WORDING_SNAKES, false)
                             : Messages_check(status);
    Session_clear(&session);
    return outcome;
}

static Exit run(const Arguments *arguments) {
    uint64_t seed = JUDGES_SEED;
    if (!Arguments_getNumber(arguments, OPTION_SEED, 0, UINT64_MAX, &seed)) {
        return EXIT_USAGE;
    }
    JudgeInput input;
    Setting setting = {0};
    RulesText_set(&setting.rules, "rules", "snakes");
    Exit outcome = Messages_check(GameBoard_newEmpty(&setting.board, BOARD_SIZE - 1));
    if (outcome == EXIT_DONE &&
        !JudgeInput_read(&input, setting.board, stdin, System_isTerminal(stdin) ? stderr : NULL)) {
        outcome = Messages_failAt("<stdin>", input.line, input.error);
    }
    if (outcome == EXIT_DONE) {
        outcome = Setting_complete(&setting);
    }
    if (outcome == EXIT_DONE) {
        outcome = TrapReport_warn(&setting);
    }
    if (outcome == EXIT_DONE) {
        outcome = play(&setting, &input, seed);
    }
    Setting_clear(&setting);
    return outcome;
}

const Command JUDGE_COMMAND = {
    .name = "judge",
    .summary = "play the Snakes and Ladders contest problem",
    .help = "Usage: chutes judge [--seed N]\n\n"
            "Reads n, then n lines of FROM TO, then two names from standard input. Plays on\n"
            "100 squares, where a six rolls again and an overshoot wins, and prints what the\n"
            "contest's judge expects.\n",
    .examples = "  chutes judge < game.in > game.out\n"
                "  printf '1\\n11 100\\nRed\\nBlue\\n' | chutes judge\n",
    .groups = FOR_JUDGE,
    .run = run,
};
