#include "chutes/course/ArrayQueue.h"

#include <stdlib.h>

#include "suite.h"

START_TEST(anEmptyQueueGivesAnErrorAndNoPlayer) {
    ArrayQueue *queue = NULL;
    Player *player = NULL;
    ASSERT_OK(ArrayQueue_new(&queue, 0));
    ASSERT_OK(Player_new(&player));
    ASSERT_OK(ArrayQueue_enqueue(queue, player));
    ASSERT_OK(ArrayQueue_dequeue(queue, &player));

    Player *untouched = NULL;
    ASSERT_STATUS(ArrayQueue_front(queue, &untouched), CHUTES_QUEUE_EMPTY);
    ASSERT_STATUS(ArrayQueue_dequeue(queue, &untouched), CHUTES_QUEUE_EMPTY);
    ck_assert_ptr_null(untouched);
    ck_assert_ptr_null(ArrayQueue_peek(queue, 0));
    ck_assert_uint_eq(ArrayQueue_size(queue), 0);
    ArrayQueue_free(queue);
    ArrayQueue_free(NULL);
    Player_free(player);
}
END_TEST

/* Random traffic, against a plain array that never wraps. _i is the seed and the capacity. */
START_TEST(playersLeaveInTheOrderTheyCame) {
    Player *players[200];
    ArrayQueue *queue = NULL;
    srand((unsigned)_i);
    ASSERT_OK(ArrayQueue_new(&queue, (size_t)_i));
    int came = 0;
    int left = 0;
    while (left < COUNT(players)) {
        if (came < COUNT(players) && (came == left || rand() % 5 < 3)) {
            ASSERT_OK(Player_new(&players[came]));
            ASSERT_OK(ArrayQueue_enqueue(queue, players[came]));
            ck_assert_ptr_eq(ArrayQueue_peek(queue, (size_t)(came - left)), players[came]);
            came++;
        } else {
            Player *player = NULL;
            ASSERT_OK(ArrayQueue_dequeue(queue, &player));
            ck_assert_ptr_eq(player, players[left++]);
            Player_free(player);
        }
        ck_assert_int_eq((int)ArrayQueue_size(queue), came - left);
        ck_assert(ArrayQueue_empty(queue) == (came == left));
    }
    ArrayQueue_free(queue);
}
END_TEST

void addTests(TCase *tests) {
    tcase_add_test(tests, anEmptyQueueGivesAnErrorAndNoPlayer);
    tcase_add_loop_test(tests, playersLeaveInTheOrderTheyCame, 0, 8);
}
