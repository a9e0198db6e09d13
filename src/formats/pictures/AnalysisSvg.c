/* Numbers are printed from whole ones, so that the locale's decimal point cannot reach the file. */
#include "chutes/AnalysisSvg.h"

#include <assert.h>
#include <math.h>

#include "BoardSvg.h"
#include "Charts.h"
#include "SvgText.h"
#include "chutes/RulesText.h"
#include "house/Bounds.h"

/* On a page of 1600 by 900. */
enum {
    LEFT = 850, /* of the figures */
    LINE_HEIGHT = 34,
    CHART_LEFT = 930,
    CHART_WIDTH = 620,
    CHART_BOTTOM = 800,
    CHART_HEIGHT = 290,
    MOST_BARS = 80,
    MOST_SEATS = 4,
    HEAT_LEVELS = 6
};

/* Each is darker than the last, so the order survives printing in grey. */
static const char *const HEAT[HEAT_LEVELS] = {"#ffffff", "#fff0c2", "#fdd58a",
                                              "#f9ad5c", "#ee7d45", "#cf4b3a"};

typedef struct Headline {
    char text[32];
} Headline;

/* To two decimals, or as "2.05e20". */
static Headline format(double value) {
    Headline figure = {"too large"};
    if (isfinite(value)) {
        const int exponent = value >= 1e7 ? (int)log10(value) : 0;
        const long hundredths = lround(100 * (value / pow(10, exponent)));
        snprintf(figure.text, sizeof figure.text, "%ld.%02ld%s%.0d", hundredths / 100,
                 hundredths % 100, exponent != 0 ? "e" : "", exponent);
    }
    return figure;
}

/* ---- Heat map ---- */

static void writeHeatMap(FILE *out, const Analysis *analysis, Picture picture) {
    const double hottest = chutes_Charts_findHottest(analysis);
    const char *fills[CHUTES_MAX_SQUARES + 1] = {HEAT[0]};
    for (int square = 1; square <= analysis->lastSquare; square++) {
        const double heat = analysis->squares[square].landings / hottest;
        fills[square] = HEAT[heat < 1 ? (int)(heat * HEAT_LEVELS) : HEAT_LEVELS - 1];
    }
    picture.fills = fills;
    chutes_Picture_draw(out, &picture, 30, 20, 780, 755);
    char caption[sizeof(RulesSummary) + 16];
    snprintf(caption, sizeof caption, "Rules: %s", RulesText_summarize(picture.rules).text);
    TextBox box = {30, 776, 780, 16, .isCentred = true};
    while (box.font > 1 && !chutes_SvgText_fits(box, 40, caption)) {
        box.font--;
    }
    chutes_SvgText_write(out, box, caption);
    fputs("<text x=\"420\" y=\"838\" font-size=\"20\" text-anchor=\"middle\">Landings on each "
          "square, "
          "before any jump, in an average solo game</text>\n"
          "<text x=\"258\" y=\"872\" font-size=\"20\" text-anchor=\"end\">0</text>\n",
          out);
    for (int level = 0; level < HEAT_LEVELS; level++) {
        fprintf(out,
                "<rect x=\"%d\" y=\"852\" width=\"50\" height=\"26\" fill=\"%s\" "
                "stroke=\"#5b6773\"/>\n",
                270 + 50 * level, HEAT[level]);
    }
    fprintf(out, "<text x=\"582\" y=\"872\" font-size=\"20\">%s</text>\n", format(hottest).text);
}

/* ---- Figures ---- */

/* Rows stand closer where there are more. */
typedef struct Rows {
    FILE *out;
    int y;
    int height;
} Rows;

static void writeRow(Rows *rows, const char *label, const char *solo, const char *game) {
    const int y = rows->y += rows->height;
    fprintf(rows->out,
            "<text x=\"%d\" y=\"%d\">%s</text>\n<g text-anchor=\"end\"><text x=\"1340\" "
            "y=\"%d\">%s</text>"
            "<text x=\"1550\" y=\"%d\">%s</text></g>\n",
            LEFT, y, label, y, solo, y, game);
}

/* A mean of 0 is not known. */
static void writeMeans(Rows *rows, const char *label, double solo, double game, double pace) {
    writeRow(rows, label, solo > 0 ? format(solo).text : "", game > 0 ? format(game).text : "");
    if (pace > 0) {
        char minutes[80];
        snprintf(minutes, sizeof minutes, "&#160;&#160;&#160;in minutes, at %s s a turn",
                 format(pace).text);
        writeRow(rows, minutes, solo > 0 ? format(solo * pace / 60).text : "",
                 game > 0 ? format(game * pace / 60).text : "");
    }
}

/* Empty for 0, which is not known. */
static Headline formatCount(int count) {
    Headline figure;
    snprintf(figure.text, sizeof figure.text, "%.0d", count);
    return figure;
}

static void writeFigures(FILE *out, const SoloFigures *solo, const GameFigures *game, bool places,
                         double pace) {
    char players[32] = "";
    if (game->known) {
        snprintf(players, sizeof players, "%d player%s", game->numberOfPlayers,
                 game->numberOfPlayers > 1 ? "s" : "");
    }
    const bool playsOn = places && game->numberOfPlayers > 1 && game->known;
    const int extraRows = playsOn + (pace > 0) * (1 + playsOn);
    Rows rows = {out, 100 - 4 * extraRows, LINE_HEIGHT - 2 * extraRows};
    fputs("<g font-weight=\"bold\">\n", out);
    writeRow(&rows, "Turns in a game", "Alone", players);
    fputs("</g>\n", out);
    if (playsOn) {
        writeMeans(&rows, "Mean until one is left", 0, game->meanTurnsToEnd, pace);
    }
    writeMeans(&rows, playsOn ? "Mean to the first finish" : "Mean", solo->meanTurns,
               game->meanTurns, pace);
    writeRow(&rows, "Half are over by", formatCount(solo->medianTurns).text,
             formatCount(game->medianTurns).text);
    writeRow(&rows, "Nine in ten by", formatCount(solo->p90Turns).text,
             formatCount(game->p90Turns).text);
    writeRow(&rows, "Likeliest", formatCount(solo->modeTurns).text,
             formatCount(game->modeTurns).text);
    writeRow(&rows, "Standard deviation", format(solo->sdTurns).text, "");
    writeRow(&rows, "Fewest rolls", formatCount(solo->minRolls).text, "");
    if (game->known && game->numberOfPlayers > 1) {
        fprintf(out, "<text x=\"%d\" y=\"%d\">Wins by seat:", LEFT,
                rows.y + 3 * rows.height / 2 - 4 * extraRows);
        for (int i = 0; i < smaller(game->numberOfPlayers, MOST_SEATS); i++) {
            fprintf(out, "%s %s%%", i > 0 ? "," : "", format(100 * game->win[i]).text);
        }
        fprintf(out, "%s</text>\n", game->numberOfPlayers > MOST_SEATS ? ", ..." : "");
    }
}

/* ---- Distribution ---- */

/* The chart runs from 0 to `turns` across, and up to five ticks of `tick` hundredths of a percent.
 */
static void writeAxes(FILE *out, int turns, int tick) {
    fputs("<g font-size=\"20\" text-anchor=\"end\">\n", out);
    for (int i = 0; i <= 5; i++) {
        const int y = CHART_BOTTOM - CHART_HEIGHT * i / 5;
        fprintf(out,
                "<path d=\"M%d %dh%d\" stroke=\"#c5ccd3\"/><text x=\"%d\" y=\"%d\">%s</text>\n",
                CHART_LEFT, y, CHART_WIDTH, CHART_LEFT - 8, y + 7, format(i * tick / 100.0).text);
    }
    fputs("</g>\n<g font-size=\"20\" text-anchor=\"middle\">\n", out);
    for (int turn = 0; turn <= turns; turn += chutes_Charts_roundUp(turns / 8.0)) {
        const int x = CHART_LEFT + CHART_WIDTH * turn / turns;
        fprintf(out, "<path d=\"M%d %dv7\" stroke=\"#1d2733\"/><text x=\"%d\" y=\"%d\">%d</text>\n",
                x, CHART_BOTTOM, x, CHART_BOTTOM + 30, turn);
    }
    fprintf(
        out,
        "<text x=\"%d\" y=\"872\">Turns</text>\n<text transform=\"translate(%d %d) rotate(-90)\">"
        "Chance of ending in each turn (%%)</text>\n</g>\n",
        CHART_LEFT + CHART_WIDTH / 2, LEFT + 6, CHART_BOTTOM - CHART_HEIGHT / 2);
}

static void writeDistribution(FILE *out, const SoloFigures *solo) {
    int turns = chutes_Charts_findTurn(solo, 0.99);
    const int span = 1 + (turns - 1) / MOST_BARS;
    const int bars = (turns + span - 1) / span;
    double heights[MOST_BARS] = {0};
    double tallest = 0;
    for (int i = 0; i < smaller(bars * span, solo->turnCount); i++) {
        heights[i / span] += solo->chances[i] / span;
        tallest = fmax(tallest, heights[i / span]);
    }
    const int tick = chutes_Charts_roundUp(tallest * 10000 / 5);
    turns = bars * span + 1;
    fprintf(out, "<text x=\"%d\" y=\"470\" font-weight=\"bold\">Length of a solo game</text>\n",
            LEFT);
    writeAxes(out, turns, tick);
    fputs("<g class=\"bars\" fill=\"#2f6f9f\" stroke=\"#fff\">\n", out);
    for (int bar = 0; bar < bars; bar++) { /* each is centred on its turns */
        const int left = CHART_WIDTH * (2 * bar * span + 1) / (2 * turns);
        const int right = CHART_WIDTH * (2 * (bar + 1) * span + 1) / (2 * turns);
        const long height = lround(CHART_HEIGHT * heights[bar] * 10000 / (5 * tick));
        fprintf(out, "<rect x=\"%d\" y=\"%ld\" width=\"%d\" height=\"%ld\"/>\n", CHART_LEFT + left,
                CHART_BOTTOM - height, right - left, height);
    }
    fputs("</g>\n", out);
}

ChutesStatus AnalysisSvg_write(FILE *out, const Analysis *analysis, const Board *board,
                               const Rules *rules, const BoardDetails *details, double pace) {
    const Rules full = Rules_withDefaults(rules);
    const int columns = details != NULL ? details->columns : 0;
    assert(analysis->lastSquare == Board_getLastSquare(board));
    fprintf(out,
            SVG_ROOT "width=\"256mm\" height=\"144mm\" viewBox=\"0 0 1600 900\" font-size=\"25\" "
                     "fill=\"#1d2733\">\n"
                     "<title>The exact odds of Chutes and Ladders</title>\n"
                     "<rect width=\"100%%\" height=\"100%%\" fill=\"#fff\"/>\n"
                     "<text x=\"%d\" y=\"68\" font-size=\"38\" font-weight=\"bold\">Exact odds on "
                     "%d squares</text>\n",
            LEFT, analysis->lastSquare);
    writeHeatMap(
        out, analysis,
        (Picture){board, &full, .layout = BoardLayout_make(board, columns, CHUTES_MAX_SQUARES)});
    writeFigures(out, &analysis->solo, &analysis->game, full.places, pace);
    if (analysis->solo.medianTurns != 0) {
        writeDistribution(out, &analysis->solo);
    }
    fputs("</svg>\n", out);
    return fflush(out) != 0 || ferror(out) ? CHUTES_WRITE_FAILED : CHUTES_OK;
}
