/* A whole text file in memory, as the readers of boards and saved games take it. */
#ifndef CHUTES_TEXT_FILE_H
#define CHUTES_TEXT_FILE_H

#include <stdio.h>

typedef struct TextFile {
    char *text; /* with a NUL after its `length` bytes; the caller frees it in any case */
    size_t length;
} TextFile;

/* UTF-16 with its mark becomes UTF-8, and anything else stays as it is. Returns 0, or an errno:
 * EFBIG past `limit` bytes, and EILSEQ for broken UTF-16. */
int chutes_TextFile_read(TextFile *file, FILE *in, size_t limit);

#endif
