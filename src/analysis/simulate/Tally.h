/* A sum and a sum of squares in whole numbers. Unlike doubles they add up to the same total in any
 * order, so threads cannot change a result. */
#ifndef CHUTES_TALLY_H
#define CHUTES_TALLY_H

#include <math.h>
#include <stdint.h>

#include "chutes/Simulation.h"

typedef struct Tally {
    uint64_t sum;
    uint64_t squaresLow;
    uint64_t squaresHigh;
} Tally;

static inline void Tally_merge(Tally *tally, Tally other) {
    tally->sum += other.sum;
    tally->squaresLow += other.squaresLow;
    tally->squaresHigh += other.squaresHigh + (tally->squaresLow < other.squaresLow);
}

static inline void Tally_add(Tally *tally, uint64_t value) {
    const uint64_t high = value >> 32;
    const uint64_t low = (uint32_t)value;
    Tally_merge(tally, (Tally){value, low * low, 0});
    if (high != 0) {
        Tally_merge(tally, (Tally){0, high * low << 33, high * high + (high * low >> 31)});
    }
}

static inline Estimate Tally_estimate(const Tally *tally, long long count) {
    const double n = (double)count;
    const double mean = count > 0 ? (double)tally->sum / n : 0;
    const double squares = ldexp((double)tally->squaresHigh, 64) + (double)tally->squaresLow;
    return (Estimate){mean, count > 1 ? sqrt(fmax(squares / n - mean * mean, 0) / (n - 1)) : 0};
}

#endif
