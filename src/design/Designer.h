/* Steers the search, and holds what it finds against the real length. */
#ifndef CHUTES_DESIGNER_H
#define CHUTES_DESIGNER_H

#include "chutes/Design.h"

/* Adds jumps to the options' board. The options have their defaults, but for the length and the
 * counts. The caller frees the design's board, even on failure. */
ChutesStatus chutes_Designer_run(Design *design, const DesignOptions *options);

#endif
