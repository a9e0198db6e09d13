/* The marks and colours of drawings, as far as the locale and the terminal allow. */
#ifndef CHUTES_STYLE_H
#define CHUTES_STYLE_H

enum {
    MOST_COLUMNS = 10, /* of squares in a drawing for the terminal, unless the board has its own */
    PRINTED_COLUMNS = 11 /* that fit a line of 80 characters */
};

/* `fancy` in a UTF-8 locale, and otherwise `ascii`. */
const char *Style_choose(const char *fancy, const char *ascii);

/* The same, for a character that the Linux console lacks. */
const char *Style_chooseRich(const char *fancy, const char *plain);

/* A mark, one column wide, for the direction of a jump; a space if there is no jump. */
const char *Style_getJumpMark(int from, int to);

/* Each of these sets the colour of standard output, if it may have any. */
void Style_setBold(void);
void Style_setDim(void);
void Style_setJumpColour(int from, int to);
void Style_setHeat(int level); /* 0 to 4, from cold to hot */
void Style_reset(void);

#endif
