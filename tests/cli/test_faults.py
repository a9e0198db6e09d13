"""Full disks, closed pipes, and the stated limits under a cap on memory."""
import os
import resource
import signal
import subprocess
import unittest

from support import Case, DATA, board_text, run

COMMANDS = (
    "--help",
    "play --seed 1",
    "play --seed 1 --json",
    "judge",
    "board",
    "board --format svg",
    "board --format html",
    "design --seed 1",
    "analyze",
    "analyze --matrix",
    "simulate --games 9 --seed 1",
)
SAMPLE = (DATA / "judge/sample.in").read_bytes()


def cap_memory():
    resource.setrlimit(resource.RLIMIT_AS, (64 << 20, 64 << 20))


def can_cap_memory():
    """ASan reserves terabytes of address space, and macOS refuses the cap."""
    try:
        subprocess.run(["true"], preexec_fn=cap_memory)
    except subprocess.SubprocessError:
        return False
    return not os.environ.get("CHUTES_SANITIZED")


class Writes(Case):
    @unittest.skipUnless(os.path.exists("/dev/full"), "this system has no /dev/full")
    def test_a_full_disk_is_an_error(self):
        for command in COMMANDS:
            with self.subTest(command), open("/dev/full", "w") as full:
                self.refuse(1, "cannot write.*No space", command, stdin=SAMPLE, stdout=full)

    def test_a_closed_pipe_ends_quietly_even_if_the_signal_was_ignored(self):
        reader, writer = os.pipe()
        os.close(reader)
        self.addCleanup(os.close, writer)
        for command in COMMANDS:
            result = run(command, stdin=SAMPLE, stdout=writer, restore_signals=False)
            self.assertEqual((result.returncode, result.err), (-signal.SIGPIPE, ""), command)


class Limits(Case):
    cap = {}

    def test_each_limit_works_and_one_more_is_refused(self):
        for command, limit in (
            ("play --seed 1 --players {}", 10000),
            ("analyze --players {}", 10000),
            ("simulate --games 9 --threads 256 --players {}", 10000),
            ("simulate --games 9 --threads {}", 256),
            ("analyze --board empty --size {}", 1000),
            ("board --board empty --size 400 --dice {}d100", 3),
            ("board --board empty --size 400 --dice 3d{}", 100),
        ):
            with self.subTest(command):
                self.succeed(command.format(limit), **self.cap)
                self.refuse(2, str(limit), command.format(limit + 1), **self.cap)
        self.refuse(2, "--games", f"simulate --games {10**12 + 1}", **self.cap)

    def test_names_and_positions(self):
        self.succeed("play --rolls 1", ["é" * 50] * 10000, **self.cap)
        self.refuse(2, "10000", "play", ["x"] * 10001, **self.cap)
        self.refuse(2, "100 bytes", "play", ["é" * 50 + "x"], **self.cap)
        self.succeed("analyze --at", ",".join(["5"] * 10000), **self.cap)
        self.refuse(2, "10000", "analyze --at", ",".join(["5"] * 10001), **self.cap)

    def test_a_mebibyte_is_read_and_endless_input_is_not(self):
        self.succeed("board --board -", stdin="4 9\n" * (1 << 18), **self.cap)
        self.refuse(1, "not text", "board --board /dev/zero", **self.cap)
        self.refuse(1, "1 MiB", "board --board -", stdin="4 9\n" * (1 << 19), **self.cap)
        self.refuse(1, "1 MiB", "judge", stdin="\n" * (2 << 20), **self.cap)
        self.refuse(1, "4096 bytes", "judge", stdin="1" * (2 << 20), **self.cap)

    def test_a_jump_on_every_square(self):
        board = board_text(1000, {square: square + 1 for square in range(1, 1000)})
        self.assertEqual(
            len(self.last_object("analyze --board -", stdin=board, **self.cap)["jumps"]), 999
        )

    def test_the_default_cap_is_half_a_million_rolls_a_player(self):
        board = board_text(100, {square: square - 5 for square in range(5, 100)})
        with open(os.devnull, "w") as sink:
            self.refuse(
                1, " 500000 rolls", "play A --board -", stdin=board, stdout=sink, **self.cap
            )


@unittest.skipUnless(can_cap_memory(), "RLIMIT_AS does not work here")
class LimitsInSixtyFourMebibytes(Limits):
    cap = {"preexec_fn": cap_memory}
