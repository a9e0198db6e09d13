"""What the table shows, frame by frame."""
import itertools
import math
import os
import re
import subprocess
import tempfile
from pathlib import Path

from stepped import STEPPED, SteppedTable
from support import Case, DATA

TINY = "--board empty --size 8"
FAMILY = DATA / "formats/board-2.txt"


def side_of(frame):
    """The words beside the classic board."""
    return " ".join(" ".join(row[62:] for row in frame.text.splitlines()).split())


def paper_of(cell):
    return int(cell[1].split()[2])


def without_green_cones(colour):
    """One of xterm's cube in CIELAB, as a deuteranope sees it."""
    levels = [(colour - 16) // unit % 6 for unit in (36, 6, 1)]
    light = [((55 + 40 * level) / 255) ** 2.2 * (level > 0) for level in levels]
    for matrix in (
        ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
        ((0.434, 0.376, 0.190), (0.213, 0.715, 0.072), (0.018, 0.109, 0.873)),
    ):
        light = [max(0, sum(a * b for a, b in zip(row, light))) for row in matrix]
    x, y, z = (part ** (1 / 3) for part in light)
    return 116 * y, 500 * (x - y), 200 * (y - z)


class Table(Case):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def start(self, arguments, *more, command="play", **options):
        options.setdefault("XDG_STATE_HOME", str(self.folder))
        table = SteppedTable([command, *arguments.split(), *more], **options)
        self.addCleanup(table.leave)
        return table

    def roll(self, table, until="Space roll"):
        """Every frame of one move."""
        table.wait(700)
        table.press(" ")
        return table.watch(until)

    def skip(self, table, rolls=1):
        """The frame after that many moves."""
        table.press("x x" * rolls)
        return table.settle()

    def squares(self, frame):
        return [int(square) for square in re.findall(r" (\d+) +[~<>]?[\d.]+%\n", frame.text)]


class Drawing(Table):
    def test_a_ladder_and_a_chute(self):
        table = self.start("Red Blue --rolls 4,5,2,1")
        self.assert_golden("table-start.txt", table.frame.with_colours())
        climb = [frame for frame in self.roll(table) if "Red climbs the ladder" in frame.text]
        self.assert_golden("table-climb.txt", climb[len(climb) // 2].text)
        self.roll(table)
        slide = [frame for frame in self.roll(table) if "Red slides down" in frame.text]
        self.assert_golden("table-slide.txt", slide[len(slide) // 2].with_colours())

    def test_a_projector(self):
        table = self.start("Ben Anna Ava --dice 2d6 --rolls 2,6,1,1", size=(200, 55))
        self.assert_golden("table-large.txt", self.skip(table).with_colours())

    def test_ascii_without_colour(self):
        table = self.start("--players 7 --rolls 3,1", LC_ALL="C", NO_COLOR="1")
        self.assert_golden("table-ascii.txt", self.skip(table).with_colours())

    def test_the_linux_console_gets_only_what_its_fonts_have(self):
        table = self.start("Red --rolls 4,6,6,2,6,6,4", TERM="linux", size=(200, 55))
        shown = table.frame.text + table.press("?").text + self.skip(table, 7).text
        self.assertIn("won the game", shown)
        self.assertLessEqual({c for c in shown if not c.isascii()}, set("●▼→←↑▲█"))
        table = self.start("Red Blue --seed 1", TERM="linux")
        self.assert_golden("table-console.txt", table.frame.with_colours())

    def test_direct_colour_gets_rgb_values(self):
        source = "direct|direct colour, RGB, colors#0x1000000, use=xterm-256color,\n".replace(
            " RGB", "\n RGB"
        )
        subprocess.run(["tic", "-x", "-o", self.folder, "-"], input=source.encode(), check=True)
        frame = self.start("Red Blue", TERM="direct", TERMINFO=str(self.folder)).frame
        self.assertIn(("R", f"{0xFFFFFF} on {0xD70000} bold"), frame.cells[2])
        self.assertIn(("9", f"{0x080808} on {0xFFFFFF}"), frame.cells[1])

    def test_a_token_never_suggests_someone_else(self):
        for names, labels in (
            ("Ben Anna Ava Dev", "B An Av D"),
            ("Anna Anne Bo", "Aa Ae B"),
            ("Al Al Émile Éva", "A1 A2 Ém Év"),
            ("Ana --computer 2", "A C1 C2"),
            ("A1 A", "A1 A2"),
        ):
            with self.subTest(names):
                text = self.start(names, size=(100, 24)).frame.text
                rows = [row[62:].split() for row in text.splitlines()]
                shown = [row[0].lstrip("►") for row in rows if row and row[-1].endswith("%")]
                self.assertEqual(shown, labels.split())

    def test_a_colour_gets_its_colour(self):
        frame = self.start("Ana Blue Red Yellow GREEN", size=(100, 24)).frame
        self.assertEqual([paper_of(row[63]) for row in frame.cells[2:7]], [54, 21, 160, 226, 29])

    def test_six_tokens_differ_under_deuteranopia(self):
        frame = self.start("A B C D E F", size=(100, 24)).frame
        colours = [paper_of(row[63]) for row in frame.cells[2:8]] + [231]
        for pair in itertools.combinations(colours, 2):
            self.assertGreater(math.dist(*map(without_green_cones, pair)), 20, pair)

    def test_other_boards(self):
        for name, arguments, size in (
            ("laptop", "--board classic", (120, 35)),
            ("junior", "--board junior", (80, 24)),
            ("crowded", f"--board {DATA}/boards/dense-1000.txt", (80, 24)),
        ):
            table = self.start(f"Ana Bo {arguments} --rolls 1,1", size=size)
            self.assert_golden(f"table-{name}.txt", table.press("o").with_colours())

    def test_every_number_and_mark_is_legible(self):
        jumps = self.succeed("board --format text").out.splitlines()[1:]
        marks = [("▲" if int(b) > int(a) else "▼") + b for a, b in map(str.split, jumps)]
        for size, (width, height) in (
            ((80, 24), (6, 2)),
            ((120, 35), (9, 3)),
            ((200, 55), (15, 5)),
        ):
            text = self.start("Ana Bo --seed 1", size=size).frame.text
            for square in range(1, 101):
                row, place = divmod(square - 1, 10)
                line = text.splitlines()[1 + (9 - row) * height]
                column = 9 - place if row % 2 else place
                self.assertRegex(line[1 + column * width :], rf"^{square}\D")
            self.assertEqual([mark for mark in marks if mark not in text], [])

    def test_the_quiet_board_has_paths_only_within_reach(self):
        table = self.start("Red --rolls 4,1,1", NO_COLOR="1")
        self.assertRegex(table.frame.text, "[⠁-⣿]")
        self.assertNotIn("▼6 ●", table.frame.text)
        frame = self.skip(table)
        self.assertNotRegex(frame.text, "[⠁-⣿]")
        self.assert_golden("table-quiet.txt", frame.with_colours())

    def test_a_window_one_row_short_loses_only_the_title(self):
        whole = self.start("Ana Bo --seed 1").frame.text
        self.assertEqual(
            self.start("Ana Bo --seed 1", size=(80, 23)).frame.text, whole.split("\n", 1)[1]
        )

    def test_o_hides_the_chances_and_ctrl_l_redraws(self):
        table = self.start("Ana Bo --seed 1")
        self.assertNotIn("%", table.press("o").text)
        self.assertIn("%", table.press("o\f").text)
        table.leave()
        self.assertEqual(table.output.count(b"Chutes and Ladders"), 2)

    def test_help_shows_the_keys_and_the_rules_in_any_window(self):
        table = self.start("Ana Bo --seed 1 --board", FAMILY)
        self.assert_golden("table-help.txt", table.press("?").text)
        self.assertRegex(table.press(" ").text, r"(?s)others\s+play.*Any key goes back")
        self.assertIn("Latest moves", table.press("x").text)
        small = self.start("--board", FAMILY, size=(50, 12))
        pages = [small.press("?").text]
        while "shows more" in pages[-1]:
            pages.append(small.press("x").text)
        self.assertRegex("".join(pages), r"(?s)Undoes.*A ladder.*others\s+play")

    def test_a_large_board_and_team_scroll(self):
        table = self.start("--players 40 --rolls 1,2 --board", DATA / "boards/long-ladder.txt")
        self.assertRegex(table.frame.text, r"(?s)40 seats.*Start")
        self.assertNotIn("1000★", table.frame.text)
        *_, top, after = self.roll(table)
        self.assertRegex(top.text, "1000★.999")
        self.assertRegex(after.text, "(?s)Start.*Player 2 to roll")


class Moves(Table):
    def test_the_odds_follow_a_move(self):
        table = self.start("Red Blue --rolls 4,2")
        odds = self.last_object("analyze --at 0,14")["game"]["win"][1]
        self.assertRegex(self.skip(table).text, rf"R Red +14 +{100 * odds:.1f}%")

    def test_bumping_has_exact_chances_for_two(self):
        frame = self.skip(self.start("Red Blue --bump --rolls 5,2"))
        odds = self.last_object("analyze --bump --at 0,5")["game"]["win"][1]
        self.assertRegex(frame.text, rf"R Red +5 +{100 * odds:.1f}%")

    def test_an_answer_shows_only_on_its_key(self):
        table = self.start("Ana Bo --rolls 5,5,1", "--board", str(DATA / "formats/board-4.txt"))
        self.assertIn("s shows the answer", side_of(self.skip(table)))
        table.press("s")
        self.assertIn("What is 7 × 8? 56", side_of(self.skip(table, 0)))
        self.assertIn("What is 7 × 8? s shows the answer", side_of(self.skip(table)))

    def test_words_stay_until_the_next_roll_and_a_missed_turn_passes(self):
        board = ["--board", str(DATA / "formats/board-3.txt")]
        table = self.start("Ana Bo --rolls 5,1,2,1,2", *board)
        self.assert_golden("table-own-board.txt", self.skip(table).with_colours())
        self.assertNotIn("7 × 8", self.skip(table).text)
        self.assertRegex(self.skip(table).text, "Ana +must wait")
        frame = self.skip(table)
        self.assertIn("Bo to roll", frame.text)
        odds = self.last_object("analyze --at 2,7", board)["game"]["win"][1]
        self.assertRegex(frame.text, rf"A Ana +7 +{100 * odds:.1f}%")

    def test_bumping_has_estimates_for_four(self):
        frame = self.skip(self.start("Red Blue Ana Cy --bump --rolls 5,2"))
        result = self.last_object("simulate --bump --at 0,0,0,5 --seed 1")
        shown = int(re.search(r"R Red +5 +~(\d+)%", frame.text)[1])
        self.assertAlmostEqual(shown, result["wins"][3] / 10000, delta=4)

    def test_after_a_six_the_chances_are_for_the_same_seat_to_roll(self):
        for names, at, slack in (("A B", "6,0", 0.06), ("A B C D E F", "6,0,0,0,0,0", 2)):
            rules = "--board empty --size 12 --again six --bump"
            frame = self.skip(self.start(f"{names} {rules} --rolls 6,1"))
            wins = self.last_object(f"simulate {rules} --at {at} --seed 1 --games 4000000")["wins"]
            shown = float(re.search(r"A A +6 +~?([\d.]+)%", frame.text)[1])
            self.assertAlmostEqual(shown, wins[0] / 40000, delta=slack + 0.1)

    def test_a_key_that_curses_does_not_know_is_ignored_whole(self):
        for arguments in ("--rolls -", "--seed 1"):
            table = self.start(f"Ana Bo {arguments}")
            table.press("2x" if "rolls" in arguments else " x")
            before = table.wait(1000).text
            for key in ("[1;5D", "[1;5c", "Oc", "n", "\x1b[A", "[[A", "[200~", "]11;rgb:1/2/3\a"):
                self.assertEqual(table.press("\x1b" + key + "\0").text, before, key)

    def test_names_are_whole_where_there_is_room(self):
        names = ("Alexandria", "Christopher", "Mary-Jane Lee")
        frame = self.skip(self.start("--seed 1", *names, size=(120, 35)), 4)
        self.assertNotIn("…", frame.text)
        self.assertRegex(frame.text, r"(?s)Latest moves.*Mary-Jane Lee\n.*\[1\] 0→1 ▲38")

    def test_a_token_walks_to_the_end_and_bounces_back(self):
        table = self.start(f"Red {TINY} --overshoot bounce --rolls 6,5,1")
        self.skip(table)
        squares = [self.squares(frame)[0] for frame in self.roll(table)]
        self.assertEqual([square for square, _ in itertools.groupby(squares)], [6, 7, 8, 7, 6, 5])

    def test_the_die_tumbles_and_the_token_hops(self):
        table = self.start("Red --board empty --rolls 2,2,1")
        self.skip(table)
        frames = self.roll(table)
        faces = [re.search(r"Last roll (\d)", frame.text)[1] for frame in frames]
        self.assertEqual("".join(face for face, _ in itertools.groupby(faces)), "345612")
        places = [
            (y, x)
            for frame in frames[5:-1]
            for y, row in enumerate(frame.cells[:21])
            for x, cell in enumerate(row[:61])
            if cell[0] == "R"
        ]
        self.assertEqual(places, [(20, 8), (19, 11), (20, 14), (19, 17), (20, 20)])

    def test_the_stakes_are_told_and_a_message_leaves_the_keys(self):
        table = self.start("Green --rolls 4,6,5,1")
        self.assertIn("Green to roll. A 1 climbs to 38. A 4 climbs to 14.\n", table.frame.text)
        self.assertIn("Green to roll. A 2 slides to 6.\n", self.skip(table).text)
        self.assertIn("Green to roll. A 3 climbs to 84.\n", self.skip(table, 2).text)
        self.assertIn("Speed: fast.\nSpace roll", table.press("+").text)

    def test_c_hands_the_seat_to_the_computer_and_u_gives_it_back(self):
        table = self.start("Ana Bo --seed 1")
        self.skip(table)
        self.assertIn("The computer has this seat", table.press("c").text)
        self.assertEqual(self.squares(table.watch("Ana to roll")[-1]), [2, 5])
        self.assertIn("computer Bo", next(self.folder.glob("chutes/*")).read_text())
        table.press("u")
        self.assertIn("Bo to roll", table.wait(5000).text)
        self.assertEqual(self.squares(table.frame), [2, 0])
        self.assertIn("player Bo", next(self.folder.glob("chutes/*")).read_text())

    def test_each_house_rule_is_told(self):
        table = self.start("Ana Bo Cy --rolls 2,6,6,6,1,1,1 --board", FAMILY, size=(100, 30))
        self.assertIn("Ana to roll, and needs a 1 or a 6 to start.", table.frame.text)
        self.assertIn("Ana needs a 1 or a 6 to start.", self.roll(table)[-2].text)
        self.assertIn("again, and must not throw a third six", self.skip(table, 2).text)
        self.assertIn("a third six in a row, and goes back to square 0", self.roll(table)[5].text)
        self.skip(table)
        *_, bump, after = self.roll(table)
        self.assertIn("Ana: Bump! Cy is sent home to square 0.", bump.text)
        self.assertRegex(after.text, r"(?s)Cy sent home.*3rd: 12→0.*not in yet")

    def test_a_player_near_the_end_is_told_what_wins(self):
        for rule, need in (("stay", "exactly 3"), ("win", "3 or more")):
            table = self.start(f"Red {TINY} --overshoot {rule} --rolls 5,5,1")
            self.assertIn(f"Red to roll, and needs {need} to finish.", self.skip(table).text)
        table = self.start(f"Red {TINY} --rolls 5,5,1")
        self.skip(table)
        self.assertIn("Red rolled 5: too high to move", self.roll(table)[5].text)

    def test_a_warning_about_traps_stays(self):
        table = self.start("Red Blue --dice 2d6 --seed 1")
        self.assertIn("99!", self.skip(table, 4).text)
        self.assertIn("No roll can finish from the trap at 99.", side_of(table.frame))

    def test_speed(self):
        def time_to_move(keys):
            table = self.start("Red Blue --rolls 2,1")
            table.press(keys + " ")
            waits = []
            while "Blue to roll" not in table.frame.text:
                waits.append(table.frame.wait)
                table.press("\0")
            return sum(waits)

        self.assertEqual(list(map(time_to_move, ("--", "", "+", "+++"))), [1680, 840, 336, 0])

    def test_a_held_space_rolls_once(self):
        for speed in ("", "++"):
            table = self.start("Red Blue --rolls 2,3,5")
            table.press(speed + " ")
            table.wait(500)  # until the key starts to repeat
            for _ in range(40):
                table.press(" ")
                table.wait(1)
            self.assertEqual(self.squares(table.frame), [2, 0])
            table.wait(200)
            table.press(" ")
            self.assertEqual(self.squares(table.watch("Red to roll")[-1]), [2, 3])

    def test_the_computer_rolls_by_itself_and_is_undone_with_the_person(self):
        table = self.start("Ana --computer 1 --seed 1")
        played = self.squares(self.roll(table, "Ana to roll")[-1])
        self.assertEqual(played, [2, 5])
        table.press("u")
        self.assertEqual(self.squares(table.settle()), [0, 0])
        self.assertIn("nothing to undo", table.press("u").text)
        self.assertEqual(self.squares(self.roll(table, "Ana to roll")[-1]), played)

    def test_real_dice_are_typed(self):
        table = self.start("Ana Bo --rolls - --dice 2d12 --overshoot win")
        self.assertIn("Typed: 3 1\n", table.press(" 31").text)
        self.assertIn("cannot show that face", table.press("5").text)
        self.assertIn("Typed: 2\n", table.press("\x7f2").text)
        table.press("1 ")
        self.assertEqual(self.squares(table.watch("Bo to roll")[-1]), [3, 0])
        table.press("1212")
        self.assertEqual(self.squares(table.watch("Ana to roll")[-1]), [3, 24])

    def test_a_face_typed_early_waits_for_the_computer(self):
        table = self.start("Ana --computer 1 --rolls - --seed 1")
        table.press("23x")
        self.assertEqual(self.squares(table.settle()), [5, 2])


class Ending(Table):
    def test_the_banner_and_the_recap(self):
        table = self.start("Red Blue Green --seed 1")
        self.assert_golden("table-won.txt", self.skip(table, 120).with_colours())
        self.assertIn("Latest moves", table.press("b").text)
        self.assertIn("to roll", table.press("u").text)

    def test_a_win_is_celebrated_until_any_key(self):
        for places, after in (("", "r rematch"), ("--places", "Bo to roll")):
            table = self.start(f"Ana Bo Cy {TINY} --rolls 4,1,1,4,1 {places}")
            self.skip(table, 3)
            self.roll(table, "Ana wins!")
            self.assertIn("Any key goes on", table.wait(900).text)
            if not places:
                self.assert_golden("table-cheer.txt", table.frame.with_colours())
            table.press("x")
            self.assertIn(after, table.settle().text)

    def test_a_white_banner_has_dark_letters(self):
        frame = self.skip(self.start(f"White {TINY} --rolls 4,4"), 2)
        pens = {pen for row in frame.cells for text, pen in row if text == "█"}
        self.assertEqual(pens, {"16 on 231 bold"})

    def test_any_name_gets_a_banner(self):
        for name in ("Ann-Marie 2", "小红", "x" * 100):
            frame = self.skip(self.start(f"{TINY} --rolls 4,4", name), 2)
            self.assertGreater(frame.text.count("█"), 60, name)

    def test_the_banner_has_accents_or_else_the_name_under_it(self):
        frame = self.skip(self.start(f"Zoë {TINY} --rolls 4,4"), 2)
        self.assert_golden("table-accent.txt", frame.text)
        frame = self.skip(self.start(f"小红 {TINY} --rolls 4,4"), 2)
        self.assertRegex(frame.text, "█.*\n +小红\n")

    def test_a_rematch_passes_the_first_roll_and_keeps_a_tally(self):
        table = self.start(f"{TINY} --rolls 4,1,4", "Ana", "Bo Bo")
        self.skip(table, 3)
        self.assertIn("Bo Bo to roll", table.press("r").text)
        frame = self.skip(table, 100)
        ana_won = "Ana won" in frame.text
        self.assertRegex(frame.text, rf"Ana +\d +0 +0 +{1 + ana_won} ")
        self.assertRegex(frame.text, rf"Bo Bo +\d +0 +0 +{1 - ana_won} ")
        self.assertNotIn("seed", frame.text)
        pages = table.press("?").text + table.press("x").text
        seed = re.search(r"again, give (--seed \d+) 'Bo Bo' Ana\n", pages)[1]
        result = self.last_object("play", TINY, seed, ["Bo Bo", "Ana"])
        self.assertEqual(result["winner"], 1 + ana_won)
        self.assertRegex(frame.text, rf"2\. .* {min(result['positions'])} +0 +0 ")

    def test_the_first_roll_goes_round_and_wins_stay_with_their_players(self):
        table = self.start(f"Ana Bo Cy {TINY} --overshoot win")
        wins = dict.fromkeys(("Ana", "Bo", "Cy"), 0)
        for first in ("Ana", "Bo", "Cy", "Ana", "Bo"):
            self.assertIn(f"{first} to roll", table.frame.text)
            text = self.skip(table, 24).text
            wins[re.search(r"(\w+) won the game", text)[1]] += 1
            tally = re.findall(r"(Ana|Bo|Cy) +\d +0 +0 +(\d) ", text)
            self.assertEqual({name: int(count) for name, count in tally}, wins)
            table.press("r")

    def test_an_undone_jump_is_not_counted(self):
        (self.folder / "board").write_text("size 12\n1 5\n7 3\n4 9\n")
        table = self.start("Ana --rolls - --board", self.folder / "board")
        table.press("1x2x1xu2xu1x3x")
        self.assertRegex(table.settle().text, r"Ana +12 +2 +1 ")

    def test_the_recap_puts_a_bumped_token_back_where_it_stood(self):
        game = "--bump --board empty --size 12 --overshoot win"
        frame = self.skip(self.start(f"Ana Bo {game} --rolls 4,3,4,5,1,4"), 6)
        swing = re.search(r"Bo rolled 5 on 3 .* from ([\d.]+)% to ([\d.]+)%", frame.text)
        for shown, at, seat in ((swing[1], "3,8", 0), (swing[2], "0,8", 1)):
            chance = self.last_object(f"analyze {game} --at {at}")["game"]["win"][seat]
            self.assertEqual(shown, f"{100 * chance:.1f}")


class NothingLost(Table):
    def saves(self):
        return sorted(self.folder.glob("chutes/*"))

    def test_quitting_and_being_killed(self):
        table = self.start("Red Blue --seed 1")
        self.skip(table, 2)
        self.assertEqual(table.leave(), 0)
        self.assertIn(f"chutes resume {self.saves()[0]}".encode(), table.output)
        table = self.start("", command="resume")
        self.assertEqual(self.squares(table.frame), [2, 5])
        table.press(" ")
        table.process.kill()
        table.leave()
        self.assertEqual(self.squares(self.start("", command="resume").frame), [3, 5])
        self.assertEqual(len(self.saves()), 1)

    def test_two_tables_keep_two_games(self):
        first, second = self.start("Ana --seed 1"), self.start("Bo --seed 1")
        self.skip(first)
        self.skip(second)
        self.assertEqual(len(self.saves()), 2)
        self.refuse(1, "another table", "resume --plain", self.saves()[:1])
        first.leave()
        self.assertIn("Ana to roll", self.start("", command="resume").frame.text)

    def test_a_finished_game_is_not_kept_unless_it_is_undone(self):
        table = self.start(f"Red {TINY} --rolls 4,4")
        self.skip(table, 2)
        self.assertEqual(self.saves(), [])
        table.press("u")
        self.assertEqual(len(self.saves()), 1)

    def test_pressing_n_by_mistake(self):
        for save in ([], ["--save", self.folder / "ours"]):
            table = self.start("Red Blue --seed 1", *save)
            self.skip(table, 2)
            self.assertIn("u brings the last one back", table.press("nn" + "u" + "n").text)
            self.skip(table)
            table.press("uu")
            self.assertEqual(self.squares(table.settle()), [2, 5])
            table.press("n")
            table.leave()
            path = re.search(r"earlier game: chutes resume (\S+)", table.output.decode())[1]
            self.assertEqual(self.last_object("resume --rolls 1", [path])["positions"], [3, 5])
            self.assertEqual(self.saves(), [Path(path)])
            os.remove(path)

    def test_n_keeps_a_named_game_when_the_state_folder_cannot_be_written(self):
        (self.folder / "chutes").write_text("in the way")
        table = self.start("Red Blue --seed 1 --save", self.folder / "ours")
        self.skip(table, 2)
        table.press("n")
        self.skip(table)
        table.leave()
        kept = self.last_object("resume --rolls 1", [self.folder / "ours.1"])
        self.assertEqual(kept["positions"], [3, 5])

    def test_a_second_table_is_refused_under_the_locks_of_nfs(self):
        self.skip(self.start("Ana --seed 1"))
        self.refuse(1, "another table", "resume --plain", self.saves(), executable=STEPPED)

    def test_notes_on_the_board_file_are_not_hidden(self):
        (self.folder / "ours").write_text("Class 3B\n4 14\n")
        table = self.start(f"Red Blue --seed 1 --board {self.folder}/ours")
        self.assertIn("The board file has notes", side_of(self.skip(table, 0)))
        self.assertNotIn("The board file", self.skip(table, 1).text)

    def test_the_game_goes_on_if_it_cannot_be_saved(self):
        (self.folder / "chutes").write_text("in the way")
        table = self.start("Red Blue --seed 1")
        frame = self.skip(table, 2)
        self.assertIn("Not saved: Not a directory", side_of(frame))
        self.assertEqual((self.squares(frame), table.leave()), ([2, 5], 1))
        self.assertIn(b"cannot save the game", table.output)
