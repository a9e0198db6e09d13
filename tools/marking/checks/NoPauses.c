/* A pause between moves is no fault, but over thousands of test moves it would look like an endless
 * loop. So the checks and ./run driver are linked with pauses that return at once. They are weak,
 * so that a student's own function of the same name wins. */
#ifndef _WIN32
#include <time.h>
#include <unistd.h>

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name) */
__attribute__((weak)) unsigned sleep(unsigned seconds) {
    (void)seconds;
    return 0;
}

__attribute__((weak)) int usleep(useconds_t microseconds) {
    (void)microseconds;
    return 0;
}

__attribute__((weak)) int nanosleep(const struct timespec *length, struct timespec *left) {
    (void)length;
    (void)left;
    return 0;
}

__attribute__((weak)) int thrd_sleep(const struct timespec *length, struct timespec *left) {
    return nanosleep(length, left);
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */

/* A loop that waits for clock() to advance ends at once too. */
__attribute__((weak)) clock_t clock(void) {
    static clock_t now;
    now += CLOCKS_PER_SEC;
    return now;
}
#endif
