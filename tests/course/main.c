/* Runs one suite and reports in TAP, which Meson reads. */
#include <stdbool.h>
#include <stdlib.h>

#include "suite.h"

int main(void) {
    TCase *tests = tcase_create("all");
    tcase_set_timeout(tests, 60); /* only to end a hang */
    addTests(tests);
    Suite *suite = suite_create("chutes");
    suite_add_tcase(suite, tests);

    SRunner *runner = srunner_create(suite);
    srunner_set_tap(runner, "-");
    srunner_run_all(runner, CK_SILENT);
    /* A mistyped CK_RUN_CASE runs nothing, which must not look like success. */
    const bool passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
