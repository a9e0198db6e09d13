#include "Palette.h"

#include <string.h>
#include <strings.h>

/* The eight that every colour terminal has. */
enum {
    BLACK,
    RED,
    GREEN,
    YELLOW,
    BLUE,
    MAGENTA,
    CYAN,
    WHITE
};

enum {
    DIRECT_COLOURS = 1 << 24
};

/* For a terminal with 256 colours, and for one with 8. */
typedef struct Colour {
    int rich;
    int basic;
} Colour;

/* clang-format off */
#define DARK_TEXT {16, BLACK}
#define LIGHT_TEXT {231, WHITE}

static const Colour PAPERS[PAPER_COUNT] = {
    {DEFAULT_COLOUR, DEFAULT_COLOUR}, {237, BLUE}, {234, BLACK}, {25, CYAN}, {130, YELLOW}};

/* In the order in which they are handed out. */
static const struct {
    const char *names[2];
    Colour paper;
    Colour ink;
} TOKENS[TOKEN_COLOURS] = {
    {{"red", "crimson"},    {160, RED},     LIGHT_TEXT},
    {{"yellow", "gold"},    {226, YELLOW},  DARK_TEXT},
    {{"white", "ivory"},    {231, WHITE},   DARK_TEXT},
    {{"purple", "violet"},  {93, MAGENTA},  LIGHT_TEXT},
    {{"green", "lime"},     {84, GREEN},    DARK_TEXT},
    {{"blue", "navy"},      {27, BLUE},     LIGHT_TEXT},
    {{"cyan", "turquoise"}, {51, CYAN},     DARK_TEXT},
    {{"pink", "magenta"},   {213, MAGENTA}, DARK_TEXT},
    {{"orange", "amber"},   {208, YELLOW},  DARK_TEXT},
    {{"grey", "gray"},      {246, WHITE},   DARK_TEXT},
    {{"brown", "tan"},      {94, YELLOW},   LIGHT_TEXT},
    {{"black", "ebony"},    {16, BLACK},    LIGHT_TEXT},
};
/* clang-format on */

/* One of xterm's 256: a cube of six levels from 16, and greys from 232. */
static int toRgb(int index) {
    if (index >= 232) {
        return (8 + 10 * (index - 232)) * 0x010101;
    }
    int rgb = 0;
    for (int unit = 36; unit > 0; unit /= 6) {
        const int level = (index - 16) / unit % 6;
        rgb = rgb << 8 | (level > 0 ? 55 + 40 * level : 0);
    }
    return rgb != 0 ? rgb : 0x080808; /* the first eight numbers are not RGB */
}

static int pick(Colour colour, int colours) {
    if (colours < 256) {
        return colour.basic;
    }
    return colours >= DIRECT_COLOURS && colour.rich >= 16 ? toRgb(colour.rich) : colour.rich;
}

/* Off the board, only the terminal's own colours are sure to show on its background. */
static Colour colourOf(Ink ink, Paper paper) {
    const bool onBoard = paper != PAPER_NONE;
    if (paper >= PAPER_LIT_LADDER) {
        return (Colour){231, BLACK};
    }
    switch (ink) {
    case INK_LADDER:
    case INK_LADDER_LABEL:
        return (Colour){onBoard ? 81 : CYAN, CYAN};
    case INK_CHUTE:
    case INK_CHUTE_LABEL:
        return (Colour){onBoard ? 215 : YELLOW, YELLOW};
    case INK_GOAL:
        return (Colour){onBoard ? 227 : YELLOW, YELLOW};
    default:
        return onBoard ? (Colour){252, WHITE} : PAPERS[PAPER_NONE];
    }
}

Pen Palette_getPen(Ink ink, Paper paper, int colours) {
    if (ink >= INK_TOKEN) {
        return (Pen){pick(TOKENS[ink - INK_TOKEN].ink, colours),
                     pick(TOKENS[ink - INK_TOKEN].paper, colours)};
    }
    if (ink == INK_DIE) {
        return (Pen){pick((Colour)DARK_TEXT, colours), pick((Colour){254, WHITE}, colours)};
    }
    return (Pen){pick(colourOf(ink, paper), colours), pick(PAPERS[paper], colours)};
}

bool Palette_namesToken(int token, const char *word, size_t length) {
    bool matches = false;
    for (int i = 0; i < 2; i++) {
        const char *name = TOKENS[token].names[i];
        matches |= strlen(name) == length && strncasecmp(word, name, length) == 0;
    }
    return matches;
}
