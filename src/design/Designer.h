/* Steers the search, and holds what it finds against the real length. */
#ifndef CHUTES_DESIGNER_H
#define CHUTES_DESIGNER_H

#include "chutes/Design.h"

#define MOST_WORK 10000000000 /* a few seconds */

/* Adds jumps to the options' board. The options have their defaults, but for the length and the
 * counts. A strict search makes no jump of one square, or from where no token can land as the board
 * stands. The caller frees the design's board, even on failure. */
ChutesStatus chutes_Designer_run(Design *design, const DesignOptions *options, bool isStrict,
                                 long long mostWork);

#endif
