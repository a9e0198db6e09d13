"""The table in a real terminal, tmux. Each test waits only for a screen that stays."""
import os
import re
import shlex
import subprocess
import tempfile
import time
import unicodedata

from support import CHUTES, Case, PATIENCE, UTF8


def width_of(text):
    return sum(
        0 if unicodedata.combining(char) else 2 if unicodedata.east_asian_width(char) == "W" else 1
        for char in text
    )


class Table(Case):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = folder.name

    def tmux(self, *arguments):
        env = {
            key: value
            for key, value in os.environ.items()
            if key not in ("NO_COLOR", "TMUX", "LINES", "COLUMNS")
        }
        # The SIGCONT of a closing window leaves LeakSanitizer spinning for ever at exit. The
        # table's leaks are looked for in test_frames.py.
        env["ASAN_OPTIONS"] = env.get("ASAN_OPTIONS", "") + ":detect_leaks=0"
        return subprocess.run(
            ["tmux", "-u", "-S", f"{self.folder}/socket", "-f", os.devnull, *arguments],
            env={**env, **UTF8, "PS1": "ready$ ", "HISTFILE": os.devnull, "SHELL": "/bin/sh"},
            check=True,
            capture_output=True,
            encoding="utf-8",
        ).stdout

    def start(self, arguments, size=(80, 24), env=""):
        self.tmux(
            "new-session",
            "-d",
            "-x",
            str(size[0]),
            "-y",
            str(size[1]),
            "-c",
            self.folder,
            "bash",
            "--norc",
            "--noprofile",
        )
        self.addCleanup(self.tmux, "kill-server")
        self.expect(r"\$|#")
        self.press(
            f"stty -g >before; clear; TERM=screen-256color {env} {shlex.quote(CHUTES)} play "
            f"{arguments}",
            "Enter",
        )

    def press(self, *keys):
        self.tmux("send-keys", *keys)

    def expect(self, pattern):
        deadline = time.monotonic() + PATIENCE
        while not re.search(pattern, screen := self.tmux("capture-pane", "-p"), re.S):
            self.assertLess(time.monotonic(), deadline, f"no {pattern!r} in\n{screen}")
            time.sleep(0.02)
        return screen

    def expect_orderly_exit(self, status):
        self.press('echo "status $?" $(stty -g | cmp - before && echo restored)', "Enter")
        self.expect(f"status {status} restored")
        self.assertEqual(self.tmux("display", "-p", "#{alternate_on} #{cursor_flag}"), "0 1\n")

    def test_keys_roll_and_skip(self):
        self.start("Red Blue --rolls 4,2")
        self.expect(r"100.*99← +98.*▼78.*▲38.*Start +R +B.*Red to roll.*q quit")
        self.press("Space", "x")
        self.expect(r"\[4\] 0→4 ▲14.*Blue to roll")
        self.press("x", "Enter", "x")
        self.expect("rolls are used up")

    def test_an_unknown_terminal_is_told_what_to_set(self):
        self.start("Red Blue", size=(200, 24), env="TERM=no-such")
        self.expect("not know the terminal 'no-such'; set TERM=xterm.*Red: Enter rolls")

    def test_leaving_keeps_the_result_and_a_seed_that_replays(self):
        self.start("A B --board empty --size 6 --overshoot win --rolls 1")
        self.expect("A to roll")
        self.press("+", "+", "n", "a")
        self.expect("won the game.*r rematch")
        self.press("q")
        screen = self.expect(r"Congratulations, .! You won.*--seed \d+")
        replay = self.succeed(
            "play A B --board empty --size 6 --overshoot win", re.search(r"--seed \d+", screen)[0]
        )
        self.assertIn(replay.out.splitlines()[-1], screen)
        self.expect_orderly_exit(0)

    def test_suspending_resizing_and_interrupting(self):
        self.start("Red Blue --seed 5")
        self.expect("Red to roll")
        self.press("C-z")
        self.expect("Stopped")
        self.expect_orderly_exit(148)
        self.press("fg", "Enter")
        self.expect("Red to roll")
        for size, sign in (
            ((20, 4), "Enlarge"),
            ((4, 3), r"\AEnl…\n"),
            ((150, 45), r"100★ {8,}99"),
        ):
            self.tmux("resize-window", "-x", str(size[0]), "-y", str(size[1]))
            self.expect(sign)
        self.press("C-c")
        self.expect("Red is at square 0.*--seed 5")
        self.expect_orderly_exit(130)

    def test_ctrl_z_is_not_lost_while_the_table_is_drawn(self):
        self.start("Red Blue --rolls 4,2")
        self.expect("Red to roll")
        self.press("C-s", "Space")  # Ctrl-S holds the output, so the next frame cannot end.
        time.sleep(0.2)
        self.press("C-z", "C-q")
        self.expect("Stopped")
        self.expect_orderly_exit(148)
        self.press("fg", "Enter")
        self.expect("Blue to roll")
        self.press("C-z")
        self.expect(r"Stopped.*Stopped")

    def test_ctrl_backslash_restores_the_terminal(self):
        self.start("Red Blue --seed 5")
        self.expect("Red to roll")
        self.press("C-\\")
        self.expect("Red is at square 0")
        self.expect_orderly_exit(130)

    def test_a_closed_window_loses_nothing(self):
        self.start("Red Blue --rolls 4,2 --save game")
        self.expect("Red to roll")
        self.press("Space", "x")
        self.expect("Blue to roll")
        self.tmux("respawn-pane", "-k", "sleep 60")
        self.assertEqual(self.last_object("resume", [f"{self.folder}/game"])["positions"], [14, 0])

    def test_wide_and_accented_names_line_up(self):
        self.start("小红 Zoe\u0308 Þór " + "長" * 30)
        rows = self.expect("長 長+….*%.*q quit").splitlines()
        self.assertEqual([width_of(row) for row in rows if row.endswith("%")], [80] * 4)

    def test_a_crowd_stays_visible_in_ascii_without_colour(self):
        self.start("--players 7 --start 1", env="LC_ALL=C NO_COLOR=1")
        screen = self.expect("q quit")
        self.assertTrue(screen.isascii())
        self.assertRegex(screen, r"\n>1.*\+4.*\n P1P2P3")
        self.assertNotRegex(self.tmux("capture-pane", "-pe"), r"\x1b\[(\d+;)*[34][0-8][;m]")

    def test_costly_odds_are_left_out(self):
        self.start("--board empty --size 1000 --dice 2d100 --overshoot win --players 33")
        self.assertNotIn("%", self.expect("33 seats +At\n.*q quit"))

    def test_a_tiny_window_plays_line_by_line(self):
        self.start("Red Blue --rolls 2", size=(40, 10))
        self.expect("Red: Enter rolls")
        self.press("Enter")
        self.expect("Red rolled 2")
