/* The `chain` rule: a jump that ends where another starts goes on along it. */
#ifndef CHUTES_JUMP_CHAIN_H
#define CHUTES_JUMP_CHAIN_H

#include "chutes/Board.h"
#include "chutes/course/ChutesStatus.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The lowest square that lies on a loop of jumps, or 0 if the board has no loop. */
int JumpChain_findLoop(const Board *board);

/* Makes a copy of the board on which each jump leads straight to the end of its chain, so that
 * one look-up is always enough. A loop gives CHUTES_JUMP_LOOP. The caller frees the copy. */
ChutesStatus JumpChain_flatten(Board **flat, const Board *board);

#ifdef __cplusplus
}
#endif

#endif
