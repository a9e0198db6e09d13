#include "Prose.h"

#include <float.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    LINE_WIDTH = 79
};

void Prose_add(Prose *prose, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(prose->text + prose->length, sizeof prose->text - prose->length, format, arguments);
    va_end(arguments);
    prose->length += strlen(prose->text + prose->length);
}

void Prose_print(const Prose *prose) {
    int column = 0;
    for (const char *word = prose->text; *word != '\0'; word += strspn(word, " ")) {
        const int length = (int)strcspn(word, " ");
        if (column > 0) {
            const int wraps = column + 1 + length > LINE_WIDTH;
            putchar(wraps ? '\n' : ' ');
            column = wraps ? 0 : column + 1;
        }
        printf("%.*s", length, word);
        column += length;
        word += length;
    }
    putchar('\n');
}

const char *Prose_plural(long long count) {
    return count == 1 ? "" : "s";
}

Numeral Prose_exact(double value) {
    Numeral numeral = {"0"};
    for (int digits = DBL_DIG; digits <= DBL_DECIMAL_DIG && strtod(numeral.text, NULL) != value;
         digits++) {
        snprintf(numeral.text, sizeof numeral.text, "%.*g", digits, value);
    }
    return numeral;
}

Numeral Prose_exactOrNull(double value, bool known) {
    return known ? Prose_exact(value) : (Numeral){"null"};
}

Numeral Prose_rounded(double value) {
    Numeral numeral;
    snprintf(numeral.text, sizeof numeral.text, fabs(value) < 1e7 ? "%.2f" : "%.3e", value);
    return numeral;
}

Numeral Prose_percent(double chance, int decimals) {
    const double unit = pow(10, -decimals);
    const double percent = fmin(100 * chance, 100);
    const int tiny = percent > 0 && percent < unit / 2;
    const int nearlyAll = percent < 100 - 1e-9 && percent >= 100 - unit / 2;
    Numeral numeral;
    snprintf(numeral.text, sizeof numeral.text, "%s%.*f%%",
             tiny        ? "<"
             : nearlyAll ? ">"
                         : "",
             decimals,
             tiny        ? unit
             : nearlyAll ? 100 - unit
                         : percent);
    return numeral;
}

Numeral Prose_grouped(long long count) {
    char digits[24];
    const int length = snprintf(digits, sizeof digits, "%lld", count);
    Numeral numeral = {""};
    char *out = numeral.text;
    for (int i = 0; i < length; i++) {
        if (i > 0 && (length - i) % 3 == 0) {
            *out++ = ',';
        }
        *out++ = digits[i];
    }
    return numeral;
}
