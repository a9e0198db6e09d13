#include "JudgeInput.h"

#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <string.h>

#include "chutes/BoardFile.h"
#include "cli/Digits.h"
#include "common/LikePrintf.h"

enum {
    LONGEST_LINE = 4096,
    LONGEST_QUOTE = 40
};

static const char BLANKS[] = " \t\v\f";
static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";

typedef struct Reader {
    JudgeInput *input;
    FILE *in;
    FILE *prompts;
    long bytesRead;
    bool afterReturn;
    char buffer[LONGEST_LINE + 1];
    const char *text; /* the line, trimmed */
} Reader;

/* Always false, so that a step can `return fail(...)`. */
LIKE_PRINTF(2, 3) static bool fail(Reader *reader, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reader->input->error, sizeof reader->input->error, format, arguments);
    va_end(arguments);
    return false;
}

/* Gives '\n' for LF, CR and CRLF alike. It never looks ahead, which would wait on a terminal. */
static int nextByte(Reader *reader) {
    int byte = getc(reader->in);
    if (byte == '\n' && reader->afterReturn) {
        reader->bytesRead++;
        byte = getc(reader->in);
    }
    reader->bytesRead += byte != EOF;
    reader->afterReturn = byte == '\r';
    return byte == '\r' ? '\n' : byte;
}

static const char *trim(char *line, size_t length, bool isFirst) {
    while (length > 0 && strchr(BLANKS, line[length - 1]) != NULL) {
        length--;
    }
    line[length] = '\0';
    if (isFirst && strncmp(line, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0) {
        line += strlen(BYTE_ORDER_MARK);
    }
    return line + strspn(line, BLANKS);
}

static bool readAnyLine(Reader *reader, const char *wanted) {
    reader->input->line++;
    size_t length = 0;
    int byte = nextByte(reader);
    for (; byte != '\n' && byte != EOF; byte = nextByte(reader)) {
        if (byte == '\0') {
            return fail(reader, "the line holds a NUL byte; the input must be plain text");
        }
        if (length == LONGEST_LINE) {
            return fail(reader, "the line is over %d bytes long", LONGEST_LINE);
        }
        reader->buffer[length++] = (char)byte;
    }
    if (ferror(reader->in)) {
        return fail(reader, "cannot read: %s", strerror(errno));
    }
    if (reader->bytesRead > CHUTES_MAX_FILE_BYTES) {
        return fail(reader, "the input is over 1 MiB");
    }
    reader->text = trim(reader->buffer, length, reader->input->line == 1);
    return byte != EOF || *reader->text != '\0' || fail(reader, "the input ends before %s", wanted);
}

/* Reads the next line that is not blank. */
static bool readLine(Reader *reader, const char *wanted) {
    do {
        if (reader->prompts != NULL) {
            fprintf(reader->prompts, "Enter %s: ", wanted);
        }
        if (!readAnyLine(reader, wanted)) {
            return false;
        }
    } while (*reader->text == '\0');
    return true;
}

/* Reads a line of exactly `count` numbers. */
static bool readNumbers(Reader *reader, const char *wanted, uint64_t *numbers, int count) {
    if (!readLine(reader, wanted)) {
        return false;
    }
    const char *text = reader->text;
    int found = 0;
    while (found < count && Digits_read(&text, &numbers[found])) {
        text += strspn(text, BLANKS);
        found++;
    }
    return (found == count && *text == '\0') ||
           fail(reader, "expected %s, not '%.*s%s'", wanted, LONGEST_QUOTE, reader->text,
                strlen(reader->text) > LONGEST_QUOTE ? "..." : "");
}

/* Past the board is past the board, however far. */
static int toSquare(uint64_t number) {
    return number < BOARD_SIZE ? (int)number : BOARD_SIZE;
}

static bool readJump(Reader *reader, GameBoard *board, uint64_t index, uint64_t count) {
    char wanted[100];
    snprintf(wanted, sizeof wanted, "the two squares of pair %" PRIu64 " of %" PRIu64, index,
             count);
    uint64_t squares[2] = {0, 0};
    if (!readNumbers(reader, wanted, squares, 2)) {
        return false;
    }
    const ChutesStatus status =
        GameBoard_addJump(board, toSquare(squares[0]), toSquare(squares[1]));
    return status == CHUTES_OK ||
           fail(reader, "%" PRIu64 " to %" PRIu64 ", on a board of %d squares: %s", squares[0],
                squares[1], GameBoard_getLastSquare(board), ChutesStatus_getMessage(status));
}

static bool readName(Reader *reader, const char *wanted, char *name) {
    if (!readLine(reader, wanted)) {
        return false;
    }
    const ChutesStatus status = GameOptions_checkName(reader->text);
    if (status != CHUTES_OK) {
        return fail(reader, "%s", ChutesStatus_getMessage(status));
    }
    memcpy(name, reader->text, strlen(reader->text) + 1);
    return true;
}

bool JudgeInput_read(JudgeInput *input, GameBoard *board, FILE *in, FILE *prompts) {
    *input = (JudgeInput){0};
    Reader reader = {.input = input, .in = in, .prompts = prompts};
    uint64_t count = 0;
    bool valid = readNumbers(&reader, "the number of snakes and ladders", &count, 1);
    for (uint64_t i = 1; valid && i <= count; i++) {
        valid = readJump(&reader, board, i, count);
    }
    return valid && readName(&reader, "the name of player 1", input->names[0]) &&
           readName(&reader, "the name of player 2", input->names[1]);
}
