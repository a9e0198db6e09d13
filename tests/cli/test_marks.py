"""The marks are fair: a correct hand-in earns everything, and one fault costs one part."""
import csv
import subprocess

from student_code import GAME, MISTAKES, SKELETON, WHILE, fill_in, list_literal_games, skeleton
from support import DATA
from teacher import CLASSES, GAME_HEADER, GAME_SOURCE, ITEMS, MODEL, Teacher
from teacher import edit, list_costs, list_lost, reason

CASES = DATA / "hand-ins"
PLAYER = "src/Player.c"
BOARD = "src/GameBoard.c"


class Marks(Teacher):
    def test_each_case_gets_its_mark(self):
        with open(CASES / "marks.tsv") as table:
            cases = list(csv.DictReader(table, delimiter="\t"))
        base = CASES / "base"
        files = {str(path.relative_to(base)): path.read_text() for path in base.rglob("*.[ch]")}
        for case in cases:
            folder = self.unpack({**SKELETON, **files}, case["hand-in"])
            patch = CASES / f"{folder.name}.diff"
            subprocess.run(["patch", "-s", "-p1", "-i", patch], cwd=folder, check=True)
        marks = {mark["hand-in"]: mark for mark in self.grade(*(c["hand-in"] for c in cases))}
        for case in cases:
            with self.subTest(case["hand-in"]):
                mark = marks[case["hand-in"]]
                self.assertTrue(int(case["least"]) <= mark["score"] <= int(case["most"]), mark)
                self.assertLessEqual(set(list_lost(mark)), set(case["may lose"].split()))
                self.assertEqual(mark["team"], "Ana, Bo, Cy")
        chute, leak = marks["one-wrong-chute"], marks["leak-in-play"]
        most = [15, 5, 5, 10, 10, 10, 10, 5, 5, 5, 20]
        self.assertEqual([test["max_score"] for test in chute["tests"]], most)
        self.assertEqual(reason(chute, "board"), "-5: square 87 leads to 42, not 24")
        self.assertRegex(reason(leak, "playGame"), f"^-3: .*80 bytes, allocated at {GAME}.c:76 ")
        self.assertRegex(reason(marks["copy-sizeof-pointer"], "copy"), "Player.c:37 in Player_copy")

    def test_other_right_answers_earn_everything(self):
        zero = "int Player_zero(void) { return 0; } int main() { }"
        helper = edit(MODEL, PLAYER, "/* The destructor. */", zero)
        calls = "int Player_zero(void); Player_zero();"
        helper = edit(helper, GAME_SOURCE, WHILE, calls + WHILE)
        helper[GAME_SOURCE] += "int main() { } void expect(void) { } int script, TEAM_SIZE;"
        helper["src/scratch.c"] = "int main(void) { return oops; }"
        helper["src/Player_old.c"] = MODEL[PLAYER]
        pauses = edit(MODEL, GAME_SOURCE, WHILE, WHILE + "usleep(20000); sleep(1);")
        includes = edit(MODEL, PLAYER, "chutes/course/GameBoard.h", r"..\Include\gameboard.H")
        includes = edit(includes, PLAYER, "<stdlib.h>", "<StdLib.h>")
        undeclared = edit(MODEL, GAME_SOURCE, "TEAM[seat - 1][0] != '\\0'", "strlen(TEAM[seat-1])")
        alone = edit(MODEL, GAME_HEADER, "PLAYERS 2", "PLAYERS 1")
        games = [{**MODEL, GAME_SOURCE: source} for source in list_literal_games()]
        marks = self.mark(undeclared, helper, pauses, includes, alone, *games)
        for mark in marks:
            self.assertEqual((list_costs(mark), mark["score"]), ("", 100), mark)
        self.assertRegex(marks[0]["output"], rf"warnings.*\n  {GAME}.c:23:\d+: warning: .*strlen")


class EveryMistake(Teacher):
    """These take longer, and are for before a release."""

    def test_each_mistake_costs_its_own_points(self):
        mistakes = [mistake for mistake in MISTAKES if mistake.name in CLASSES]
        marks = self.mark(*({f"{mistake.name}.c": mistake.make()} for mistake in mistakes))
        for mistake, mark in zip(mistakes, marks, strict=True):
            with self.subTest(mistake.wrong or mistake.right):
                self.assertEqual(list_costs(mark, ITEMS[mistake.name]), mistake.costs, mark)

    def test_a_blank_function_earns_nothing(self):
        costs = {
            "GameBoard_new": "board-15",
            "GameBoard_buildBoard": "board-15",
            "GameBoard_checkChutesLadders": "board-15 bounds-5",
            "Player_newNamed": "newPlayer-5 copy-10",  # Our copy constructor calls it.
            "Player_assign": "assign-10",
            f"{GAME}_new": "newGame-6",
            f"{GAME}_free": "destructor-5",
            f"{GAME}_getNumberOfPlayers": "getNumberOfPlayers-5",
            f"{GAME}_resetGame": "resetGame-5",
            f"{GAME}_playGame": "playGame-20",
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
            self.assertEqual(list_costs(mark, ITEMS[blank.partition("_")[0]]), costs[blank], blank)

    def test_a_fault_in_one_class_costs_no_other_class(self):
        wrong_board = edit(MODEL, BOARD, "{47, 26}", "{47, 25}")
        leaky_player = edit(MODEL, PLAYER, "free(player->name);\n        free", "free")
        # With this Player no game ends, so the first build skips the checks that come after a win.
        stuck = edit(MODEL, PLAYER, "newPosition <=", "newPosition <")
        hidden = edit(stuck, GAME_SOURCE, "game->winner = NULL;", "")
        typo, header, *marks = self.mark(
            edit(MODEL, BOARD, "free(board);", "free(bored);"),
            edit(MODEL, "include/chutes/course/Player.h", "Player Player;", "Player Player"),
            *(wrong_board, leaky_player, stuck, hidden),
        )
        self.assertEqual(list_costs(typo), "board-15 bounds-5")
        self.assertRegex(
            reason(typo, "board"), r"^-15: GameBoard.c does not build: GameBoard.c:\d+.*bored"
        )
        self.assertEqual(list_lost(header), ITEMS["Player"])
        costs = ["board-5", "newPlayer-5", "rollDieAndMove-10", "rollDieAndMove-10 resetGame-5"]
        self.assertEqual(list(map(list_costs, marks)), costs)

    def test_faults_that_depend_on_the_compiler_get_one_mark(self):
        reset_ends = "game->winner = NULL;\n    }"
        copy = "#include <string.h>\nchar *copyOf(char *s) { char c[32]; strcpy(c, s); return c; }"
        local = edit(MODEL, GAME_SOURCE, "(player, name);", "(player, copyOf(name));")
        marks = self.mark(
            edit(MODEL, GAME_SOURCE, reset_ends + "\n    return status;", reset_ends),
            edit(local, GAME_SOURCE, "#include <stdlib.h>", "#include <stdlib.h>\n" + copy),
            edit(MODEL, PLAYER, "const int newPosition =", "int bonus; int newPosition = bonus +"),
        )
        costs = ["resetGame-5", "newGame-4", "rollDieAndMove-10"]
        self.assertEqual(list(map(list_costs, marks)), costs)
        self.assertIn("ends without a return statement", reason(marks[0], "resetGame"))

    def test_a_team_that_cannot_be_read_costs_the_teams_part(self):
        nameless = edit(MODEL, GAME_HEADER, "#define TEAM_NAMES", "#define OTHER_NAMES")
        (mark,) = self.mark(edit(nameless, GAME_SOURCE, "{TEAM_NAMES}", "{OTHER_NAMES}"))
        self.assertEqual((list_costs(mark), mark["team"]), ("newGame-6", ""))
        self.assertIn("the team cannot be read", reason(mark, "newGame"))
