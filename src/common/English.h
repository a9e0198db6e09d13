#ifndef CHUTES_ENGLISH_H
#define CHUTES_ENGLISH_H

#include <stdbool.h>

/* Whether a number up to 799 takes "an", as in "an 8". */
static inline bool startsWithVowel(int number) {
    return number == 8 || number == 11 || number == 18 || number / 10 == 8;
}

#endif
