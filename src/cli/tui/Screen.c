#include "Screen.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>
#include <term.h>
#include <unistd.h>

#include "cli/base/System.h"

enum {
    LONGEST_TEXT = 512
};

static SCREEN *screen;
static bool inColour;

static short pairOf(Ink ink, Paper paper) {
    return (short)(1 + (ink < INK_DIE ? ink * PAPER_COUNT + paper
                                      : INK_DIE * PAPER_COUNT + ink - INK_DIE));
}

/* With direct colour a number is an RGB value, too large for init_pair. Only the first eight are
 * then safe in an older curses. */
static void definePair(Ink ink, Paper paper) {
#if defined NCURSES_EXT_COLORS && NCURSES_EXT_COLORS >= 20170401
    const Pen pen = Palette_getPen(ink, paper, COLORS);
    init_extended_pair(pairOf(ink, paper), pen.ink, pen.paper);
#else
    const Pen pen = Palette_getPen(ink, paper, COLORS == 256 ? 256 : 8);
    init_pair(pairOf(ink, paper), (short)pen.ink, (short)pen.paper);
#endif
}

static void definePairs(void) {
    for (Ink ink = 0; ink < INK_COUNT; ink++) {
        for (Paper paper = 0; paper < PAPER_COUNT; paper++) {
            definePair(ink, paper);
        }
    }
}

/* With eight colours, bold is what brightens one: lines need that, and black text must not get it.
 */
static attr_t attributesOf(Ink ink, Paper paper) {
    const bool isDarkOnLight = ink >= INK_DIE || paper >= PAPER_LIT_LADDER;
    if (isDarkOnLight && !inColour) {
        return ink >= INK_LADDER_LABEL ? A_REVERSE | A_BOLD : A_BOLD;
    }
    if (isDarkOnLight && COLORS < 256) {
        return Palette_getPen(ink, paper, COLORS).ink != COLOR_BLACK ? A_BOLD : A_NORMAL;
    }
    if (ink == INK_LADDER || ink == INK_CHUTE) {
        return inColour && COLORS < 256 ? A_BOLD : A_NORMAL;
    }
    return ink == INK_FAINT ? A_DIM : ink == INK_PLAIN ? A_NORMAL : A_BOLD;
}

static void usePen(Ink ink, Paper paper) {
    attr_set(attributesOf(ink, paper), (short)(inColour ? pairOf(ink, paper) : 0), NULL);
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
               use_default_colors() == OK && COLOR_PAIRS > pairOf(INK_COUNT, PAPER_NONE);
    if (inColour) {
        definePairs();
    }
    return true;
}

void Screen_close(void) {
    endwin();
    delscreen(screen);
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

static void fillWith(Area area, wchar_t glyph) {
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            mvaddnwstr(y, x, &glyph, 1);
        }
    }
}

void Screen_fill(Area area, Ink ink) {
    usePen(ink, PAPER_NONE);
    fillWith(area, L' ');
}

void Screen_fillSolid(Area area, Ink ink) {
    const Pen pen = Palette_getPen(ink, PAPER_NONE, 8);
    const bool shows = inColour && pen.paper != COLOR_BLACK;
    attr_set(shows && System_isUtf8() ? A_REVERSE : A_NORMAL,
             (short)(shows ? pairOf(ink, PAPER_NONE) : 0), NULL);
    fillWith(area, System_isUtf8() ? L'█' : L'#');
}

wchar_t Screen_decode(const char **text) {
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
        wide[count] = Screen_decode(&text);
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

int Screen_measure(const char *text) {
    int width = 0;
    while (*text != '\0') {
        width += wcwidth(Screen_decode(&text));
    }
    return width;
}

int Screen_putParagraph(Area area, int firstRow, Ink ink, const char *text) {
    int row = firstRow;
    for (int used = 0; *text != '\0'; text += strspn(text, " ")) {
        char word[LONGEST_TEXT];
        const int length = (int)strcspn(text, " ");
        snprintf(word, sizeof word, "%.*s", length, text);
        text += length;
        if (used > 0 && used + Screen_measure(word) > area.width) {
            used = 0;
            row++;
        }
        if (row >= 0 && row < area.height) {
            Screen_putText((Point){area.x + used, area.y + row}, area.width - used, ink, word);
        }
        used += Screen_measure(word) + 1;
    }
    return row - firstRow + 1;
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
    if (key == KEY_BACKSPACE || key == 0x7F) {
        return '\b';
    }
    return key == KEY_ENTER || key == '\r' ? '\n' : key;
}
