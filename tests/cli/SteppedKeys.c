/* Linked into a copy of the program, this takes the place of curses' wait for a key. It sends what
 * the screen shows to a test, which answers with a key or with none. So a test sees every frame,
 * however brief, and no time passes.
 *
 * A frame is one line: the wait in milliseconds, the text and the pens, between tabs. Rows end with
 * 0x1E, and cells with 0x1F. */
#include <curses.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/syscall.h>
#include <unistd.h>
#include <wchar.h>

static FILE *openChannel(const char *variable, const char *mode) {
    const char *descriptor = getenv(variable);
    FILE *channel = descriptor != NULL ? fdopen((int)strtol(descriptor, NULL, 10), mode) : NULL;
    if (channel == NULL) {
        abort();
    }
    return channel;
}

static void sendPen(FILE *out, short pair, attr_t attributes) {
    int ink = -1;
    int paper = -1;
    if (pair != 0) {
#if defined NCURSES_EXT_COLORS && NCURSES_EXT_COLORS >= 20170401
        extended_pair_content(pair, &ink, &paper);
#else
        short colours[2];
        pair_content(pair, &colours[0], &colours[1]);
        ink = colours[0];
        paper = colours[1];
#endif
    }
    fprintf(out, "%d on %d%s%s%s", ink, paper, attributes & A_BOLD ? " bold" : "",
            attributes & A_DIM ? " dim" : "", attributes & A_REVERSE ? " reverse" : "");
}

static void sendRow(FILE *out, int y, bool sendsPens) {
    for (int x = 0; x < COLS; x++) {
        cchar_t cell;
        wchar_t text[CCHARW_MAX + 1];
        attr_t attributes = 0;
        short pair = 0;
        mvwin_wch(stdscr, y, x, &cell);
        getcchar(&cell, text, &attributes, &pair, NULL);
        if (sendsPens) {
            sendPen(out, pair, attributes);
        } else {
            fprintf(out, "%ls", text);
        }
        fputc(0x1F, out);
        x += wcwidth(text[0]) == 2;
    }
    fputc(0x1E, out);
}

int wgetch(WINDOW *window) {
    static FILE *frames;
    static FILE *keys;
    if (frames == NULL) {
        frames = openChannel("FRAMES_FD", "w");
        keys = openChannel("KEYS_FD", "r");
    }
    fprintf(frames, "%d", wgetdelay(window));
    for (int part = 0; part < 2; part++) {
        fputc('\t', frames);
        for (int y = 0; y < LINES; y++) {
            sendRow(frames, y, part == 1);
        }
    }
    fputc('\n', frames);
    fflush(frames);
    const int key = fgetc(keys);
    return key == EOF ? 'q' : key == 0 ? ERR : key;
}

#ifdef __linux__
/* As on NFS, an exclusive lock takes a file that is open for writing. */
int flock(int fd, int operation) {
    if ((operation & LOCK_EX) != 0 && (fcntl(fd, F_GETFL) & O_ACCMODE) == O_RDONLY) {
        errno = EBADF;
        return -1;
    }
    return (int)syscall(SYS_flock, fd, operation);
}
#endif
