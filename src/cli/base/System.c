#include "System.h"

#include <langinfo.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

static volatile sig_atomic_t interrupted;

bool System_isTerminal(FILE *stream) {
    return isatty(fileno(stream)) != 0;
}

bool System_isUtf8(void) {
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

bool System_hasRichFont(void) {
    const char *terminal = getenv("TERM");
    return System_isUtf8() && (terminal == NULL || strncmp(terminal, "linux", 5) != 0);
}

bool System_allowsColour(void) {
    const char *noColour = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    return System_isTerminal(stdout) && (noColour == NULL || *noColour == '\0') &&
           terminal != NULL && strcmp(terminal, "dumb") != 0;
}

const char *System_getBaseName(const char *path) {
    return strrchr(path, '/') != NULL ? strrchr(path, '/') + 1 : path;
}

bool System_isSameFile(const char *path, const char *other) {
    struct stat a;
    struct stat b;
    return stat(path, &a) == 0 && stat(other, &b) == 0 && a.st_dev == b.st_dev &&
           a.st_ino == b.st_ino;
}

struct timespec System_getChangeTime(const struct stat *status) {
#ifdef __APPLE__
    return status->st_mtimespec;
#else
    return status->st_mtim;
#endif
}

uint64_t System_makeSeed(void) {
    uint32_t seed = 0;
    if (getentropy(&seed, sizeof seed) != 0) {
        perror("chutes: cannot make a seed");
        exit(EXIT_FAILURE);
    }
    return seed;
}

double System_getSeconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

int System_countCores(void) {
#if defined __linux__ && defined CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        return CPU_COUNT(&allowed);
    }
#endif
#ifdef _SC_NPROCESSORS_ONLN /* which POSIX 2008 lacks */
    return (int)sysconf(_SC_NPROCESSORS_ONLN);
#else
    return 1;
#endif
}

static void noteSignal(int number) {
    (void)number;
    interrupted = 1;
}

void System_catchSignals(bool catching) {
    static const int SIGNALS[] = {SIGINT, SIGQUIT, SIGTERM, SIGHUP};
    for (size_t i = 0; i < sizeof SIGNALS / sizeof SIGNALS[0]; i++) {
        struct sigaction action;
        sigaction(SIGNALS[i], NULL, &action);
        if (action.sa_handler != SIG_IGN) { /* which is how nohup keeps a long run alive */
            action.sa_handler = catching ? noteSignal : SIG_DFL;
            action.sa_flags = SA_RESTART; /* so that no result is cut short on its way out */
            sigaction(SIGNALS[i], &action, NULL);
        }
    }
}

void System_putOffClosedPipe(bool putsOff) {
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGPIPE);
    pthread_sigmask(putsOff ? SIG_BLOCK : SIG_UNBLOCK, &signals, NULL);
}

bool System_wasInterrupted(void) {
    return interrupted != 0;
}
