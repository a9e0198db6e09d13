#include "Panes.h"

#include <stdio.h>
#include <string.h>

#include "cli/base/Style.h"
#include "cli/base/System.h"
#include "house/Bounds.h"

enum {
    LETTER_HEIGHT = 5,
    CELLS_FOR_A_PIECE = 12, /* of confetti */
    CONFETTI_COLOURS = 8
};

static const char LETTERS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789!-.' ";

/* A digit in base 32 for each column, from the left; its bits are the pixels, with 1 at the top. */
static const char *const COLUMNS[] = {
    "u5u",   "vla",   "ehh",   "vhe",  "vlh", "v51",  "ehlt", "v4v", "hvh", "8gf",  "v4r",
    "vgg",   "v242v", "v248v", "ehhe", "v52", "ehpu", "v5q",  "il9", "1v1", "fggf", "7o7",
    "v848v", "r4r",   "3s3",   "plj",  "vhv", "ivg",  "tln",  "hlv", "74v", "nlt",  "vlt",
    "11v",   "vlv",   "nlv",   "n",    "44",  "g",    "3",    "0"};

/* An accent is drawn above its plain letter, as three half-high pixels. */
static const struct {
    const wchar_t *letters; /* the capitals, and then the small ones */
    const char *plain;
    const char *pixels;
} ACCENTS[] = {{L"ÁĆÉÍŃÓŚÚÝŹáćéíńóśúýź", "ACEINOSUYZ", "  #"},
               {L"ÀÈÌÒÙàèìòù", "AEIOU", "#  "},
               {L"ÂÊÎÔÛÅČĚŘŠŽâêîôûåčěřšž", "AEIOUACERSZ", " # "},
               {L"ÄËÏÖÜŸäëïöüÿ", "AEIOUY", "# #"},
               {L"ÃÑÕĀĒĪŌŪãñõāēīōū", "ANOAEIOU", "###"}};

typedef struct Letter {
    const char *columns; /* NULL for a character that cannot be drawn */
    const char *accent;
} Letter;

static Letter readLetter(const char **text) {
    wchar_t character = Screen_decode(text);
    const char *accent = "";
    for (size_t i = 0; i < sizeof ACCENTS / sizeof ACCENTS[0]; i++) {
        const wchar_t *found = wcschr(ACCENTS[i].letters, character);
        if (found != NULL) {
            const size_t index = (size_t)(found - ACCENTS[i].letters) % strlen(ACCENTS[i].plain);
            character = (unsigned char)ACCENTS[i].plain[index];
            accent = ACCENTS[i].pixels;
        }
    }
    if (character >= 'a' && character <= 'z') {
        character += 'A' - 'a';
    }
    const char *found = character < 0x80 ? strchr(LETTERS, (int)character) : NULL;
    return (Letter){found != NULL ? COLUMNS[found - LETTERS] : NULL, accent};
}

/* In pixels, or 0 if a letter is missing. */
static int measure(const char *text) {
    int width = -1;
    while (*text != '\0') {
        const Letter letter = readLetter(&text);
        if (letter.columns == NULL) {
            return 0;
        }
        width += (int)strlen(letter.columns) + 1;
    }
    return larger(width, 0);
}

/* `pixel` is the one at the top left. */
static void drawLetter(Area pixel, Ink ink, Letter letter) {
    const int width = (int)strlen(letter.columns);
    for (int column = 0; column < width; column++, pixel.x += pixel.width) {
        const char digit = letter.columns[column];
        const int bits = digit <= '9' ? digit - '0' : digit - 'a' + 10;
        for (int row = 0; row < LETTER_HEIGHT; row++) {
            if ((bits >> row & 1) != 0) {
                Screen_fill(
                    (Area){pixel.x, pixel.y + row * pixel.height, pixel.width, pixel.height}, ink,
                    System_isUtf8() ? L'█' : L'#');
            }
        }
        const int part = column == width - 1 ? 2 : smaller(column, 1);
        if (letter.accent[0] != '\0' && letter.accent[part] == '#') {
            Screen_fill((Area){pixel.x, pixel.y - 1, pixel.width, 1}, ink, L'▀');
        }
    }
}

/* The letters stand on a panel of the token's colour, so they show on any background. */
static int drawText(Area panel, Ink ink, const char *text) {
    const Area area = {panel.x + 1, panel.y + 1, panel.width - 2, panel.height - 2};
    const int pixels = measure(text);
    if (pixels == 0 || pixels > area.width || area.height < LETTER_HEIGHT) {
        return 0;
    }
    /* A cell is about twice as high as it is wide. */
    Area pixel = {.y = area.y,
                  .height = clamp(area.width / pixels / 2, 1, area.height / LETTER_HEIGHT)};
    pixel.width = smaller(area.width / pixels, 2 * pixel.height);
    pixel.x = area.x + (area.width - pixels * pixel.width) / 2;
    panel.height = LETTER_HEIGHT * pixel.height + 2;
    Screen_fill(panel, ink, L' ');
    while (*text != '\0') {
        const Letter letter = readLetter(&text);
        drawLetter(pixel, ink, letter);
        pixel.x += ((int)strlen(letter.columns) + 1) * pixel.width;
    }
    return panel.height;
}

/* "RED WINS!" if that can be wide; or else the name alone; or else "WINNER!", with the name in
 * ordinary letters under it. */
int Banner_draw(const Scene *scene, Area area) {
    const int winner = Match_getSeatInPlace(scene->match, 1);
    const char *name = Match_getName(scene->match, winner);
    const Ink ink = Scene_getBadge(scene, winner)->ink;
    char cheer[CHUTES_MAX_NAME_BYTES + sizeof " wins!"];
    snprintf(cheer, sizeof cheer, "%s wins!", name);
    int rows = 2 * measure(cheer) + 2 <= area.width ? drawText(area, ink, cheer) : 0;
    if (rows == 0) {
        rows = drawText(area, ink, name);
    }
    if (rows == 0) {
        rows = drawText(area, ink, "Winner!");
        const int margin = larger((area.width - Screen_measure(name)) / 2, 0);
        Screen_putText((Point){area.x + margin, area.y + rows - 1}, rows > 0 ? area.width : 0, ink,
                       name);
    }
    return rows;
}

void Banner_celebrate(const Scene *scene, Area area) {
    for (unsigned piece = 0; piece < (unsigned)(area.width * area.height) / CELLS_FOR_A_PIECE;
         piece++) {
        const unsigned scatter = piece * piece * 2654435761U >> 8;
        const int fallen = scene->cheer * area.height * (int)(3 + piece % 3) / (2 * CHEER_FRAMES);
        const Point at = {(int)(scatter % (unsigned)(area.width - 1)),
                          fallen - (int)(scatter / 1024 % (unsigned)(3 * area.height / 2))};
        if (at.y >= 0 && at.y < area.height) {
            Screen_putText((Point){area.x + at.x, area.y + at.y}, 2,
                           (Ink)(INK_TOKEN + piece % CONFETTI_COLOURS),
                           Style_chooseRich("★ ", "* "));
        }
    }
    const int height = larger(area.height / 3, LETTER_HEIGHT + 2);
    Banner_draw(scene, (Area){area.x, area.y + (area.height - height) / 2, area.width, height});
}
