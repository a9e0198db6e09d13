#include "JudgeInput.h"

#include <inttypes.h>
#include <string.h>

#include "Digits.h"
#include "chutes/BoardFile.h"

enum {
    LONGEST_QUOTE = 40
};

/* Reads the next line that is not blank. */
static bool readLine(JudgeInput *input, const char *wanted) {
    Input *lines = &input->lines;
    do {
        if (input->prompts != NULL) {
            fprintf(input->prompts, "Enter %s: ", wanted);
        }
        if (!Input_readLine(lines)) {
            lines->line += !lines->inLine;
            return Input_fail(lines, "the input ends before %s", wanted);
        }
        if (lines->bytes > CHUTES_MAX_FILE_BYTES) {
            return Input_fail(lines, "the input is over 1 MiB");
        }
        Input_trim(lines);
    } while (lines->text[0] == '\0');
    return true;
}

/* Reads a line of exactly `count` numbers. */
static bool readNumbers(JudgeInput *input, const char *wanted, uint64_t *numbers, int count) {
    if (!readLine(input, wanted)) {
        return false;
    }
    const char *text = input->lines.text;
    int found = 0;
    while (found < count && Digits_read(&text, &numbers[found])) {
        text += strspn(text, " \t\v\f");
        found++;
    }
    return (found == count && *text == '\0') ||
           Input_fail(&input->lines, "expected %s, not '%.*s%s'", wanted, LONGEST_QUOTE,
                      input->lines.text, strlen(input->lines.text) > LONGEST_QUOTE ? "..." : "");
}

/* Past the board is past the board, however far. */
static int toSquare(uint64_t number) {
    return number <= CHUTES_CLASSIC_SQUARES ? (int)number : CHUTES_CLASSIC_SQUARES + 1;
}

static bool readJump(JudgeInput *input, Board *board, uint64_t index, uint64_t count) {
    char wanted[100];
    snprintf(wanted, sizeof wanted, "the two squares of pair %" PRIu64 " of %" PRIu64, index,
             count);
    uint64_t squares[2] = {0, 0};
    if (!readNumbers(input, wanted, squares, 2)) {
        return false;
    }
    const ChutesStatus status = Board_addJump(board, toSquare(squares[0]), toSquare(squares[1]));
    return status == CHUTES_OK ||
           Input_fail(&input->lines, "%" PRIu64 " to %" PRIu64 ", on a board of %d squares: %s",
                      squares[0], squares[1], Board_getLastSquare(board),
                      ChutesStatus_getMessage(status));
}

static bool readName(JudgeInput *input, const char *wanted, char *name) {
    if (!readLine(input, wanted)) {
        return false;
    }
    const ChutesStatus status = GameOptions_checkName(input->lines.text);
    if (status != CHUTES_OK) {
        return Input_fail(&input->lines, "%s", ChutesStatus_getMessage(status));
    }
    memcpy(name, input->lines.text, strlen(input->lines.text) + 1);
    return true;
}

bool JudgeInput_read(JudgeInput *input, Board *board) {
    uint64_t count = 0;
    bool valid = readNumbers(input, "the number of snakes and ladders", &count, 1);
    for (uint64_t i = 1; valid && i <= count; i++) {
        valid = readJump(input, board, i, count);
    }
    return valid && readName(input, "the name of player 1", input->names[0]) &&
           readName(input, "the name of player 2", input->names[1]);
}
