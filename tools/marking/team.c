/* Prints a hand-in's team as the compiler reads it: the size and each name, with a NUL after each.
 */
#include <stdio.h>

#include "chutes/course/ChutesAndLaddersGame.h"

int main(void) {
    const char *const names[] = {TEAM_NAMES};
    printf("%d%c", (int)(MIN_NUMBER_OF_PLAYERS), '\0');
    for (size_t i = 0; i < sizeof names / sizeof names[0]; i++) {
        printf("%s%c", names[i], '\0');
    }
    return 0;
}
