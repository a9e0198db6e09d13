/* Users' text in a picture. SVG wraps no text by itself, so widths are estimated, on the wide side.
 */
#ifndef CHUTES_SVG_TEXT_H
#define CHUTES_SVG_TEXT_H

#include <stdbool.h>
#include <stdio.h>

typedef struct TextBox {
    int x;
    int y; /* of its top */
    int width;
    int font; /* the size */
    bool isCentred;
    bool isBold; /* the caller's part is to make it so */
} TextBox;

/* Writes the text in lines, unless `out` is NULL, and returns their height. */
int chutes_SvgText_write(FILE *out, TextBox box, const char *text);

/* Whether it fits that height with no word cut in two. */
bool chutes_SvgText_fits(TextBox box, int height, const char *text);

/* False for a script that runs from right to left, or whose lines break only by a dictionary. */
bool chutes_SvgText_canSet(const char *text);

void chutes_SvgText_escape(FILE *out, const char *text, const char *end);

#endif
