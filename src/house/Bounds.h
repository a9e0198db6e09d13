/* Keeping a square, or any other whole number, within bounds. */
#ifndef CHUTES_BOUNDS_H
#define CHUTES_BOUNDS_H

static inline int smaller(int a, int b) {
    return a < b ? a : b;
}

static inline int larger(int a, int b) {
    return a > b ? a : b;
}

/* If the bounds cross, the lower one wins. */
static inline int clamp(int value, int low, int high) {
    return larger(low, smaller(value, high));
}

#endif
