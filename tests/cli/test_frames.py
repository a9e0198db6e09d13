"""What the table shows, frame by frame."""
import re

from stepped import SteppedTable
from support import Case, DATA


class Frames(Case):
    def start(self, arguments, *more, **options):
        table = SteppedTable(["play", *arguments.split(), *more], **options)
        self.addCleanup(table.leave)
        return table

    def roll(self, table, until="Space roll"):
        table.press(" ")
        return table.watch(until)

    def test_a_ladder_and_a_chute(self):
        table = self.start("Red Blue --rolls 4,5,2,1")
        self.assert_golden("table-start.txt", table.frame.with_colours())
        climb = [frame for frame in self.roll(table) if "Red climbs the ladder" in frame.text]
        self.assert_golden("table-climb.txt", climb[len(climb) // 2].text)
        self.roll(table)
        slide = [frame for frame in self.roll(table) if "Red slides down" in frame.text]
        self.assert_golden("table-slide.txt", slide[len(slide) // 2].with_colours())

    def test_a_large_window_with_three_dice(self):
        table = self.start("Ana Bo Cy --dice 3d6 --rolls 2,3,6,1,1,1", size=(140, 44))
        self.assert_golden("table-large.txt", self.roll(table)[-1].text)

    def test_ascii_without_colour(self):
        table = self.start("--players 7 --rolls 3,1", LC_ALL="C", NO_COLOR="1")
        self.assert_golden("table-ascii.txt", self.roll(table)[-1].with_colours())

    def test_the_ending(self):
        table = self.start("Red Blue --board empty --size 8 --again six --rolls 6,5,1,2")
        self.assertIn("Red rolls again", self.roll(table)[-1].text)
        self.assertIn("Red rolled 5: too high to move", self.roll(table)[0].text)
        self.roll(table)
        self.assert_golden("table-won.txt", self.roll(table, "won the game")[-1].text)

    def test_the_odds_follow_a_move(self):
        table = self.start("Red Blue --rolls 4,2")
        odds = self.last_object("analyze --at 0,14")["game"]["win"][1]
        self.assertRegex(self.roll(table)[-1].text, rf"R Red +14 +{100 * odds:.1f}%")

    def test_a_token_walks_to_the_end_and_bounces_back(self):
        table = self.start("Red --board empty --size 8 --overshoot bounce --rolls 6,5,1")
        self.roll(table)
        squares = [int(re.search(r"R Red +(\d) ", frame.text)[1]) for frame in self.roll(table)]
        self.assertEqual(squares, [6, 7, 8, 7, 6, 5, 5])

    def test_a_large_board_and_team_scroll(self):
        table = self.start("--players 40 --rolls 1,2 --board", DATA / "boards/long-ladder.txt")
        self.assertRegex(table.frame.text, r"(?s)1-\d+ of 40.*Start")
        self.assertNotIn("1000", table.frame.text)
        *_, top, after = self.roll(table)
        self.assertRegex(top.text, "1000 +999")
        self.assertRegex(after.text, "(?s)Start.*Player 2 to roll")
