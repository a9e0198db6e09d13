#ifndef CHUTES_LIKE_PRINTF_H
#define CHUTES_LIKE_PRINTF_H

/* Has the compiler check a function's format as it does printf's. Both places count from 1, and
 * `values` is 0 for a function that takes a va_list. */
#ifdef __GNUC__
#define LIKE_PRINTF(format_, values) __attribute__((format(printf, format_, values)))
#else
#define LIKE_PRINTF(format_, values)
#endif

#endif
