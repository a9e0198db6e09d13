/* Any bytes give a board and rules that survive being written and read again, or an error that says
 * where. They are also tried as a list of questions. */
#undef NDEBUG
#include <assert.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "chutes/BoardFile.h"
#include "chutes/RulesText.h"
#include "formats/reader/QuestionList.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static BoardDetails details;
static BoardDetails detailsAgain;

static bool isSameText(const char *a, const char *b) {
    return a == NULL || b == NULL ? a == b : strcmp(a, b) == 0;
}

static void checkRoundTrip(const Board *board, Rules rules) {
    if (Rules_fitToBoard(&rules, board) != CHUTES_OK) {
        rules = (Rules){0};
    }
    static char text[1 << 18];
    FILE *file = fmemopen(text, sizeof text, "w+");
    const ChutesStatus written = BoardFile_write(file, board, &rules, &details);
    rewind(file);
    Board *copy = NULL;
    Rules again;
    const ChutesStatus read = BoardFile_read(&copy, &again, &detailsAgain, file, NULL);
    assert(written == CHUTES_OK && read == CHUTES_OK);
    assert(strcmp(RulesText_summarize(&again).text, RulesText_summarize(&rules).text) == 0);
    assert(isSameText(details.title, detailsAgain.title) &&
           details.columns == detailsAgain.columns);
    assert(Board_getLastSquare(copy) == Board_getLastSquare(board));
    for (int square = 0; square <= Board_getLastSquare(board); square++) {
        assert(isSameText(details.words[square], detailsAgain.words[square]));
        assert(isSameText(details.answers[square], detailsAgain.answers[square]));
        assert(Board_getDestination(copy, square) == Board_getDestination(board, square));
    }
    BoardDetails_clear(&detailsAgain);
    Board_free(copy);
    fclose(file);
}

/* Each line is "f:LINE: cause", or indented advice below such a line. No line has anything in it
 * that a terminal would obey. */
static void checkMessages(const char *text, size_t length) {
    for (const char *first = text; text < first + length; text++) {
        const bool isAdvice = text > first && text[0] == ' ' && text[1] == ' ';
        assert(isAdvice || (text[0] == 'f' && text[1] == ':' && text[2] >= '1' && text[2] <= '9'));
        for (; *text != '\n'; text++) {
            assert((unsigned char)*text >= 0x20 && *text != 0x7F);
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    FILE *in = size > 0 ? fmemopen((void *)data, size, "r") : NULL;
    if (in == NULL) {
        return 0;
    }
    char *messages = NULL;
    size_t length = 0;
    Rules rules;
    const BoardFileOptions options = {.messages = open_memstream(&messages, &length), .name = "f"};
    Board *board = NULL;
    const ChutesStatus status = BoardFile_read(&board, &rules, &details, in, &options);
    fflush(options.messages);
    assert(status == CHUTES_OK || length > 0);
    rewind(in);
    QuestionList list = {0};
    assert(chutes_QuestionList_read(&list, in, &options) != CHUTES_OK || list.count > 0);
    chutes_QuestionList_clear(&list);
    fclose(options.messages);
    checkMessages(messages, length);
    if (status == CHUTES_OK) {
        checkRoundTrip(board, rules);
    } else {
        assert(status == CHUTES_BAD_BOARD_FILE && board == NULL);
    }
    BoardDetails_clear(&details);
    Board_free(board);
    free(messages);
    fclose(in);
    return 0;
}
