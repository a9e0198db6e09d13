#include "SvgText.h"

#include <string.h>

/* Chinese, Japanese and Korean characters and emoji, by their first byte. A line may break before
 * any.
 */
static bool isWide(const char *at) {
    return (unsigned char)*at >= 0xE3;
}

/* Accents and vowel signs that combine, variation selectors and joiners, and CJK stops. */
static bool belongsToLast(const char *at) {
    const unsigned char *byte = (const unsigned char *)at;
    return (byte[0] & 0xC0) == 0x80 || byte[0] == 0xCC ||
           (byte[0] == 0xEF && byte[1] >= 0xB8 && byte[1] <= 0xBC) ||
           strncmp(at, "\u200D", 3) == 0 || (byte[0] == 0xE3 && byte[1] == 0x80);
}

/* In hundredths of the font's size. A character's first byte stands for all of it. */
static int measureByte(const char *at) {
    const unsigned char byte = (unsigned char)*at;
    if (byte >= 0xF0) { /* emoji */
        return 128;
    }
    if (byte >= 0xE2) { /* symbols, and Chinese, Japanese and Korean */
        return 100;
    }
    if (byte >= 0x80) {
        const bool takesNoRoom = byte < 0xC0 || byte == 0xCC; /* a later byte, or an accent */
        return takesNoRoom ? 0 : 66;
    }
    if (strchr(" ijlftrI.,:;!'()", byte) != NULL) {
        return 35;
    }
    if (strchr("mwMW@%", byte) != NULL) {
        return 98;
    }
    return byte >= '<' && byte <= 'Z' && byte != '?' ? 74 : 61;
}

/* The spaces round the sign in "7 × 8". */
static bool isInSum(const char *text, const char *space) {
    static const char *const SIGNS[] = {" + ", " - ", " x ", " = ", " × ", " ÷ ", " − "};
    for (size_t i = 0; i < sizeof SIGNS / sizeof SIGNS[0]; i++) {
        const size_t length = strlen(SIGNS[i]);
        if (strncmp(space, SIGNS[i], length) == 0 ||
            ((size_t)(space - text) >= length &&
             strncmp(space + 1 - length, SIGNS[i], length) == 0)) {
            return true;
        }
    }
    return false;
}

/* French puts a space before these, and a line must not start with one. */
static bool isBeforeStop(const char *space) {
    return (space[1] != '\0' && strchr("?!:;", space[1]) != NULL) ||
           strncmp(space + 1, "»", 2) == 0;
}

/* Where the line that starts here ends. Stores whether that is inside a word. */
static const char *findBreak(TextBox box, const char *text, bool *cutsWord) {
    const char *gap = NULL;
    const char *cut = NULL;
    bool hasGoodGap = false;
    long long width = 0;
    const char *at = text;
    for (; *at != '\0'; at++) {
        if (at > text && !belongsToLast(at)) {
            cut = at;
            const bool isPoorGap = *at == ' ' && (isInSum(text, at) || isBeforeStop(at));
            if ((*at == ' ' || isWide(at) || (at[-1] == '-' && at - text > 2)) &&
                !(isPoorGap && hasGoodGap)) {
                gap = at;
                hasGoodGap = !isPoorGap;
            }
        }
        width += (long long)measureByte(at) * box.font * (box.isBold ? 110 : 100);
        if (width > 10000LL * box.width && cut != NULL) {
            *cutsWord |= gap == NULL;
            return gap != NULL ? gap : cut;
        }
    }
    return at;
}

bool chutes_SvgText_canSet(const char *text) {
    /* The first character of each run of such scripts, and the first after it. */
    static const char *const RUNS[][2] = {
        {"\u0590", "\u0900"}, /* Hebrew to Arabic */
        {"\u0E00", "\u10A0"}, /* Thai to Burmese */
        {"\u1780", "\u1800"}, /* Khmer */
        {"\uFB1D", "\uFE00"}, /* the joined forms of Hebrew and Arabic */
        {"\uFE70", "\uFEFF"}};
    for (; *text != '\0'; text++) {
        for (size_t i = 0; i < sizeof RUNS / sizeof RUNS[0]; i++) {
            if (strcmp(text, RUNS[i][0]) >= 0 && strcmp(text, RUNS[i][1]) < 0) {
                return false;
            }
        }
    }
    return true;
}

void chutes_SvgText_escape(FILE *out, const char *text, const char *end) {
    for (; text < end; text++) {
        fprintf(out, strchr("<>&", *text) != NULL ? "&#%d;" : "%c", *text);
    }
}

static int wrap(FILE *out, TextBox box, const char *text, bool *cutsWord) {
    int height = 0;
    for (; *text != '\0'; text += strspn(text, " "), height += box.font * 5 / 4) {
        const char *end = findBreak(box, text, cutsWord);
        if (out != NULL) {
            fprintf(out, "<text x=\"%d\" y=\"%d\" font-size=\"%d\"%s>",
                    box.x + (box.isCentred ? box.width / 2 : 0), box.y + height + box.font,
                    box.font, box.isCentred ? " text-anchor=\"middle\"" : "");
            chutes_SvgText_escape(out, text, end);
            fputs("</text>\n", out);
        }
        text = end;
    }
    return height;
}

int chutes_SvgText_write(FILE *out, TextBox box, const char *text) {
    return wrap(out, box, text, &(bool){false});
}

bool chutes_SvgText_fits(TextBox box, int height, const char *text) {
    bool cutsWord = false;
    return wrap(NULL, box, text, &cutsWord) <= height && !cutsWord;
}
