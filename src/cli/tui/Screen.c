#include "Screen.h"

#include <curses.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <term.h>
#include <termios.h>
#include <unistd.h>

#include "cli/base/Messages.h"
#include "cli/base/System.h"

enum {
    LONGEST_TEXT = 1024,
    ESCAPE = 0x1B,
    ESCAPE_DELAY = 25, /* in milliseconds: an Escape with nothing after it by then is a key */
    SEQUENCE_DELAY = 250
};

static SCREEN *screen;
static bool inColour;
static int suspendKey;
static short pairs[257][257]; /* by ink + 1 and paper + 1; 0 until one is needed */
static short pairCount;

/* With direct colour a number is an RGB value, too large for init_pair. Only the first eight are
 * then safe in an older curses. */
#if defined NCURSES_EXT_COLORS && NCURSES_EXT_COLORS >= 20170401
#define USABLE_COLOURS COLORS
#define definePair init_extended_pair
#else
#define USABLE_COLOURS (COLORS == 256 ? 256 : 8)
#define definePair(pair, ink, paper) init_pair(pair, (short)(ink), (short)(paper))
#endif

bool Screen_hasManyColours(void) {
    return inColour && USABLE_COLOURS >= 256;
}

static short findPair(Pen pen) {
    const int colours = Screen_hasManyColours() ? 256 : 8;
    short *pair =
        &pairs[Palette_getNumber(pen.ink, colours) + 1][Palette_getNumber(pen.paper, colours) + 1];
    if (*pair == 0 && pairCount + 1 < COLOR_PAIRS) {
        *pair = ++pairCount;
        definePair(*pair, Palette_getNumber(pen.ink, USABLE_COLOURS),
                   Palette_getNumber(pen.paper, USABLE_COLOURS));
    }
    return *pair;
}

/* With eight colours, bold would turn black into grey. */
static void usePen(Pen pen) {
    const bool wouldFade = inColour && !Screen_hasManyColours() && pen.ink.basic == BLACK;
    const bool isReversed = pen.isReversed || (!inColour && pen.paper.basic != OWN);
    attr_set((pen.isBold && !wouldFade ? A_BOLD : 0) | (pen.isFaint ? A_DIM : 0) |
                 (isReversed ? A_REVERSE : 0),
             (short)(inColour ? findPair(pen) : 0), NULL);
}

bool Screen_isFit(void) {
    int error = 0;
    if (setupterm(NULL, STDOUT_FILENO, &error) != OK) {
        const char *name = getenv("TERM");
        Messages_note("there is no full-screen table, because this system does not know the "
                      "terminal '%s'; set TERM=xterm-256color to get it",
                      name != NULL ? name : "");
        return false;
    }
    const bool fit =
        cursor_address != NULL && columns >= SMALLEST_WIDTH && lines >= SMALLEST_HEIGHT;
    del_curterm(cur_term);
    return fit;
}

/* Curses ignores the signal of a Ctrl-Z that comes while it draws. As a key, it waits its turn. */
static int takeSuspendKey(void) {
    struct termios modes;
    if (tcgetattr(STDOUT_FILENO, &modes) != 0 || modes.c_cc[VSUSP] == _POSIX_VDISABLE) {
        return ERR;
    }
    const int key = modes.c_cc[VSUSP];
    modes.c_cc[VSUSP] = _POSIX_VDISABLE;
    tcsetattr(STDOUT_FILENO, TCSANOW, &modes);
    def_prog_mode();
    return key;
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
    suspendKey = takeSuspendKey();
    keypad(stdscr, TRUE); /* so that an arrow key is not read as "ESC [ A" */
    set_escdelay(ESCAPE_DELAY);
    curs_set(0);
    inColour = System_allowsColour() && has_colors() && start_color() == OK &&
               use_default_colors() == OK && COLORS >= 8;
    return true;
}

void Screen_close(void) {
    endwin();
    delscreen(screen);
}

Area Screen_getArea(void) {
    return (Area){0, 0, COLS, LINES};
}

void Screen_erase(void) {
    erase();
}

void Screen_show(void) {
    refresh();
}

void Screen_putGlyph(Point at, wchar_t glyph, Pen pen) {
    usePen(pen);
    mvaddnwstr(at.y, at.x, &glyph, 1);
}

void Screen_fill(Area area, Ink ink, wchar_t glyph) {
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            Screen_putGlyph((Point){x, y}, glyph, Palette_getPen(ink));
        }
    }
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
    usePen(Palette_getPen(ink));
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

/* The end of the first word, or of as much of it as fits a row. */
static const char *findWordEnd(const char *text, int width) {
    const char *next = text;
    int used = wcwidth(Screen_decode(&next));
    const char *end = next;
    while (*next != ' ' && *next != '\0' && (used += wcwidth(Screen_decode(&next))) <= width) {
        end = next;
    }
    return end;
}

int Screen_putParagraph(Area area, int firstRow, Ink ink, const char *text) {
    int row = firstRow;
    for (int used = 0; *text != '\0'; text += strspn(text, " ")) {
        char word[LONGEST_TEXT];
        const char *end = findWordEnd(text, area.width);
        snprintf(word, sizeof word, "%.*s", (int)(end - text), text);
        text = end;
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

/* Drops what follows an Escape that curses does not know, such as "[1;5D" for Ctrl-Left or "n" for
 * Alt-n. Returns whether anything did. */
static bool dropEscapeSequence(void) {
    timeout(ESCAPE_DELAY);
    int key = getch();
    while (key == ESCAPE) { /* some terminals send one more for Alt */
        key = getch();
    }
    if (key == '[' || key == 'O') { /* digits and marks, and then a letter or a '~' */
        timeout(SEQUENCE_DELAY);
        int next = 0;
        do {
            next = getch();
        } while ((next >= ' ' && next < '@' && next != '$') || next == '[');
    } else if (key == ']' || key == 'P') { /* a terminal's report, up to a bell or ESC \ */
        int next = 0;
        do {
            next = getch();
        } while (next != ERR && next != '\a' && next != '\\');
    }
    return key != ERR;
}

int Screen_awaitKey(int milliseconds) {
    timeout(milliseconds);
    const int key = System_wasInterrupted() ? ERR : getch();
    if (key == ERR) {
        /* A terminal that has hung up answers at once, for ever. */
        return System_wasInterrupted() || !System_isTerminal(stdin) ? SCREEN_CLOSED : SCREEN_NO_KEY;
    }
    if (key == suspendKey) {
        kill(0, SIGTSTP); /* for the whole job, as the terminal would send it */
        return SCREEN_REDRAW;
    }
    if (key == ESCAPE && dropEscapeSequence()) {
        return SCREEN_REDRAW;
    }
    if (key == KEY_RESIZE || key == '\f') {
        clearok(curscr, TRUE);
        return SCREEN_REDRAW;
    }
    if (key == KEY_BACKSPACE || key == 0x7F) {
        return '\b';
    }
    return key == KEY_ENTER || key == '\r' ? '\n' : key;
}
