/* Runs checks in the order given, until one fails.
 *
 * Usage: checks BOARD FAILED [CHECK...]
 *   BOARD    where each of the squares 0 to 100 leads, with spaces between the numbers
 *   FAILED   the checks that have failed before, with spaces between the names
 *
 * It reports in lines that start with "team", "name", "passed", "failed" or "stopped". */
#include <signal.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#ifndef _WIN32
#include <sys/resource.h>
#include <sys/time.h>
#endif

#include "Checks.h"
#include "chutes/course/GameBoard.h"

/* A call takes a millisecond or so. The limit is on the processor's time, so that a busy machine
 * changes no mark. The limit by the clock only ends a program that waits. */
#define PROCESSOR_SECONDS 1
#define CLOCK_SECONDS 10

#define MOST_CHECKS 50

static struct {
    const char *name;
    void (*run)(void);
} checks[MOST_CHECKS];
static int checkCount;

static FILE *report;
static char call[200] = "the program's start";
static char failedChecks[2000];
static int board[BOARD_SIZE];

void Check_add(const char *name, void (*run)(void)) {
    checks[checkCount].name = name;
    checks[checkCount].run = run;
    checkCount++;
}

bool Check_hasFailed(const char *check) {
    char word[100];
    snprintf(word, sizeof word, " %s ", check);
    return strstr(failedChecks, word) != NULL;
}

int Check_leadsTo(int square) {
    return board[square];
}

/* ---- Failing ---- */

void Check_calling(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(call, sizeof call, format, arguments);
    va_end(arguments);
#ifndef _WIN32
    setitimer(ITIMER_PROF, &(struct itimerval){.it_value.tv_sec = PROCESSOR_SECONDS}, NULL);
    alarm(CLOCK_SECONDS);
#endif
}

/* The message is the report's last line, so a student's name in it cannot pass for another line. */
void Check_expect(bool isRight, const char *format, ...) {
    if (isRight) {
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    fputs("failed ", report);
    vfprintf(report, format, arguments);
    va_end(arguments);
    fflush(report);
    _Exit(EXIT_FAILURE);
}

void Check_expectOk(ChutesStatus status) {
    Check_expect(status == CHUTES_OK, "%s returns \"%.100s\", not CHUTES_OK", call, status);
}

#ifndef NO_SANITIZERS
void __sanitizer_print_stack_trace(void); /* NOLINT(bugprone-reserved-identifier) */
#endif

/* The program ends here, so it does no harm that printing is unsafe in a signal handler. */
/* NOLINTBEGIN(bugprone-signal-handler) */
static void reportStop(const char *cause) {
    fprintf(report, "stopped %s %s", cause, call);
    fflush(report);
#ifndef NO_SANITIZERS
    __sanitizer_print_stack_trace();
#endif
    _Exit(EXIT_FAILURE);
}
/* NOLINTEND(bugprone-signal-handler) */

static void reportSignal(int number) {
#ifndef _WIN32
    if (number == SIGPROF) {
        reportStop("looping");
    } else if (number == SIGALRM) {
        reportStop("waiting");
    } else if (number == SIGXFSZ) {
        reportStop("printing");
    }
#endif
    reportStop("crash");
}

static void reportExit(void) {
    reportStop("exit");
}

static void catchEveryEnd(void) {
    atexit(reportExit);
    signal(SIGABRT, reportSignal); /* which a sanitizer raises too, after its report */
#ifdef NO_SANITIZERS
    signal(SIGSEGV, reportSignal);
    signal(SIGFPE, reportSignal);
#endif
#ifndef _WIN32
    signal(SIGPROF, reportSignal);
    signal(SIGALRM, reportSignal);
    signal(SIGXFSZ, reportSignal);
#endif
#ifdef __linux__
    /* The limit on memory is for one process, so there may be no more. */
    setrlimit(RLIMIT_NPROC, &(struct rlimit){0, 0});
#endif
}

/* ---- Running ---- */

/* A name may hold any byte, so it is written in hexadecimal. */
static void reportTeam(void) {
    fprintf(report, "team %d\n", Team_size);
    for (int i = 0; i < Team_nameCount && i < Team_size; i++) {
        fputs("name ", report);
        for (const char *byte = Team_names[i]; byte != NULL && *byte != '\0'; byte++) {
            fprintf(report, "%02x", (unsigned char)*byte);
        }
        fputs("\n", report);
    }
    fflush(report);
}

static void runCheck(const char *name) {
    for (int i = 0; i < checkCount; i++) {
        if (strcmp(checks[i].name, name) == 0) {
            Memory_fillsWithZeros = false;
            Spies_faceForRand = NULL;
            Spies_forgetRand();
            checks[i].run();
            fprintf(report, "passed %s\n", name);
            fflush(report);
            return;
        }
    }
    Check_expect(false, "the marker has no check called %s", name);
}

int main(int argc, char **argv) {
    report = fdopen(dup(STDOUT_FILENO), "wb");
    if (argc < 3 || report == NULL || freopen(STDOUT_FILE, "wb", stdout) == NULL) {
        return EXIT_FAILURE;
    }
    char *number = argv[1];
    for (int square = 0; square < BOARD_SIZE; square++) {
        board[square] = (int)strtol(number, &number, 10);
    }
    snprintf(failedChecks, sizeof failedChecks, " %s ", argv[2]);
    catchEveryEnd();
    Memory_watch();
    reportTeam();
    for (int i = 3; i < argc; i++) {
        runCheck(argv[i]);
    }
    _Exit(EXIT_SUCCESS);
}
