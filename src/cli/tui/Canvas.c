#include "Canvas.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "cli/base/System.h"
#include "house/Bounds.h"

enum {
    SAMPLES = CELL_WIDTH * CELL_HEIGHT,
    DOT = 4, /* in samples, either way */
    BRAILLE = 0x2800
};

static const Colour ON_CHUTE = {16, BLACK};

Cell *Canvas_getCell(const Canvas *canvas, Point at) {
    const Area view = canvas->view;
    const int x = at.x - view.x;
    const int y = at.y - view.y;
    const bool shows = x >= 0 && x < view.width && y >= 0 && y < view.height;
    return shows ? &canvas->cells[y * view.width + x] : NULL;
}

void Canvas_fill(const Canvas *canvas, Area area, Colour ground) {
    for (int i = 0; i < area.width * area.height; i++) {
        Cell *cell =
            Canvas_getCell(canvas, (Point){area.x + i % area.width, area.y + i / area.width});
        if (cell != NULL) {
            *cell = (Cell){
                .glyph = L' ', .pen = {.ink = {OWN, OWN}, .paper = ground}, .ground = ground};
        }
    }
}

static void put(Cell *cell, wchar_t glyph, Pen pen) {
    if (cell->isChute && !pen.isFaint && !pen.isReversed) {
        pen.ink = ON_CHUTE;
    }
    pen.paper = cell->ground;
    cell->glyph = glyph;
    cell->pen = pen;
}

int Canvas_write(const Canvas *canvas, Point at, Pen pen, const char *text) {
    int width = 0;
    for (; *text != '\0'; width++) {
        Cell *cell = Canvas_getCell(canvas, (Point){at.x + width, at.y});
        const wchar_t glyph = Screen_decode(&text);
        if (cell != NULL) {
            put(cell, glyph, pen);
        }
    }
    return width;
}

/* ---- Chutes ---- */

static void stampDisc(const Canvas *canvas, Sample centre, double radius) {
    const int row = (int)(centre.y / CELL_HEIGHT);
    if (row < canvas->view.y - 1 || row > canvas->view.y + canvas->view.height) {
        return;
    }
    for (int y = larger((int)lround(centre.y - radius), 0); y < lround(centre.y + radius); y++) {
        const double reach = sqrt(fmax(radius * radius - pow(y + 0.5 - centre.y, 2), 0));
        for (int x = larger((int)lround(centre.x - reach), 0); x < lround(centre.x + reach); x++) {
            Cell *cell = Canvas_getCell(canvas, (Point){x / CELL_WIDTH, y / CELL_HEIGHT});
            if (cell != NULL) {
                cell->samples[y % CELL_HEIGHT] |= (uint8_t)(1 << x % CELL_WIDTH);
            }
        }
    }
}

/* The samples of a cell that a block character gets wrong. Its left part is `left` samples wide,
 * its upper part `upper` high, and the bits of `parts` say which of the four it fills. */
static int countMisses(const Cell *cell, int left, int upper, int parts) {
    const int leftBits = (1 << left) - 1;
    int misses = 0;
    for (int y = 0; y < CELL_HEIGHT; y++) {
        const int filled = y < upper ? parts : parts >> 2;
        const int bits = (filled & 1 ? leftBits : 0) | (filled & 2 ? 0xFF ^ leftBits : 0);
        for (int wrong = bits ^ cell->samples[y]; wrong != 0; wrong &= wrong - 1) {
            misses++;
        }
    }
    return misses;
}

/* The block that fits best: as it is, or with ink and paper swapped. */
static wchar_t fitBlock(const Cell *cell, bool *isSwapped) {
    static const wchar_t QUADRANTS[] = L" ▘▝▀▖▌▞▛";
    wchar_t best = L' ';
    int fewest = SAMPLES;
    for (int shape = 0; shape < 24; shape++) {
        const int eighths = shape % 8;
        wchar_t glyph = QUADRANTS[eighths];
        int misses = countMisses(cell, CELL_WIDTH / 2, CELL_HEIGHT / 2, eighths);
        if (shape > 16) {
            glyph = (wchar_t)(L'▏' + 1 - eighths);
            misses = countMisses(cell, eighths, 0, 4);
        } else if (shape > 8 && shape < 16) {
            glyph = (wchar_t)(L'▁' - 1 + eighths);
            misses = countMisses(cell, 0, CELL_HEIGHT - 2 * eighths, 8);
        }
        if (smaller(misses, SAMPLES - misses) < fewest) {
            fewest = smaller(misses, SAMPLES - misses);
            *isSwapped = fewest < misses;
            best = glyph;
        }
    }
    return best;
}

static void paintChute(Cell *cell, Colour colour) {
    const bool isUnderText = 10 * countMisses(cell, 0, 0, 0) >= 3 * SAMPLES;
    Pen pen = {.ink = colour, .paper = cell->ground};
    const wchar_t block = fitBlock(cell, &pen.isReversed);
    if (System_hasRichFont() && (block != L' ' || pen.isReversed)) {
        cell->glyph = block;
        cell->pen = pen;
    }
    /* So a number never cuts a chute. */
    if (isUnderText) {
        cell->ground = colour;
        cell->isChute = true;
    }
    if (!System_hasRichFont() && isUnderText) {
        put(cell, L'o', pen);
    }
    memset(cell->samples, 0, sizeof cell->samples);
}

void Canvas_drawChute(const Canvas *canvas, const Path *path, double radius, Colour colour) {
    const int steps = 1 + (int)(3 * Path_getLength(path) / radius);
    for (int step = 0; step <= steps; step++) {
        stampDisc(canvas, Path_getSample(path, (double)step / steps), radius);
    }
    static const uint8_t BLANK[CELL_HEIGHT];
    for (int i = 0; canvas->cells != NULL && i < canvas->view.width * canvas->view.height; i++) {
        if (memcmp(canvas->cells[i].samples, BLANK, sizeof BLANK) != 0) {
            paintChute(&canvas->cells[i], colour);
        }
    }
}

/* ---- Ladders ---- */

static void putDot(const Canvas *canvas, int x, int y, Pen pen) {
    static const int BITS[4][2] = {{0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}};
    Cell *cell = x >= 0 && y >= 0 ? Canvas_getCell(canvas, (Point){x / 2, y / 4}) : NULL;
    if (cell != NULL) {
        const wchar_t dots = cell->glyph >> 8 == BRAILLE >> 8 ? cell->glyph : BRAILLE;
        put(cell, System_hasRichFont() ? dots | BITS[y % 4][x % 2] : L'#', pen);
    }
}

/* The rails are one line drawn twice: side by side with level rungs or, if the ladder is shallow,
 * one over the other with upright rungs. */
void Canvas_drawLadder(const Canvas *canvas, const Path *path, int gap, Pen pen) {
    const int across = abs(path->end.x - path->start.x) * CELL_WIDTH / DOT;
    const int down = abs(path->end.y - path->start.y) * CELL_HEIGHT / DOT;
    const bool isShallow = across > 2 * down;
    const int steps = larger(larger(across, down), 1);
    int span = (int)lround(gap * hypot(across, down) / larger(isShallow ? across : down, 1));
    if (!System_hasRichFont()) {
        span = 0;
    }
    for (int step = 0, lastRung = -1; step <= steps; step++) {
        const Sample sample = Path_getSample(path, (double)step / steps);
        const int x = (int)(sample.x / DOT + 0.49);
        const int y = (int)(sample.y / DOT + 0.49);
        const int along = isShallow ? x : y;
        const bool isRung = along % 4 == 0 && along != lastRung;
        for (int aside = 0; aside <= span; aside++) {
            const int shift = aside - (span + 1) / 2;
            if (isRung || aside == 0 || aside == span) {
                putDot(canvas, isShallow ? x : x + shift, isShallow ? y + shift : y, pen);
            }
        }
        if (isRung) {
            lastRung = along;
        }
    }
}

void Canvas_show(const Canvas *canvas, Point corner) {
    const int width = canvas->view.width;
    for (int i = 0; i < width * canvas->view.height; i++) {
        Screen_putGlyph((Point){corner.x + i % width, corner.y + i / width}, canvas->cells[i].glyph,
                        canvas->cells[i].pen);
    }
}
