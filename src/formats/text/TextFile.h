/* A whole text file in memory, as the readers of boards, words and saved games take it. */
#ifndef CHUTES_TEXT_FILE_H
#define CHUTES_TEXT_FILE_H

#include <stdio.h>

typedef struct TextFile {
    char *text; /* with a NUL after its `length` bytes; the caller frees it in any case */
    size_t length;
} TextFile;

/* UTF-16 with its mark becomes UTF-8, and any other bytes stay as they are. The mark goes, and each
 * line ends in '\n'. Returns 0, or an errno: EFBIG past `limit` bytes, and EILSEQ for what is not
 * text, such as a workbook or a picture. */
int chutes_TextFile_read(TextFile *file, FILE *in, size_t limit);

/* What to say of that errno. */
const char *chutes_TextFile_describeError(int error);

#endif
