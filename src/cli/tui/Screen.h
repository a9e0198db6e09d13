/* The terminal, as the table needs it. Screen.c is the only file that calls curses. */
#ifndef CHUTES_SCREEN_H
#define CHUTES_SCREEN_H

#include <stdbool.h>
#include <wchar.h>

#include "Palette.h"

enum {
    SMALLEST_WIDTH = 50,
    SMALLEST_HEIGHT = 12
};

/* What Screen_awaitKey gives besides characters. */
enum {
    SCREEN_NO_KEY = -1,
    SCREEN_REDRAW = -2, /* after Ctrl-L, a change of size, or a key that means nothing */
    SCREEN_CLOSED = -3
};

typedef struct Point {
    int x;
    int y;
} Point;

typedef struct Area {
    int x;
    int y;
    int width;
    int height;
} Area;

/* False if the terminal is too small or cannot move its cursor. An unknown one gets a note. */
bool Screen_isFit(void);

/* False if curses cannot start. */
bool Screen_open(void);
void Screen_close(void);

Area Screen_getArea(void);
bool Screen_hasManyColours(void);

void Screen_erase(void);
void Screen_show(void);

void Screen_putGlyph(Point at, wchar_t glyph, Pen pen);
void Screen_fill(Area area, Ink ink, wchar_t glyph);

/* Reads one character of text in the locale's encoding. What that cannot show becomes '?'. */
wchar_t Screen_decode(const char **text);

/* The columns that the text takes. */
int Screen_measure(const char *text);

/* Writes a paragraph from the top of an area, and returns the rows that it needs. Rows above 0 are
 * skipped, as when a page scrolls. */
int Screen_putParagraph(Area area, int firstRow, Ink ink, const char *text);

/* Writes text in the locale's encoding, cut to `width` columns, and returns the columns used. */
int Screen_putText(Point at, int width, Ink ink, const char *text);

/* Waits for a key, for that long at most. Enter is '\n', and Backspace '\b'. */
int Screen_awaitKey(int milliseconds);

#endif
