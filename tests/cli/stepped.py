"""Plays at the table frame by frame, through the program that $CHUTES_STEPPED names."""
import functools
import os
import pty
import string
import subprocess
import threading

from support import PATIENCE, ROOT, UTF8

STEPPED = os.environ.get("CHUTES_STEPPED", ROOT / "build/tests/cli/chutes-stepped")
LETTERS = string.ascii_letters + string.digits + "".join(map(chr, range(0xC0, 0x180)))


class Frame:
    def __init__(self, line):
        wait, *self.look = line.rstrip("\n").split("\t")
        self.wait = int(wait)
        rows = self.look[0].replace("\x1f", "").split("\x1e")[:-1]
        self.text = "".join(row.rstrip() + "\n" for row in rows)

    @functools.cached_property
    def cells(self):
        """Rows of (text, pen)."""
        texts, pens = ([row.split("\x1f")[:-1] for row in part.split("\x1e")] for part in self.look)
        return [list(zip(*row)) for row in zip(texts[:-1], pens)]

    def with_colours(self):
        """The text, then a letter for the pen of each cell, then what the letters mean."""
        letters = {"-1 on -1": " "}
        for row in self.cells:
            for _, pen in row:
                letters.setdefault(pen, LETTERS[len(letters) - 1])
        rows = ["".join(letters[pen] for _, pen in row) for row in self.cells]
        legend = [f"{letter}: {pen}" for pen, letter in letters.items() if letter != " "]
        return self.text + "".join(line.rstrip() + "\n" for line in rows + legend)


class SteppedTable:
    def __init__(self, arguments, size=(80, 24), **env):
        self.master, slave = pty.openpty()
        frames, frames_end = os.pipe()
        keys_end, keys = os.pipe()
        self.process = subprocess.Popen(
            [STEPPED, *arguments],
            stdin=slave,
            stdout=slave,
            stderr=slave,
            pass_fds=(frames_end, keys_end),
            env={
                **os.environ,
                **UTF8,
                "TERM": "xterm-256color",
                "NO_COLOR": "",
                "COLUMNS": str(size[0]),
                "LINES": str(size[1]),
                "FRAMES_FD": str(frames_end),
                "KEYS_FD": str(keys_end),
                **env,
            },
        )
        for end in (slave, frames_end, keys_end):
            os.close(end)
        self.frames, self.keys = open(frames, encoding="utf-8"), open(keys, "wb", buffering=0)
        self.output = b""
        self.reader = threading.Thread(target=self.drain)
        self.reader.start()
        self.frame = Frame(self.frames.readline())
        self.settle()

    def drain(self):
        try:
            while data := os.read(self.master, 65536):
                self.output += data
        except OSError:  # how Linux says that the other end has closed
            pass

    def press(self, keys):
        """Returns the frame after the last key. A NUL lets the wait run out."""
        for key in keys.encode():
            self.keys.write(bytes([key]))
            self.frame = Frame(self.frames.readline())
        return self.frame

    def settle(self):
        """Waits for the chances, which come from another thread. Meanwhile it waits 1 ms a time."""
        while self.frame.wait == 1:
            self.press("\0")
        return self.frame

    def wait(self, milliseconds):
        while milliseconds > 0:
            milliseconds -= self.frame.wait
            self.press("\0")
        return self.settle()

    def watch(self, until):
        """Lets time pass, and returns each new frame up to the first that holds that text."""
        frames = [self.settle()]
        for _ in range(5000):
            if until in self.frame.text:
                return frames
            self.press("\0")
            if self.settle().look != frames[-1].look:
                frames.append(self.frame)
        raise AssertionError(f"no {until!r} in\n{self.frame.text}")

    def leave(self):
        """Quits, and returns the exit status."""
        if not self.keys.closed:
            self.keys.close()
            self.frames.read()
            self.frames.close()
            self.reader.join()
            os.close(self.master)
        return self.process.wait(PATIENCE)
