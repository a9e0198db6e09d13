#include "Numeral.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

const char *Numeral_plural(long long count) {
    return count == 1 ? "" : "s";
}

Numeral Numeral_exact(double value) {
    if (!isfinite(value)) {
        return (Numeral){"null"};
    }
    Numeral numeral = {"0"};
    for (int digits = DBL_DIG; digits <= DBL_DECIMAL_DIG && strtod(numeral.text, NULL) != value;
         digits++) {
        snprintf(numeral.text, sizeof numeral.text, "%.*g", digits, value);
    }
    return numeral;
}

Numeral Numeral_exactOrNull(double value, bool known) {
    return known ? Numeral_exact(value) : (Numeral){"null"};
}

Numeral Numeral_rounded(double value) {
    if (!isfinite(value)) {
        return isnan(value) ? (Numeral){"-"} : (Numeral){"over 1e308"};
    }
    Numeral numeral;
    snprintf(numeral.text, sizeof numeral.text, fabs(value) < 1e7 ? "%.2f" : "%.3e", value);
    return numeral;
}

Numeral Numeral_percent(double chance, int decimals) {
    const double unit = pow(10, -decimals);
    const double percent = fmin(100 * chance, 100);
    Numeral numeral;
    if (percent > 0 && percent < unit / 2) {
        snprintf(numeral.text, sizeof numeral.text, "<%.*f%%", decimals, unit);
    } else if (percent < 100 - 1e-9 && percent >= 100 - unit / 2) {
        snprintf(numeral.text, sizeof numeral.text, ">%.*f%%", decimals, 100 - unit);
    } else {
        snprintf(numeral.text, sizeof numeral.text, "%.*f%%", decimals, percent);
    }
    return numeral;
}

Numeral Numeral_chance(double chance, bool isEstimate) {
    Numeral numeral = Numeral_percent(chance, 1);
    if (isEstimate) {
        snprintf(numeral.text, sizeof numeral.text, "~%.0f%%", 100 * chance);
    }
    return numeral;
}

Numeral Numeral_grouped(long long count) {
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
