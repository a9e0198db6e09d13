import csv
import json
import random
from collections import defaultdict
from dataclasses import replace
from functools import cache
from xml.etree import ElementTree

from model import Model
from support import Case, DATA, board_text, read_cases

LONG_TAIL = ["--board", DATA / "boards/long-tail.txt"]


def commas(numbers):
    return ",".join(map(str, numbers))


def random_model(seed):
    pick = random.Random(seed)
    size, dice = pick.randint(6, 12), pick.choice((1, 1, 2))
    chain, jumps = pick.random() < 0.5, {}
    for start in pick.sample(range(1, size), pick.randint(0, size // 2)):
        end = at = pick.choice((size, pick.randint(0, size), pick.randint(0, size)))
        while chain and at in jumps:
            at = jumps[at]
        if at != start:
            jumps[start] = end
    sides, start = pick.randint(2, 3), pick.randint(0, 1)
    again = pick.choice(("never", *["six" if dice == 1 else "doubles"] * 3))
    return Model(
        size,
        jumps,
        pick.choice(("stay", "win", "bounce")),
        again,
        dice,
        sides,
        start,
        chain,
        pick.sample(range(dice, dice * sides + 1), 0 if start else pick.randint(0, 2)),
        "play" if again == "never" else pick.choice(("play", "end", "cancel", "restart")),
        pick.choice(((1, 1, 1), (1, 1, 1), (2, 1, 3), (1, 97, 0), (1, 1, 98)))[:sides],
    )


def with_marks(model, seed):
    pick = random.Random(seed)
    free = [square for square in range(1, model.size) if square not in model.jumps]
    marked = pick.sample(free, pick.randint(0, min(len(free), 4)) * (seed % 2))
    cut = pick.randint(0, len(marked)) if model.three_sixes == "play" else len(marked)
    return replace(model, miss_turn=marked[:cut], roll_again=marked[cut:])


def options_of(model):
    return (
        f"--board - --overshoot {model.overshoot} --again {model.again} "
        f"--dice {model.dice}d{model.sides} --start {model.start}"
        + f" --three-sixes {model.three_sixes} --weights {commas(model.weights)}"
        + f" --enter {commas(model.enter)}" * bool(model.enter)
        + f" --miss-turn {commas(model.miss_turn)}" * bool(model.miss_turn)
        + f" --roll-again {commas(model.roll_again)}" * bool(model.roll_again)
        + " --chain" * model.chain
    )


def follow_two_tokens(model):
    """The first player's chance of winning under bumping and `three-sixes restart`."""

    @cache
    def turn(mover, other, sixes):
        ends = defaultdict(float)
        for chance, hops, at, again in model.rolls(mover):
            bumped = model.start if hops is not None and at == other else other
            if again and sixes == 2:
                ends[model.start, other] += float(chance)
            elif again and at != model.size:
                for end, later in turn(at, bumped, sixes + 1).items():
                    ends[end] += float(chance) * later
            else:
                ends[at, bumped] += float(chance)
        return ends

    games, wins, seat = {(model.start, model.start): 1.0}, [0.0, 0.0], 0
    while sum(games.values()) > 1e-15:
        after = defaultdict(float)
        for (mover, other), chance in games.items():
            for (at, bumped), step in turn(mover, other, 0).items():
                if at == model.size:
                    wins[seat] += chance * step
                else:
                    after[bumped, at] += chance * step
        games, seat = after, 1 - seat
    return wins[0] / sum(wins)


class Analyze(Case):
    def test_recorded_figures(self):
        kinds = ("", "house-", "bump-", "marked-", "reach-")
        for case in (case for kind in kinds for case in read_cases(f"{kind}figures.jsonl")):
            with self.subTest(case["source"], args=case["args"]):
                figures = self.last_object("analyze --board -", case["args"], stdin=case["board"])
                self.assert_figures(figures, case["expect"])

    def test_the_chance_of_reaching_a_square(self):
        empty = "analyze --board empty --size 10 --reach"
        for arguments, chance in (
            ("3 --at 1,5", 7 / 36),
            ("4 --at 4", 0),
            ("10", 1),
            ("9 --at 9", 0),  # where it is only ever blocked
        ):
            self.assert_figures(self.last_object(empty, arguments)["reach"], chance * 1.0)
        self.assertNotIn("reach", self.last_object("analyze"))
        said = " ".join(self.succeed("analyze --reach 6,4,5").out.split())
        self.assertRegex(said, r"From square 0, .* ever reaches square 4, 5 or 6 is \d\d\.\d\d%\.")
        self.refuse(2, "0 to 100", "analyze --reach 101")
        self.refuse(2, "not both", "analyze --reach 5 --csv")

    def test_bumping_keeps_the_promised_digits(self):
        """The chances are held against a run that follows every pair of squares to the end."""
        path = DATA / "boards/bump-digits.txt"
        size, *jumps = (line.split() for line in path.read_text().splitlines() if line[0] != "#")
        jumps = {int(start): int(end) for start, end in jumps}
        rules = ("stay", "doubles", 2, 4, 0, False, (7,), "restart", (3, 1, 3, 1))
        model = Model(int(size[1]), jumps, *rules)
        command = f"analyze --bump {options_of(model)}"
        first = self.last_object(command, stdin=path.read_text())["game"]["win"][0]
        self.assertAlmostEqual(first, 0.5080099076923, delta=1e-12)
        self.assertAlmostEqual(first, follow_two_tokens(model), delta=1e-12)

    def test_random_boards_against_exact_fractions(self, seeds=range(20)):
        for seed in seeds:
            model = with_marks(random_model(seed), seed)
            command = f"analyze {options_of(model)}"
            board = board_text(model.size, model.jumps)
            with self.subTest(model):
                if model.has_trap():
                    self.refuse(1, "trap", command, stdin=board)
                else:
                    self.assert_figures(self.last_object(command, stdin=board), model.figures())
                    self.check_distribution(command, board)
                    self.check_shortest(command, board)

    def check_distribution(self, command, board):
        """Its mean comes from the turn-by-turn solver, and must be that of the linear solve."""
        solo = self.last_object(command, stdin=board)["solo"]
        if solo["mean_turns"] < 100 and solo["sd_turns"] < 100:
            _, *rows = csv.reader(self.succeed(command, "--csv", stdin=board).out.splitlines())
            mean = sum(int(turn) * float(chance) for turn, chance, _ in rows)
            self.assertAlmostEqual(mean / solo["mean_turns"], 1, 8)

    def check_shortest(self, command, board):
        """The game itself must be won by those faces, on the last of them."""
        figures = self.last_object(command, stdin=board)
        solo = figures["solo"]
        play = command.replace("analyze", "play A --json --rolls " + commas(solo["shortest"]))
        *rolls, _ = map(json.loads, self.succeed(play, stdin=board).out.splitlines())
        self.assertEqual(len(rolls), solo["min_rolls"])
        self.assertEqual(rolls[-1]["to"], len(figures["landings"]) - 1)
        fewest = {each["square"]: each["min_rolls"] for each in figures["squares"]}
        self.assertEqual(fewest[rolls[0]["from"]], solo["min_rolls"])

    def test_fewest_rolls_and_landings_by_square(self):
        figures = self.last_object("analyze --board - --dice d2", stdin="size 6\n2 5")
        fewest = {each["square"]: each["min_rolls"] for each in figures["squares"]}
        self.assertEqual(fewest, {0: 2, 1: 2, 3: 2, 4: 1, 5: 1})
        self.assert_figures(figures["landings"], [0, 0.5, 0.75, 0.25, 0.125, 0.1875, 1.0])

    def test_game_csv_agrees_with_the_game_figures(self):
        for seats in ("--bump", "--at 97,45,3", "--at 60", "--players 40 --rules snakes"):
            game = self.last_object("analyze", seats)["game"]
            _, *rows = csv.reader(self.succeed("analyze --game-csv", seats).out.splitlines())
            chances = [float(row[1]) for row in rows]
            mean = sum(turn * chance for turn, chance in enumerate(chances, 1))
            self.assertAlmostEqual(mean / game["mean_turns"], 1, 8)
            self.assertAlmostEqual(sum(chances[:: len(game["win"])]), game["win"][0], 10)
            self.assertEqual(chances.index(max(chances)) + 1, game["mode_turns"])
            for key, share in (("median_turns", 0.5), ("p90_turns", 0.9)):
                self.assertEqual(sum(float(row[2]) < share for row in rows) + 1, game[key])
        self.assertIn("--game-csv is for 3", self.succeed("analyze --csv --players 3").err)
        self.refuse(1, "too many ways", "analyze --game-csv --bump --players 4")
        self.refuse(1, "--game-csv needs the whole", "analyze --game-csv", LONG_TAIL)

    def test_bumping_against_the_plain_model(self, seeds=range(20)):
        for seed in seeds:
            model = random_model(seed)
            if not model.has_trap() and model.mean(lambda step: step.ends) < 8:
                spots = sorted(model.reach(model.start) - {model.size})
                at = random.Random(seed).choices(spots, k=2 + seed % 2)
                with self.subTest(model, at=at):
                    figures = self.last_object(
                        f"analyze --bump --at {commas(at)}",
                        options_of(model),
                        stdin=board_text(model.size, model.jumps),
                    )
                    self.assert_figures(figures["game"], model.bumping_figures(at))

    def test_lengths_until_one_is_left_and_in_minutes(self):
        game = self.last_object("analyze --places --players 4")["game"]
        first, end = game["mean_turns"], game["mean_turns_to_end"]
        options = "analyze --places --players 4 --pace 30"
        report = " ".join(self.succeed(options).out.split())
        self.assertIn(f"first finish takes {first:.2f} turns ({first / 2:.2f} minutes)", report)
        self.assertIn(f"one player is left makes {end:.2f} turns ({end / 2:.2f} minutes)", report)
        self.assertIn("alone needs 39.23 turns (19.61 minutes)", report)
        svg = ElementTree.fromstring(self.succeed(options, "--svg").out)
        page = " ".join(" ".join(svg.itertext()).split())
        pace = "in minutes, at 30.00 s a turn"
        self.assertIn(f"first finish 39.23 {first:.2f} {pace} 19.61 {first / 2:.2f}", page)
        self.assertIn(f"until one is left {end:.2f} {pace} {end / 2:.2f}", page)
        self.refuse(2, "not both", "analyze --pace 5 --json")

    def test_a_square_where_no_token_rests_gets_a_note(self):
        self.assertIn("square 28, where a jump starts", self.succeed("analyze --at 5,28").err)
        self.assertEqual(self.succeed("analyze --at 5,29").err, "")

    def test_svg_is_whole_for_odd_boards(self):
        for board in (["--board", DATA / "boards/one-roll-win.txt"], LONG_TAIL, "--players 900"):
            page = self.succeed("analyze --svg", board).out
            self.assertIn("Mean", {each.text for each in ElementTree.fromstring(page).iter()})
            self.assertNotRegex(page, r'nan|inf|(width|height)="-')

    def test_csv_runs_until_nothing_remains(self):
        header, *rows = csv.reader(self.succeed("analyze --csv").out.splitlines())
        self.assertEqual(header, ["turn", "probability", "cumulative"])
        self.assertEqual(rows[5], ["6", "0", "0"])
        self.assertLess(1 - float(rows[-1][2]), 1.01e-12)
        self.assertGreater(1 - float(rows[-2][2]), 0.99e-12)
        self.assertAlmostEqual(sum(int(row[0]) * float(row[1]) for row in rows), 39.2251223, 6)

    def test_the_last_cumulative_chance_does_not_drift(self):
        board = board_text(18, {square: 0 for square in range(1, 18) if square % 6})
        last = self.succeed("analyze --csv --board -", stdin=board).out.splitlines()[-1]
        self.assertLess(1 - float(last.split(",")[2]), 1e-12)

    def test_matrix_works_with_traps(self):
        self.assertEqual(
            self.succeed("analyze --matrix --board empty --size 4 --dice 2d2").out,
            "from,0,1,2,3,4\n0,0,0,0.25,0.5,0.25\n1,0,0.25,0,0.25,0.5\n"
            "2,0,0,0.75,0,0.25\n3,0,0,0,1,0\n4,0,0,0,0,1\n",
        )

    def test_a_long_tail_gives_what_is_known_and_says_why(self):
        result = self.succeed("analyze --json", LONG_TAIL)
        figures = json.loads(result.out)
        self.assertEqual(
            (
                round(figures["solo"]["mean_turns"]),
                figures["solo"]["median_turns"],
                figures["game"],
            ),
            (260, 1, None),
        )
        self.assertIn("10,000 turns", result.err)
        self.refuse(1, "--csv needs the whole distribution", "analyze --csv", LONG_TAIL)

    def test_traps_are_refused_with_their_chance(self):
        self.refuse(1, r"square 3 is a trap.* 0\.5 ", "analyze --board empty --size 4 --dice 2d2")
        self.refuse(
            1,
            "square 99 might never finish",
            "analyze --board - --dice 2d6 --at 5,99",
            stdin="99 50",
        )

    def test_a_figure_past_a_double_is_an_error(self):
        board = board_text(1000, {square: square - 5 for square in range(5, 1000)})
        self.refuse(1, "too large", "analyze --board - --json", stdin=board)

    def test_a_side_figure_past_a_double_is_null_with_a_note(self):
        board = ["--board", DATA / "boards/one-roll-win.txt"]
        result = self.succeed("analyze --json", board)
        figures = json.loads(result.out)
        self.assertEqual((figures["solo"]["mean_turns"], figures["game"]["win"]), (1, [1, 0]))
        means = [jump["mean_turns_without"] for jump in figures["jumps"][:8]]
        self.assertEqual(means, [None] * 6 + [1, 1])
        self.assertIn("without the jump from square 1, and 5 more", result.err)
        result = self.succeed("analyze --json --at 8", board)
        self.assertIsNone(json.loads(result.out)["game"]["mean_turns"])
        self.assertIn("from --at is too large", result.err)

    def test_many_seats_add_up_and_fall_in_order(self):
        win = self.last_object("analyze --players 10000")["game"]["win"]
        self.assertAlmostEqual(sum(win), 1, 11)
        self.assertEqual(win, sorted(win, reverse=True))

    def test_report_says_the_figures_in_eighty_ascii_columns(self):
        for arguments in (
            "",
            "--at 97,45",
            "--at 3",
            "--players 1",
            "--players 500",
            LONG_TAIL,
            "--board empty --size 1000 --rules snakes --chain --start 1",
        ):
            out = self.succeed("analyze", arguments, env={"LC_ALL": "C"}).out
            self.assertTrue(out.isascii())
            self.assertLessEqual(max(map(len, out.splitlines())), 80)
        self.assertRegex(
            self.succeed("analyze").out,
            r"(?s)39\.23 turns.*50\.79%.*21-30 +23\.6%.*Landings.*Effect\n +ladder +80",
        )
