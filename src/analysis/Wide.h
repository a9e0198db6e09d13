/* A hot loop is compiled twice: for any processor, and inside a WIDE function, which may be called
 * where HAS_WIDE_VECTORS. Both do the same sums in the same order, so they give the same digits. */
#ifndef CHUTES_WIDE_H
#define CHUTES_WIDE_H

#if defined(__GNUC__) && defined(__x86_64__) && defined(__linux__)
#define WIDE __attribute__((target("avx2"), flatten))
#define HAS_WIDE_VECTORS __builtin_cpu_supports("avx2")
#else
#define WIDE
#define HAS_WIDE_VECTORS 0
#endif

#endif
