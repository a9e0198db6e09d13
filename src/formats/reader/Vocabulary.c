/* The English words that the reader knows. */
#include <string.h>

#include "Lexeme.h"

#define LONGEST_WORD 12

/* Each list has a space on both sides of every word. */
/* clang-format off */
static const struct {
    const char *words;
    Senses senses;
} VOCABULARY[] = {
    {" ladder ", SAYS_LADDER},
    {" ladders ", SAYS_LADDER | IS_PLURAL},
    {" chute snake slide ", SAYS_CHUTE},
    {" chutes snakes slides ", SAYS_CHUTE | IS_PLURAL},
    {" jump ", SAYS_JUMP},
    {" jumps moves pairs ", SAYS_JUMP | IS_PLURAL},
    {" type kind ", SAYS_TYPE},
    {" from start starts starting begin begins beginning source src origin ", SAYS_FROM},
    {" to end ends ending finish destination dest dst target goto into onto reaches ", SAYS_TO},
    {" head tail top bottom foot base mouth ", SAYS_EITHER_END},
    {" size ", SAYS_SIZE},
    {" squares ", SAYS_SQUARES},
    {" cell field pos position space square tile ", SAYS_SQUARE},
    {" at goes index leads no number point positions ", 0},
    {" and ", SAYS_AND | IS_PROSE},
    {" board ", SAYS_BOARD | IS_PROSE},
    {" map of the ", IS_PROSE},

    {" heads tails tops bottoms feet ", SAYS_EITHER_END | IS_LOOSE},
    {" cells goal spaces tiles ", SAYS_SQUARES | IS_LOOSE},
    {" count final last max n num total win winning ", SAYS_LAST | IS_LOOSE},
    {" rows ", SAYS_ROWS | IS_LOOSE},
    {" cols columns ", SAYS_COLUMNS | IS_LOOSE},
    {" height high ", SAYS_ROWS | IS_LOOSE | IS_VAGUE},
    {" width wide ", SAYS_COLUMNS | IS_LOOSE | IS_VAGUE},
    {" go land landing lands move take takes send sends ", SAYS_MOVE | IS_LOOSE},
    {" advance back backward distance forward length offset steps ", SAYS_DISTANCE | IS_LOOSE},
    {" classic default game in is its on standard ", IS_LOOSE},

    {" up ups climb climbs ", SAYS_UP | OTHER_WORD},
    {" down downs ", SAYS_DOWN | OTHER_WORD},
    {" between connect connects connecting join joins link links ", SAYS_BETWEEN | OTHER_WORD},
    {" grid ", SAYS_BOARD | OTHER_WORD},
    {" age aged ages grade grades mins minutes people players years ", SAYS_PLAYERS | OTHER_WORD},
    {" rules overshoot again sixes dice weights enter chain bump places true yes ",
     SAYS_RULE | OTHER_WORD},
};
/* clang-format on */

int chutes_match(const char *text, const char *pattern) {
    for (const char *at = text; at != NULL; pattern++) {
        if (*pattern == ' ' || *pattern == '\0') {
            return (int)(at - text);
        }
        const bool isBlank = *at == ' ' || *at == '\t';
        if (*pattern == '9' && *at >= '0' && *at <= '9') {
            at += strspn(at, "0123456789");
        } else if (*pattern == '~' || (*pattern == '_' && isBlank)) {
            at += isBlank;
        } else if (*pattern == '@' ? isLetter(*at) : *pattern != '_' && lower(*at) == *pattern) {
            at++;
        } else {
            pattern += strcspn(pattern, " ");
            at = *pattern == ' ' ? text : NULL;
        }
    }
    return 0;
}

Senses chutes_Vocabulary_lookUp(const char *word, int length) {
    if (length > LONGEST_WORD) {
        return OTHER_WORD;
    }
    char spaced[LONGEST_WORD + sizeof "  "] = " ";
    for (int i = 0; i < length; i++) {
        spaced[i + 1] = lower(word[i]);
    }
    spaced[length + 1] = ' ';
    for (size_t i = 0; i < sizeof VOCABULARY / sizeof VOCABULARY[0]; i++) {
        if (strstr(VOCABULARY[i].words, spaced) != NULL) {
            return VOCABULARY[i].senses;
        }
    }
    return OTHER_WORD;
}

bool chutes_Senses_maySize(Senses name) {
    if (name & (IS_UNKNOWN | KINDS | SIDES | SAYS_MOVE | SAYS_DISTANCE)) {
        return false;
    }
    if (name & SAYS_SQUARE) { /* "last square", but CELL_SIZE is for drawing */
        return !(name & (SAYS_SIZE | DIMENSIONS)) && name & (SAYS_LAST | SAYS_SQUARES);
    }
    return name & (SAYS_SIZE | SAYS_SQUARES | DIMENSIONS);
}

/* With a tab the line is a table's header, and with a mark such as '=' it is code or YAML. */
int chutes_measureKeyword(const char *line) {
    const int indent = (int)strspn(line, " ");
    const int keyword = chutes_match(line + indent, "title_ words_~9_ words_9:_");
    const int key = chutes_match(line, "title:_");
    if (keyword + key == 0 ||
        strcspn(line, key > 0 ? "\t\r\n|>[{\"" : "\t\r\n") < strcspn(line, "\r\n")) {
        return 0;
    }
    const bool isCode = chutes_match(line + indent, "title_=") > 0 &&
                        strcspn(line, "\"'[{\r\n") < strcspn(line, "\r\n");
    return isCode ? 0 : indent + keyword + key;
}
