#include "Text.h"

#include <string.h>

/* Where one of these starts another, the longer comes first. */
static const struct {
    Meanings meaning;
    const char *marks;
} MARK_LISTS[] = {
    {ARROW, "---> --> -> ==> => –> —> > → ⇒ ⟶ ➡ ➔ ➜ ➝ ↗ ↘ ↑ ↓ ⬆ ⬇"},
    {DASH, "... .. … -- - ‐ ‑ – — −"},
    {SEPARATOR, ", ; | ， 、 ،"},
    {STOP, ". ! 。"},
    {QUERY, "? ？ ؟"},
    {COLON, ": = ："},
    {OPEN, "( [ {"},
    {CLOSE, ") ] }"},
    {AND, "&"},
    {0, "\t \" ' ` _ * # $ “ ” „ ‘ ’ « » ¡ ¿ \u00A0 \u2002 \u2003 \u2007 \u2009 \u200B \u200E "
        "\u200F \u202F \u3000 \uFE0F \uFEFF"},
};

/* The zeros of the Arabic, Persian, Devanagari, Bengali, Thai and full-width digits. */
static const char *const ZEROS[] = {"0", "٠", "۰", "०", "০", "๐", "０"};

typedef struct Cursor {
    const char *at;
    const char *end;
} Cursor;

static bool takeByte(Cursor *cursor, const char *bytes) {
    const bool isThere = cursor->at < cursor->end && strchr(bytes, *cursor->at) != NULL;
    cursor->at += isThere;
    return isThere;
}

static bool takeDigit(Cursor *cursor, int *digit) {
    for (size_t i = 0; i < sizeof ZEROS / sizeof ZEROS[0]; i++) {
        const size_t last = strlen(ZEROS[i]) - 1;
        if (cursor->at + last < cursor->end && memcmp(cursor->at, ZEROS[i], last) == 0) {
            *digit = (unsigned char)cursor->at[last] - (unsigned char)ZEROS[i][last];
            if (*digit >= 0 && *digit <= 9) {
                cursor->at += last + 1;
                return true;
            }
        }
    }
    return false;
}

static bool isAtDigit(Cursor cursor) {
    return takeDigit(&cursor, &(int){0});
}

/* Returns how many there were. */
static int takeDigits(Cursor *cursor, int *number) {
    int count = 0;
    *number = 0;
    for (int digit = 0; takeDigit(cursor, &digit); count++) {
        *number = *number < TOO_LARGE / 10 ? *number * 10 + digit : TOO_LARGE;
    }
    return count;
}

static bool takeMark(Cursor *cursor, Meanings *meaning) {
    for (size_t i = 0; i < sizeof MARK_LISTS / sizeof MARK_LISTS[0]; i++) {
        for (const char *mark = strchr(MARK_LISTS[i].marks, *cursor->at); mark != NULL;
             mark = strchr(mark + 1, *cursor->at)) {
            const size_t length = strcspn(mark, " ");
            const bool isWhole = length > 0 && (mark == MARK_LISTS[i].marks || mark[-1] == ' ');
            if (isWhole && length <= (size_t)(cursor->end - cursor->at) &&
                memcmp(cursor->at, mark, length) == 0) {
                cursor->at += length;
                *meaning = MARK_LISTS[i].meaning;
                return true;
            }
        }
    }
    return false;
}

static bool isLower(char byte) {
    return byte >= 'a' && byte <= 'z';
}

static bool isUpper(char byte) {
    return byte >= 'A' && byte <= 'Z';
}

/* In UTF-8 the signs and the emoji start with these bytes, and the letters with the others. */
static bool isAtSign(Cursor cursor) {
    const bool isOrdinal = strncmp(cursor.at, "º", 2) == 0 || strncmp(cursor.at, "ª", 2) == 0;
    return (strchr("\xC2\xE2\xF0", *cursor.at) != NULL && !isOrdinal) ||
           strncmp(cursor.at, "×", 2) == 0;
}

static bool isAtLetter(Cursor cursor) {
    if (cursor.at == cursor.end || (unsigned char)*cursor.at < 0x80) {
        return cursor.at < cursor.end && (isLower(*cursor.at) || isUpper(*cursor.at));
    }
    return !isAtSign(cursor) && !isAtDigit(cursor) && !takeMark(&cursor, &(Meanings){0});
}

/* No letter starts with a byte that only continues one, as a dash in another encoding does. */
static bool isAtWord(Cursor cursor) {
    return isAtLetter(cursor) && (*cursor.at & 0xC0) != 0x80;
}

/* A capital starts a new word, as in "lastSquare" and "missATurn". */
static bool isAtNextWord(Cursor cursor, const char *start) {
    if (cursor.at == start || !isUpper(*cursor.at)) {
        return false;
    }
    const bool followsArticle = cursor.at == start + 1 && *start == 'A';
    return isLower(cursor.at[-1]) || (followsArticle && isLower(cursor.at[1]));
}

static Word takeWord(Cursor *cursor) {
    const char *start = cursor->at;
    while (isAtLetter(*cursor) && !isAtNextWord(*cursor, start)) {
        cursor->at++;
    }
    return chutes_Vocabulary_lookUp(chutes_Excerpt_between(start, cursor->at));
}

static Meanings takeRestOfName(Cursor *cursor) {
    while (isAtLetter(*cursor)) {
        cursor->at++;
    }
    while (takeDigits(cursor, &(int){0}) > 0 && isAtLetter(*cursor)) {
        takeWord(cursor);
    }
    return NAME;
}

static bool takeDate(Cursor *cursor) {
    Cursor date = *cursor;
    int number = 0;
    const int first = takeDigits(&date, &number);
    const bool hasSlash = date.at < date.end && *date.at == '/';
    if (!takeByte(&date, "-/.") || takeDigits(&date, &number) == 0 || !takeByte(&date, "-/.")) {
        return false;
    }
    const int last = takeDigits(&date, &number);
    if (last == 0 || (first != 4 && last != 4 && !hasSlash)) {
        return false;
    }
    *cursor = date;
    return true;
}

/* Takes a number as RFC 8259 has it, which must be whole: 14, 14.0 or 1.4e1. */
static Meanings takeDecimal(Cursor *cursor, int *number) {
    Cursor digits = *cursor;
    int places = takeDigits(cursor, number); /* before the point, once the exponent has moved it */
    Cursor ahead = *cursor;
    int part = 0;
    if (takeByte(&ahead, ".") && takeDigits(&ahead, &part) > 0) {
        *cursor = ahead;
    }
    digits.end = cursor->at;
    ahead = *cursor;
    if (takeByte(&ahead, "eE")) {
        const bool isNegative = !takeByte(&ahead, "+") && takeByte(&ahead, "-");
        if (takeDigits(&ahead, &part) > 0) {
            places += isNegative ? -part : part;
            *cursor = ahead;
        }
    }
    *number = 0;
    for (int digit = 0; takeDigit(&digits, &digit); places--) {
        if (places <= 0 && digit != 0) {
            return BAD_NUMBER;
        }
        if (places > 0) {
            *number = *number < TOO_LARGE / 10 ? *number * 10 + digit : TOO_LARGE;
        }
        takeByte(&digits, ".");
    }
    for (; places > 0 && *number > 0 && *number < TOO_LARGE; places--) {
        *number *= 10;
    }
    return NUMBER;
}

/* Takes the "x5" of "6x5", or the " by 5" of "6 by 5". */
static bool takeOtherSide(Cursor *cursor, int *area) {
    Cursor ahead = *cursor;
    takeByte(&ahead, " -");
    const Excerpt rest = chutes_Excerpt_between(ahead.at, ahead.end);
    if (chutes_Excerpt_startsWith(rest, "×") || chutes_Excerpt_startsWith(rest, "by")) {
        ahead.at += 2;
    } else if (!takeByte(&ahead, "xX*")) {
        return false;
    }
    takeByte(&ahead, " -");
    int side = 0;
    if (takeDigits(&ahead, &side) == 0) {
        return false;
    }
    *area = side == 0 || *area < TOO_LARGE / side ? *area * side : TOO_LARGE;
    *cursor = ahead;
    return true;
}

static bool takeThrow(Cursor *cursor) {
    Cursor ahead = *cursor;
    takeDigits(&ahead, &(int){0});
    if (!takeByte(&ahead, "dD") || takeDigits(&ahead, &(int){0}) == 0) {
        return false;
    }
    *cursor = ahead;
    return true;
}

static Meanings takeFigure(Cursor *cursor, int *number) {
    const Excerpt rest = chutes_Excerpt_between(cursor->at, cursor->end);
    if (takeDate(cursor)) {
        return NAME;
    }
    if (chutes_Excerpt_startsWith(rest, "1,000") ||
        (chutes_Excerpt_startsWith(rest, "1.000") &&
         !isAtDigit((Cursor){rest.start + 5, cursor->end}) &&
         !isAtLetter((Cursor){rest.start + 5, cursor->end}))) {
        cursor->at += strlen("1,000");
        return BAD_NUMBER;
    }
    const Meanings meaning = takeDecimal(cursor, number);
    if (takeOtherSide(cursor, number)) {
        return meaning == NUMBER ? AREA : meaning;
    }
    Cursor ahead = *cursor;
    if (isAtWord(ahead) && !(takeWord(&ahead).meaning & (TO | SQUARES))) {
        return takeRestOfName(cursor);
    }
    return meaning;
}

/* A sign touches its number, and nothing before it. */
static bool takeSigned(Cursor *cursor, Excerpt text, Lexeme *lexeme) {
    Cursor ahead = *cursor;
    const bool isNegative = !takeByte(&ahead, "+");
    if (isNegative && chutes_Excerpt_startsWith(chutes_Excerpt_between(ahead.at, ahead.end), "−")) {
        ahead.at += strlen("−");
    } else if (isNegative && !takeByte(&ahead, "-")) {
        return false;
    }
    if (!isAtDigit(ahead) ||
        (cursor->at > text.start && strchr(" \t,;|:=([{", cursor->at[-1]) == NULL)) {
        return false;
    }
    lexeme->meaning = takeDecimal(&ahead, &lexeme->number) == NUMBER ? SIGNED : BAD_NUMBER;
    lexeme->number *= isNegative ? -1 : 1;
    *cursor = ahead;
    return true;
}

static void takeWordOrSymbol(Cursor *cursor, Lexeme *lexeme) {
    const char *start = cursor->at;
    Word word = {0};
    if (isAtWord(*cursor)) {
        word = takeWord(cursor);
        if (word.meaning & (UNKNOWN | FILLER | ARTICLE | AND) && isAtDigit(*cursor)) {
            word.meaning = takeRestOfName(cursor);
        }
    } else {
        do {
            cursor->at++;
        } while (cursor->at < cursor->end && (*cursor->at & 0xC0) == 0x80);
        word = chutes_Vocabulary_lookUp(chutes_Excerpt_between(start, cursor->at));
        word.meaning = word.meaning == UNKNOWN ? SYMBOL : word.meaning;
    }
    *lexeme = (Lexeme){.meaning = word.meaning, .number = word.number, .isPlural = word.isPlural};
}

Lexeme chutes_Scanner_next(Excerpt text, const char *at) {
    Cursor cursor = {at, chutes_Excerpt_getEnd(text)};
    Lexeme lexeme = {0};
    const bool joinsWords = *at == '-' && at > text.start && isLower(at[-1]) &&
                            isAtLetter((Cursor){at + 1, cursor.end});
    if (joinsWords || *at == ' ' || *at == '\n') {
        cursor.at++;
    } else if (takeThrow(&cursor)) {
        lexeme.meaning = THROW;
    } else if (isAtDigit(cursor)) {
        lexeme.meaning = takeFigure(&cursor, &lexeme.number);
    } else if (!takeSigned(&cursor, text, &lexeme) && !takeMark(&cursor, &lexeme.meaning)) {
        takeWordOrSymbol(&cursor, &lexeme);
    }
    lexeme.text = chutes_Excerpt_between(at, cursor.at);
    return lexeme;
}
