/* Any bytes give a game that is the same after being written and read again, or an error that says
 * where. */
#undef NDEBUG
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "cli/match/SavedGame.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Returns the game as it is written, or NULL if it is refused. */
static char *rewrite(const void *data, size_t size) {
    FILE *in = fmemopen((void *)data, size, "r");
    SavedGame saved;
    char *text = NULL;
    if (SavedGame_read(&saved, in)) {
        FILE *out = open_memstream(&text, &size);
        const bool written = SavedGame_write(out, saved.board, &saved.rules, &saved.record);
        assert(written);
        fclose(out);
    } else {
        assert(saved.line >= 1 && saved.error[0] != '\0');
    }
    GameBoard_free(saved.board);
    Record_clear(&saved.record);
    fclose(in);
    return text;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *once = size > 0 ? rewrite(data, size) : NULL;
    if (once != NULL) {
        char *twice = rewrite(once, strlen(once));
        assert(twice != NULL && strcmp(once, twice) == 0);
        free(twice);
    }
    free(once);
    return 0;
}
