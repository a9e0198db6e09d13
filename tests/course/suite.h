/* What every Check suite needs. */
#ifndef CHUTES_TEST_SUITE_H
#define CHUTES_TEST_SUITE_H

#include <check.h>

#include "chutes/course/ChutesStatus.h"

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* No two statuses share a message, and a failure that quotes them is easy to read. */
#define ASSERT_STATUS(call, expected)                                                              \
    ck_assert_str_eq(ChutesStatus_getMessage(call), ChutesStatus_getMessage(expected))
#define ASSERT_OK(call) ASSERT_STATUS(call, CHUTES_OK)

/* Each suite defines this, and main.c calls it. */
void addTests(TCase *tests);

#endif
