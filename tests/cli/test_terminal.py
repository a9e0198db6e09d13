"""The program at a real pseudo-terminal, read as a stream of bytes."""
import fcntl
import os
import pty
import re
import select
import shutil
import signal
import subprocess
import termios
import time
import unittest

from support import CHUTES, Case, DATA, PATIENCE, UTF8

SLOW = ["--board", DATA / "boards/dense-1000.txt", "--dice", "3d100", "--again", "doubles"]
SLOW += ["--overshoot", "bounce"]


def take_terminal():
    """Makes the terminal's keys send signals to this process, even under a background job."""
    fcntl.ioctl(0, termios.TIOCSCTTY, 0)
    for number in (signal.SIGINT, signal.SIGQUIT):
        signal.signal(number, signal.SIG_DFL)


class Terminal(Case):
    def start(self, command, *more, prefix=(), **env):
        self.master, slave = pty.openpty()
        self.addCleanup(os.close, self.master)
        self.modes = termios.tcgetattr(slave)
        inherited = {key: value for key, value in os.environ.items() if key != "NO_COLOR"}
        self.process = subprocess.Popen(
            [*prefix, CHUTES, *command.split(), *more],
            stdin=slave,
            stdout=slave,
            stderr=slave,
            env={**inherited, **UTF8, "TERM": "dumb", **env},
            start_new_session=True,
            preexec_fn=take_terminal,
        )
        self.addCleanup(self.process.wait)
        self.addCleanup(self.process.kill)
        self.addCleanup(os.close, slave)
        self.seen = b""

    def expect(self, pattern, after=""):
        os.write(self.master, after.encode())
        deadline = time.monotonic() + PATIENCE
        while not re.search(pattern.encode(), self.seen, re.S):
            self.assertLess(time.monotonic(), deadline, self.seen)
            if select.select([self.master], [], [], 0.1)[0]:
                self.seen += os.read(self.master, 65536)

    def finish(self, status):
        self.assertEqual(self.process.wait(PATIENCE), status)
        self.assertEqual(termios.tcgetattr(self.master), self.modes)

    def test_a_plain_terminal_rolls_on_enter(self):
        self.start("play Red Blue --seed 1337")
        self.expect("Red: Enter rolls")
        self.assertNotIn(b"rolled", self.seen)
        self.expect(r"Red rolled 5 and is now at square 5\..*Blue: Enter rolls", after="\n")
        self.expect("Congratulations.*rematch", after="a\n")
        self.expect("replay this game, give --seed .*Blue: Enter rolls $", after="yes\n")
        self.expect("rematch.*rematch", after="a\n\n")
        self.finish(0)

    def test_quitting_or_ending_the_input_shows_the_positions(self):
        for keys in ("q\n", "\x04"):
            self.start("play Red Blue", TERM="no-such-terminal")
            self.expect(r"--seed \d+.*Enter rolls")
            self.expect("Red is at square 0", after=keys)
            self.finish(0)

    def test_a_person_is_asked_again_after_a_bad_face_and_ctrl_c_keeps_the_game(self):
        self.start("play Red Blue --plain --rolls -", TERM="xterm")
        self.expect("Red: type 1 face")
        self.expect("'7' is not a face.*Red: type 1 face", after="7 2\n")
        self.expect("Red rolled 3 .*Blue: type", after="3\n")
        self.expect("Red is at square 3.*chutes resume /", after="\x03")
        self.finish(130)

    def test_auto_and_json_never_wait(self):
        for option, ending in (("--auto", "Congratulations"), ("--json", '"winner":')):
            self.start(f"play --seed 1 {option}", TERM="xterm")
            self.expect(ending)
            self.finish(0)

    def test_the_judge_prompts(self):
        self.start("judge")
        self.expect("number of snakes and ladders")
        self.expect("pair 1 of 1", after="1\n")
        self.expect("player 1.*player 2.*Red won the game", after="11 100\nRed\nBlue\n")
        self.finish(0)

    def test_colour_unless_forbidden(self):
        for setting, coloured in (("", True), ("1", False)):
            self.start("board", TERM="xterm", NO_COLOR=setting)
            self.expect("slides to")
            self.assertEqual(b"\x1b[" in self.seen, coloured)

    def test_a_long_simulation_shows_progress_and_ctrl_c_keeps_its_games(self):
        self.start(f"simulate --games {10**12} --seed 1")
        self.expect(r"[1-9][\d,]+ of 1,000,000,000,000 games")
        self.expect(r"Games: [1-9].*Seat 2 wins.*interrupted", after="\x03")
        self.finish(130)

    def test_ctrl_c_does_not_wait_for_slow_exact_figures_and_a_second_loses_nothing(self):
        self.start(f"simulate --games {10**12} --seed 1", *SLOW)
        self.expect(r"\r[1-9][\d,]* of 1,000,000,000,000 games")
        self.expect("finishing those under way|Games: ", after="\x03")
        self.process.send_signal(signal.SIGINT)
        self.expect("Games: [1-9].*exact figures are left out: .*interrupted after")
        self.finish(130)

    def test_ctrl_c_does_not_wait_for_long_games(self):
        self.start("simulate --bump --players 32 --board empty --size 1000 --dice d2 --seed 1")
        self.expect("Ctrl-C stops")
        self.expect("interrupted", after="\x03")
        self.finish(130)

    def test_a_long_search_for_a_board_shows_progress(self):
        self.start("design --within 1e-12 --seed 1")
        self.expect(r"Looking for a board \(\d+%")

    def test_slow_exact_figures_show_progress(self):
        self.start("analyze", *SLOW)
        self.expect(r"Working out the exact figures \(\d+%\)")
        self.start("simulate --games 9 --seed 1", *SLOW)
        self.expect("Working out the exact figures")
        self.expect("Games: 9, .*exact figures are left out", after="\x03")
        self.finish(130)

    @unittest.skipUnless(shutil.which("taskset"), "this system has no taskset")
    def test_a_simulation_has_a_thread_for_each_core_that_it_may_use(self):
        core = str(min(os.sched_getaffinity(0)))
        self.start(f"simulate --games {10**12}", prefix=("taskset", "-c", core))
        self.expect("Ctrl-C stops")
        self.assertEqual(len(os.listdir(f"/proc/{self.process.pid}/task")), 2)  # with the main one
