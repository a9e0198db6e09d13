#include "Palette.h"

#include "formats/text/WordList.h"

enum {
    DIRECT_COLOURS = 1 << 24
};

/* clang-format off */
#define DARK_TEXT {16, BLACK}
#define LIGHT_TEXT {231, WHITE}

#define OWN_COLOUR {OWN, OWN}

/* Off the board, a colour is of middle lightness, to show on a dark terminal and a light one. */
static const Pen PENS[INK_TOKEN] = {
    [INK_PLAIN]   = {OWN_COLOUR,       OWN_COLOUR,    .isBold = false},
    [INK_STRONG]  = {OWN_COLOUR,       OWN_COLOUR,    .isBold = true},
    [INK_FAINT]   = {OWN_COLOUR,       OWN_COLOUR,    .isFaint = true},
    [INK_LADDER]  = {{34, CYAN},       OWN_COLOUR,    .isBold = true},
    [INK_CHUTE]   = {{167, YELLOW},    OWN_COLOUR,    .isBold = true},
    [INK_WARNING] = {{166, YELLOW},    OWN_COLOUR,    .isBold = true},
    [INK_DIE]     = {DARK_TEXT,        {254, WHITE},  .isBold = false},
    [INK_START]   = {DARK_TEXT,        {220, YELLOW}, .isBold = true},
};

/* In the order in which they are handed out. The first six stay apart from each other and from the
 * squares under red-green colour blindness. */
static const struct {
    const char *names[2];
    Colour paper;
    Colour ink;
} TOKENS[TOKEN_COLOURS] = {
    {{"red", "crimson"},    {160, RED},     LIGHT_TEXT},
    {{"blue", "navy"},      {21, BLUE},     LIGHT_TEXT},
    {{"yellow", "gold"},    {226, YELLOW},  DARK_TEXT},
    {{"green", "lime"},     {29, GREEN},    LIGHT_TEXT},
    {{"purple", "violet"},  {54, MAGENTA},  LIGHT_TEXT},
    {{"cyan", "turquoise"}, {39, CYAN},     DARK_TEXT},
    {{"orange", "amber"},   {208, YELLOW},  DARK_TEXT},
    {{"pink", "magenta"},   {213, MAGENTA}, DARK_TEXT},
    {{"grey", "gray"},      {246, WHITE},   DARK_TEXT},
    {{"brown", "tan"},      {94, YELLOW},   LIGHT_TEXT},
    {{"black", "ebony"},    {16, BLACK},    LIGHT_TEXT},
    {{"white", "ivory"},    {231, WHITE},   DARK_TEXT},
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

int Palette_getNumber(Colour colour, int colours) {
    if (colours < 256) {
        return colour.basic;
    }
    return colours >= DIRECT_COLOURS && colour.rich >= 16 ? toRgb(colour.rich) : colour.rich;
}

Pen Palette_getPen(Ink ink) {
    if (ink < INK_TOKEN) {
        return PENS[ink];
    }
    return (Pen){TOKENS[ink - INK_TOKEN].ink, TOKENS[ink - INK_TOKEN].paper, .isBold = true};
}

bool Palette_namesToken(int token, const char *word, size_t length) {
    bool matches = false;
    for (int i = 0; i < 2; i++) {
        const char *name = TOKENS[token].names[i];
        matches |= chutes_WordList_isTyped(word, length, name);
    }
    return matches;
}
