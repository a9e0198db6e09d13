/* The processor's vectors, in the compiler's own types. Only these few steps differ from one
 * processor to another, and each gives the same bytes on all. */
#ifndef CHUTES_VECTOR_H
#define CHUTES_VECTOR_H

#include <string.h>

#include "ByteTable.h"
#include "Lanes.h"

#ifdef __AVX2__
#include <immintrin.h>
#define VECTOR_BYTES 32
#else
#define VECTOR_BYTES 16
#endif
#ifdef __aarch64__
#include <arm_neon.h>
#endif

/* For a function that is to be compiled anew for each set of constant arguments. */
#define INLINED static inline __attribute__((always_inline))

/* A comparison gives a mask: all ones in the lanes where it holds. */
typedef uint8_t Bytes __attribute__((vector_size(VECTOR_BYTES)));
typedef int8_t SignedBytes __attribute__((vector_size(VECTOR_BYTES)));
typedef uint16_t ShortWords __attribute__((vector_size(VECTOR_BYTES)));
typedef uint64_t LongWords __attribute__((vector_size(VECTOR_BYTES)));

#ifdef __AVX2__

/* A shuffle reads one page, and gives 0 for a key below it. So the changes of every page up to the
 * key's own add up to its value. */
static inline Bytes Vector_lookUp(const Pages *pages, int count, Bytes keys) {
    Bytes values = {0};
    for (int page = 0; page < count; page++, keys -= PAGE_BYTES) {
        const __m128i changes =
            _mm_loadu_si128((const void *)&pages->changes[(size_t)page * PAGE_BYTES]);
        values ^= (Bytes)_mm256_shuffle_epi8(_mm256_broadcastsi128_si256(changes), (__m256i)keys);
    }
    return values;
}

static inline Bytes Vector_choose(Bytes mask, Bytes ifSo, Bytes otherwise) {
    return (Bytes)_mm256_blendv_epi8((__m256i)otherwise, (__m256i)ifSo, (__m256i)mask);
}

static inline ShortWords Vector_multiplyHigh(ShortWords words, uint16_t factor) {
    return (ShortWords)_mm256_mulhi_epu16((__m256i)words, _mm256_set1_epi16((short)factor));
}

static inline bool Vector_isZero(ShortWords words) {
    return _mm256_testz_si256((__m256i)words, (__m256i)words);
}

/* The lanes in which a mask is on. */
static inline Lanes Vector_gather(const uint8_t mask[LANES_IN_SET]) {
    const __m256i *halves = (const void *)mask;
    return (uint32_t)_mm256_movemask_epi8(halves[0]) |
           (Lanes)(uint32_t)_mm256_movemask_epi8(halves[1]) << 32;
}

#else

static inline Bytes Vector_lookUp(const Pages *pages, int count, Bytes keys) {
    (void)count;
#ifdef __aarch64__
    const Bytes low = vqtbl4q_u8(vld1q_u8_x4(pages->values), keys);
    return vqtbx4q_u8(low, vld1q_u8_x4(pages->values + MOST_KEYS / 2), keys - MOST_KEYS / 2);
#else
    uint8_t values[VECTOR_BYTES];
    memcpy(values, &keys, sizeof keys);
    for (int lane = 0; lane < VECTOR_BYTES; lane++) {
        values[lane] = pages->values[values[lane] % MOST_KEYS];
    }
    memcpy(&keys, values, sizeof keys);
    return keys;
#endif
}

static inline Bytes Vector_choose(Bytes mask, Bytes ifSo, Bytes otherwise) {
    return (mask & ifSo) | (~mask & otherwise);
}

static inline ShortWords Vector_multiplyHigh(ShortWords words, uint16_t factor) {
    for (int i = 0; i < VECTOR_BYTES / 2; i++) {
        words[i] = (uint16_t)((uint32_t)words[i] * factor >> 16);
    }
    return words;
}

static inline bool Vector_isZero(ShortWords words) {
    return (((LongWords)words)[0] | ((LongWords)words)[1]) == 0;
}

#define Vector_gather Lanes_gather

#endif

#endif
