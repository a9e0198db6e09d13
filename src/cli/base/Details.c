#include "Details.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "Numeral.h"
#include "chutes/BoardFile.h"
#include "formats/TextFile.h"

static Exit takeTexts(Deck *deck, TextFile file, const char *path) {
    char *at = file.text + (strncmp(file.text, "\uFEFF", 3) == 0 ? 3 : 0);
    for (int line = 1; at < file.text + file.length; line++) {
        char *end = at;
        for (; end < file.text + file.length && *end != '\r' && *end != '\n'; end++) {
            if (*end == '\t') { /* as from a spreadsheet */
                *end = ' ';
            }
        }
        char *text = deck->texts[deck->count % CHUTES_MAX_SQUARES];
        if (BoardDetails_setText(text, at, (int)(end - at)) != CHUTES_OK) {
            return Messages_fail("%s:%d: %s", path, line, ChutesStatus_getMessage(CHUTES_BAD_TEXT));
        }
        deck->count += text[0] != '\0';
        at = end + 1 + (strncmp(end, "\r\n", 2) == 0);
    }
    return deck->count > 0 ? EXIT_DONE
                           : Messages_fail("%s has no words; write one text a line", path);
}

static Exit readDeck(Deck *deck, const char *path) {
    FILE *in = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    TextFile file = {0};
    const int error = in != NULL ? chutes_TextFile_read(&file, in, CHUTES_MAX_FILE_BYTES) : errno;
    const Exit outcome =
        error == 0 && file.text != NULL
            ? takeTexts(deck, file, path)
            : Messages_fail("cannot read the words in '%s': %s", path, strerror(error));
    if (in != NULL && in != stdin) {
        fclose(in);
    }
    free(file.text);
    return outcome;
}

Exit Details_read(BoardDetails *details, Deck *deck, const Arguments *arguments) {
    const char *title = arguments->values[OPTION_TITLE];
    deck->count = 0;
    if (title != NULL &&
        BoardDetails_setText(details->title, title, (int)strlen(title)) != CHUTES_OK) {
        return Messages_failUsage("--title: %s", ChutesStatus_getMessage(CHUTES_BAD_TEXT));
    }
    if (!Arguments_getInt(arguments, OPTION_COLUMNS, CHUTES_MIN_COLUMNS, CHUTES_MAX_COLUMNS,
                          &details->columns)) {
        return EXIT_USAGE;
    }
    if (!Arguments_has(arguments, OPTION_WORDS)) {
        return EXIT_DONE;
    }
    if (Arguments_isStdin(arguments, OPTION_WORDS) && Arguments_isStdin(arguments, OPTION_BOARD)) {
        return Messages_failUsage("--board and --words cannot both read standard input");
    }
    memset(details->words, 0, sizeof details->words);
    return readDeck(deck, arguments->values[OPTION_WORDS]);
}

Exit Details_deal(Setup *setup, const Deck *deck) {
    const Rules *rules = &setup->rules;
    int squares[CHUTES_MAX_SQUARES];
    int count = 0;
    for (int square = 1; square < rules->lastSquare; square++) {
        squares[count] = square;
        count += Board_getDestination(setup->board, square) == square && !rules->missTurn[square] &&
                 !rules->rollAgain[square];
    }
    if (deck->count > count) {
        return Messages_fail("there are %d texts, but only %d free square%s, with no jump's start "
                             "and no mark; give fewer --words, or a larger board",
                             deck->count, count, Numeral_plural(count));
    }
    for (int i = 0; i < deck->count; i++) {
        memcpy(setup->details.words[squares[(2 * i + 1) * count / (2 * deck->count)]],
               deck->texts[i], sizeof deck->texts[i]);
    }
    return EXIT_DONE;
}
