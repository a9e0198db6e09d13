#include "Words.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/select.h>
#include <unistd.h>

#include "System.h"

/* The next byte, without taking it. Waits are short, so that no signal is missed for long. */
static int peek(Words *words) {
    while (words->next == words->length && !words->ended) {
        fd_set input;
        FD_ZERO(&input);
        FD_SET(STDIN_FILENO, &input);
        const int ready =
            select(STDIN_FILENO + 1, &input, NULL, NULL, &(struct timeval){.tv_usec = 250000});
        words->ended = System_wasInterrupted() || (ready < 0 && errno != EINTR);
        if (ready > 0 && !words->ended) {
            const ssize_t count = read(STDIN_FILENO, words->buffer, sizeof words->buffer);
            words->next = 0;
            words->length = count > 0 ? (int)count : 0;
            words->ended = count <= 0;
        }
    }
    return words->next < words->length ? (unsigned char)words->buffer[words->next] : EOF;
}

static bool isSeparator(int byte) {
    return byte == ' ' || byte == ',' || byte == '\t' || byte == '\r';
}

bool Words_areLeft(Words *words) {
    while (words->inLine && isSeparator(peek(words))) {
        words->next++;
    }
    if (words->inLine && (peek(words) == '\n' || peek(words) == EOF)) {
        words->next += peek(words) == '\n';
        words->inLine = false;
    }
    return words->inLine;
}

bool Words_next(Words *words) {
    if (!Words_areLeft(words)) {
        if (peek(words) == EOF) {
            return false;
        }
        words->line++;
        words->inLine = true;
    }
    size_t length = 0;
    for (const bool any = Words_areLeft(words); any && length < sizeof words->text - sizeof "...";
         words->next++) {
        const int byte = peek(words);
        if (byte == EOF || byte == '\n' || isSeparator(byte)) {
            break;
        }
        words->text[length++] = (char)(byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a'
                                       : byte != 0                ? byte
                                                                  : '?');
    }
    snprintf(words->text + length, sizeof "...", "%s",
             length == sizeof words->text - sizeof "..." ? "..." : "");
    return true;
}

void Words_skipLine(Words *words) {
    while (Words_areLeft(words)) {
        words->next++;
    }
}
