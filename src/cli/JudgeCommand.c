#include "Command.h"
#include "JudgeInput.h"
#include "Narration.h"
#include "System.h"

enum {
    JUDGES_SEED = 1337
};

static Exit readInput(JudgeInput *input, GameBoard *board) {
    if (JudgeInput_read(input, board, stdin, System_isTerminal(stdin) ? stderr : NULL)) {
        return EXIT_DONE;
    }
    char error[2 * sizeof input->error];
    Messages_escape(error, sizeof error, input->error);
    fprintf(stderr, "<stdin>:%d: %s\n", input->line, error);
    return EXIT_FAILED;
}

static Exit run(const Arguments *arguments) {
    JudgeInput input;
    const char *const names[] = {input.names[0], input.names[1]};
    Setting setting = {.rules = SNAKES_RULES};
    Match match = {.setting = &setting,
                   .options = {.numberOfPlayers = 2, .names = names},
                   .seed = JUDGES_SEED};
    if (!Arguments_getNumber(arguments, OPTION_SEED, 0, UINT64_MAX, &match.seed)) {
        return EXIT_USAGE;
    }
    Exit exit = Messages_check(GameBoard_newEmpty(&setting.board, BOARD_SIZE - 1));
    if (exit == EXIT_DONE) {
        exit = readInput(&input, setting.board);
    }
    if (exit == EXIT_DONE) {
        exit = Setting_complete(&setting);
    }
    if (exit == EXIT_DONE) {
        exit = Match_open(&match);
    }
    if (exit == EXIT_DONE) {
        exit = Narration_play(&match, (Narration){.wording = CHUTES_WORDING_SNAKES});
    }
    Match_clear(&match);
    Setting_clear(&setting);
    return exit;
}

const Command JUDGE_COMMAND = {
    .name = "judge",
    .summary = "play the Snakes and Ladders contest problem",
    .help = "Usage: chutes judge [--seed N]\n\n"
            "Reads n, then n lines of FROM TO, then two names from standard input. Plays on\n"
            "100 squares, where a six rolls again and an overshoot wins, and prints what the\n"
            "contest's judge expects.\n\n"
            "Options:\n"
            "  --seed N           roll with this seed in place of the judge's 1337\n",
    .examples = "  chutes judge < game.in > game.out\n"
                "  printf '1\\n11 100\\nRed\\nBlue\\n' | chutes judge\n",
    .options = WITH(OPTION_SEED),
    .run = run,
};
