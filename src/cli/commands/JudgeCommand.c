#include "Command.h"
#include "JudgeInput.h"
#include "chutes/RulesText.h"
#include "cli/System.h"
#include "cli/output/Narration.h"
#include "cli/output/Prose.h"

enum {
    JUDGES_SEED = 1337
};

static Exit readInput(JudgeInput *input, GameBoard *board) {
    if (JudgeInput_read(input, board, stdin, System_isTerminal(stdin) ? stderr : NULL)) {
        return EXIT_DONE;
    }
    Prose error = {0};
    Prose_addEscaped(&error, input->error);
    fprintf(stderr, "<stdin>:%d: %s\n", input->line, Prose_get(&error));
    Prose_clear(&error);
    return EXIT_FAILED;
}

static Exit run(const Arguments *arguments) {
    JudgeInput input;
    const char *const names[] = {input.names[0], input.names[1]};
    Setting setting = {0};
    RulesText_set(&setting.rules, "rules", "snakes");
    Match match = {.setting = &setting,
                   .options = {.numberOfPlayers = 2, .names = names},
                   .seed = JUDGES_SEED};
    if (!Arguments_getNumber(arguments, OPTION_SEED, 0, UINT64_MAX, &match.seed)) {
        return EXIT_USAGE;
    }
    Exit outcome = Messages_check(GameBoard_newEmpty(&setting.board, BOARD_SIZE - 1));
    if (outcome == EXIT_DONE) {
        outcome = readInput(&input, setting.board);
    }
    if (outcome == EXIT_DONE) {
        outcome = Setting_complete(&setting);
    }
    if (outcome == EXIT_DONE) {
        outcome = Match_open(&match);
    }
    if (outcome == EXIT_DONE) {
        outcome = Narration_play(&match, (Narration){.wording = CHUTES_WORDING_SNAKES});
    }
    Match_clear(&match);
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
