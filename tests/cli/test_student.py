"""What a student does with a copy of the project: ./run, a team, a mistake, and handing in."""
import os
import re
import shutil
import subprocess
import tempfile
import zipfile
from pathlib import Path

from support import Case, ROOT

GAME_HEADER = "include/chutes/ChutesAndLaddersGame.h"


class Student(Case):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.scratch = Path(scratch.name).resolve()
        self.home = self.scratch / "my projéct"
        left_out = shutil.ignore_patterns(".git", "build*", "tests", "*.zip")
        shutil.copytree(ROOT, self.home, ignore=left_out)
        # No tests and no optimising, so that each build is quick.
        self.edit("meson.build", "'buildtype=release'", "'buildtype=plain', 'tests=disabled'")
        self.set_team(2, '"Player 1", "Player 2"')

    def edit(self, name, old, new):
        path = self.home / name
        self.assertIn(old, text := path.read_text(encoding="utf-8"))
        path.write_text(text.replace(old, new), encoding="utf-8")

    def set_team(self, size, names):
        path = self.home / GAME_HEADER
        team = f"#define MIN_NUMBER_OF_PLAYERS {size}\n#define TEAM_NAMES {names}"
        text = re.sub("#define MIN_.*\n#define TEAM_.*", team, path.read_text(encoding="utf-8"))
        path.write_text(text, encoding="utf-8")

    def shell(self, command, status=0, **options):
        env = {key: value for key, value in os.environ.items() if key != "CC"}
        result = subprocess.run(
            command,
            shell=True,
            cwd=self.home,
            env=env,
            encoding="utf-8",
            capture_output=True,
            timeout=200,
            **options,
        )
        if status is not None:
            self.assertEqual(result.returncode, status, result.stdout + result.stderr)
        return result

    def test_a_pipe_of_two_runs_builds_once_and_play_names_whoever_is_left_out(self):
        self.set_team(2, '"Ana", "Bo", "Cy"')
        (self.home / "build.lock").symlink_to("4194999")  # left by a build that was killed
        result = self.shell("./run board --format text | ./run analyze --board -")
        self.assertIn("39.23 turns", result.stdout)
        self.assertEqual(result.stderr.count("building in"), 1)
        self.assertIn("Cy does not play", self.shell("./run play --seed 1").stderr)
        self.assertEqual(self.shell("./run play --seed 1 --players 2").stderr, "")

    def test_a_copied_moved_linked_or_damaged_project_builds(self):
        self.shell("./run driver")
        self.shell("cp -R . ../copy && echo >>../copy/meson.build")
        before = (self.home / "build/build.ninja").stat().st_mtime_ns
        self.shell("../copy/run driver")
        self.assertEqual((self.home / "build/build.ninja").stat().st_mtime_ns, before)
        self.shell("mv ../copy ../moved && ln -s moved/run ../link && ../link driver")
        self.shell("echo junk >build/build.ninja && ./run driver")

    def test_a_mistake_in_the_source_is_shown_and_keeps_the_build(self):
        self.shell("./run driver && touch build/mine")
        self.edit("src/Die.c", "return die->sides;", "return die->slides;")
        self.assertRegex(self.shell("./run driver", 1).stderr, r"Die\.c:\d+.*slides")
        self.assertTrue((self.home / "build/mine").exists())

    def test_a_read_only_checkout_gets_a_plain_message(self):
        self.scratch.chmod(0o755)
        self.home.chmod(0o555)
        self.addCleanup(self.home.chmod, 0o755)
        result = self.shell("./run driver", 1, user=65534 if os.geteuid() == 0 else None)
        self.assertRegex(result.stderr, r"^run: cannot build in .*read-only; copy .*\n$")

    def test_a_mac_is_told_the_homebrew_names(self):
        tools = self.scratch / "bin"
        tools.mkdir()
        for name in ("dirname", "ln", "rm", "readlink"):
            (tools / name).symlink_to(shutil.which(name))
        for name, body in (("uname", "echo Darwin"), ("cc", "exit 0")):
            (tools / name).write_text(f"#!/bin/sh\n{body}\n")
            (tools / name).chmod(0o755)
        result = self.shell(f"PATH='{tools}' ./run driver", 1)
        self.assertIn("brew install meson ninja pkgconf\n", result.stderr)

    def test_handing_in(self):
        self.set_team(3, '"Zoë", "*Bo*", "Cy", "Di"')
        result = self.shell("./run handin")
        self.assertIn("for Zoë, *Bo*, Cy.", result.stdout)
        self.assertIn("Di does not play", result.stderr)
        with zipfile.ZipFile(self.home / "ChutesAndLadders.zip") as archive:
            self.assertLess(len(archive.namelist()), 32)
            archive.extractall(self.scratch)
        pack = self.scratch / "ChutesAndLadders"
        readme = (pack / "README.md").read_text(encoding="utf-8")
        self.assertRegex(readme, r"(?s)1\. Zoë\n2\. \\\*Bo\\\*\n3\. Cy\n.*\| Class \| Item")
        for target in re.findall(r"\]\(([^)]+)", readme):
            self.assertTrue((pack / target).exists(), target)
        self.home = pack
        driver = self.shell("cc -std=c99 -pedantic-errors -Iinclude src/*.c && ./a.out")
        self.assertIn("Team\n  1. Zoë\n  2. *Bo*\n  3. Cy\n", driver.stdout)

    def test_broken_coursework_is_not_packed(self):
        self.edit("src/GameBoard.c", "{47, 26}", "{47, 25}")
        self.assertIn("nothing was written", self.shell("./run handin", 1).stderr)
        self.assertEqual(list(self.home.glob("*.zip")), [])

    def test_a_failing_driver_says_what_broke(self):
        game = "src/ChutesAndLaddersGame.c"
        for name, right, wrong, said in (
            ("src/GameBoard.c", "{47, 26}", "{47, 25}", "square 47: got 25, expected 26"),
            (
                "src/GameBoard.c",
                "square >= 0",
                "square > 0",
                r"square 0: GameBoard_checkChutesLadders\(.*\) failed: index out of bounds",
            ),
            ("src/Player.c", "newPosition <=", "newPosition <", "a 6 from square 94: got 94"),
            (game, "Congratulations", "Well done", 'got "Well done, Red'),
            (game, "= {TEAM_NAMES}", '= {"x"}', 'got "x", expected "Player 1"'),
        ):
            with self.subTest(wrong):
                self.edit(name, right, wrong)
                result = self.shell("cc -Iinclude src/*.c && ./a.out", None)
                shutil.copy(ROOT / name, self.home / name)
                self.assertNotEqual(result.returncode, 0)
                self.assertRegex(result.stderr, said + r".*\n.*PlayChutesAndLaddersGame\.c\D+\d+")
                self.assertIn("Die\n  ok", result.stdout)

    def test_a_graders_own_file_links_as_the_manual_says(self):
        (self.home / "mytest.c").write_text(
            '#include "chutes/ChutesAndLaddersGame.h"\n'
            "int main(void) { ChutesAndLaddersGame *game; return ChutesAndLaddersGame_new(&game); }"
        )
        self.shell(re.search("^cc .*mytest.*", (ROOT / "docs/grading.md").read_text(), re.M)[0])
