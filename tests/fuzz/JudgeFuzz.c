/* Any bytes give a game that can be played, or an error that says where. */
#undef NDEBUG
#include <assert.h>

#include "chutes/ChutesAndLaddersGame.h"
#include "cli/commands/JudgeInput.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void playBriefly(const JudgeInput *input, const GameBoard *board) {
    const char *const names[] = {input->names[0], input->names[1]};
    GameOptions options = {.board = board, .numberOfPlayers = 2, .names = names, .maxRolls = 100};
    RollSource_newSeeded(&options.source, 1);
    ChutesAndLaddersGame *game = NULL;
    const ChutesStatus made = ChutesAndLaddersGame_newWithOptions(&game, &options);
    assert(made == CHUTES_OK);
    const ChutesStatus played = ChutesAndLaddersGame_playGame(game, NULL);
    assert(played == CHUTES_OK || played == CHUTES_ROLL_LIMIT);
    ChutesAndLaddersGame_free(game);
    RollSource_free(options.source);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    FILE *in = size > 0 ? fmemopen((void *)data, size, "r") : NULL;
    if (in == NULL) {
        return 0;
    }
    GameBoard *board = NULL;
    GameBoard_newEmpty(&board, BOARD_SIZE - 1);
    JudgeInput input;
    if (JudgeInput_read(&input, board, in, NULL)) {
        playBriefly(&input, board);
    } else {
        assert(input.line >= 1 && input.error[0] != '\0');
    }
    GameBoard_free(board);
    fclose(in);
    return 0;
}
