"""What a teacher does: hand out the skeleton, and mark what comes back."""
import csv
import json
import os
import pty
import re
import shutil
import signal
import socket
import subprocess
import tempfile
import time
import zipfile
from pathlib import Path

from student_code import GAME, MISTAKES, WHILE, fill_in, list_literal_games, skeleton
from support import Case, ROOT

CLASSES = ["GameBoard", "Player", GAME]
ITEMS = {
    "GameBoard": ["board", "bounds"],
    "Player": ["newPlayer", "copy", "assign", "rollDieAndMove"],
    GAME: ["newGame", "destructor", "getNumberOfPlayers", "resetGame", "playGame"],
}
ALL_ITEMS = [item for items in ITEMS.values() for item in items]
GAME_SOURCE = f"src/{GAME}.c"
GAME_HEADER = f"include/chutes/course/{GAME}.h"
SKELETON = {path: content.decode() for path, content in skeleton.make_pack().items()}
MODEL = {**SKELETON, **{f"src/{c}.c": (ROOT / f"src/{c}.c").read_text() for c in CLASSES}}
BOARD_ALONE = {"GameBoard.c": MODEL["src/GameBoard.c"]}


def edit(files, path, old, new):
    assert old in files[path], old
    return {**files, path: files[path].replace(old, new)}


def board_that_first(does, headers=()):
    """A hand-in whose right answer off the board comes after this code."""
    files = edit(BOARD_ALONE, "GameBoard.c", "return CHUTES_INDEX", f"{does} return CHUTES_INDEX")
    includes = "".join(f"#include <{name}.h>\n" for name in ("stdio", "string", "unistd", *headers))
    return {"GameBoard.c": includes + files["GameBoard.c"]}


def list_lost(mark):
    return [test["name"] for test in mark["tests"] if test["score"] == 0]


def reason(mark, item):
    return mark["tests"][ALL_ITEMS.index(item)]["output"]


class Teacher(Case):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.desk = Path(scratch.name)
        self.temporary = self.desk / "temporary"
        self.temporary.mkdir()
        self.environment = {**os.environ, "TMPDIR": str(self.temporary)}
        self.environment.pop("CC", None)

    def zip(self, files, name=None, folder=""):
        name = name or f"{len(list(self.desk.iterdir()))}.zip"
        with zipfile.ZipFile(self.desk / name, "w", zipfile.ZIP_DEFLATED) as archive:
            for path, content in files.items():
                archive.writestr(folder + path, content)
        return name

    def start(self, *words, **options):
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
        return subprocess.Popen(
            [ROOT / "run", *words], cwd=self.desk, env=self.environment, text=True, **options
        )

    def finish(self, *words, status=0):
        process = self.start(*words)
        out, self.said = process.communicate(timeout=600)
        self.assertEqual(process.returncode, status, out + self.said)
        self.assertEqual(list(self.temporary.iterdir()), [])
        return out

    def grade(self, *paths, status=0):
        out = self.finish("grade", "--json", *paths, status=status)
        return [json.loads(line) for line in out.splitlines()]

    def mark(self, *hand_ins):
        return self.grade(*map(self.zip, hand_ins))

    def list_programs_left(self):
        names = subprocess.check_output(["sh", "-c", "cat /proc/[0-9]*/comm 2>/dev/null; :"])
        return [name for name in names.split() if name == b"checks"]

    def test_the_skeleton_has_no_warning_and_no_solution_and_earns_nothing(self):
        self.assertIn("13 functions to write", self.finish("skeleton"))
        shutil.unpack_archive(self.desk / "ChutesAndLadders-skeleton.zip", self.desk)
        pack = self.desk / "ChutesAndLadders"
        for name in CLASSES:
            self.assertNotRegex((pack / f"src/{name}.c").read_text(), r"static|\b38\b|while")
        readme = (pack / "README.md").read_text()
        self.assertIn("| Ladder | 80 | 100 |\n| Chute | 16 | 6 |\n", readme)
        self.assertEqual(len(re.findall(r"\| (Ladder|Chute) \|", readme)), 19)
        self.assertIn("| `playGame` | 20 |", readme)
        line = re.search("cc -std.*", readme)[0].replace("-Wall", "-Wall -Wpedantic -Werror")
        result = subprocess.run(line, shell=True, cwd=pack, capture_output=True, text=True)
        self.assertRegex(result.stderr, "^a.out: .*\nFAILED: GameBoard_new makes a board.*\n$")
        (mark,) = self.grade("ChutesAndLadders")
        self.assertEqual((mark["score"], mark["team"]), (0, "Player 1, Player 2"))

    def test_each_mistake_costs_its_own_items(self):
        mistakes = [mistake for mistake in MISTAKES if mistake.name in CLASSES]
        marks = self.mark(*({f"{mistake.name}.c": mistake.make()} for mistake in mistakes))
        for mistake, mark in zip(mistakes, marks, strict=True):
            with self.subTest(mistake.wrong or mistake.right):
                lost = [item for item in list_lost(mark) if item in ITEMS[mistake.name]]
                self.assertEqual(lost, mistake.costs.split(), [reason(mark, item) for item in lost])

    def test_a_blank_function_costs_its_own_item(self):
        costs = {
            "GameBoard_new": "board",
            "GameBoard_buildBoard": "board",
            "Player_newNamed": "newPlayer copy",  # Our copy constructor calls it.
            "Player_assign": "assign",
            f"{GAME}_new": "newGame",
            f"{GAME}_free": "destructor",
            f"{GAME}_getNumberOfPlayers": "getNumberOfPlayers",
            f"{GAME}_resetGame": "resetGame",
            f"{GAME}_playGame": "playGame",
        }
        hand_ins = []
        for blank in costs:
            name = blank.partition("_")[0]
            source = SKELETON[f"src/{name}.c"]
            for function in skeleton.TO_DO:
                if function.startswith(name + "_") and function != blank:
                    source = fill_in(source, function)
            hand_ins.append({f"{name}.c": source})
        for blank, mark in zip(costs, self.mark(*hand_ins), strict=True):
            lost = [item for item in list_lost(mark) if item in ITEMS[blank.partition("_")[0]]]
            self.assertEqual(lost, costs[blank].split(), blank)

    def test_a_class_that_is_wrong_or_does_not_compile_costs_no_other_class(self):
        typo, header, wrong = self.mark(
            edit(MODEL, "src/GameBoard.c", "free(board);", "free(bored);"),
            edit(MODEL, "include/chutes/course/Player.h", "Player Player;", "Player Player"),
            edit(MODEL, "src/Player.c", "newPosition <=", "newPosition <"),
        )
        self.assertEqual((typo["score"], list_lost(typo)), (80, ITEMS["GameBoard"]))
        self.assertRegex(reason(typo, "board"), r"^does not build: src/GameBoard.c:\d+.*bored")
        self.assertEqual(list_lost(header), ITEMS["Player"])
        self.assertRegex(reason(wrong, "rollDieAndMove"), "^failed at square 94, with a roll of 6")
        self.assertEqual(wrong["score"], 90)

    def test_other_right_answers_earn_everything(self):
        zero = "int Player_zero(void) { return 0; }"
        helper = edit(MODEL, "src/Player.c", "/* The destructor. */", zero)
        helper = edit(helper, GAME_SOURCE, WHILE, "int Player_zero(void); Player_zero();" + WHILE)
        alone = edit(MODEL, GAME_HEADER, "PLAYERS 2", "PLAYERS 1")
        games = [{**MODEL, GAME_SOURCE: source} for source in list_literal_games()]
        for mark in self.mark(helper, alone, *games):
            self.assertEqual((list_lost(mark), mark["score"]), ([], 100))

    def test_only_the_three_classes_count_however_they_are_sent(self):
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
            self.assertEqual((list_lost(mark), mark["score"]), (["board"], 85))
        self.assertRegex(self.said, "^grade: .*note: there are 2 copies of Player.c.*\n$")

    def test_a_path_with_no_hand_in_gets_an_empty_row_and_the_others_go_on(self):
        (self.desk / "linked").mkdir()
        (self.desk / "linked/Player.c").symlink_to(ROOT / "src/Player.c")
        (self.desk / "text.zip").write_text("no zip")
        with open(self.desk / "large.zip", "wb") as large:
            large.truncate(51_000_000)
        refusals = {
            "missing": "No such file",
            "text.zip": "nor a zip",
            "large.zip": "more than 50 MB",
            "linked": "Player.c is a link",
            self.zip({"a.zip": ""}): "no GameBoard.c.*holds zips",
            self.zip({**MODEL, "../up": ""}): "points outside itself, to ../up",
            self.zip({**MODEL, "/up": ""}): "points outside itself",
            self.zip({"Player.c": " " * 1_000_001}): "Player.c has more than 1 MB",
            self.zip({**MODEL, "zeros": bytes(201_000_000)}): "unpacks to more than 200 MB",
            self.zip({**MODEL, "old/Player.c": ""}): "2 copies of Player.c: old/Player.c, src/Pl",
        }
        out = self.finish("grade", "--csv", *refusals, self.zip(BOARD_ALONE, "last.zip"), status=1)
        heading, *rows, last = csv.reader(out.splitlines())
        self.assertEqual(heading, ["hand-in", "team", *ALL_ITEMS, "total"])
        self.assertEqual(rows, [[path] + [""] * 13 for path in refusals])
        self.assertEqual(last, ["last.zip", "Player 1, Player 2", "15", "5", *"000000000", "20"])
        for (path, cause), line in zip(refusals.items(), self.said.splitlines(), strict=True):
            self.assertRegex(line, f"^grade: {path}: .*{cause}")

    def test_names_and_errors_stay_text(self):
        files = edit(MODEL, GAME_HEADER, '"Player 1", "Player 2"', r'"=1+1", "Zoë\033[2J\n\""')
        files["src/GameBoard.c"] = "#error \x1b[2J"
        path = self.zip(files, "@a.zip")
        team = '=1+1, Zoë\\x1b[2J\\n"'
        row = list(csv.reader(self.finish("grade", "--csv", path).splitlines()))[1]
        self.assertEqual((row[0], row[1], row[-1]), ("'@a.zip", "'" + team, "80"))
        lines = self.finish("grade", path).splitlines()
        self.assertRegex(lines[0], r"^board +0 of 15 +does not build: .*error[^\x1b]*$")
        self.assertEqual(lines[10], "playGame            20 of 20")
        self.assertEqual(lines[11:], [f"@a.zip ({team}): 80 of 100"])

    def test_several_get_a_line_each_and_a_terminal_sees_progress(self):
        screen, terminal = pty.openpty()
        process = self.start("grade", self.zip(BOARD_ALONE, "a.zip"), "b", stderr=terminal)
        first = f"a.zip (Player 1, Player 2): 20 of 100; lost {', '.join(ALL_ITEMS[2:])}"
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
            includes = {"GameBoard.c": f'#include "{ROOT}/src/GameBoard.c"'}
            first, second = self.mark(looks, includes)
            self.assertEqual((first["score"], trace.exists()), (20, False), reason(first, "bounds"))
            self.assertIn("No such file", reason(second, "board"))
            # The same code does see them when it is let out, so the test is a true one.
            (free,) = self.grade("--no-sandbox", self.zip(looks))
            self.assertEqual(free["score"], 15)

    def test_time_memory_and_output_are_capped(self):
        loops = {
            "for (;;) {}": "too long",
            "for (;;) puts(\"turn\");": "printing 5 MB",
            "for (;;) memset(malloc(1 << 24), 1, 1 << 24);": "500 MB of memory",
        }
        for cause, mark in zip(loops.values(), self.mark(*map(board_that_first, loops))):
            self.assertEqual(mark["score"], 15)
            self.assertRegex(reason(mark, "bounds"), f"^stopped .*{cause}.*checkChutesLadders")
        self.assertEqual(self.list_programs_left(), [])

    def test_an_interrupt_leaves_nothing_behind(self):
        process = self.start("grade", *[self.zip(board_that_first("pause();"))] * 9)
        while not self.list_programs_left():
            self.assertIsNone(process.poll())
            time.sleep(0.05)
        process.send_signal(signal.SIGINT)
        self.assertEqual((process.communicate(), process.returncode), (("", ""), 130))
        self.assertEqual((list(self.temporary.iterdir()), self.list_programs_left()), ([], []))

    def test_a_sandbox_that_cannot_start_is_refused(self):
        (self.desk / "bwrap").write_text("#!/bin/sh\necho 'no namespaces' >&2; exit 1\n")
        (self.desk / "bwrap").chmod(0o755)
        self.environment["PATH"] = f"{self.desk}:{os.environ['PATH']}"
        self.assertEqual(self.finish("grade", self.zip(MODEL), status=1), "")
        self.assertRegex(self.said, "cannot start: no namespaces\n.*--no-sandbox")
