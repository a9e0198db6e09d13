"""What a student does with a copy of the project: ./run, a team, a mistake, and handing in."""
import os
import re
import shutil
import subprocess
import sys
import tempfile
import zipfile
from datetime import datetime, timedelta, timezone
from pathlib import Path

from student_code import ENDLESS, GAME, WHILE
from support import Case, ROOT

GAME_HEADER = "include/chutes/course/ChutesAndLaddersGame.h"


class Student(Case):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.scratch = Path(scratch.name).resolve()
        self.home = self.scratch / "my projéct"
        left_out = shutil.ignore_patterns(".git", "build*", "node_modules", "*.zip")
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

    def path_with(self, *names, **scripts):
        """A setting of PATH under which there are only these programs, and these stand-ins."""
        tools = Path(tempfile.mkdtemp(dir=self.scratch))
        for folder in (tools, self.scratch):
            folder.chmod(0o755)  # Under root, students' code is compiled by the user nobody.
        shell_tools = "awk cat sleep uname wc head tail sed grep".split()
        for name in ("sh", "dirname", "rm", "mktemp", *shell_tools, *names):
            if name not in scripts:
                (tools / name).symlink_to(shutil.which(name))
        for name, body in scripts.items():
            (tools / name).write_text(f"#!/bin/sh\n{body}\n")
            (tools / name).chmod(0o755)
        return f"PATH='{tools}'"

    def test_a_pipe_of_two_runs_builds_once_and_play_notes_mistakes_in_the_team(self):
        self.set_team(2, '"Ana, Al", "", "Cy"')
        (self.home / "build.lock").write_text("4194999\n")  # left by a build that was killed
        (self.scratch / "ln").symlink_to(shutil.which("false"))  # as on a FAT stick
        pipe = "./run board --format text | ./run analyze --board -"
        result = self.shell(f"PATH='{self.scratch}':$PATH; {pipe}")
        self.assertIn("39.23 turns", result.stdout)
        self.assertEqual(result.stderr.count("building in"), 1)
        notes = self.shell("./run play --seed 1").stderr
        self.assertRegex(notes, '"Ana, Al" is one player.*\n.*name 2 .* empty\n.*Cy does not play')
        self.assertEqual(self.shell("./run play --seed 1 --players 2").stderr, "")

        self.shell("touch build/mine")
        self.edit("src/Die.c", "return die->faceValue;", "return die->fakeValue;")
        self.assertRegex(self.shell("./run board", 1).stderr, r"Die\.c:\d+.*fakeValue")
        self.assertTrue((self.home / "build/mine").exists(), "a typing mistake keeps the build")

    def test_a_copied_linked_or_damaged_project_builds(self):
        self.shell("./run board")
        self.shell("cp -R . ../copy && echo >>../copy/meson.build && ln -s copy/run ../link")
        before = (self.home / "build/build.ninja").stat().st_mtime_ns
        self.assertRegex(self.shell("../link board").stderr, "building in .*/copy/build")
        self.assertEqual((self.home / "build/build.ninja").stat().st_mtime_ns, before)
        self.shell("echo junk >build/build.ninja && ./run board")

    def test_a_lock_that_cannot_be_made_is_no_hang(self):
        (self.home / "build.lock").mkdir()
        self.assertIn("cannot create", self.shell("./run board", 1).stderr)

    def test_a_checkout_with_autocrlf_runs(self):
        self.shell("git init -q && git add . && git -c user.name=a -c user.email=a@a commit -qm a")
        self.shell("git -c core.autocrlf=true clone -q . ../clone && ../clone/run driver")

    def test_without_check_the_other_tests_run(self):
        scripts = {"meson": 'mkdir -p build; echo "meson $1"', "ninja": "exit 0", "cmake": "exit 1"}
        path = self.path_with("mkdir", cc="exit 0", **scripts)
        result = self.shell(f"{path} ./run test")
        self.assertIn("meson test", result.stdout)
        self.assertIn("the Check suites did not run", result.stderr)

    def test_without_meson_the_driver_runs(self):
        result = self.shell(f"{self.path_with('cc', 'as', 'ld')} ./run test", 1)
        self.assertRegex(result.stderr, "All asserts passed.\n.*only the driver ran.*meson")

    def test_a_read_only_checkout_gets_a_plain_message(self):
        self.scratch.chmod(0o755)
        self.home.chmod(0o555)
        self.addCleanup(self.home.chmod, 0o755)
        result = self.shell("./run play", 1, user=65534 if os.geteuid() == 0 else None)
        self.assertRegex(result.stderr, r"^run: cannot build in .*read-only; copy .*\n$")

    def test_a_mac_is_told_what_to_install(self):
        stock = self.path_with(uname="echo Darwin", cc="exit 1")
        self.assertIn("xcode-select --install", self.shell(f"{stock} ./run driver", 1).stderr)
        path = self.path_with(uname="echo Darwin", cc="exit 0")
        advice = self.shell(f"{path} ./run play", 1).stderr
        self.assertIn("brew install meson ninja pkgconf\n", advice)

    def test_the_driver_needs_only_a_compiler_and_ends_with_the_teams_game(self):
        self.set_team(2, '"Ann, Bob, Cy"')
        before = sorted(self.home.rglob("*"))
        result = self.shell(f"{self.path_with('cc', 'as', 'ld')} ./run driver")
        self.assertEqual(result.stderr, "")
        self.assertRegex(result.stdout, 'Player 2\n  Note: "Ann, Bob, Cy" is one.*\n.*no name.*\n$')
        self.assertRegex(result.stdout, r"\nCongratulations, (Ann, Bob, Cy|Player 2)!.*\n\nAll")
        self.assertIn("with seed 7.", self.shell("./run driver 7").stdout)
        self.assertEqual(sorted(self.home.rglob("*")), before)

    def test_a_compiler_without_sanitizers_is_noted(self):
        compiler = f'case "$*" in *-fsanitize*) exit 1;; esac; exec {shutil.which("cc")} "$@"'
        result = self.shell(f"{self.path_with('as', 'ld', cc=compiler)} ./run driver")
        self.assertIn("no AddressSanitizer", result.stderr)

    def test_handing_in(self):
        self.set_team(3, '"Zoë", "*Bo*", "Cy", "Di", ""')
        (self.home / "src/Die.c").chmod(0o600)
        result = self.shell("TZ=IST-5:30 ./run handin")
        self.assertRegex(result.stdout, r"24 files, for Zoë, \*Bo\*, Cy.\n.*Check suites passed")
        self.assertRegex(result.stderr, "Di does not play.*\n.*name 5 in TEAM_NAMES is empty")
        earliest = datetime.now(timezone(timedelta(hours=-12))).timetuple()[:6]
        with zipfile.ZipFile(self.home / "ChutesAndLadders.zip") as archive:
            for entry in archive.infolist():
                self.assertEqual(entry.external_attr >> 16, 0o100644)
                self.assertLessEqual(entry.date_time, earliest)
            archive.extractall(self.scratch)
        pack = self.scratch / "ChutesAndLadders"
        for path in pack.rglob("*.[ch]"):
            self.assertEqual(path.read_bytes(), (self.home / path.relative_to(pack)).read_bytes())
        readme = (pack / "README.md").read_text(encoding="utf-8")
        self.assertRegex(readme, r"(?s)1\. Zoë\n2\. \\\*Bo\\\*\n3\. Cy\n.*\| File \| TO DO")
        self.assertLess(readme.count("\n"), 45)
        for target in re.findall(r"\]\(([^)]+)", readme):
            self.assertTrue((pack / target).exists(), target)

    def test_leaky_coursework_is_not_packed(self):
        self.edit("src/GameBoard.c", "free(board);", "(void)board;")
        said = self.shell("./run handin", 1).stderr
        self.assertRegex(said, r"^.*never freed .* GameBoard_new .*\n.*nothing was written\n$")
        self.assertEqual(list(self.home.glob("*.zip")), [])

    def test_coursework_that_fails_a_suite_is_not_packed(self):
        self.edit("tests/course/DieTest.c", "timesSeen[face], 50", "timesSeen[face], 500")
        self.assertRegex(self.shell("./run handin", 1).stderr, "not ok.*\n.*DieTest failed")

    def test_an_early_end_fails_and_names_the_check(self):
        self.shell("./run handin && python3 -m zipfile -e ChutesAndLadders.zip ..")
        self.shell("meson setup ../ChutesAndLadders ../built")
        for end in ("exit(0);", "_Exit(0);"):
            shutil.copy(ROOT / "src/GameBoard.c", self.home / "src")
            self.edit("src/GameBoard.c", "*newPosition =", f"{end} *newPosition =")
            self.shell("cp src/GameBoard.c ../ChutesAndLadders/src")
            for command in ("./run driver", "./run handin", "meson test -C ../built -v driver"):
                result = self.shell(command, 1)
                said = result.stdout + result.stderr
                self.assertRegex(said, "(?i)driver.*checking that GameBoard_checkChutesLadders")

    def test_marking_offers_to_install_the_sandbox_and_refuses_without_it(self):
        path = self.path_with("cc", "as", "ld", python3=f'exec {sys.executable} "$@"')
        said = self.shell(f"{path} ./run grade src", 1).stderr
        self.assertRegex(said, "(?s)missing: bubblewrap.*not installed.*--no-sandbox")
        self.assertIn("100 of 100", self.shell(f"{path} ./run grade src --no-sandbox").stdout)

    def test_an_endless_loop_is_stopped_and_named(self):
        for name, right, wrong, said in ENDLESS:
            with self.subTest(wrong):
                self.edit(f"src/{name}.c", right, wrong)
                result = self.shell("./run driver", None)
                shutil.copy(ROOT / f"src/{name}.c", self.home / "src")
                self.assertEqual(result.returncode, 1)
                self.assertRegex(result.stderr, said)
                self.assertLess(len(result.stdout + result.stderr), 20000)

    def test_a_pause_between_moves_is_no_endless_loop(self):
        self.edit(f"src/{GAME}.c", WHILE, WHILE + "int usleep(unsigned); usleep(20000);")
        self.assertIn("All asserts passed", self.shell("./run driver").stdout)

    def test_play_runs_the_coursework(self):
        command = "./run play Red Blue --rolls 1,2,3,4"
        for name, right, wrong, said in [
            ("GameBoard", "{1, 38}", "{1, 37}", "ladder up to square 37"),
            ("GameBoard", "{1, 38}", "{1, 380}", "GameBoard_checkChutesLadders gave an impossible"),
            ("Player", "position + Die", "position + 1 + Die", "Player_rollDieAndMove or Die made"),
            ("Die", "die->rig(die->source)", "7", "Player_rollDieAndMove or Die made a wrong move"),
            ("ArrayQueue", "slotAt(queue, 1)", "0", "Red rolled 2"),
            ("ArrayQueue", "= queue->slots[queue->front]", "= NULL", "ArrayQueue lost the order"),
        ]:
            with self.subTest(wrong):
                self.edit(f"src/{name}.c", right, wrong)
                result = self.shell(command, None)
                shutil.copy(ROOT / f"src/{name}.c", self.home / "src")
                self.assertIn(said, result.stdout + result.stderr)
                self.assertEqual(result.returncode, "coursework" in result.stderr)

    def test_the_manuals_lines_run_a_graders_file_and_refuse_mixed_types(self):
        page = (ROOT / "docs/grading.md").read_text()
        lines = re.findall("^.*cc .*mytest.*", page, re.M)
        self.assertEqual(len(lines), 2)
        for line in lines:
            (self.home / "mytest.c").write_text(page.split("```c\n")[1].split("```")[0])
            self.shell(line)
            for header in ("chutes/HouseGame.h", "stdio.h"):
                (self.home / "mytest.c").write_text(
                    f"""#include "chutes/course/ChutesAndLaddersGame.h"
                    #include <{header}>
                    int main(void) {{
                        ChutesAndLaddersGame *game;
                        ChutesAndLaddersGame_new(&game);
                        HouseGame_resetGame(game);
                    }}"""
                )
                self.assertRegex(self.shell(line, 1).stderr, "error: .*HouseGame_resetGame")
