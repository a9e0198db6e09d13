/* The page for printing: a title, the board, a key, the rules, and the words that fit no square. */
#include <limits.h>
#include <string.h>

#include "BoardSvg.h"
#include "SvgText.h"
#include "chutes/BoardFile.h"
#include "chutes/RulesText.h"
#include "house/Bounds.h"

const char CHUTES_WORDS_NEED_PAGE[] =
    "SVG cannot set these words well: they are too many for one sheet, or in a script that runs "
    "from right to left or has no spaces";

/* In hundredths of a millimetre. The page fits both A4 and Letter. */
enum {
    PAGE_WIDTH = 19000,
    PAGE_HEIGHT = 25500,
    TITLE_FONT = 1000,
    TEXT_FONT = 380,
    READABLE_FONT = 283, /* 8 points */
    GAP = 300,
    KEY_ROW = 650,
    KEY_COLUMNS = 3,
    LOWEST_BOARD = 11000, /* before the list's type shrinks */
    COLUMN_IN_FONTS = 22  /* the least width of a column of the list */
};

typedef struct Page {
    FILE *out; /* NULL while it is only measured */
    Picture picture;
    const char *title;
    RulesSummary rules;
    int boardHeight;
    int listFont;
    int y;
} Page;

static void writeTitle(Page *page) {
    TextBox box = {0, 0, PAGE_WIDTH, TITLE_FONT, .isCentred = true, .isBold = true};
    while (box.font > TEXT_FONT && !chutes_SvgText_fits(box, TITLE_FONT * 3 / 2, page->title)) {
        box.font -= TITLE_FONT / 20;
    }
    if (page->out != NULL) {
        fputs("<g font-weight=\"bold\">", page->out);
    }
    page->y = chutes_SvgText_write(page->out, box, page->title) + GAP;
    if (page->out != NULL) {
        fputs("</g>\n", page->out);
    }
}

static void writeKey(Page *page) {
    static const char *const MEANINGS[SIGNS] = {"",
                                                "Ladder: climb to that square",
                                                "Chute: slide to that square",
                                                "The way to go",
                                                "Miss a turn",
                                                "Roll again",
                                                "Read the words below"};
    int entries = 0;
    for (Sign sign = SIGN_LADDER; sign < SIGNS; sign++) {
        int square = page->picture.layout.lastSquare;
        while (square > 0 && !chutes_Picture_hasSign(&page->picture, square, sign)) {
            square--;
        }
        const int x = entries % KEY_COLUMNS * (PAGE_WIDTH / KEY_COLUMNS);
        const int y = page->y + entries / KEY_COLUMNS * KEY_ROW;
        if (square > 0 && page->out != NULL) {
            chutes_Sign_draw(page->out, sign, x, y, TEXT_FONT * 4 / 3);
            chutes_SvgText_write(page->out,
                                 (TextBox){x + KEY_ROW, y, PAGE_WIDTH, .font = TEXT_FONT},
                                 MEANINGS[sign]);
        }
        entries += square > 0;
    }
    page->y += (entries + KEY_COLUMNS - 1) / KEY_COLUMNS * KEY_ROW + GAP / 2;
}

/* Fills columns in turn, each down to `limit` or a little more. Returns the height of the tallest.
 */
static int writeColumns(const Page *page, FILE *out, int columns, int limit) {
    const int font = page->listFont;
    const int numberWidth = font * (page->picture.layout.lastSquare >= 100 ? 3 : 2);
    TextBox box = {numberWidth, page->y, PAGE_WIDTH / columns - numberWidth - font, .font = font};
    int tallest = 0;
    for (int square = 1; square <= page->picture.layout.lastSquare; square++) {
        if (chutes_Picture_hasSign(&page->picture, square, SIGN_LISTED)) {
            if (out != NULL) {
                fprintf(out,
                        "<text x=\"%d\" y=\"%d\" font-size=\"%d\" font-weight=\"bold\" "
                        "text-anchor=\"end\">%d.</text>\n",
                        box.x - font / 5, box.y + font, font, square);
            }
            box.y +=
                chutes_SvgText_write(out, box, page->picture.details->words[square]) + font / 4;
            tallest = larger(tallest, box.y - page->y);
        }
        if (box.y - page->y > limit) {
            box.x += PAGE_WIDTH / columns;
            box.y = page->y;
        }
    }
    return tallest;
}

/* Returns its height. */
static int writePage(Page *page) {
    Picture *picture = &page->picture;
    picture->smallestFont =
        (int)((long long)READABLE_FONT * Picture_getHeight(picture) / page->boardHeight);
    writeTitle(page);
    if (page->out != NULL) {
        chutes_Picture_draw(page->out, picture, 0, page->y, PAGE_WIDTH, page->boardHeight);
    }
    page->y += page->boardHeight + GAP;
    writeKey(page);
    page->y += chutes_SvgText_write(page->out, (TextBox){0, page->y, PAGE_WIDTH, .font = TEXT_FONT},
                                    page->rules.text) +
               GAP;
    const int columns = PAGE_WIDTH / (COLUMN_IN_FONTS * page->listFont);
    const int length = writeColumns(page, NULL, columns, INT_MAX);
    return page->y + writeColumns(page, page->out, columns, length / columns);
}

/* The board gives way first, and then the list's type, for as long as that can be read. */
static bool fit(Page *page) {
    const Picture *picture = &page->picture;
    const int tallest =
        smaller(PAGE_HEIGHT, (int)((long long)PAGE_WIDTH * Picture_getHeight(picture) /
                                   Picture_getWidth(picture)));
    page->boardHeight = tallest;
    page->listFont = TEXT_FONT;
    for (int excess = 0; (excess = writePage(page) - PAGE_HEIGHT) > 0;) {
        if (page->boardHeight > LOWEST_BOARD) {
            page->boardHeight -= smaller(excess, GAP);
        } else if (page->listFont > READABLE_FONT) {
            page->listFont = larger(page->listFont - page->listFont / 16, READABLE_FONT);
        } else {
            return false;
        }
    }
    return true;
}

static bool canSetEveryText(const Page *page) {
    const BoardDetails *details = page->picture.details;
    for (int square = 1; details != NULL && square <= page->picture.layout.lastSquare; square++) {
        if (details->words[square] != NULL && !chutes_SvgText_canSet(details->words[square])) {
            return false;
        }
    }
    return chutes_SvgText_canSet(page->title);
}

ChutesStatus BoardFile_writeSvg(FILE *out, const Board *board, const Rules *rules,
                                const BoardDetails *details) {
    const Rules full = Rules_withDefaults(rules);
    const int columns = details != NULL ? details->columns : 0;
    Page page = {.picture = {board, &full, BoardLayout_make(board, columns, CHUTES_MAX_SQUARES),
                             .details = details},
                 .rules = RulesText_explain(rules)};
    page.title = Picture_getTitle(&page.picture);
    if (!canSetEveryText(&page) || !fit(&page)) {
        return CHUTES_WORDS_NEED_PAGE;
    }
    const int millimetres = (writePage(&page) + 99) / 100;
    fprintf(out,
            SVG_ROOT
            "width=\"%dmm\" height=\"%dmm\" viewBox=\"0 0 %d %d\" fill=\"#1d2733\">\n<title>",
            PAGE_WIDTH / 100, millimetres, PAGE_WIDTH, 100 * millimetres);
    chutes_SvgText_escape(out, page.title, page.title + strlen(page.title));
    fputs("</title>\n<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n", out);
    page.out = out;
    writePage(&page);
    fputs("</svg>\n", out);
    return fflush(out) != 0 || ferror(out) ? CHUTES_WRITE_FAILED : CHUTES_OK;
}
