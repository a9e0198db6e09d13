#include "Json.h"

void chutes_Json_writeString(FILE *out, const char *text, bool isInPage) {
    fputc('"', out);
    for (; *text != '\0'; text++) {
        if (*text == '<' && isInPage) {
            fputs("\\u003c", out);
        } else {
            fprintf(out, *text == '"' || *text == '\\' ? "\\%c" : "%c", *text);
        }
    }
    fputc('"', out);
}
