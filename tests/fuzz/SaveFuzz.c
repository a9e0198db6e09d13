/* Any bytes give a game that is the same after being written and read again, or an error that says
 * where. */
#undef NDEBUG
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "cli/play/SavedGame.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Returns the game as it is written, or NULL if it is refused. */
static char *rewrite(const void *data, size_t size) {
    FILE *in = fmemopen((void *)data, size, "r");
    Setup setup;
    Input input;
    Match *match = SavedGame_read(in, &setup, &input);
    char *text = NULL;
    if (match != NULL) {
        FILE *out = open_memstream(&text, &size);
        const bool written = SavedGame_write(out, match);
        assert(written);
        fclose(out);
    } else {
        assert(input.line >= 1 && input.error[0] != '\0');
    }
    Match_free(match);
    Setup_clear(&setup);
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
