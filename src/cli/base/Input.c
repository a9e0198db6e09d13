#include "Input.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/select.h>
#include <unistd.h>

#include "System.h"

static const char BLANKS[] = " \t\v\f";
static const char SEPARATORS[] = " \t,";
static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";

bool Input_fail(Input *input, const char *format, ...) {
    if (input->error[0] == '\0') {
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(input->error, sizeof input->error, format, arguments);
        va_end(arguments);
    }
    return false;
}

/* The wait is short, so that no signal is missed for long. */
static void awaitBytes(Input *input) {
    fd_set waiting;
    FD_ZERO(&waiting);
    FD_SET(STDIN_FILENO, &waiting);
    const int ready =
        select(STDIN_FILENO + 1, &waiting, NULL, NULL, &(struct timeval){.tv_usec = 250000});
    input->ended = System_wasInterrupted();
    if (input->ended || ready == 0 || (ready < 0 && errno == EINTR)) {
        return;
    }
    const ssize_t count = read(STDIN_FILENO, input->buffer, sizeof input->buffer);
    if (count < 0) {
        Input_fail(input, "cannot read: %s", strerror(errno));
    }
    input->next = input->buffer;
    input->end = input->buffer + (count > 0 ? count : 0);
    input->ended = count <= 0;
}

/* The next byte, without taking it. */
static int peek(Input *input) {
    input->isStdin |= input->end == NULL;
    while (input->isStdin && input->next == input->end && !input->ended) {
        awaitBytes(input);
    }
    return input->next != input->end ? (unsigned char)*input->next : EOF;
}

static void take(Input *input) {
    input->afterReturn = *input->next++ == '\r';
    input->bytes++;
}

/* Whether the next byte is one of those. A line that is at its end is left. */
static bool seesOneOf(Input *input, const char *bytes) {
    const int byte = input->inLine ? peek(input) : EOF;
    if (byte == '\n' || byte == '\r') {
        take(input);
    }
    input->inLine = byte != '\n' && byte != '\r' && byte != EOF;
    return input->inLine && byte != '\0' && strchr(bytes, byte) != NULL;
}

static bool startLine(Input *input) {
    if (input->afterReturn && peek(input) == '\n') {
        take(input);
    }
    input->inLine = peek(input) != EOF;
    input->line += input->inLine;
    return input->inLine;
}

static bool readUpTo(Input *input, const char *stops) {
    size_t length = 0;
    for (; !seesOneOf(input, stops) && input->inLine; take(input)) {
        if (peek(input) == '\0') {
            return Input_fail(input, "the line holds a NUL byte; the input must be plain text");
        }
        if (length == LONGEST_LINE) {
            return Input_fail(input, "the line is over %d bytes long", LONGEST_LINE);
        }
        input->text[length++] = (char)peek(input);
        if (input->isStdin && input->bytes == 2 && length == 3 &&
            memcmp(input->text, BYTE_ORDER_MARK, 3) == 0) {
            length = 0;
        }
    }
    input->text[length] = '\0';
    return input->error[0] == '\0';
}

bool Input_readLine(Input *input) {
    return (input->inLine || startLine(input)) && readUpTo(input, "");
}

bool Input_hasWord(Input *input) {
    while (seesOneOf(input, SEPARATORS)) {
        take(input);
    }
    return input->inLine;
}

bool Input_readWord(Input *input) {
    if (!Input_hasWord(input) && !startLine(input)) {
        return false;
    }
    Input_hasWord(input);
    return readUpTo(input, SEPARATORS);
}

void Input_skipLine(Input *input) {
    while (Input_hasWord(input)) {
        take(input);
    }
}

void Input_trim(Input *input) {
    const char *start = input->text + strspn(input->text, BLANKS);
    size_t length = strlen(start);
    while (length > 0 && strchr(BLANKS, start[length - 1]) != NULL) {
        length--;
    }
    memmove(input->text, start, length);
    input->text[length] = '\0';
}
