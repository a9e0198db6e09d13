"""What a teacher does: hand out the skeleton, and mark what comes back."""
import contextlib
import csv
import importlib
import os
import pty
import re
import shutil
import signal
import socket
import subprocess
import sys
import time
import zipfile
from pathlib import Path

from student_code import WHILE
from support import ROOT
from teacher import ALL_ITEMS, BOARD_ALONE, CLASSES, GAME_HEADER, GAME_SOURCE, MODEL, Teacher
from teacher import board_that_first, edit, list_lost, reason

COMMANDS = "src/cli/commands"
LAST_HEADINGS = ["total", "student", "id", "notes"]


def list_programs_left(folder):
    """The processes that were built in the folder, or that have it in sight in the sandbox."""
    found = []
    for process in Path("/proc").glob("[0-9]*"):
        with contextlib.suppress(OSError):
            if (process / "comm").read_text() == "checks\n":
                places = (process / "mountinfo").read_text() + str((process / "exe").readlink())
                found += [process.name] * (folder.parent.name in places)
    return found


class Grade(Teacher):
    def test_the_skeleton_has_no_warning_and_no_solution_and_earns_nothing(self):
        self.assertIn("13 functions to write", self.finish("skeleton"))
        shutil.unpack_archive(self.desk / "ChutesAndLadders-skeleton.zip", self.desk)
        pack = self.desk / "ChutesAndLadders"
        for name in CLASSES:
            self.assertNotRegex((pack / f"src/{name}.c").read_text(), r"static|\b38\b|while")
        everything = "".join(path.read_text() for path in pack.rglob("*") if path.is_file())
        self.assertNotRegex(everything, "copyAllButName|lineUpPlayers|CHUTES_AND_LADDERS")
        readme = (pack / "README.md").read_text()
        self.assertIn("| Ladder | 80 | 100 |\n| Chute | 16 | 6 |\n", readme)
        self.assertEqual(len(re.findall(r"\| (Ladder|Chute) \|", readme)), 19)
        self.assertIn("| `playGame` | 6 | Every chute and ladder is taken |", readme)
        line = re.search("cc @.*", readme)[0].replace("-Iinclude", "-Iinclude -Wpedantic -Werror")
        result = subprocess.run(line, shell=True, cwd=pack, capture_output=True, text=True)
        self.assertRegex(result.stderr, "^a.out: .*\nFAILED: GameBoard_new makes a board.*\n$")
        (mark,) = self.grade("ChutesAndLadders")
        self.assertEqual((mark["score"], mark["team"]), (0, "Player 1, Player 2"))

    def test_the_classes_are_found_however_they_are_sent(self):
        wrong = edit(MODEL, "src/GameBoard.c", "{47, 26}", "{47, 25}")
        flat = {Path(path).name.lower(): text.replace("\n", "\r\n") for path, text in wrong.items()}
        edited = {
            **wrong,
            "src/PlayChutesAndLaddersGame.c": 'int main(void) { puts("All asserts passed."); }',
            "src/Die.c": "#error",
            "include/chutes/course/Die.h": "#error",
            "meson.build": "",
            "build/old/Player.c": "#error",
            "__MACOSX/src/Player.c": "\0",
        }
        windows = {path.replace("/", "\\"): "\ufeff" + text for path, text in wrong.items()}
        paths = [self.zip(flat), self.zip(edited, folder="a b/c/"), self.zip(windows)]
        for mark in self.grade(*paths):
            self.assertEqual((list_lost(mark), mark["score"]), (["board"], 95))
        self.assertRegex(self.said, "grade: .*note: there are 2 copies of Player.c")

    def test_a_path_with_no_hand_in_gets_an_empty_row_and_the_others_go_on(self):
        (self.desk / "linked").mkdir()
        (self.desk / "linked/Player.c").symlink_to(ROOT / "src/Player.c")
        (self.desk / "text.zip").write_text("no zip")
        with open(self.desk / "large.zip", "wb") as large:
            large.truncate(51_000_000)
        refusals = {
            "missing": "No such file",
            "text.zip": "not a zip",
            "large.zip": "more than 50 MB",
            "linked": "Player.c is a link",
            self.zip({"a.zip": "", "b.zip": ""}): "holds several archives",
            self.zip({**MODEL, "../up": ""}): "points outside itself, to ../up",
            self.zip({**MODEL, "/up": ""}): "points outside itself",
            self.zip({"Player.c": " " * 1_000_001}): "Player.c has more than 1 MB",
            self.zip({**MODEL, "zeros": bytes(201_000_000)}): "unpacks to more than 200 MB",
            self.zip({**MODEL, "old/Player.c": ""}): "2 copies of Player.c: .*/old/Player.c, ",
        }
        out = self.finish("grade", "--csv", *refusals, self.zip(BOARD_ALONE, "last.zip"), status=1)
        heading, *rows, last = csv.reader(out.splitlines())
        self.assertEqual(heading, ["\ufeffhand-in", "team", *ALL_ITEMS, *LAST_HEADINGS])
        self.assertEqual([row[:-1] for row in rows], [[path] + [""] * 15 for path in refusals])
        self.assertEqual(last[:14], ["last.zip", "Player 1, Player 2", "15", "5", *"0" * 9, "20"])
        self.assertRegex(last[-1], "^Player.c is missing; .*Game.c is missing; .* has no names")
        for (path, cause), row in zip(refusals.items(), rows, strict=True):
            self.assertRegex(row[-1], cause)
            self.assertIn(f"grade: {path}: {row[-1]}\n", self.said)

    def test_names_and_errors_stay_text(self):
        files = edit(MODEL, GAME_HEADER, '"Player 1", "Player 2"', r'"=1+1", "Zoë\033[2J\n\""')
        files["src/GameBoard.c"] = "#error \x1b[2J"
        path = self.zip(files, "@a.zip")
        team = '=1+1, Zoë\\x1b[2J\\n"'
        row = list(csv.reader(self.finish("grade", "--csv", path).splitlines()))[1]
        self.assertEqual((row[0], row[1], row[13]), ("'@a.zip", "'" + team, "80"))
        lines = self.finish("grade", path).splitlines()
        self.assertRegex(lines[0], r"^board +0 of 15$")
        self.assertRegex(lines[1], r"^    -15: GameBoard.c does not build: .*error[^\x1b]*$")
        self.assertEqual(lines[-2], "playGame            20 of 20")
        self.assertEqual(lines[-1], f"@a.zip ({team}): 80 of 100")

    def test_several_get_a_line_each_and_a_terminal_sees_progress(self):
        screen, terminal = pty.openpty()
        process = self.start("grade", self.zip(BOARD_ALONE, "a.zip"), "b", stderr=terminal)
        first = "a.zip (Player 1, Player 2): 20 of 100; lost points in " + ", ".join(ALL_ITEMS[2:])
        self.assertEqual(process.communicate()[0], f"{first}\nb: not marked\n")
        self.assertIn(b"Marking 2 of 2", os.read(screen, 9999))
        os.close(screen)
        os.close(terminal)

    def test_students_code_sees_no_file_and_no_network_and_leaves_nothing(self):
        secret, trace = self.desk / "secret.h", self.desk / "trace"
        secret.write_text("\n")
        self.desk.chmod(0o777)
        with socket.create_server(("127.0.0.1", 0)) as server:
            address = f"{{AF_INET, htons({server.getsockname()[1]}), {{htonl(INADDR_LOOPBACK)}}}}"
            looks = board_that_first(
                f"""static int isFirst = 1; struct sockaddr_in to = {address};
                if (isFirst && (fopen("{secret}", "r") || fopen("{ROOT}/src/Player.c", "r") ||
                    fopen("{trace}", "w") || fork() >= 0 ||
                    connect(socket(AF_INET, SOCK_STREAM, 0), (void *)&to, sizeof to) == 0)) abort();
                isFirst = 0;""",
                ["netinet/in"],
            )
            includes = {"GameBoard.c": f'#define M "{ROOT}/src/GameBoard.c"\n#include M'}
            first, second = self.mark(looks, includes)
            self.assertEqual((first["score"], trace.exists()), (20, False), reason(first, "bounds"))
            self.assertIn("No such file", reason(second, "board"))
            # The same code does see them when it is let out, so the test is a true one.
            (free,) = self.grade("--no-sandbox", self.zip(looks))
            self.assertEqual(free["score"], 15)

    def test_a_program_that_only_waits_is_ended_by_the_clock(self):
        sandbox = importlib.import_module("marking.sandbox")
        limits = sandbox.PROGRAM._replace(clock_seconds=0.1)
        outcome = sandbox.Sandbox(is_on=True).run(["sleep", "5"], self.temporary, limits, {})
        self.assertEqual((outcome.succeeded, outcome.was_too_slow), (False, True))

    def test_an_interrupt_leaves_nothing_behind(self):
        process = self.start("grade", *[self.zip(board_that_first("pause();"))] * 9)
        while not list_programs_left(self.temporary):
            self.assertIsNone(process.poll())
            time.sleep(0.05)
        process.send_signal(signal.SIGINT)
        self.assertEqual((process.communicate(), process.returncode), (("", ""), 130))
        self.assertEqual(
            (list(self.temporary.iterdir()), list_programs_left(self.temporary)), ([], [])
        )

    def test_a_sandbox_that_cannot_start_is_refused(self):
        (self.desk / "bwrap").write_text("#!/bin/sh\necho 'no namespaces' >&2; exit 1\n")
        (self.desk / "bwrap").chmod(0o755)
        self.environment["PATH"] = f"{self.desk}:{os.environ['PATH']}"
        self.assertEqual(self.finish("grade", self.zip(MODEL), status=1), "")
        self.assertRegex(self.said, "(?s)cannot start: no namespaces\n.*sysctl.*--no-sandbox")

    def test_help_lists_every_command_and_builds_nothing(self):
        self.copy_project()
        commands = re.findall(r"(?m)^  (\w+) ", self.finish("--help"))
        own = ["driver", "test", "handin", "skeleton", "grade", "autograder"]
        of_the_program = re.findall(r"\w+(?=Command\.c)", " ".join(os.listdir(ROOT / COMMANDS)))
        self.assertEqual(commands[:6], own)
        self.assertCountEqual(commands[6:], map(str.lower, of_the_program))
        self.assertFalse((self.project / "build").exists())

    def check(self, files, name):
        script = self.unpack(files, name) / "check.py"
        command = [sys.executable, script]
        return subprocess.run(command, env=self.environment, capture_output=True, text=True).stdout

    def test_check_py_prints_what_the_teacher_sees(self):
        files = edit(MODEL, GAME_SOURCE, "Congratulations, %s!", "%s wins!")
        said = self.check(edit(files, GAME_SOURCE, WHILE, "int unused;" + WHILE), "ana")
        self.assertEqual(said, self.finish("grade", "ana"))
        self.assertRegex(said, "(?s)warning: unused variable.*97 of 100\n$")
        self.assertNotIn("teacher", said)

    def test_check_py_says_when_the_teachers_mark_may_differ(self):
        said = self.check(edit(MODEL, "src/GameBoard.c", "{47, 26}", "{47, 25}"), "ana")
        self.assertRegex(said, "may be higher.\n.*: 89 of 100\n$")
        compiler = self.desk / "cc"
        compiler.write_text('#!/bin/sh\ncase "$*" in *-fsanitize*) exit 1;; esac; exec cc "$@"')
        compiler.chmod(0o755)
        self.environment["CC"] = str(compiler)
        said = self.check(edit(MODEL, "src/GameBoard.c", "free(board);", ""), "bo")
        self.assertRegex(said, "may be lower.\n.*: 100 of 100\n$")


class LongGrade(Teacher):
    """These take longer, and are for before a release."""

    def test_time_memory_and_output_are_capped(self):
        loops = {
            "pause();": "waiting 10 seconds",
            "for (;;) {}": "too long.*GameBoard.c:",
            'for (;;) puts("turn");': "printing 5 MB",
            "for (;;) memset(malloc(1 << 24), 1, 1 << 24);": "500 MB of memory",
        }
        for cause, mark in zip(loops.values(), self.mark(*map(board_that_first, loops))):
            self.assertEqual(mark["score"], 15)
            self.assertRegex(reason(mark, "bounds"), f"^-5: stopped .*{cause}.*checkChutesLadders")
        self.assertEqual(list_programs_left(self.temporary), [])

    def test_an_interrupt_at_any_early_moment_leaves_nothing_behind(self):
        for hundredths in range(0, 80, 10):
            process = self.start("grade", self.zip(MODEL), start_new_session=True)
            time.sleep(hundredths / 100)
            os.killpg(process.pid, signal.SIGINT)  # as Ctrl-C does
            process.communicate()
            self.assertEqual(list(self.temporary.iterdir()), [])

    def test_a_full_temporary_folder_stops_the_marking_with_a_message(self):
        hand_in = self.zip(MODEL)
        for size in (100_000, 3_000_000):
            small = [
                "bwrap",
                "--dev-bind",
                "/",
                "/",
                "--size",
                str(size),
                "--tmpfs",
                self.temporary,
            ]
            command = [*small, ROOT / "run", "grade", "--no-sandbox", hand_in]
            result = subprocess.run(
                command, cwd=self.desk, env=self.environment, capture_output=True, text=True
            )
            self.assertEqual((result.returncode, result.stdout), (1, ""))
            self.assertRegex(result.stderr, "^grade: .*temporary folder.*No space left.*\n$")

    def test_points_follow_the_teachers_file_and_a_new_item_is_marked_by_hand(self):
        self.copy_project()
        self.edit_project("tools/points.py", '5, "Chutes"', '7.5, "Chutes"')
        self.edit_project("tools/points.py", "\n]", '\n    Item("style", 10, "Readable"),\n]')
        hand_in = self.zip(edit(MODEL, "src/GameBoard.c", "{47, 26}", "{47, 25}"))
        (row,) = csv.DictReader(self.finish("grade", "--csv", hand_in).splitlines())
        self.assertEqual((row["board"], row["style"], row["total"]), ("10", "", "95"))
        self.assertRegex(self.finish("grade", hand_in), "style +is marked by hand\n.*95 of 102.5")

    def test_no_skeleton_is_made_of_a_model_that_fails_its_driver(self):
        self.copy_project()
        self.edit_project("src/GameBoard.c", "{47, 26}", "{47, 25}")
        self.finish("skeleton", status=1)
        self.assertRegex(self.said, "(?s)47, which leads to 25, not 26.*must pass its own driver")
        self.assertEqual(list(self.desk.glob("*.zip")), [])
        self.edit_project("src/PlayChutesAndLaddersGame.c", "[47] = 26", "[47] = 25")
        self.finish("skeleton")
        with zipfile.ZipFile(self.desk / "ChutesAndLadders-skeleton.zip") as archive:
            self.assertIn(b"| Chute | 47 | 25 |", archive.read("ChutesAndLadders/README.md"))
        self.assertEqual(reason(*self.mark(MODEL), "board"), "-5: square 47 leads to 26, not 25")

    def test_the_skeleton_leaves_out_the_teachers_team_and_helpers(self):
        self.copy_project()
        team = '3\n#define TEAM_NAMES "Ann", \\\n"Bob", "Cy"'
        self.edit_project(GAME_HEADER, '2\n#define TEAM_NAMES "Player 1", "Player 2"', team)
        helper = "#define SECRET_SUM 1\nint secretSum(void) {\n    return '}';\n}\n"
        self.edit_project("src/Player.c", "/* The destructor. */", helper)
        self.finish("skeleton")
        with zipfile.ZipFile(self.desk / "ChutesAndLadders-skeleton.zip") as archive:
            pack = b"".join(map(archive.read, archive.namelist())).decode()
        self.assertNotRegex(pack, r"(?i:secret_?sum)|\bAnn\b|\bBob\b")
        self.assertIn('PLAYERS 2\n#define TEAM_NAMES "Player 1", "Player 2"\n\n', pack)
