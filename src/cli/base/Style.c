#include "Style.h"

#include "System.h"

const char *Style_choose(const char *fancy, const char *ascii) {
    return System_isUtf8() ? fancy : ascii;
}

const char *Style_chooseRich(const char *fancy, const char *plain) {
    return System_hasRichFont() ? fancy : plain;
}

const char *Style_getJumpMark(int from, int to) {
    if (to == from) {
        return " ";
    }
    return to > from ? Style_choose("▲", "^") : Style_choose("▼", "v");
}

static void setRendition(const char *code) {
    static int allowed = -1; /* asked once: it takes a system call */
    if (allowed < 0) {
        allowed = System_allowsColour();
    }
    if (allowed) {
        printf("\033[%sm", code);
    }
}

void Style_setBold(void) {
    setRendition("1");
}

void Style_setDim(void) {
    setRendition("2");
}

void Style_setJumpColour(int from, int to) {
    if (to != from) {
        setRendition(to > from ? "1;36"
                               : "1;33"); /* cyan and yellow, for red-green colour blindness */
    }
}

void Style_setHeat(int level) {
    static const char *const COLOURS[] = {"34", "36", "32", "33", "31"};
    setRendition(COLOURS[level]);
}

void Style_reset(void) {
    setRendition("0");
}
