"""The page in Firefox and in WebKit. With PICTURES=FOLDER it keeps what they drew, to look at."""
import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path
from unicodedata import normalize

from browsers import Firefox, WebKit

CHUTES = Path(__file__).resolve().parents[2] / "build/chutes"
LONG = "Say the whole of the seven times table backwards while you stand on one leg"
QUIZ = "title Sums\nsize 30\ncolumns 5\n3 22\n27 9\nwords 4 7 × 8?\nanswer 4 fifty-six\n"
QUIZ += "".join(f"words {square} {LONG}\nanswer {square} Well done\n" for square in (5, 7, 8, 11))
READ_SQUARES = "[...document.querySelectorAll('[data-seat]')].map((at) => +at.dataset.square)"


class InFirefox(unittest.TestCase):
    Browser = Firefox

    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        self.browser = self.Browser(self.folder)
        self.addCleanup(self.browser.close)

    def open(self, board):
        page = self.folder / f"{hash(board)}.html"
        command = [CHUTES, "board", "--format", "html", "--board", "-"]
        page.write_bytes(subprocess.check_output(command, input=board.encode()))
        self.browser.open(page.as_uri())

    def name_picture(self, name):
        return Path(os.environ.get("PICTURES", self.folder), f"{self.Browser.__name__}-{name}")

    def read(self, selector):
        return self.browser.ask(f"document.querySelector('{selector}').innerText")

    def print(self, name, paper):
        """The text of each sheet, and the height in points of the smallest word."""
        path = self.name_picture(f"{name}-{paper}.pdf")
        self.browser.print(path, paper)
        text = subprocess.check_output(["pdftotext", "-raw", path, "-"], text=True)
        boxes = subprocess.check_output(["pdftotext", "-bbox", path, "-"], text=True)
        words = re.findall(r'yMin="([\d.]+)".*yMax="([\d.]+)">\w', boxes)
        sheets = [" ".join(normalize("NFKC", sheet).split()) for sheet in text.split("\f")[:-1]]
        return sheets, min(float(bottom) - float(top) for top, bottom in words)

    def test_a_game_is_played_to_its_end(self):
        self.open(QUIZ)
        for control in ("#real", "#begin", "#faces :nth-child(3)"):
            self.browser.press(control)
        self.browser.wait_for(lambda: self.browser.ask(READ_SQUARES) == [22, 0])
        self.browser.photograph(self.name_picture("table.png"))
        self.browser.press("#faces :nth-child(4)")
        self.browser.wait_for(lambda: self.browser.ask("document.querySelector('#card').open"))
        self.browser.press("#reveal")
        self.assertEqual(self.read("#answer"), "fifty-six")
        self.browser.photograph(self.name_picture("card.png"))
        self.browser.press("#wrong")
        for face, squares in ((6, [28, 0]), (1, [28, 1]), (2, [30, 1])):
            self.browser.press(f"#faces :nth-child({face})")
            self.browser.wait_for(lambda: self.browser.ask(READ_SQUARES) == squares)
        self.assertEqual(self.read("#winner"), "Player 1 wins!")

    def test_both_sheets_are_printed_whole(self):
        self.open(QUIZ)
        for paper in ("A4", "Letter"):
            (first, second), smallest = self.print("quiz", paper)
            self.assertRegex(first, "^Sums .*Take turns to roll.*where you were")
            self.assertIn("7 × 8?", first)
            self.assertRegex(second, f"{LONG}.*Answers.*fifty-six")
            self.assertEqual((second.count(LONG), second.count("Well done")), (8, 4))
            self.assertGreaterEqual(smallest, 8 * 1.16)  # A line is that much over its type.

    def test_a_saved_copy_has_its_questions_and_plays(self):
        self.open("title Ours\nsize 12\nwords 4 </script> & <!--?\nanswer 4 Yes")
        self.browser.press("#form [data-shows=editor]")
        self.browser.press("#swap")
        self.browser.photograph(self.name_picture("questions.png"))
        self.browser.press("#save-copy")
        copy = self.folder / "Ours.html"
        self.browser.wait_for(lambda: copy.exists() and copy.read_text().endswith("</html>\n"))
        self.browser.open(copy.as_uri())
        for control in ("#real", "#begin", "#faces :nth-child(4)"):
            self.browser.press(control)
        self.browser.wait_for(lambda: self.browser.ask("document.querySelector('#card').open"))
        self.browser.press("#reveal")
        card = [self.read("#question"), self.read("#answer")]
        self.assertEqual(card, ["Yes", "</script> & <!--?"])

    def test_the_classic_board_is_whole_on_a3(self):
        self.open(subprocess.check_output([CHUTES, "board", "--format", "full"], text=True))
        (sheet,), _ = self.print("classic", "A3")
        self.assertEqual(set(map(int, re.findall(r"\d+", sheet))), set(range(1, 101)))
        self.assertIn("stay where you are", sheet)


class InWebKit(InFirefox):
    Browser = WebKit
