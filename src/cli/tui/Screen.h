/* The terminal, as the table needs it. Screen.c is the only file that calls curses. */
#ifndef CHUTES_SCREEN_H
#define CHUTES_SCREEN_H

#include <stdbool.h>
#include <wchar.h>

enum {
    SMALLEST_WIDTH = 50,
    SMALLEST_HEIGHT = 12,
    TOKEN_COLOURS = 12
};

/* What Screen_awaitKey gives besides characters. */
enum {
    SCREEN_NO_KEY = -1,
    SCREEN_RESIZED = -2,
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

typedef enum Ink {
    INK_PLAIN,
    INK_STRONG,
    INK_FAINT,
    INK_LADDER,
    INK_CHUTE,
    INK_LADDER_LABEL,
    INK_CHUTE_LABEL,
    INK_GOAL,
    INK_DIE,  /* from here on an ink brings its own paper */
    INK_TOKEN /* and the TOKEN_COLOURS - 1 after it */
} Ink;

typedef enum Paper {
    PAPER_NONE,
    PAPER_LIGHT,
    PAPER_DARK,
    PAPER_COUNT
} Paper;

/* False if the terminal is too small or cannot move its cursor. Asking leaves no trace on it. */
bool Screen_isFit(void);

/* False if curses cannot start. */
bool Screen_open(void);
void Screen_close(void);

Area Screen_getArea(void);
bool Screen_hasColour(void);

void Screen_erase(void);
void Screen_show(void);

void Screen_putGlyph(Point at, wchar_t glyph, Ink ink, Paper paper);

/* Writes text in the locale's encoding, cut to `width` columns, and returns the columns used. */
int Screen_putText(Point at, int width, Ink ink, const char *text);

/* Waits for a key, for that long at most. Enter is '\n'. */
int Screen_awaitKey(int milliseconds);

#endif
