#include "Deck.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "Numeral.h"
#include "Prose.h"
#include "formats/QuestionSquares.h"
#include "house/Bounds.h"

/* The square that has those words, or 0. */
static int findWords(const BoardDetails *details, const char *words) {
    for (int square = 1; square <= CHUTES_MAX_SQUARES; square++) {
        if (details->words[square] != NULL && strcmp(details->words[square], words) == 0) {
            return square;
        }
    }
    return 0;
}

static void dropThoseOnBoard(QuestionList *deck, BoardDetails *details) {
    int kept = 0;
    for (int i = 0; i < deck->count; i++) {
        const int square = findWords(details, deck->questions[i]);
        if (square == 0) {
            deck->questions[kept] = deck->questions[i];
            deck->answers[kept++] = deck->answers[i];
            continue;
        }
        free(deck->questions[i]);
        if (deck->answers[i] != NULL) {
            free(details->answers[square]);
            details->answers[square] = deck->answers[i];
        }
    }
    if (kept < deck->count) {
        Messages_note("the board has %d of them already", deck->count - kept);
    }
    deck->count = kept;
}

static void noteQuestions(const QuestionList *deck) {
    int answers = 0;
    for (int i = 0; i < deck->count; i++) {
        answers += deck->answers[i] != NULL;
    }
    Messages_note("took %d question%s, %d with an answer; the first is '%s'", deck->count,
                  Numeral_plural(deck->count), answers, deck->questions[0]);
}

Exit Deck_read(QuestionList *deck, const char *path, BoardDetails *details) {
    const bool isStdin = strcmp(path, "-") == 0;
    FILE *in = isStdin ? stdin : fopen(path, "rb");
    if (in == NULL) {
        return Messages_fail("cannot read the words in '%s': %s", path, strerror(errno));
    }
    Prose name = {0};
    Prose_addEscaped(&name, isStdin ? "<stdin>" : path);
    const BoardFileOptions options = {.messages = stderr, .name = Prose_get(&name)};
    const ChutesStatus status = chutes_QuestionList_read(deck, in, &options);
    Prose_clear(&name);
    if (!isStdin) {
        fclose(in);
    }
    if (status != CHUTES_OK) {
        return status == CHUTES_OUT_OF_MEMORY ? Messages_check(status) : EXIT_FAILED;
    }
    noteQuestions(deck);
    dropThoseOnBoard(deck, details);
    return EXIT_DONE;
}

static bool endsChute(const Board *board, int square) {
    for (int start = square + 1; start < Board_getLastSquare(board); start++) {
        if (Board_getDestination(board, start) == square) {
            return true;
        }
    }
    return false;
}

/* The page deals in the same way, in questions.js. */
int Deck_plan(const QuestionList *deck, const Board *board, const Setup *setup, int *squares) {
    int empty[CHUTES_MAX_SQUARES];
    const int found =
        deck->count > 0 ? chutes_QuestionSquares_find(board, &setup->rules, empty) : 0;
    int count = 0;
    for (int i = 0; i < found; i++) {
        if (setup->details.words[empty[i]] == NULL) {
            empty[count++] = empty[i];
        }
    }
    for (int i = 0, next = 0; i < deck->count && deck->count <= count; i++) {
        next = larger(next, (2 * i + 1) * count / (2 * deck->count));
        /* On the page a wrong answer takes the roll back, which at a chute's end is a reward. */
        while (count - next > deck->count - i && endsChute(board, empty[next])) {
            next++;
        }
        squares[i] = empty[next++];
    }
    return found < 0 ? -1 : count;
}

Exit Deck_deal(QuestionList *deck, Setup *setup) {
    int squares[CHUTES_MAX_SQUARES] = {0};
    const int count = Deck_plan(deck, setup->board, setup, squares);
    if (count < 0) {
        return Messages_check(CHUTES_OUT_OF_MEMORY);
    }
    if (deck->count > count) {
        return Messages_fail(
            "there are %d questions, but only %d free square%s, where a token can "
            "rest and there is no jump's start, mark or words; give fewer --words, "
            "or a larger board",
            deck->count, count, Numeral_plural(count));
    }
    for (int i = 0; i < deck->count; i++) {
        setup->details.words[squares[i]] = deck->questions[i];
        setup->details.answers[squares[i]] = deck->answers[i];
    }
    deck->count = 0;
    return EXIT_DONE;
}
