/* Any bytes give a game that can be played, or an error that says where. */
#undef NDEBUG
#include <assert.h>

#include "chutes/HouseGame.h"
#include "cli/base/JudgeInput.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void playBriefly(const JudgeInput *input, const Board *board) {
    const char *const names[] = {input->names[0], input->names[1]};
    GameOptions options = {.board = board, .numberOfPlayers = 2, .names = names, .maxRolls = 100};
    RollSource_newSeeded(&options.source, 1);
    HouseGame *game = NULL;
    const ChutesStatus made = HouseGame_new(&game, &options);
    assert(made == CHUTES_OK);
    const ChutesStatus played = HouseGame_playGame(game, NULL);
    assert(played == CHUTES_OK || played == CHUTES_ROLL_LIMIT);
    HouseGame_free(game);
    RollSource_free(options.source);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *text = size > 0 ? (const char *)data : "";
    Board *board = NULL;
    Board_newEmpty(&board, CHUTES_CLASSIC_SQUARES);
    JudgeInput input = {.lines = {.next = text, .end = text + size}};
    if (JudgeInput_read(&input, board)) {
        playBriefly(&input, board);
    } else {
        assert(input.lines.line >= 1 && input.lines.error[0] != '\0');
    }
    Board_free(board);
    return 0;
}
