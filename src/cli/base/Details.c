#include "Details.h"

#include <string.h>

Exit Details_read(BoardDetails *details, QuestionList *deck, const Arguments *arguments) {
    const char *title = arguments->values[OPTION_TITLE];
    const int length = title != NULL ? (int)strlen(title) : 0;
    const ChutesStatus status =
        title != NULL ? BoardDetails_setText(&details->title, title, length) : CHUTES_OK;
    if (status == CHUTES_TEXT_TOO_LONG) {
        return Messages_failUsage("--title: %s, and this has %d", ChutesStatus_getMessage(status),
                                  BoardDetails_countCharacters(title, length));
    }
    if (status == CHUTES_BAD_TEXT) {
        return Messages_failUsage("--title: %s", ChutesStatus_getMessage(status));
    }
    if (!Arguments_getInt(arguments, OPTION_COLUMNS, CHUTES_MIN_COLUMNS, CHUTES_MAX_COLUMNS,
                          &details->columns)) {
        return EXIT_USAGE;
    }
    if (status != CHUTES_OK || !Arguments_has(arguments, OPTION_WORDS)) {
        return Messages_check(status);
    }
    if (Arguments_isStdin(arguments, OPTION_WORDS) && Arguments_isStdin(arguments, OPTION_BOARD)) {
        return Messages_failUsage("--board and --words cannot both read standard input");
    }
    return Deck_read(deck, arguments->values[OPTION_WORDS], details);
}
