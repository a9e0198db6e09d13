import itertools
import math
import re

from support import Case, run


def locate(square, size):
    """Its column and row on the printed board."""
    columns = math.isqrt(size - 1) + 1
    row, place = divmod(square - 1, columns)
    return (columns - 1 - place if row % 2 else place), row


def cross(first, second):
    def side(a, b, point):
        return (b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0])

    return all(side(*a, b[0]) * side(*a, b[1]) < 0 for a, b in ((first, second), (second, first)))


class Design(Case):
    def design(self, arguments, status=0, players=2):
        """The jumps and the figures of a board that keeps what is always promised."""
        result = run("design", arguments)
        self.assertEqual(result.returncode, status, result.err)
        self.said = result.err
        lines = result.out.splitlines()
        size = int(lines[0].split()[1])
        jumps = [tuple(map(int, line.split())) for line in lines if line[0].isdigit()]
        squares = [square for jump in jumps for square in jump]
        self.assertEqual(len(squares), len(set(squares)))
        self.assertTrue(all(("start 1" in lines) < square < size for square in squares))
        self.assertTrue(all(locate(a, size)[1] != locate(b, size)[1] for a, b in jumps))
        self.assertTrue(all(abs(a - b) > 1 for a, b in jumps))
        again = self.succeed("board --board - --format full", stdin=result.out)
        self.assertEqual((again.out, again.err), (result.out, ""))
        return jumps, self.last_object(f"analyze --board - --players {players}", stdin=result.out)

    def test_boards_are_good_to_play(self):
        for seed in range(8):
            with self.subTest(seed):
                jumps, figures = self.design(f"--turns 30 --seed {seed}")
                solo = figures["solo"]
                self.assertAlmostEqual(solo["mean_turns"], 30, delta=0.05)
                stated = re.search(rf"takes (\S+) turns .*--seed {seed}\)", self.said)[1]
                self.assertAlmostEqual(float(stated), solo["mean_turns"], delta=0.005)
                self.assertLessEqual(solo["sd_turns"], 0.6 * solo["mean_turns"])
                self.assertAlmostEqual(sum(a < b for a, b in jumps), 9, delta=2)
                self.assertEqual(len(jumps), 18)
                lines = [(locate(a, 100), locate(b, 100)) for a, b in jumps]
                self.assertLessEqual(
                    sum(cross(*two) for two in itertools.combinations(lines, 2)), 3
                )
                self.assertGreaterEqual(len({abs(a[1] - b[1]) for a, b in lines}), 3)
                quarters = [(a[0] // 5, a[1] // 5) for a, _ in lines]
                self.assertTrue(all(quarters.count((x, y)) >= 2 for x in (0, 1) for y in (0, 1)))

    def test_any_rules(self):
        for rules, turns in (
            ("--rules snakes --start 1 --chain", 22),
            ("--dice 2d6 --again doubles", 40),
            ("--size 64 --again six --three-sixes restart --enter 6", 25),
            ("--again six --three-sixes cancel --overshoot bounce", 35),
            ("--weights 0,0,1,0,1", 45),
            ("--weights 0,1,0,1 --bump --places", 35),
            ("--size 400 --ladders 0", 200),
        ):
            with self.subTest(rules):
                _, figures = self.design(f"{rules} --turns {turns} --seed 1")
                self.assertAlmostEqual(figures["solo"]["mean_turns"], turns, delta=0.05)

    def test_the_default_length_is_that_of_the_empty_board(self):
        for size in (6, 16, 30, 100):
            empty = self.last_object(f"analyze --board empty --size {size}")["solo"]["mean_turns"]
            _, figures = self.design(f"--size {size} --seed 1")
            self.assertAlmostEqual(figures["solo"]["mean_turns"], empty, delta=0.05)
        self.assertEqual(self.design("--ladders 0 --chutes 0")[0], [])

    def test_minutes(self):
        for order, players, turns in (
            ("--size 30 --minutes 10", 2, 60),
            ("--minutes 15 --players 4 --pace 7.5", 4, 120),
            ("--minutes 5 --players 1", 1, 30),
        ):
            _, figures = self.design(f"{order} --seed 1", players=players)
            self.assertAlmostEqual(figures["game"]["mean_turns"], turns, delta=0.02 * turns)
        self.assertIn("under 5 turns", run("design --minutes 10 --players 25 --seed 1").err)

    def test_minutes_under_bumping_and_places(self):
        for rules, players, key in (
            ("--bump", 2, "mean_turns"),
            ("--places", 3, "mean_turns_to_end"),
        ):
            order = f"{rules} --size 36 --minutes 5 --players {players} --seed 1"
            self.assertAlmostEqual(
                self.design(order, players=players)[1]["game"][key], 30, delta=0.6
            )
        crowd = self.succeed("design --bump --minutes 15 --players 5 --size 64 --seed 1")
        games = self.last_object(
            "simulate --players 5 --games 99999 --seed 1 --board -", stdin=crowd.out
        )
        self.assertAlmostEqual(games["mean_turns"], 90, delta=1.8)
        self.assertIn("takes about", crowd.err)

    def test_the_minutes_are_those_of_the_whole_game_under_both_rules(self):
        board = self.succeed("design --bump --places --minutes 5 --players 3 --size 25 --seed 1")
        games = [
            self.succeed(f"play A B C --json --board - --seed {seed}", stdin=board.out).out
            for seed in range(300)
        ]
        turns = sum(game.count("\n") - 1 for game in games) / len(games)
        self.assertAlmostEqual(turns, 30, delta=2.5)

    def test_the_minutes_count_twenty_seconds_for_each_card(self):
        questions = "".join(f"What is {n} x 7?\n" for n in range(30))
        board = self.succeed("design --minutes 20 --players 4 --seed 1 --words -", stdin=questions)
        games = "".join(
            self.succeed(f"play A B C D --json --board - --seed {seed}", stdin=board.out).out
            for seed in range(60)
        )
        turns, cards = games.count("\n") / 60 - 1, games.count('"words":') / 60
        self.assertAlmostEqual((10 * turns + 20 * cards) / 60, 20, delta=2.5)
        stated = re.search(r"20 seconds for each of about (\S+) question cards", board.err)[1]
        self.assertAlmostEqual(float(stated), cards, delta=3)
        hurried = run("design --minutes 2 --players 4 --seed 1 --words -", stdin=questions * 3)
        self.assertEqual((hurried.returncode, hurried.out), (1, ""))
        self.assertIn("holds 90 questions and takes 2 minutes; give more --minutes", hurried.err)

    def test_long_orders(self):
        board = self.succeed("design --minutes 150 --seed 1").out
        games = self.last_object("simulate --games 99999 --seed 1 --board -", stdin=board)
        self.assertAlmostEqual(games["mean_turns"], 900, delta=24)

    def test_words_go_only_where_a_token_can_rest(self):
        order = "design --enter 6 --size 30 --seed 1 --words -"
        board = self.succeed(order, stdin="a?\n" * 16).out
        squares = re.findall(r"words (\d+)", board)
        figures = self.last_object("analyze --board -", stdin=board)
        resting = [square["square"] for square in figures["squares"] if square["visits"] > 0]
        self.assertEqual((len(squares), set(map(int, squares)) - set(resting)), (16, set()))

    def test_with_no_size_the_board_holds_every_question(self):
        for count, size in ((20, 100), (150, 190)):
            out = self.succeed("design --seed 1 --words -", stdin="a\tb\n" * count).out
            self.assertEqual((out.split("\n")[0], out.count("\nanswer ")), (f"size {size}", count))

    def test_a_given_board_is_kept_and_added_to(self):
        given = "title Ours\nsize 50\ncolumns 5\nmiss-turn 7\nwords 9 Hop!\n4 14\n20 21\n"
        result = self.succeed("design --board - --turns 20 --ladders 4 --seed 1", stdin=given)
        self.assertLess(set(given.splitlines()), set(result.out.splitlines()))
        figures = self.last_object("analyze --board -", stdin=result.out)
        self.assertAlmostEqual(figures["solo"]["mean_turns"], 20, delta=0.05)
        self.assertEqual(sum(jump["to"] > jump["from"] for jump in figures["jumps"]), 4)
        self.assertNotIn(9, [jump["from"] for jump in figures["jumps"]])
        for turns, is_right in ((39.2, True), (30, False), (60, False)):
            out = self.succeed(f"design --board classic --turns {turns} --seed 1").out
            classic = self.succeed("board --format text").out
            self.assertLessEqual(set(classic.splitlines()), set(out.splitlines()))
            self.assertEqual(out == classic, is_right)

    def test_an_unbalanced_board_gets_a_better_size(self):
        order = "--minutes 10 --players 4 --seed 1 --size"
        self.design(f"{order} 30", players=4)
        size = re.search(r"twice as many chutes.*--size (\d+)", self.said)[1]
        jumps, _ = self.design(f"{order} {size}", players=4)
        self.assertAlmostEqual(sum(a < b for a, b in jumps), len(jumps) / 2, delta=1)

    def test_no_seed_has_a_jump_that_is_useless(self):
        for rules, seed in itertools.product(("--dice 2d6", "--enter 6"), range(6)):
            _, figures = self.design(f"{rules} --seed {seed}")
            self.assertTrue(all(jump["uses"] > 0 for jump in figures["jumps"]))
        _, figures = self.design("--turns 2 --seed 1", status=1)
        self.assertTrue(all(jump["uses"] > 0 for jump in figures["jumps"]))

    def test_ponder_this_of_february_2020(self):
        jumps, figures = self.design(
            "--ladders 5 --chutes 5 --turns 66.978705 --within 0.0000005 --seed 1"
        )
        self.assertEqual((sum(a < b for a, b in jumps), len(jumps)), (5, 10))
        self.assertAlmostEqual(figures["solo"]["mean_turns"], 66.978705, delta=5e-7)

    def test_a_seed_gives_its_board(self):
        first = self.succeed("design --size 49")
        again = self.succeed("design --size 49", re.search(r"--seed \d+", first.err)[0])
        self.assertEqual(again.out, first.out)

    def test_a_length_out_of_reach_gives_the_nearest_and_advice(self):
        for turns, advice in ((1.5, "a shorter game, give a smaller"), (90000, "a longer game")):
            _, figures = self.design(f"--size 30 --turns {turns} --seed 1", status=1)
            stated = re.search(r"nearest.* takes (\S+) turns", self.said)[1]
            self.assertAlmostEqual(float(stated) / figures["solo"]["mean_turns"], 1, delta=0.001)
            self.assertIn(advice, self.said)

    def test_what_cannot_be_ordered(self):
        for status, cause, arguments in (
            (1, "do not fit on 30 squares", "--size 30 --ladders 8 --chutes 8"),
            (1, "traps.*more --chutes", "--dice 2d6 --chutes 0"),
            (2, "--turns or --minutes", "--turns 30 --minutes 5"),
            (2, "go with --minutes", "--turns 30 --players 3"),
            (2, "a file with '>'", "ours.txt"),
            (2, "it has 9 and 10", "--board classic --ladders 3"),
            *((2, "above 0", f"--turns {bad}") for bad in ("0", "-3", "nan", "0x10", "3,5", "1e9")),
        ):
            with self.subTest(arguments):
                self.refuse(status, cause, "design", arguments)
