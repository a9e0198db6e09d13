import random
import re
import tempfile
from pathlib import Path
from xml.etree import ElementTree

from support import Case, DATA

CLASSIC = (DATA / "boards/classic.txt").read_text()


def type_out(jumps, pick):
    """The jumps as someone might type them, in a random mix of the forms that the manual lists."""
    joiner = pick.choice(
        (" ", "\t", ",", "; ", ": ", "-", " - ", "->", " => ", "→", " to ", "\xa0")
    )
    square = pick.choice(("{}", "{}.0", '"{}"'))
    pair = pick.choice(("{}", "{}", "({})", "[{}]")).format(square + joiner + square)
    worded = pick.choice(("{1}", "{1}", "{0} {1}", "{0},{1}", "{1} {0}", "{1},{0}", "{0}: {1}"))
    counted, headed, per_line = pick.random() < 0.3, pick.random() < 0.4, pick.choice((1, 1, 3))
    lines = [pick.choice(("", "Our board", "Snakes and Ladders,,", "# 4 14")), "Size: 100"]
    for word, goes_up in (("Ladder", True), (pick.choice(("snake", "CHUTE")), False)):
        items = [
            worded.format(word, pair.format(*jump))
            for jump in jumps
            if (jump[1] > jump[0]) == goes_up
        ]
        lines += [word + "s:"] * headed + [str(len(items))] * counted
        for first in range(0, len(items), per_line):
            lines.append(
                ", ".join(items[first : first + per_line]) + pick.choice(("", ",,", " # ok"))
            )
    return (
        pick.choice(("\n", "\r\n", "\r"))
        .join(lines)
        .encode(pick.choice(("utf-8", "utf-8-sig", "utf-16")))
    )


class Board(Case):
    def test_the_listed_forms_work_together(self):
        jumps = [tuple(map(int, line.split())) for line in CLASSIC.splitlines()[1:]]
        for seed in range(200):
            typed = type_out(jumps, random.Random(seed))
            with self.subTest(typed[:200]):
                result = self.succeed("board --format text --board -", stdin=typed)
                self.assertEqual((result.out, result.err), (CLASSIC, ""))

    def test_files_that_are_the_classic_board(self):
        paths = sorted((DATA / "boards/same-as-classic").iterdir())
        self.assertGreaterEqual(len(paths), 13)
        for path in ["classic", DATA / "boards/classic.txt", *paths]:
            with self.subTest(str(path)):
                result = self.succeed("board --format text --board", [path])
                self.assertEqual((result.out, result.err), (CLASSIC, ""))

    def test_boards_as_people_type_and_keep_them(self):
        paths = [*(DATA / "boards/kept").iterdir(), *(DATA / "boards/typed").iterdir()]
        paths = [path for path in paths if path.suffix != ".want"]
        self.assertGreaterEqual(len(paths), 27)
        for path in paths:
            with self.subTest(path.name):
                result = self.succeed("board --format text --board", [path])
                self.assertEqual(result.out, path.with_suffix(".want").read_text())

    def test_notes_stop_after_twenty(self):
        typed = "".join(f"Class {number}\n" for number in range(200, 300)) + "4 14"
        result = self.succeed("board --format text --board -", stdin=typed)
        self.assertEqual(result.err.count("is left out"), 20)

    def test_files_that_are_refused_at_the_line_in_their_name(self):
        paths = sorted((DATA / "boards/refused").iterdir())
        self.assertGreaterEqual(len(paths), 13)
        for path in paths:
            with self.subTest(path.name):
                line = re.search(r"line(\d+)", path.name)[1]
                self.refuse(1, f"^{re.escape(str(path))}:{line}: .", "board --board", [path])

    def test_built_in_boards_and_sizes(self):
        text = "board --format text"
        self.assertEqual(self.succeed(text, "--board classic-48").out, CLASSIC.replace("47", "48"))
        self.assertEqual(self.succeed(text, "--board empty").out, "size 100\n")
        self.assertEqual(
            self.succeed(text, "--board - --size 30", stdin="3 22").out, "size 30\n3 22\n"
        )
        self.refuse(2, "contradicts", text, "--size 30")
        self.refuse(1, "<stdin>:1: .*size 40", text, "--board - --size 30", stdin="size 40")

    def test_junior_is_short_and_kind_and_a_file_of_that_name_needs_a_path(self):
        figures = self.last_object("analyze --board junior")
        climbs = [jump["to"] > jump["from"] for jump in figures["jumps"]]
        self.assertEqual((len(figures["landings"]), sum(climbs), len(climbs)), (31, 4, 6))
        self.assertLess(figures["game"]["mean_turns"], 20)
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "junior").write_text("4 9")
            result = self.succeed("board --format text --board ./junior", cwd=folder)
            self.assertEqual(result.out, "size 100\n4 9\n")
            self.assertIn("30 squares", self.succeed("board --board junior", cwd=folder).out)

    def test_unreadable_files(self):
        with tempfile.TemporaryDirectory() as folder:
            self.refuse(1, "cannot read", "board --board", [folder])
            self.refuse(1, "cannot open.*classic-48", "board --board", [f"{folder}/none"])
            self.refuse(1, r"board 'no\\x9B'", "board --board", [b"no\x9b"])
            odd = Path(folder, "%s\x1b")
            odd.write_text("4")
            self.refuse(1, r"%s\\x1B:1: ", "board --board", [odd])

    def test_traps_are_named_and_the_status_stays_zero(self):
        self.assertIn("square 99 is a trap", self.succeed("board --dice 2d6").err)

    def test_grid_runs_back_and_forth(self):
        result = self.succeed(
            "board --board - --dice d3", stdin="size 8\n2 7\n6 1", env={"LC_ALL": "C"}
        )
        self.assertEqual(
            result.out.splitlines()[:-2],
            [
                "+------+------+------+",
                "| 7    | 8    |      |",
                "|      | goal |      |",
                "+------+------+------+",
                "| 6    | 5    | 4    |",
                "| v1   |      |      |",
                "+------+------+------+",
                "| 1    | 2    | 3    |",
                "|      | ^7   |      |",
                "+------+------+------+",
            ],
        )

    def test_grid_fits_eighty_columns_without_colour_in_a_pipe(self):
        out = self.succeed(
            "board --board -", stdin="size 1000\n999 1000", env={"TERM": "xterm"}
        ).out
        self.assertIn("▲1000", out)
        self.assertNotIn("\x1b", out)
        self.assertLessEqual(max(map(len, out.splitlines())), 80)

    def test_svg_has_every_number_and_jump(self):
        svg = ElementTree.fromstring(self.succeed("board --format svg").out)
        texts = {text.text for text in svg.findall(".//{*}text")}
        self.assertLessEqual({str(square) for square in range(1, 101)}, texts)
        kinds = [group.get("class") for group in svg.findall(".//{*}g[@class]")]
        self.assertEqual((kinds.count("ladder"), kinds.count("chute")), (9, 10))
