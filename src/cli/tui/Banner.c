#include "Panes.h"

#include <string.h>

#include "common/Bounds.h"

enum {
    LETTER_HEIGHT = 5
};

static const char LETTERS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789!-.' ";

/* A digit in base 32 for each column, from the left; its bits are the pixels, with 1 at the top. */
static const char *const COLUMNS[] = {
    "u5u",   "vla",   "ehh",   "vhe",  "vlh", "v51",  "ehlt", "v4v", "hvh", "8gf",  "v4r",
    "vgg",   "v242v", "v248v", "ehhe", "v52", "ehpu", "v5q",  "il9", "1v1", "fggf", "7o7",
    "v848v", "r4r",   "3s3",   "plj",  "vhv", "ivg",  "tln",  "hlv", "74v", "nlt",  "vlt",
    "11v",   "vlv",   "nlv",   "n",    "44",  "g",    "3",    "0"};

/* NULL for a character that has no letter. */
static const char *findColumns(char character) {
    const char *found =
        strchr(LETTERS, character >= 'a' && character <= 'z' ? character - 'a' + 'A' : character);
    return found != NULL ? COLUMNS[found - LETTERS] : NULL;
}

/* In pixels, or 0 if a letter is missing. */
static int measure(const char *text) {
    int width = -1;
    for (; *text != '\0'; text++) {
        const char *columns = findColumns(*text);
        if (columns == NULL) {
            return 0;
        }
        width += (int)strlen(columns) + 1;
    }
    return larger(width, 0);
}

static void drawColumn(Area pixel, Ink ink, char digit) {
    const int bits = digit <= '9' ? digit - '0' : digit - 'a' + 10;
    for (int row = 0; row < LETTER_HEIGHT; row++, pixel.y += pixel.height) {
        if ((bits >> row & 1) != 0) {
            Screen_fillSolid(pixel, ink);
        }
    }
}

int Banner_draw(Area area, Ink ink, const char *text) {
    const int pixels = measure(text);
    if (pixels == 0 || pixels > area.width || area.height < LETTER_HEIGHT) {
        return 0;
    }
    /* A cell is about twice as high as it is wide. */
    Area pixel = {.y = area.y,
                  .height = clamp(area.width / pixels / 2, 1, area.height / LETTER_HEIGHT)};
    pixel.width = smaller(area.width / pixels, 2 * pixel.height);
    pixel.x = area.x + (area.width - pixels * pixel.width) / 2;
    for (; *text != '\0'; text++, pixel.x += pixel.width) {
        for (const char *column = findColumns(*text); *column != '\0';
             column++, pixel.x += pixel.width) {
            drawColumn(pixel, ink, *column);
        }
    }
    return LETTER_HEIGHT * pixel.height;
}
