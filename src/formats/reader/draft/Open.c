/* Reads a file's text into a draft, for a board or a list of questions. */
#include "Draft.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "formats/text/Csv.h"

static void refuseFile(Report *report, int error) {
    if (error == ENOMEM) {
        report->status = CHUTES_OUT_OF_MEMORY;
    } else if (error == EFBIG) {
        chutes_Report_refuse(report, "the file may be 1 MiB at most");
    } else if (error == EILSEQ) {
        chutes_Report_refuse(report, "%s", chutes_TextFile_describeError(error));
    } else {
        chutes_Report_refuse(report, "cannot read it: %s", strerror(error));
        report->status = CHUTES_READ_FAILED;
    }
}

bool chutes_Draft_open(Draft *draft, FILE *in, const BoardFileOptions *options) {
    draft->report.file = options != NULL ? *options : (BoardFileOptions){0};
    const int error = chutes_TextFile_read(&draft->file, in, CHUTES_MAX_FILE_BYTES);
    if (error != 0) {
        refuseFile(&draft->report, error);
        return false;
    }
    const size_t room = draft->file.length + MOST_CELLS + 2 * (size_t)BLANKS;
    draft->lexemes = malloc(room * sizeof *draft->lexemes);
    draft->scratch = malloc(room);
    draft->report.text = draft->file.text;
    if (draft->lexemes == NULL || draft->scratch == NULL) {
        draft->report.status = CHUTES_OUT_OF_MEMORY;
    }
    return draft->report.status == CHUTES_OK;
}

void chutes_Draft_close(Draft *draft) {
    free(draft->file.text);
    free(draft->lexemes);
    free(draft->scratch);
}
