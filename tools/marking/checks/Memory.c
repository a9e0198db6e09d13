/* Finds leaks, and tells whose they are. LeakSanitizer cannot run in the sandbox or on a Mac, so
 * this keeps its own list of the blocks that AddressSanitizer hands out. */
#include <stdint.h>
#include <string.h>

#include "Checks.h"

#define MOST_BLOCKS 2000

typedef struct Block {
    const char *start;
    size_t size;
    bool isOwned;
} Block;

bool Memory_fillsWithZeros;
static bool isListing;
static Block blocks[MOST_BLOCKS]; /* the oldest first */
static int blockCount;

#ifndef NO_SANITIZERS

/* GCC has no header for these. */
/* NOLINTBEGIN(bugprone-reserved-identifier) */
int __sanitizer_install_malloc_and_free_hooks(void (*onMalloc)(const void *, size_t),
                                              void (*onFree)(const void *));
size_t __sanitizer_get_current_allocated_bytes(void);
void __asan_describe_address(const void *address);
/* NOLINTEND(bugprone-reserved-identifier) */

static void noteMalloc(const void *start, size_t size) {
    if (Memory_fillsWithZeros) {
        memset((void *)start, 0, size);
    }
    if (isListing && blockCount < MOST_BLOCKS) {
        blocks[blockCount++] = (Block){.start = start, .size = size};
    }
}

static void noteFree(const void *start) {
    for (int i = blockCount - 1; i >= 0; i--) {
        if (blocks[i].start == start) {
            blockCount--;
            memmove(&blocks[i], &blocks[i + 1], (size_t)(blockCount - i) * sizeof(Block));
            return;
        }
    }
}

void Memory_watch(void) {
    __sanitizer_install_malloc_and_free_hooks(noteMalloc, noteFree);
}

void Memory_expectNoLeak(void (*scenario)(void), const char *culprit) {
    /* The first run fills whatever is allocated once and kept, such as a stream's buffer. */
    scenario();
    const size_t before = __sanitizer_get_current_allocated_bytes();
    isListing = true;
    scenario();
    isListing = false;
    if (blockCount > 0 && __sanitizer_get_current_allocated_bytes() > before) {
        __asan_describe_address(blocks[0].start); /* which prints the line that allocated it */
        Check_expect(false, "%s leaks a block of %zu bytes", culprit, blocks[0].size);
    }
    blockCount = 0;
}

#else

void Memory_watch(void) {
}

void Memory_expectNoLeak(void (*scenario)(void), const char *culprit) {
    (void)culprit;
    (void)isListing;
    scenario();
}

#endif

/* Marks the block that the address is in, and each block that can be reached from there. */
static void markOwned(uintptr_t address) { /* NOLINT(misc-no-recursion) */
    for (Block *block = blocks; block < blocks + blockCount; block++) {
        if (!block->isOwned && address - (uintptr_t)block->start < block->size) {
            block->isOwned = true;
            const uintptr_t *words = (const uintptr_t *)block->start;
            for (size_t i = 0; i < block->size / sizeof *words; i++) {
                markOwned(words[i]);
            }
        }
    }
}

static void overlookBlocks(const void *object, bool isOwned) {
    markOwned((uintptr_t)object);
    int kept = 0;
    for (int i = 0; i < blockCount; i++) {
        if (blocks[i].isOwned != isOwned) {
            blocks[kept] = blocks[i];
            blocks[kept].isOwned = false;
            kept++;
        }
    }
    blockCount = kept;
}

void Memory_overlookLost(const void *object) {
    overlookBlocks(object, false);
}

void Memory_overlookOwned(const void *object) {
    overlookBlocks(object, true);
}
