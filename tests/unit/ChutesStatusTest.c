#include <string.h>

#include "support.h"

START_TEST(everyStatusHasItsOwnMessage) {
    for (int a = CHUTES_OK; a <= CHUTES_BAD_TEXT; a++) {
        const char *message = ChutesStatus_getMessage((ChutesStatus)a);
        ck_assert_ptr_nonnull(message);
        for (int b = a + 1; b <= CHUTES_BAD_TEXT + 1; b++) {
            ck_assert_str_ne(message, ChutesStatus_getMessage((ChutesStatus)b));
        }
    }
    ck_assert_str_eq(ChutesStatus_getMessage((ChutesStatus)-1), "unknown status");
}
END_TEST

START_TEST(codesKeepTheirReleasedNumbers) {
    ck_assert_int_eq(CHUTES_BAD_FACE, 17);
    ck_assert_int_eq(CHUTES_READ_FAILED, 21);
    ck_assert_int_eq(CHUTES_TOO_MANY_JUMPS, 38);
}
END_TEST

void addTests(TCase *tests) {
    tcase_add_test(tests, codesKeepTheirReleasedNumbers);
    tcase_add_test(tests, everyStatusHasItsOwnMessage);
}
