#include "chutes/course/ArrayQueue.h"

#include <stdlib.h>

/* With a front and a size, in place of a front and a back, full cannot be mistaken for empty. */
struct ArrayQueue {
    Player **slots;
    size_t capacity;
    size_t front;
    size_t size;
};

/* The slot that is `offset` places behind the front, wrapping round the end of the array. */
static size_t slotAt(const ArrayQueue *queue, size_t offset) {
    return (queue->front + offset) % queue->capacity;
}

/* Moves the players to a new array, with the front in slot 0. */
static ChutesStatus reserve(ArrayQueue *queue, size_t capacity) {
    Player **slots = calloc(capacity, sizeof(Player *));
    if (slots == NULL) {
        return CHUTES_OUT_OF_MEMORY;
    }
    for (size_t i = 0; i < queue->size; i++) {
        slots[i] = queue->slots[slotAt(queue, i)];
    }
    free(queue->slots);
    queue->slots = slots;
    queue->capacity = capacity;
    queue->front = 0;
    return CHUTES_OK;
}

ChutesStatus ArrayQueue_new(ArrayQueue **queue, size_t capacity) {
    *queue = calloc(1, sizeof **queue);
    if (*queue == NULL) {
        return CHUTES_OUT_OF_MEMORY;
    }
    const ChutesStatus status = reserve(*queue, capacity > 0 ? capacity : 1);
    if (status != CHUTES_OK) {
        ArrayQueue_free(*queue);
        *queue = NULL;
    }
    return status;
}

void ArrayQueue_free(ArrayQueue *queue) {
    if (queue != NULL) {
        free(queue->slots);
        free(queue);
    }
}

size_t ArrayQueue_size(const ArrayQueue *queue) {
    return queue->size;
}

bool ArrayQueue_empty(const ArrayQueue *queue) {
    return queue->size == 0;
}

ChutesStatus ArrayQueue_front(const ArrayQueue *queue, Player **player) {
    if (ArrayQueue_empty(queue)) {
        return CHUTES_QUEUE_EMPTY;
    }
    *player = queue->slots[queue->front];
    return CHUTES_OK;
}

Player *ArrayQueue_peek(const ArrayQueue *queue, size_t offset) {
    return offset < queue->size ? queue->slots[slotAt(queue, offset)] : NULL;
}

ChutesStatus ArrayQueue_enqueue(ArrayQueue *queue, Player *player) {
    if (queue->size == queue->capacity) {
        const ChutesStatus status = reserve(queue, 2 * queue->capacity);
        if (status != CHUTES_OK) {
            return status;
        }
    }
    queue->slots[slotAt(queue, queue->size)] = player;
    queue->size++;
    return CHUTES_OK;
}

ChutesStatus ArrayQueue_dequeue(ArrayQueue *queue, Player **player) {
    const ChutesStatus status = ArrayQueue_front(queue, player);
    if (status == CHUTES_OK) {
        queue->front = slotAt(queue, 1);
        queue->size--;
    }
    return status;
}
