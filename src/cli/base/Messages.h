/* What the program says on standard error, and its exit statuses.
 * Control characters in a message are escaped, since it may quote the user. */
#ifndef CHUTES_MESSAGES_H
#define CHUTES_MESSAGES_H

#include "chutes/course/ChutesStatus.h"
#include "formats/text/LikePrintf.h"

typedef enum Exit {
    EXIT_DONE = 0,
    EXIT_FAILED = 1,
    EXIT_USAGE = 2,
    EXIT_INTERRUPTED = 130 /* as a shell reports Ctrl-C */
} Exit;

/* Names the command whose help a usage error points to. */
void Messages_setCommand(const char *name);

void Messages_note(const char *format, ...) LIKE_PRINTF(1, 2);

/* Each of these says its piece and returns the status to exit with. */
Exit Messages_fail(const char *format, ...) LIKE_PRINTF(1, 2);
Exit Messages_failUsage(const char *format, ...) LIKE_PRINTF(1, 2);

/* Says "FILE:LINE: cause". */
Exit Messages_failAt(const char *file, int line, const char *cause);

/* Says nothing, and returns EXIT_DONE, for CHUTES_OK. */
Exit Messages_check(ChutesStatus status);

#endif
