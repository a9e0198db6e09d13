/* A first-in, first-out queue of players in a circular array.
 * It holds them by pointer and never copies one. Whoever fills a queue dequeues and frees them. */
#ifndef CHUTES_COURSE_ARRAY_QUEUE_H
#define CHUTES_COURSE_ARRAY_QUEUE_H

#include <stdbool.h>
#include <stddef.h>

#include "chutes/course/ChutesStatus.h"
#include "chutes/course/Player.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct ArrayQueue ArrayQueue;

/* An empty queue that holds `capacity` players before it first has to grow. */
ChutesStatus ArrayQueue_new(ArrayQueue **queue, size_t capacity);

/* The destructor. Does nothing if given NULL. */
void ArrayQueue_free(ArrayQueue *queue);

size_t ArrayQueue_size(const ArrayQueue *queue);
bool ArrayQueue_empty(const ArrayQueue *queue);

/* Stores the player who has waited longest. An empty queue gives CHUTES_QUEUE_EMPTY. */
ChutesStatus ArrayQueue_front(const ArrayQueue *queue, Player **player);

/* The player who is `offset` places behind the front, or NULL if the queue is not that long. */
Player *ArrayQueue_peek(const ArrayQueue *queue, size_t offset);

/* Adds a player at the back. It can fail only when the queue is full and has to grow. */
ChutesStatus ArrayQueue_enqueue(ArrayQueue *queue, Player *player);

/* Like ArrayQueue_front, and also removes that player. */
ChutesStatus ArrayQueue_dequeue(ArrayQueue *queue, Player **player);

#ifdef __cplusplus
}
#endif

#endif
