#include "Screen.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>
#include <term.h>
#include <unistd.h>

#include "cli/System.h"

enum {
    DEFAULT_COLOUR = -1,
    INK_COUNT = INK_TOKEN + TOKEN_COLOURS,
    LONGEST_TEXT = 512
};

/* A colour for terminals with 256, and one for those with 8. */
typedef struct Colour {
    short rich;
    short basic;
} Colour;

static const Colour PAPERS[PAPER_COUNT] = {
    {DEFAULT_COLOUR, DEFAULT_COLOUR}, {238, COLOR_BLUE}, {235, COLOR_BLACK}};

static const Colour TOKENS[TOKEN_COLOURS] = {
    {203, COLOR_RED},     {75, COLOR_CYAN},    {83, COLOR_GREEN},    {227, COLOR_YELLOW},
    {213, COLOR_MAGENTA}, {255, COLOR_WHITE},  {208, COLOR_RED},     {51, COLOR_CYAN},
    {150, COLOR_GREEN},   {180, COLOR_YELLOW}, {141, COLOR_MAGENTA}, {248, COLOR_WHITE}};

static SCREEN *screen;
static bool inColour;

static short pick(Colour colour) {
    return (short)(COLORS >= 256 ? colour.rich : colour.basic);
}

/* Off the board, only the terminal's own colours are sure to show on its background. */
static short colourOf(Ink ink, Paper paper) {
    const bool onBoard = paper != PAPER_NONE;
    switch (ink) {
    case INK_LADDER:
    case INK_LADDER_LABEL:
        return pick((Colour){onBoard ? 120 : COLOR_GREEN, COLOR_GREEN});
    case INK_CHUTE:
    case INK_CHUTE_LABEL:
        return pick((Colour){onBoard ? 210 : COLOR_RED, COLOR_RED});
    case INK_GOAL:
        return pick((Colour){220, COLOR_YELLOW});
    default:
        return pick(onBoard ? (Colour){252, COLOR_WHITE} : PAPERS[PAPER_NONE]);
    }
}

static short pairOf(Ink ink, Paper paper) {
    return (short)(1 + (ink < INK_DIE ? ink * PAPER_COUNT + paper
                                      : INK_DIE * PAPER_COUNT + ink - INK_DIE));
}

static void definePairs(void) {
    for (Ink ink = 0; ink < INK_DIE; ink++) {
        for (Paper paper = 0; paper < PAPER_COUNT; paper++) {
            init_pair(pairOf(ink, paper), colourOf(ink, paper), pick(PAPERS[paper]));
        }
    }
    const short black = pick((Colour){16, COLOR_BLACK});
    init_pair(pairOf(INK_DIE, PAPER_NONE), black, pick((Colour){254, COLOR_WHITE}));
    for (int i = 0; i < TOKEN_COLOURS; i++) {
        init_pair(pairOf((Ink)(INK_TOKEN + i), PAPER_NONE), black, pick(TOKENS[i]));
    }
}

static void usePen(Ink ink, Paper paper) {
    attr_t attributes = A_NORMAL;
    if (ink >= INK_DIE) {
        attributes = inColour ? (COLORS >= 256 ? A_BOLD : A_NORMAL) : A_REVERSE | A_BOLD;
    } else if (ink == INK_FAINT) {
        attributes = A_DIM;
    } else if (ink == INK_STRONG || ink >= INK_LADDER_LABEL) {
        attributes = A_BOLD;
    }
    attr_set(attributes, (short)(inColour ? pairOf(ink, paper) : 0), NULL);
}

bool Screen_isFit(void) {
    int error = 0;
    if (setupterm(NULL, STDOUT_FILENO, &error) != OK) {
        return false;
    }
    const bool fit =
        cursor_address != NULL && columns >= SMALLEST_WIDTH && lines >= SMALLEST_HEIGHT;
    del_curterm(cur_term);
    return fit;
}

bool Screen_open(void) {
    System_catchSignals(true); /* first, or curses would install handlers that exit at once */
    screen = newterm(NULL, stdout, stdin);
    if (screen == NULL) {
        System_catchSignals(false);
        return false;
    }
    cbreak();
    noecho();
    keypad(stdscr, TRUE); /* so that an arrow key is not read as "ESC [ A" */
    set_escdelay(25);
    curs_set(0);
    inColour = System_allowsColour() && has_colors() && start_color() == OK &&
               use_default_colors() == OK && COLOR_PAIRS > pairOf((Ink)INK_COUNT, PAPER_NONE);
    if (inColour) {
        definePairs();
    }
    return true;
}

void Screen_close(void) {
    endwin();
    delscreen(screen);
    System_catchSignals(false);
}

Area Screen_getArea(void) {
    return (Area){0, 0, COLS, LINES};
}

bool Screen_hasColour(void) {
    return inColour;
}

void Screen_erase(void) {
    erase();
}

void Screen_show(void) {
    refresh();
}

void Screen_putGlyph(Point at, wchar_t glyph, Ink ink, Paper paper) {
    usePen(ink, paper);
    mvaddnwstr(at.y, at.x, &glyph, 1);
}

/* Reads one character. What the locale cannot show becomes one '?', however many bytes it has. */
static wchar_t decode(const char **text) {
    wchar_t character = 0;
    mbstate_t state = {0};
    const size_t length = mbrtowc(&character, *text, strlen(*text), &state);
    if (length <= MB_CUR_MAX && wcwidth(character) >= 0) {
        *text += length;
        return character;
    }
    do {
        ++*text;
    } while ((**text & 0xC0) == 0x80);
    return L'?';
}

int Screen_putText(Point at, int width, Ink ink, const char *text) {
    wchar_t wide[LONGEST_TEXT] = {0};
    int count = 0;
    int used = 0;
    while (*text != '\0' && count < LONGEST_TEXT && used <= width) {
        wide[count] = decode(&text);
        used += wcwidth(wide[count++]);
    }
    if (used > width && width > 0) {
        while (used >= width) {
            used -= wcwidth(wide[--count]);
        }
        wide[count++] = System_isUtf8() ? L'…' : L'~';
        used++;
    }
    if (width <= 0 || count == 0) {
        return 0;
    }
    usePen(ink, PAPER_NONE);
    mvaddnwstr(at.y, at.x, wide, count);
    return used;
}

int Screen_awaitKey(int milliseconds) {
    timeout(milliseconds);
    const int key = System_wasInterrupted() ? ERR : getch();
    if (key == ERR) {
        /* A terminal that has hung up answers at once, for ever. */
        return System_wasInterrupted() || !System_isTerminal(stdin) ? SCREEN_CLOSED : SCREEN_NO_KEY;
    }
    if (key == KEY_RESIZE) {
        return SCREEN_RESIZED;
    }
    return key == KEY_ENTER || key == '\r' ? '\n' : key;
}
