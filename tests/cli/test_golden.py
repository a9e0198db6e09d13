"""Reports and drawings, held against the files in tests/golden."""
from support import Case, DATA, ROOT

SMALL = "size 30\n3 22\n5 8\n11 26\n20 30\n17 4\n19 7\n21 9\n27 0\n"
ASCII = {"LC_ALL": "C"}


class Golden(Case):
    def test_reports_and_drawings(self):
        for name, command, env in (
            ("analyze.txt", "analyze", {}),
            ("analyze-ascii.txt", "analyze --board - --rules snakes --at 12,25,0", ASCII),
            ("analyze-long-tail.txt", ["analyze", "--board", DATA / "boards/long-tail.txt"], {}),
            ("simulate.txt", "simulate --games 20000 --seed 1 --players 3 --again six", {}),
            ("grid.txt", "board", {}),
            ("grid-ascii.txt", "board --board -", ASCII),
            ("board.svg", "board --board - --format svg", {}),
            ("board-rules.svg", "board --board - --format svg --rules snakes --bump", {}),
            ("analyze.svg", "analyze --board - --svg --players 3", {}),
        ):
            with self.subTest(name):
                self.assert_golden(name, self.succeed(command, stdin=SMALL, env=env).out)

    def test_the_picture_in_the_manual(self):
        self.assert_golden(ROOT / "docs/classic.svg", self.succeed("board --format svg").out)

    def test_help(self):
        commands = ("", "play", "resume", "judge", "board", "analyze", "simulate", "design")
        self.assert_golden("help.txt", "\n".join(self.succeed("help", c).out for c in commands))
